from bot.actions.tables import play, seats
from bot.tables.live_deal import Cause, PreAction
from engine.events import BRING_IN, CALL
from tests.books import actor


async def run_out(books, table_id):
    """Wait out whatever clock is running, and say how long that was."""
    seconds = books.record(table_id).clock.deadline - books.now
    books.runner.shown_at = lambda table: 0
    await books.wait(seconds, table_id)
    return seconds


async def stay(books, table_id):
    table = books.record(table_id)
    deal, who = table.deal, actor(table.to_act.member.name)
    action = BRING_IN if deal.game.allows(BRING_IN) else CALL
    await books.run(play.act, who, deal.number, deal.turn, action)


async def test_the_bank_starts_by_itself_and_only_what_is_used_is_spent(books):
    table_id = await books.deal("Ann", "Bo")
    place = books.record(table_id).to_act.place
    assert await run_out(books, table_id) == 30
    assert books.record(table_id).clock.on_bank
    await books.wait(12, table_id)
    await stay(books, table_id)
    table = books.record(table_id)
    assert (table.seat_at(place).bank_spent_s, table.deal.unchosen) == (12, {})
    await books.play(table_id, 3)
    assert books.record(table_id).seat_at(place).bank_spent_s == 8


async def test_the_bank_is_not_spent_for_somebody_who_timed_out_on_their_last_turn(books):
    table_id = await books.deal("Ann", "Bo")
    place = books.record(table_id).to_act.place
    assert [await run_out(books, table_id) for _ in range(2)] == [30, 30]
    assert books.record(table_id).deal.unchosen == {0: Cause.TIME}

    def refill(tx):
        tx.get(type(books.record(table_id)), table_id).seat_at(place).bank_spent_s = 0

    await books.run(refill)
    while books.record(table_id).to_act.place != place:
        await stay(books, table_id)
    await run_out(books, table_id)
    seat = books.record(table_id).seat_at(place)
    assert (seat.away, seat.bank_spent_s) == (True, 0)


async def test_a_deal_notes_what_no_click_chose(books):
    table_id = await books.deal("Ann", "Bo", "Cy")
    deal = books.record(table_id).deal
    first, second, _ = (deal.players[(deal.game.to_act + at) % 3].name for at in range(3))
    await books.run(play.choose_ahead, actor(second), deal.number, PreAction.CALL_ANY)
    await books.run(seats.away, actor(first))
    await stay(books, table_id)
    unchosen = books.record(table_id).deal.unchosen
    assert [unchosen.get(turn) for turn in range(3)] == [Cause.AWAY, Cause.AHEAD, None]
