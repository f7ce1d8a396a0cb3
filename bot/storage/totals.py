"""Each member's results of all time, added up as they happen. Practice is left out."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.storage import bans
from bot.storage.connection import Connection
from bot.storage.members import Member
from engine.chips import Chips
from engine.rankings import HIGH, LOW, SOKO, Strength, ranking_of
from engine.rules import Limit, Rules


class Totals(NamedTuple):
    deals: int = 0
    stayed: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    best: Strength = 0
    """The best high hand shown, or 0. Each ranking has its own."""
    best_low: Strength = 0
    best_soko: Strength = 0
    cash_deals: int = 0
    net: Chips = 0
    big_bets: float = 0
    """The net at fixed and spread limit, each deal in its own big bets."""
    pot_limit_deals: int = 0
    pot_limit_bets: float = 0
    no_limit_deals: int = 0
    no_limit_bets: float = 0
    tournaments: int = 0
    prizes: Chips = 0
    given: Chips = 0
    """In gifts that were not undone."""

    def showing(self, hands: Iterable[Strength]) -> "Totals":
        """These, with one shown hand's strengths as the best of their rankings."""
        shown = {ranking_of(it): it for it in hands}
        high, low, soko = (shown.get(ranking, 0) for ranking in (HIGH, LOW, SOKO))
        return self._replace(best=high, best_low=low, best_soko=soko)

    def winning(self, net: Chips, rules: Rules) -> "Totals":
        """These, with one cash deal's net. Without a fixed limit, a big bet is two least bets."""
        cash = self._replace(cash_deals=1, net=net)
        if rules.limit == Limit.FIXED:
            return cash._replace(big_bets=net / rules.big_bet)
        bets = net / (2 * rules.small_bet)
        if rules.limit == Limit.POT:
            return cash._replace(pot_limit_deals=1, pot_limit_bets=bets)
        return cash._replace(no_limit_deals=1, no_limit_bets=bets)


_COLUMNS = ", ".join(Totals._fields)
_SUMS = ", ".join(
    f"{it} = max({it}, excluded.{it})" if it.startswith("best") else f"{it} = {it} + excluded.{it}"
    for it in Totals._fields
)
_ADD = f"""INSERT INTO totals (member_id, {_COLUMNS}) VALUES (?{", ?" * len(Totals._fields)})
           ON CONFLICT DO UPDATE SET {_SUMS}
           RETURNING cash_deals, net"""


def add(db: Connection, member_id: int, more: Totals) -> tuple[int, Chips]:
    """Returns the member's cash deals and net so far."""
    ((cash_deals, net),) = db.execute(_ADD, (member_id, *more))
    return cash_deals, net


def of(db: Connection, member_id: int) -> Totals:
    row = db.execute(f"SELECT {_COLUMNS} FROM totals WHERE member_id = ?", (member_id,)).fetchone()
    return Totals(*row) if row else Totals()


def kept_sql(won: str) -> str:
    """What a leaderboard ranks by: gifts come off winnings, but make nobody a loser.

    Gifts received do not make up for them, or two accounts could pass the same chips round.
    """
    return f"min({won}, max(0, {won} - given))"


def winnings(db: Connection, guild_id: int) -> list[tuple[Member, Chips]]:
    """Those who have played for chips, the biggest winner first. Not the erased or the banned."""
    rows = db.execute(
        f"""SELECT id, user_id, name, username, {kept_sql("net + prizes")} AS kept
            FROM members JOIN totals ON member_id = id
            WHERE guild_id = ? AND user_id IS NOT NULL AND (cash_deals OR tournaments)
            ORDER BY kept DESC, id""",
        (guild_id,),
    )
    return _not_banned(db, guild_id, rows)


def winnings_since(db: Connection, guild_id: int, since: float) -> list[tuple[Member, Chips]]:
    """The same, of the deals and tournaments that ended since then, and the gifts made since."""
    rows = db.execute(
        f"""WITH changes (member_id, won, gift) AS (
                SELECT member_id, net, 0 FROM deals JOIN hands ON deal_id = id
                WHERE guild_id = :guild AND kind = 'cash' AND ended_at >= :since
                UNION ALL SELECT member_id, net, 0
                FROM members CROSS JOIN sittings ON member_id = id
                WHERE members.guild_id = :guild AND tournament AND ended_at >= :since
                UNION ALL SELECT member_id, NULL, amount
                FROM entries AS gift JOIN accounts ON accounts.id = source
                WHERE gift.guild_id = :guild AND reason = 'gift' AND at >= :since AND NOT EXISTS (
                    SELECT 1 FROM entries WHERE guild_id = :guild AND key = 'undo:' || gift.number)
            ), sums AS (
                SELECT member_id, sum(won) AS won, sum(gift) AS given
                FROM changes GROUP BY member_id
            )
            SELECT id, user_id, name, username, {kept_sql("won")} AS kept
            FROM sums JOIN members ON member_id = id
            WHERE user_id IS NOT NULL AND won IS NOT NULL ORDER BY kept DESC, id""",
        {"guild": guild_id, "since": since},
    )
    return _not_banned(db, guild_id, rows)


def _not_banned(db: Connection, guild_id: int, rows: Iterable[Any]) -> list[tuple[Member, Chips]]:
    banned = bans.member_ids(db, guild_id)
    return [(Member(*row[:4]), row[4]) for row in rows if row[0] not in banned]


def net_after(db: Connection, member_id: int, cash_deals: int) -> Chips:
    sql = "SELECT running FROM hands WHERE member_id = ? AND nth = ? LIMIT 1"
    return int(db.execute(sql, (member_id, cash_deals)).fetchone()[0])
