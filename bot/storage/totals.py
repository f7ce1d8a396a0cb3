"""Each member's results of all time, added up as they happen."""

from bot.storage.connection import Connection
from engine.chips import Chips


def add_tournament(db: Connection, member_id: int, net: Chips) -> None:
    db.execute(
        """INSERT INTO totals (member_id, tournaments, prizes) VALUES (?, 1, ?) ON CONFLICT
           DO UPDATE SET tournaments = tournaments + 1, prizes = prizes + excluded.prizes""",
        (member_id, net),
    )
