"""Keeps what the coach found in a member's hands, so that each is worked out once."""

import json
from collections.abc import Sequence

from bot.storage.connection import Connection


def add(db: Connection, member_id: int, deal_id: int, costs: dict[str, float]) -> None:
    db.execute("REPLACE INTO reviews VALUES (?, ?, ?)", (member_id, deal_id, json.dumps(costs)))


def of_deals(
    db: Connection, member_id: int, deal_ids: Sequence[int]
) -> dict[int, dict[str, float]]:
    """By the number of each of these deals that has been reviewed, what each habit cost."""
    rows = db.execute(
        """SELECT number, costs FROM reviews JOIN deals ON id = deal_id
           WHERE member_id = ? AND deal_id IN (SELECT value FROM json_each(?))""",
        (member_id, json.dumps(deal_ids)),
    )
    return {number: json.loads(costs) for number, costs in rows}


def missing(db: Connection, member_id: int, deal_ids: Sequence[int]) -> list[int]:
    sql = """SELECT value FROM json_each(?) WHERE NOT EXISTS (
                 SELECT 1 FROM reviews WHERE member_id = ? AND deal_id = value)"""
    return [deal_id for (deal_id,) in db.execute(sql, (json.dumps(deal_ids), member_id))]
