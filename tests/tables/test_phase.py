import pytest

from bot.actions.upkeep import channel_changes
from bot.tables import dealing
from bot.tables.phase import TRANSITIONS, Phase
from bot.tables.table import Table


def test_every_phase_can_reach_closed_but_a_deal_never_closes_unsettled():
    assert TRANSITIONS.keys() == set(Phase)
    closing = {phase for phase, after in TRANSITIONS.items() if Phase.CLOSED in after}
    assert closing == {Phase.LOBBY, Phase.BREAK, Phase.IDLE}
    assert TRANSITIONS[Phase.DEALING] <= closing


async def test_a_change_that_is_not_listed_is_a_bug(books):
    table_id = await books.deal("Alice", "Bob")
    with pytest.raises(RuntimeError, match="from dealing to closed"):
        await books.run(lambda tx: dealing.close(tx, tx.get(Table, table_id), None))


async def test_a_voided_deal_moves_no_chips_and_is_dealt_afresh(books):
    table_id = await books.deal("Alice", "Bob", length="1 deal")
    seen = books.record(table_id).deal
    await books.run(lambda tx: dealing.void_deal(tx, tx.get(Table, table_id)))
    await books.wait(6, table_id)
    deal = books.record(table_id).in_progress
    assert deal.stacks == seen.stacks and deal.deck != seen.deck and deal.number > seen.number


async def test_a_table_that_discord_hides_gives_up_only_after_an_hour(books):
    table_id = await books.open_table("Alice", "Bob")
    await books.run(channel_changes.note_hidden, table_id, True)
    await books.wait(3000, table_id)
    assert books.record(table_id).open and not books.record(table_id).unreachable
    await books.wait(601, table_id)
    assert books.record(table_id).phase == Phase.CLOSED
    assert books.wallets() == {"Alice": 1000, "Bob": 1000}
