"""Works out what a host may do just now with a game, a series or a league."""

from dataclasses import dataclass
from itertools import islice

from bot.actions import cohosts, gate, hosting, league_lookup, lookup
from bot.actions.gate import Who, allow, allow_hosts
from bot.actions.hosts import Hosted, creator_of, parent_of
from bot.actions.leagues import correcting
from bot.actions.lookup import AnyGame
from bot.actions.nights import night_changes
from bot.core.actor import Actor
from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.leagues.standings import Standings, page_of
from bot.message import Message, Refusal
from bot.nights import fixtures
from bot.nights.calendar import Calendar, calendar_of
from bot.nights.night import Night
from bot.nights.session import Session
from bot.storage import corrections, members
from bot.storage.leagues import League
from bot.storage.members import Member
from bot.tables.manager import bar_entries
from bot.tables.table import Table
from bot.tournaments.phase import Phase
from bot.tournaments.tournament import Tournament

NIGHTS_OFFERED = 25


@dataclass(frozen=True)
class People:
    """Whom the reader may kick, let back, or take off as a co-host."""

    playing: list[Member]
    kicked: list[Member]
    cohosts: list[Member]


@dataclass(frozen=True)
class GameControls:
    game: AnyGame
    people: People
    night: Night | None
    """The one that can still be delayed."""

    @property
    def ending(self) -> bool:
        game = self.game
        return bool(game.ending if isinstance(game, Tournament) else game.orders.ending)

    @property
    def running(self) -> bool:
        return self.game.started and not self.ending

    @property
    def practice(self) -> bool:
        return isinstance(self.game, Table) and self.game.kind == Kind.PRACTICE


@dataclass(frozen=True)
class SeriesControls:
    calendar: Calendar
    people: People
    night: Night | None
    """The one that can still be delayed."""
    league: League | None
    """Its league, if the reader runs that too."""

    @property
    def coming(self) -> list[Night]:
        """The nights that can be skipped or moved: no more than its league has left."""
        session, most = self.calendar.session, NIGHTS_OFFERED
        if (fixture := session.plan.fixture) and (nights := fixture.league.nights):
            most = min(most, max(1, nights - fixture.league.played))
        return list(islice(self.calendar.coming(), most)) if session.active else []


@dataclass(frozen=True)
class LeagueControls:
    standings: Standings
    series: list[Session]
    cohosts: list[Member]
    may_plan: bool
    may_plan_final: bool
    may_end: bool
    may_void: bool
    may_undo: bool


@allow(Who.PLAYERS)
def of_record(tx: Transaction, actor: Actor, record_id: int) -> GameControls | SeriesControls:
    """A table stands for its whole game, and a night that has not opened for its series."""
    found = tx.get(Record, record_id)
    if isinstance(found, Night) and found.ahead:
        found = tx.get(Session, found.session_id)
    if isinstance(found, Session):
        return _of_series(tx, actor, found)
    gate.require(tx, actor, game := lookup.game(tx, actor, record_id))
    waiting = isinstance(game, Tournament) and not (game.started or game.ending)
    night = parent_of(tx, game) if waiting else None
    return GameControls(game, _people(tx, actor, game, game), _to_delay(tx, night))


@allow_hosts(league_lookup.pick_in)
def of_league(tx: Transaction, actor: Actor, league: League) -> LeagueControls:
    standings, made = page_of(tx.db, league), corrections.of_league(tx.db, league.id)
    here = gate.may(tx, actor, Who.PLAYERS_HERE)
    has_field = standings.players > 1 or bool(league.open and league.nights)
    return LeagueControls(
        standings,
        fixtures.sessions_of(tx, league),
        cohosts.removable(tx, actor, league),
        may_plan=gate.may(tx, actor, Who.PLANNERS),
        may_plan_final=has_field and here and not league_lookup.has_final(tx, league),
        may_end=league.open and (not league.season or (actor.manager and league.played > 0)),
        may_void=bool(correcting.voidable(tx, actor, league)),
        may_undo=any(it.kind.by_hand and not it.undone for it in made),
    )


@allow_hosts(lookup.game)
def set_paused(tx: Transaction, actor: Actor, game: AnyGame, paused: bool) -> Message | None:
    """A late tap changes nothing."""
    return None if is_paused(game) == paused else hosting.pause(tx, actor, game.id)


def is_paused(game: AnyGame) -> bool:
    return game.phase == Phase.PAUSED if isinstance(game, Tournament) else game.orders.paused


def _of_series(tx: Transaction, actor: Actor, session: Session) -> SeriesControls:
    gate.require(tx, actor, session)
    if not session.open:
        raise Refusal("session.gone")
    calendar, league = calendar_of(tx, session), parent_of(tx, session)
    return SeriesControls(
        calendar,
        _people(tx, actor, session, calendar.announced),
        _to_delay(tx, calendar.announced),
        league if isinstance(league, League) and gate.may(tx, actor, league) else None,
    )


def _to_delay(tx: Transaction, night: Hosted | None) -> Night | None:
    soon = tx.now + night_changes.TONIGHT_S
    return night if isinstance(night, Night) and night.starts_at < soon else None


def _people(
    tx: Transaction, actor: Actor, hosted: AnyGame | Session, game: AnyGame | None
) -> People:
    removable = cohosts.removable(tx, actor, cohosts.whole(tx, actor, hosted.id))
    if not game:
        return People([], [], removable)
    director, kicked = gate.may(tx, actor, Who.DIRECTORS), _kicked(tx, game)
    spared = {it.id for it in kicked} | (set() if director else {creator_of(game)})
    playing = [it for it in _players(tx, game) if it.id not in spared]
    entrants = game.entrants if isinstance(game, Tournament) else []
    for_good = {it.member.id for it in entrants if it.cashed_out}
    return People(
        [it for it in playing if it.user_id not in (None, actor.user_id)],
        [
            it
            for it in kicked
            if it.id not in for_good and (director or it.user_id != actor.user_id)
        ],
        removable,
    )


def _players(tx: Transaction, game: AnyGame) -> list[Member]:
    if isinstance(game, Tournament):
        return [it.member for it in game.left if not it.disqualified]
    if isinstance(game, Night) and game.upcoming:
        return game.expected
    return [seat.member for table in lookup.tables_of(tx, game) for seat in table.seats]


def _kicked(tx: Transaction, game: AnyGame) -> list[Member]:
    """A game keeps only their marks, so each member is tried against those."""
    if not (barred := set(game.barred if isinstance(game, Tournament) else game.orders.barred)):
        return []
    known = members.of_server(tx.db, game.guild_id)
    return [it for it in known if barred.intersection(bar_entries(game.guild_id, it))]
