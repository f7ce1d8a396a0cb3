"""Which nights count in a league, and for how much."""

import pytest

from bot.actions import hosting
from bot.actions.tables import seats
from bot.leagues import scoring
from bot.ledger import bank
from bot.storage import leagues, nights, sittings
from bot.storage.leagues import Scoring
from bot.storage.nights import NightRow
from tests.books import SERVER, actor
from tests.leagues.club import add_night, create, scores

NETS = {"Ann": -30, "Bob": 50, "Cat": -20}


def test_equal_results_share_the_better_place():
    assert scoring.places_of([5, -3, 5, 9, -3]) == {9: 1, 5: 2, -3: 4}


async def test_a_league_ends_with_its_last_night(books):
    league = await create(books, nights=2)
    for still_open in True, False:
        await add_night(books, league, "Ann", "Bob")
        assert (await books.read(leagues.by_id, SERVER, league.id)).open == still_open


@pytest.mark.parametrize(
    ("scored_by", "won", "expected"),
    [
        (Scoring.POINTS, True, {"Ann": (2, 10), "Bob": (1, 14)}),
        (Scoring.POINTS, False, {"Ann": (2, 10), "Bob": (1, 14)}),
        (Scoring.CHIPS, True, {"Ann": (2, -30), "Bob": (1, 50), "Cat": (2, -20)}),
        (Scoring.CHIPS, False, {"Ann": (3, -30), "Bob": (1, 50), "Cat": (2, -20)}),
    ],
)
async def test_points_need_a_place_in_a_tournament_but_chips_always_count(
    books, scored_by, won, expected
):
    """Cat has no place, as after a ban. Without a winner, a chips league places by net."""
    league = await create(books, scoring=scored_by)

    def score(tx):
        ids = {name: bank.enrol(tx, actor(name)).id for name in NETS}
        night = NightRow(9, SERVER, "Game", tx.now, "2027-01-15", True, ids["Bob"] if won else None)
        tx.db.execute("SAVEPOINT trial")
        nights.add(tx.db, night)
        nights.add_places(tx.db, night.id, {ids["Bob"]: 1, ids["Ann"]: 2})
        for name, net in NETS.items():
            sittings.buy(tx.db, 9, ids[name], SERVER, night.id, 100_00, tx.now)
            sittings.cash(tx.db, 9, ids[name], 100_00 + 100 * net, tx.now)
        found = {it.member_id: it for it in scoring.scores(tx.db, league, night)}
        tx.db.execute("ROLLBACK TO trial")  # no chips moved, which the audit would find
        return {name: (it.place, it.score / 100) for name in ids if (it := found.get(ids[name]))}

    assert await books.run(score) == expected


@pytest.mark.parametrize(("length", "scored"), [(3, 2), (6, 2), (7, 0)])
async def test_points_at_a_cash_night_need_a_third_of_its_deals(books, length, scored):
    """Ann and Bob play two deals, and Cat none."""
    league, table_id = await create(books), await books.deal("Ann", "Bob")
    await books.play(table_id, 2)
    await books.run(seats.sit, actor("Cat"))
    await books.run(hosting.close, actor("Ann"), None)

    def score(tx):
        tx.db.execute("SAVEPOINT trial")
        for table in "deals", "sittings":
            tx.db.execute(f"UPDATE {table} SET night_id = 9")
        night = NightRow(9, SERVER, "Game", tx.now, "2027-01-15", False, None, length=length)
        found = scoring.scores(tx.db, league, night)
        tx.db.execute("ROLLBACK TO trial")
        return found

    assert len(await books.run(score)) == scored


async def test_a_final_is_listed_and_scores_nothing(books):
    league = await create(books)
    await add_night(books, league, "Ann", "Bob")
    before = await scores(books, league)

    def count_final(tx):
        nights.add(tx.db, final := NightRow(9, SERVER, "Final", tx.now, "2027-01-15", True, 2))
        scoring.count_night(tx.db, league, final, final=True)

    await books.run(count_final)
    assert [it.number for it in await books.read(leagues.weeks, league.id)] == [1, 0]
    assert await scores(books, league) == before
