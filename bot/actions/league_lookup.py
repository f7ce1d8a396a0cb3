"""Finds the league, night or player that a member means, among those that they may know of."""

import re
from collections.abc import Iterable

from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.leagues.standings import everyone
from bot.message import Refusal
from bot.nights import fixtures, results
from bot.nights.session import Plan
from bot.storage import leagues, standings
from bot.storage.connection import Connection
from bot.storage.leagues import League, Week
from bot.storage.members import Member

SEASON = "season"
NO_LEAGUE = "none"


def fold(text: str) -> str:
    return " ".join(text.casefold().split())


def typed_name(league: League) -> str:
    """What finds it."""
    return f"{SEASON} {league.season}" if league.season else league.name


def counted_in(plan: Plan) -> str:
    """What the option `league` would say for this plan."""
    if plan.fixture:
        return typed_name(plan.fixture.league)
    return SEASON if plan.ranked else NO_LEAGUE


def visible(db: Connection, actor: Actor) -> list[League]:
    """The latest first."""
    return [it for it in leagues.of_server(db, actor.guild_id) if _can_see(db, actor, it)]


def pick(db: Connection, actor: Actor, which: str | int | None, *, guess: bool = False) -> League:
    """By a button's id, by name, or by part of one. With ``guess``, the latest that fits."""
    if isinstance(which, int):
        return by_id(db, actor, which)
    if (key := fold(which or "")) == SEASON:
        return leagues.season(db, actor.guild_id)
    known = visible(db, actor)
    if key:
        found = [it for it in known if key == fold(typed_name(it))]
        found = found or [it for it in known if key in fold(it.name) and it.open]
        found = found or [it for it in known if key in fold(it.name)]
    else:
        found = _likeliest(actor, [it for it in known if not it.season])
        found = found or [leagues.season(db, actor.guild_id)]
    if not found or (len(found) > 1 and not guess):
        raise Refusal("league.several" if found else "league.unknown")
    return found[0]


def by_id(db: Connection, actor: Actor, league_id: int) -> League:
    """From a button. 0 is a first season in which nothing was kept yet."""
    if not league_id:
        return leagues.season(db, actor.guild_id)
    league = leagues.by_id(db, actor.guild_id, league_id)
    if not league or not _can_see(db, actor, league):
        raise Refusal("league.hidden")
    return league


def pick_in(tx: Transaction, actor: Actor, league_id: int) -> League:
    """``by_id``, for the gate."""
    return by_id(tx.db, actor, league_id)


def stored(tx: Transaction, actor: Actor, which: str | int | None) -> League:
    """Like ``pick``, but a first season is given its id, so that it can be changed."""
    league = pick(tx.db, actor, which)
    return league if league.id else leagues.stored_season(tx.db, actor.guild_id)


def require_no_final(tx: Transaction, league: League) -> None:
    """A league has one at most, not counting those that are void."""
    if any(it.plan.final for it in fixtures.sessions_of(tx, league)):
        raise Refusal("final.planned")
    if any(not it.number and not it.void for it in leagues.weeks(tx.db, league.id)):
        raise Refusal("final.played")


def has_final(tx: Transaction, league: League) -> bool:
    try:
        require_no_final(tx, league)
    except Refusal:
        return True
    return False


def weeks(db: Connection, actor: Actor, league: League) -> list[Week]:
    """A season takes in every channel's nights, so it lists only those that the actor may see."""
    found = leagues.weeks(db, league.id)
    if not league.season:
        return found
    seen = {it.id for it in results.visible(db, actor)}
    return [it for it in found if it.night_id in seen]


def typed_week(week: Week) -> str:
    """What finds it."""
    return f"week {week.number}" if week.number else "final"


def week(db: Connection, actor: Actor, league: League, typed: str | int | None) -> Week:
    """By its night's id, its typed number, or words of its name and day. With none, the latest."""
    if not (played := weeks(db, actor, league)):
        raise Refusal("league.no_nights")
    if isinstance(typed, int):
        if not (found := [it for it in played if it.night_id == typed]):
            raise Refusal("league.unknown_night")
        return found[0]
    if not (key := fold(typed or "")):
        return played[-1]
    if number := re.fullmatch(r"(?:week|night|#)? ?(\d{1,5})", key):
        key = f"week {int(number[1])}"
    words = key.replace(",", " ").split()
    found = [it for it in played if key == typed_week(it)][-1:]
    if not (found or number):
        found = [it for it in played if all(word in fold(f"{it.name} {it.day}") for word in words)]
    if len(found) != 1:
        raise Refusal("league.several_nights" if found else "league.unknown_night")
    return found[0]


def typed_player(member: Member) -> str:
    """What finds them, even if they have left the server or share a name."""
    return f"#{member.id}"


def players(db: Connection, league: League, typed: str) -> list[Member]:
    """Those who fit exactly, or else those whose names hold the text."""
    key, ranked = fold(typed).removeprefix("@"), [it.member for it in everyone(db, league)]
    key = re.sub(r"^<@!?(\d+)>$", r"\1", key)
    exact = [it for it in ranked if key in (typed_player(it), str(it.user_id), *_names(it))]
    return exact or [it for it in ranked if any(key in name for name in _names(it))]


def _names(member: Member) -> Iterable[str]:
    return fold(member.name), fold(member.username)


def _likeliest(actor: Actor, named: list[League]) -> list[League]:
    """This channel's before another's, and those that are open before the latest to end."""
    pool = [it for it in named if it.channel_id == actor.channel_id] or named
    return [it for it in pool if it.open] or pool[:1]


def _can_see(db: Connection, actor: Actor, league: League) -> bool:
    """A league is for its host, its players, and those who can see where it is played."""
    if league.season or actor.can_see(league.channel_id or 0):
        return True
    return (
        (actor.manager and league.channel_id not in actor.hidden)
        or actor.user_id in [it.user_id for it in leagues.hosts(db, league)]
        or league.id in standings.leagues_of(db, actor.guild_id, actor.user_id)
        or any(map(actor.can_see, leagues.channels(db, league.id)))
    )
