"""Gathers what is on in a server, as one member may see it, for the home screen."""

from dataclasses import dataclass

from bot.actions import gate, league_lookup
from bot.actions.gate import Who, allow
from bot.actions.solo import challenge
from bot.actions.solo.challenge import Progress
from bot.actions.tables import quick_play, slow_play
from bot.actions.tables.slow_play import OwnGame
from bot.core.actor import Actor
from bot.core.server import settings_of
from bot.core.transaction import Transaction
from bot.ledger import bank, refills
from bot.ledger.bank import Balance
from bot.message import Message, Refusal
from bot.nights.night import Night
from bot.storage import members
from bot.storage.leagues import League
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament


@dataclass(frozen=True)
class Home:
    own_games: list[OwnGame]
    other_games: list[Table | Tournament]
    next_night: Night | None
    leagues: list[League]
    """Those that are running, or else the last to have ended."""
    challenge: Progress | None
    """None if they cannot play it."""
    balance: Balance
    can_refill: bool
    can_play: bool
    rights: frozenset[Who]
    obstacle: Message | None
    """Why they can open no game here: a ban, or the channel."""


@allow(Who.ANYBODY)
def home(tx: Transaction, actor: Actor) -> Home:
    """Looking opens no wallet: a newcomer is shown the chips that they will get."""
    settings = settings_of(tx.db, actor.guild_id)
    member = members.find(tx.db, actor.guild_id, actor.user_id)
    balance = bank.balance(tx, actor) if member else Balance(settings.starting_chips, 0)
    rights = frozenset(who for who in Who if gate.may(tx, actor, who))
    low = Who.PLAYERS in rights and sum(balance) < settings.daily_floor
    own = slow_play.games(tx, actor)
    own_channels = {it.channel_id for it in own if not it.name}
    today = challenge.progress(tx, actor)
    obstacle = gate.refusal(tx, actor, Who.PLAYERS_HERE)
    leagues = [it for it in league_lookup.visible(tx.db, actor) if not it.season]
    return Home(
        own_games=own,
        other_games=[
            it for it in quick_play.open_games(tx, actor) if it.channel_id not in own_channels
        ],
        next_night=_next_night(tx, actor),
        leagues=[it for it in leagues if it.open] or leagues[:1],
        challenge=today if today.on and Who.PLAYERS in rights else None,
        balance=balance,
        can_refill=low and not (member and refills.taken_today(tx, actor.guild_id, member)),
        can_play=Who.OPENERS in rights or (Who.PLAYERS in rights and _has_game(tx, actor)),
        rights=rights,
        obstacle=obstacle.message if obstacle else None,
    )


def _next_night(tx: Transaction, actor: Actor) -> Night | None:
    nights = tx.in_server(Night, actor.guild_id)
    ahead = (it for it in nights if it.open and it.ahead and it.on and actor.can_see(it.channel_id))
    return min(ahead, key=lambda it: it.starts_at, default=None)


def _has_game(tx: Transaction, actor: Actor) -> bool:
    try:
        return quick_play.game_to_join(tx, actor) is not None
    except Refusal:
        return False
