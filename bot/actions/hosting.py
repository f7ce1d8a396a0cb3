"""What a host does: open, pause, extend, kick and close. None of it moves chips to anybody."""

from bot.actions import entering, gate, limits, lookup
from bot.actions.gate import Who, allow, allow_hosts
from bot.actions.hosts import creator_of
from bot.actions.lookup import AnyGame
from bot.actions.nights import answering
from bot.core.actor import Actor
from bot.core.alerts import AlertKind
from bot.core.server import settings_of
from bot.core.terms import Format, Options, resolve_terms
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.nights import cash_tables, fixtures, news
from bot.nights.night import News, Night
from bot.storage import members
from bot.storage.corrections import CorrectionKind
from bot.tables import dealing, opening, seating
from bot.tables.manager import Ending, bar_entries
from bot.tables.phase import Phase
from bot.tables.table import Table
from bot.tournaments import lifecycle
from bot.tournaments.tournament import Tournament
from bot.typed.length import parse_length

USUAL_MORE_DEALS = "10 deals"


@allow(Who.OPENERS)
def open_game(tx: Transaction, actor: Actor, options: Options) -> Table | Tournament:
    guild_id, channel_id = actor.guild_id, actor.channel_id
    server = settings_of(tx.db, guild_id)
    terms = resolve_terms(options.over(server.defaults))
    if not lifecycle.claim_channel(tx, guild_id, channel_id):
        raise Refusal("game.channel_taken")
    limits.require_room(tx, actor, terms.pace.pool)
    host = bank.enrol(tx, actor)
    if terms.format == Format.TOURNAMENT:
        return lifecycle.open_lobby(tx, guild_id, channel_id, terms, host)
    return opening.open_table(tx, guild_id, channel_id, terms, host)


@allow(Who.PLAYERS)
def deal(tx: Transaction, actor: Actor, table_id: int) -> Table:
    """Start the game, or go on after a pause."""
    table = lookup.table_by_id(tx, actor, table_id)
    game = lookup.game_of(tx, table)
    if (
        isinstance(game, Tournament)
        or table.in_progress
        or (table.started and not game.orders.paused)
    ):
        raise Refusal("game.under_way")
    if table.started:
        gate.require(tx, actor, game)
    elif not (table.seat_of(actor.user_id) or gate.may(tx, actor, game)):
        raise Refusal("game.sit_first")
    if seat := table.seat_of(actor.user_id):
        seating.note_present(seat, tx.now)
    if len(table.ready) + len(seating.called(table)) < 2:
        raise Refusal("game.needs_two" if len(table.seats) < 2 else "game.others_out")
    if table.started:
        _resume(tx, game)
    else:
        dealing.start(tx, table)
    return table


@allow_hosts(lookup.game)
def pause(tx: Transaction, actor: Actor, game: AnyGame) -> Message:
    if not game.started:
        raise Refusal("pause.not_started")
    fixtures.note_act(tx, game, actor, CorrectionKind.PAUSE)
    if isinstance(game, Tournament):
        return entering.pause(tx, game)
    if game.orders.paused:
        _resume(tx, game)
        return Message("pause.over")
    game.orders.paused = True
    if isinstance(game, Night):
        return Message("pause.tables")
    return Message("pause.after_deal" if game.in_progress else "pause.now")


def _resume(tx: Transaction, game: Table | Night) -> None:
    """Each table's wait for its players starts afresh, or a long pause would close it."""
    game.orders.paused = False
    tx.wake(game.id)
    for table in lookup.tables_of(tx, game):
        if table.phase == Phase.IDLE:
            dealing.deal_now(tx, table)


@allow_hosts(lookup.game)
def extend(tx: Transaction, actor: Actor, game: AnyGame, by: str | None) -> Message:
    if isinstance(game, Tournament):
        raise Refusal("tournament.runs_to_end")
    in_deals = game.terms.length.deals is not None
    pace = game.terms.pace
    usual = USUAL_MORE_DEALS if in_deals else pace.usual_extension
    more = parse_length(by or usual, pace.max_length_s)
    orders = game.orders
    if not game.started or orders.ending:
        raise Refusal("extend.not_running")
    if in_deals != bool(more.deals):
        raise Refusal("extend.in_deals" if in_deals else "extend.in_time")
    if more.seconds:
        game.orders.ends_at = max(orders.ends_at or 0, tx.now) + more.seconds
    if isinstance(game, Night):
        cash_tables.extend(tx, game, more)
    elif more.deals:
        game.orders.last_deal = (orders.last_deal or 0) + more.deals
    fixtures.note_act(tx, game, actor, CorrectionKind.EXTEND)
    return Message("extend.done", length=more)


@allow_hosts(lookup.game_or_announced)
def kick(
    tx: Transaction, actor: Actor, game: AnyGame, user_id: int, *, confirmed: bool = False
) -> Message | Tournament:
    """Cash a player out and keep them out. A running tournament is returned, to confirm that."""
    if user_id == actor.user_id:
        raise Refusal("kick.self")
    known = members.find(tx.db, actor.guild_id, user_id)
    if known and known.id == creator_of(game) and not gate.may(tx, actor, Who.DIRECTORS):
        raise Refusal("kick.opener", user=user_id)
    if isinstance(game, Tournament):
        done = entering.kick(tx, game, user_id, confirmed=confirmed)
    else:
        done = _kick_from_night_or_table(tx, game, user_id)
    if done and known:
        fixtures.note_act(tx, game, actor, CorrectionKind.KICK, known)
    return done or lookup.tournament_by_id(tx, actor, game.id)


def _kick_from_night_or_table(tx: Transaction, game: Table | Night, user_id: int) -> Message:
    if isinstance(game, Night) and game.upcoming:
        return answering.kick(tx, game, user_id)
    table = lookup.table_of(tx, game, user_id)
    if table and seating.drop_waiting(table, user_id):
        table.alert(AlertKind.KICKED, user_id)
        return Message("kick.off_list", user=user_id)
    if not table or not (seat := table.seat_of(user_id)):
        raise Refusal("kick.no_seat", user=user_id)
    if not table.bars(seat.member):
        table.alert(AlertKind.KICKED, user_id)
    game.orders.barred = [*game.orders.barred, bar_entries(game.guild_id, seat.member)[0]]
    return Message("kick.after_deal" if table.is_dealt_in(seat) else "kick.now", user=user_id)


@allow_hosts(lookup.game_or_announced)
def lift_kick(tx: Transaction, actor: Actor, game: AnyGame, user_id: int) -> Message:
    known = members.find(tx.db, actor.guild_id, user_id)
    entries = bar_entries(game.guild_id, known or members.Member(0, user_id, "", ""))
    barred = game.barred if isinstance(game, Tournament) else game.orders.barred
    kept = [it for it in barred if it not in entries]
    if kept == barred:
        raise Refusal("kick.not_kicked", user=user_id)
    if user_id == actor.user_id and not gate.may(tx, actor, Who.DIRECTORS):
        raise Refusal("kick.own")
    if isinstance(game, Tournament):
        if (entrant := game.entrant(user_id)) and entrant.cashed_out:
            raise Refusal("kick.for_good", user=user_id)
        game.barred = kept
    else:
        game.orders.barred = kept
    if isinstance(game, Night) and game.upcoming:
        news.tell(tx, game, News.LET_BACK, [user_id])
    else:
        game.alert(AlertKind.LET_BACK, user_id)
    return Message("kick.lifted", user=user_id)


@allow_hosts(lookup.game_or_announced)
def admit(tx: Transaction, actor: Actor, game: AnyGame, person: bank.Person) -> Message:
    if isinstance(game, Night) and game.upcoming:
        raise Refusal("game.not_yet", at=game.starts_at)
    if not isinstance(game, Tournament):
        raise Refusal("tournament.none")
    return entering.admit(tx, actor, game, person)


@allow_hosts(lookup.game)
def close(tx: Transaction, actor: Actor, game: AnyGame) -> Message | Tournament:
    """A running tournament is returned as it is, for its host to confirm."""
    if isinstance(game, Tournament):
        return game if game.started and not game.ending else entering.cancel(tx, actor, game.id)
    fixtures.note_act(tx, game, actor, CorrectionKind.CLOSE)
    game.orders.ending = Ending.HOST
    if isinstance(game, Night):
        return Message("close.night")
    return Message("close.after_deal" if game.in_progress else "close.now")
