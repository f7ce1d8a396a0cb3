"""Does whatever is due at a table: starts a deal, plays it on, settles it, or closes.

Commands only note what was asked for. ``advance`` then runs in the same transaction, and again
whenever the table's timer rings, so a click and a timeout can never both take one turn.
"""

import math

from bot.core.quiet import quiet_hours_of
from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.storage import deals
from bot.tables import deal_history, downtime, lessons, orbits, seating, turns
from bot.tables.cashier import cashier_of
from bot.tables.live_deal import LiveDeal, Pack, shuffled
from bot.tables.manager import Ending
from bot.tables.phase import Phase
from bot.tables.table import LastHand, NoticeKind, Table
from engine.pots import Result
from engine.seal import seal
from engine.seating import dealing_order, next_dealer

THREAD_LIMIT_S = 3 * 60
"""How long a table waits for a thread that Discord refuses to make."""


def advance(tx: Transaction, table: Table) -> None:
    table.due_at = None
    downtime.forgive(tx, table)
    _give_up_if_hidden(tx, table)
    if not table.in_progress:
        _between_deals(tx, table)
        if table.phase == Phase.BREAK and tx.now >= next_deal_at(table):
            start_deal(tx, table)
    if deal := table.in_progress:
        seating.change_seats(tx, table)
        result = _play_on(tx, table, deal)
        if table.kind == Kind.PRACTICE and not orbits.new_game(table):  # its rule is lesson enough
            lessons.teach(tx, deal)
        if result:
            settle(tx, table, deal, result)
            _between_deals(tx, table)
            orbits.after_deal(table, tx.rng)
    if table.open:
        table.look_again(_next_look(tx, table))


def start(tx: Transaction, table: Table) -> None:
    """Leave the lobby. The agreed length runs from now."""
    seconds, last_deal = table.terms.length.seconds, table.terms.length.deals
    table.orders.last_deal = last_deal
    table.orders.ends_at = tx.now + seconds if seconds else None
    deal_now(tx, table)


def deal_now(tx: Transaction, table: Table) -> None:
    """Skip the wait for the next deal."""
    if table.phase != Phase.BREAK:
        table.enter(Phase.BREAK, tx.now)
    table.start_clock(tx.now, 0)
    tx.wake(table.id)


def void_deal(tx: Transaction, table: Table) -> None:
    """Take back a deal in progress. Stacks change only as a deal ends, so none needs mending."""
    if table.in_progress:
        table.deal, table.deals = None, table.deals - 1
        table.tell(NoticeKind.VOIDED, table.host, tx.now)
        table.enter(Phase.BREAK, tx.now)
        turns.start_clock(tx, table)
        tx.wake(table.id)
        tx.wake(table.manager.parent_id)


def close(tx: Transaction, table: Table, ending: Ending) -> None:
    """Pay everybody."""
    table.enter(Phase.CLOSED, tx.now)
    for seat in list(table.seats):
        seating.unseat(tx, table, seat)
    table.orders.ending = ending
    table.waiting.clear()
    table.close(tx.now)
    if table.manager.stands_alone:
        table.results = cashier_of(table).results(tx, table)
    tx.wake(table.manager.parent_id)


def make_room(tx: Transaction, guild_id: int, channel_id: int) -> bool:
    """Whether a channel is free of tables. A practice table gives way."""
    table = tx.in_channel(Table, guild_id, channel_id)
    if table and table.kind == Kind.PRACTICE:
        if table.in_progress:  # its deal stays on show as it stood, unlike a voided one
            table.enter(Phase.BREAK, tx.now)
        close(tx, table, Ending.GAVE_WAY)
    return not table or not table.open


def can_deal(table: Table) -> bool:
    orders, shown = table.orders, table.channel_id and not table.unreachable
    if not table.started or orders.paused or orders.held or orders.ending or not shown:
        return False
    return len(table.ready) >= 2 and not all(seat.computer for seat in table.ready)


def next_deal_at(table: Table) -> float:
    return max([table.clock.deadline, *(seat.expected_by or 0 for seat in table.seats)])


def closes_at(table: Table) -> float:
    """When a lobby or an idle table gives up."""
    patient = table.orders.paused or not table.started
    pace = table.terms.pace
    return table.phase_since + (pace.pause_limit_s if patient else pace.idle_limit_s)


def ends_by(table: Table) -> float:
    """When a table that is not dealing closes: as it gives up, or as its length runs out."""
    return min(closes_at(table), table.orders.ends_at or math.inf)


def _give_up_if_hidden(tx: Transaction, table: Table) -> None:
    """Or its players' chips would wait for ever for a channel that stays closed to the bot."""
    if table.hidden_since is None or table.unreachable:
        return
    limit_s = table.terms.pace.hidden_limit_s if table.channel_id else THREAD_LIMIT_S
    gives_up_at = max(table.hidden_since, tx.awake_since) + limit_s
    if tx.now < gives_up_at:
        table.look_again(gives_up_at)
    else:
        table.unreachable = True
        tx.wake(table.manager.parent_id)


def _between_deals(tx: Transaction, table: Table) -> None:
    table.orders.ending = _ending(tx, table)
    seating.change_seats(tx, table)
    seating.call_those_who_waited(tx, table, dealing=can_deal(table))
    if table.phase in (Phase.BREAK, Phase.IDLE):
        phase = Phase.BREAK if can_deal(table) else Phase.IDLE
        if phase != table.phase:
            table.enter(phase, tx.now)
            turns.start_clock(tx, table)
            tx.wake(table.manager.night_id)
    if table.manager.holds_players:
        return
    only_computers = table.seats and all(seat.computer for seat in table.seats)
    if ending := table.orders.ending:
        close(tx, table, ending)
    elif only_computers:
        close(tx, table, Ending.ONLY_COMPUTERS)
    elif table.phase != Phase.BREAK and tx.now >= closes_at(table):
        waiting = Ending.PAUSED if table.orders.paused else Ending.IDLE
        unstarted = not table.started and len(table.seats) > 1
        close(tx, table, Ending.NEVER_STARTED if unstarted else waiting)
    else:
        _warn_of_closing(tx, table)


def _warn_of_closing(tx: Transaction, table: Table) -> None:
    """Have a slow table that stands still ping its people a day ahead, once its host is awake."""
    pace = table.terms.pace
    if table.phase == Phase.BREAK or not pace.unwatched:
        table.warned = []
        return
    warn_at = ends_by(table) - pace.warning_s
    if tx.now < warn_at:
        table.warned = []
        table.look_again(warn_at)
    elif not turns.is_awake(tx, table.host):
        table.look_again(quiet_hours_of(tx.db, table.host.id).next_awake(tx.now))
    elif not table.warned:
        people = dict.fromkeys([table.host, *(seat.member for seat in table.seats)])
        table.warned = [member for member in people if turns.is_awake(tx, member)]


def _ending(tx: Transaction, table: Table) -> Ending | None:
    # A parent finds a lost table's players new seats, and calls a last deal when time is up.
    orders, alone = table.orders, table.manager.stands_alone
    if orders.ending or (alone and table.unreachable):
        return orders.ending or Ending.UNREACHABLE
    out_of_time = alone and orders.ends_at and tx.now >= orders.ends_at
    return Ending.LENGTH if table.deals_left == 0 or out_of_time else None


def _next_look(tx: Transaction, table: Table) -> float | None:
    if table.in_progress:
        return turns.next_look(tx, table)
    due = [seating.cashed_out_at(table, seat) for seat in table.seats]
    if table.manager.stands_alone:
        due.append(table.orders.ends_at)
    if table.phase == Phase.BREAK:
        due.append(next_deal_at(table))
    elif not table.manager.holds_players:
        due.append(closes_at(table))
    return min(filter(None, due), default=None)


def start_deal(tx: Transaction, table: Table, pack: Pack | None = None) -> None:
    """Deal the first cards. A deal from a given pack is not for history, and takes no number."""
    places = [seat.place for seat in table.ready]
    table.dealer = next_dealer(places, table.dealer, tx.rng)
    seats = [table.seat_at(place) for place in dealing_order(places, table.dealer)]
    deck, secret = pack or shuffled(tx.rng)
    table.clear_notices(tx.now)
    table.enter(Phase.DEALING, tx.now)
    orbits.before_deal(table, len(seats))
    table.last_hands = _unshown(table.deal) if table.deal else []
    table.pinged = []
    table.deals += 1
    table.deal = LiveDeal(
        number=table.deals if pack else deals.next_number(tx.db, table.guild_id),
        rules=table.rules,
        players=[seat.member for seat in seats],
        places=[seat.place for seat in seats],
        stacks=[seat.stack for seat in seats],
        deck=deck,
        secret=secret,
        seal=seal(deck, bytes.fromhex(secret)),
        started_at=tx.now,
    )
    table.deal.deal_street(tx.now)
    for seat in table.seats:
        seat.expected_by = None
    for seat in seats:
        turns.refill_bank(table, seat)
    turns.start_clock(tx, table)


def _unshown(deal: LiveDeal) -> list[LastHand]:
    game = deal.game
    assert game.result
    return [
        LastHand(deal.players[at], deal.number, at, deal.rules.game, game.players[at].cards)
        for at in game.unfolded
        if deal.players[at].user_id and at not in (*game.result.shown, *deal.volunteers)
    ]


def _play_on(tx: Transaction, table: Table, deal: LiveDeal) -> Result | None:
    """Until the deal is over, or has to wait."""
    while not deal.game.result:
        seat = table.to_act
        if not seat and (not deal.game.running_out or tx.now >= table.clock.deadline):
            deal.deal_street(tx.now)
            turns.start_clock(tx, table)
        elif seat and (automatic := turns.automatic_action(tx, table, deal, seat)):
            turns.play(tx, table, deal, *automatic)
        else:
            break
    return deal.game.result


def settle(tx: Transaction, table: Table, deal: LiveDeal, result: Result) -> None:
    """Pay out a deal that is over, and write it into history."""
    nets = [after - before for before, after in zip(deal.stacks, result.stacks, strict=True)]
    for place, net in zip(deal.places, nets, strict=True):
        table.seat_at(place).stack += net
    cashier_of(table).settle(tx, table, deal, nets)
    deal_history.keep(tx, table, deal, result)
    if table.terms.pace.unwatched:
        deal.awake_at_end = [turns.is_awake(tx, member) for member in deal.players]
    table.enter(Phase.BREAK, tx.now)
    turns.start_clock(tx, table)
    tx.wake(table.manager.parent_id)
