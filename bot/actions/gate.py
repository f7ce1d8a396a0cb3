"""The one place that checks who may ask for an action, bans included.

Each action declares it, with ``allow`` or ``allow_hosts``. A handler can run no other function.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Concatenate, Generic, ParamSpec, TypeVar

from bot.actions.hosts import Hosted, hosts_of
from bot.core.actor import Actor
from bot.core.server import settings_of
from bot.core.transaction import Transaction
from bot.message import Refusal
from bot.storage import bans
from bot.storage.leagues import League

P = ParamSpec("P")
T = TypeVar("T")
W = TypeVar("W")
H = TypeVar("H", bound=Hosted)


class Who(Enum):
    ANYBODY = auto()
    """Banned or not: they can still finish a hand, leave, and erase their data."""
    PLAYERS = auto()
    """Whoever is not banned."""
    PLAYERS_HERE = auto()
    """Players in a channel where games may be opened. That holds for admins too."""
    OPENERS = auto()
    """Those of them who may open a table."""
    PLANNERS = auto()
    """Those of them who may schedule nights and start leagues."""
    DIRECTORS = auto()
    """Players who can do all that a host can, in every game."""
    ADMINS = auto()
    """Those with Manage Server, banned or not, so that no server is locked out of its settings."""


class Gated(Generic[P, T]):
    """An action with its check."""

    def __init__(self, run: Callable[Concatenate[Transaction, Actor, P], T]) -> None:
        self._run = run

    def __call__(self, tx: Transaction, actor: Actor, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._run(tx, actor, *args, **kwargs)


def allow(who: Who) -> Callable[[Callable[Concatenate[Transaction, Actor, P], T]], Gated[P, T]]:
    def declare(action: Callable[Concatenate[Transaction, Actor, P], T]) -> Gated[P, T]:
        def run(tx: Transaction, actor: Actor, /, *args: P.args, **kwargs: P.kwargs) -> T:
            require(tx, actor, who)
            return action(tx, actor, *args, **kwargs)

        return Gated(run)

    return declare


def allow_hosts(
    find: Callable[[Transaction, Actor, W], H],
) -> Callable[[Callable[Concatenate[Transaction, Actor, H, P], T]], Gated[Concatenate[W, P], T]]:
    """Allow whoever runs what ``find`` finds by the first argument. The action gets that thing."""

    def declare(
        action: Callable[Concatenate[Transaction, Actor, H, P], T],
    ) -> Gated[Concatenate[W, P], T]:
        def run(tx: Transaction, actor: Actor, which: W, /, *args: P.args, **kwargs: P.kwargs) -> T:
            require(tx, actor, found := find(tx, actor, which))
            return action(tx, actor, found, *args, **kwargs)

        return Gated(run)

    return declare


def require(tx: Transaction, actor: Actor, who: Who | Hosted) -> None:
    if refused := refusal(tx, actor, who):
        raise refused


def may(tx: Transaction, actor: Actor, who: Who | Hosted) -> bool:
    """Whether the actor is among these, or runs this game, series or league."""
    return refusal(tx, actor, who) is None


def refusal(tx: Transaction, actor: Actor, who: Who | Hosted) -> Refusal | None:
    """Why the actor is not among these, if they are not."""
    if who is Who.ANYBODY:
        return None
    if who is Who.ADMINS:  # Discord's own check is only a default, which a server can override
        return None if actor.manager else Refusal("admin.only")
    if ban := bans.find(tx.db, actor.guild_id, actor.user_id, tx.now):
        if ban.until:
            return Refusal("ban.yours_until", until=ban.until, reason=ban.reason)
        return Refusal("ban.yours", reason=ban.reason)
    if who is Who.PLAYERS:
        return None
    server = settings_of(tx.db, actor.guild_id)
    allowed_here = not server.channels or {actor.channel_id, actor.parent_id} & {*server.channels}
    if who in (Who.PLAYERS_HERE, Who.OPENERS, Who.PLANNERS) and not allowed_here:
        return Refusal("game.wrong_channel", channels=server.channels)
    if who is Who.PLAYERS_HERE or actor.manager:
        return None
    if who is Who.PLANNERS:
        if role := server.schedule_role:
            return None if actor.has_role(role) else Refusal("session.role_needed", role=role)
        return None if actor.organiser else Refusal("session.right_needed")
    if actor.has_role(server.director_role):
        return None
    if who is Who.OPENERS:
        role = server.host_role
        return Refusal("host.role_needed", role=role) if role and not actor.has_role(role) else None
    hosts = [] if who is Who.DIRECTORS else [it.user_id for it in hosts_of(tx, who) if it.user_id]
    if actor.user_id in hosts:
        return None
    if isinstance(who, League):
        return (
            Refusal("league.host_only", host=hosts[0])
            if hosts
            else Refusal("league.directors_only")
        )
    return Refusal("host.only", host=hosts[0]) if hosts else Refusal("host.only_managers")
