import tomllib
from dataclasses import replace

import pytest

from bot.actions.history import exports, past_deals
from bot.actions.tables import seats
from bot.core.job import JobContext
from tests.books import actor
from tests.refusals import refused

OPEN, SECRET, ELSEWHERE = 1, 2, 9


def reader(name, *visible):
    hidden = {OPEN, SECRET} - set(visible)
    return replace(actor(name, ELSEWHERE), visible=set(visible), hidden=hidden)


@pytest.fixture
async def played(books):
    """Odd deals in the open channel, even ones in the secret one. Carol plays only deal 2."""
    tables = [
        await books.open_table("Alice", "Bob", channel=OPEN, buy_in="400"),
        await books.open_table("Alice", "Dave", "Carol", channel=SECRET, buy_in="400"),
    ]
    for at in range(14):
        await books.play(tables[at % 2], 1)
        if at == 1:
            await books.run(seats.leave, actor("Carol", SECRET))
    return books


async def listed(books, who, member_id=0):
    numbers = []
    for number in range(5):
        page = await books.read(past_deals.page, who, member_id, number)
        numbers += [deal.number for deal in page.deals]
        if not page.more:
            break
    return numbers


async def test_a_deal_is_for_its_players_and_those_who_see_its_channel(played, tmp_path):
    books, odd = played, list(range(13, 0, -2))
    for member_id in 0, 1:
        assert await listed(books, reader("Erin", OPEN), member_id) == odd
        assert await listed(books, reader("Admin", OPEN), member_id) == odd
        assert await listed(books, reader("Erin"), member_id) == []
        assert await listed(books, reader("Carol", OPEN), member_id) == [*odd[:-1], 2, 1]
        assert await listed(books, reader("Erin", OPEN, SECRET), member_id) == [*range(14, 0, -1)]

    erin = reader("Erin", OPEN)
    assert (await books.read(past_deals.story, erin, None)).summary.number == 13
    for query in past_deals.story, past_deals.hand_file:
        with refused("history.hidden"):
            await books.read(query, erin, 2)
    with refused("history.none_yet"):
        await books.read(past_deals.story, reader("Erin"), None)

    def export(db, who):
        (path,) = exports.deals_of_game(who, 2, JobContext(db, tmp_path, lambda share: None))
        return list(tomllib.loads(path.read_text("utf-8")))

    assert await books.read(export, reader("Carol")) == ["deal-2"]
    assert len(await books.read(export, reader("Erin", SECRET))) == 7
    with refused("history.hidden"):
        await books.read(export, erin)


async def test_the_deals_of_a_deleted_channel_are_for_their_players_and_admins(played):
    for name, count in ("Admin", 14), ("Carol", 1), ("Erin", 0):
        assert len(await listed(played, actor(name, ELSEWHERE))) == count
