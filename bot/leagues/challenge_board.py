"""The one public message of a day's challenge, which keeps itself current until the day ends."""

from typing import ClassVar

from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.leagues.challenge import DayResults, results_of
from bot.storage import bans, challenges, preferences
from bot.storage.challenges import Challenge
from bot.storage.members import Member
from bot.stored import key, stored
from bot.tables import opening


@stored(kw_only=True)
class ChallengeBoard(Record):
    KIND: ClassVar[str] = "challenge board"

    results: DayResults = key("results")
    pinged: list[Member] = key("pinged")
    """Those who asked to hear when the day's first result is in."""


def post(tx: Transaction, challenge: Challenge, finisher: Member, channel_id: int | None) -> None:
    """Bring the day's message up to date. If it has none, post one in this channel."""
    boards = tx.in_server(ChallengeBoard, challenge.guild_id)
    refresh(tx, challenge.guild_id)
    if channel_id and not any(it.open and it.results.challenge.id == challenge.id for it in boards):
        board = ChallengeBoard(
            guild_id=challenge.guild_id,
            channel_id=channel_id,
            results=DayResults(challenge, 0, [], [], []),
            pinged=_to_ping(tx, challenge, finisher),
        )
        tx.add(board)


def refresh(tx: Transaction, guild_id: int) -> None:
    for board in tx.in_server(ChallengeBoard, guild_id):
        tx.wake(board.id)


def advance(tx: Transaction, board: ChallengeBoard) -> None:
    challenge = board.results.challenge
    board.results, board.due_at = results_of(tx.db, challenge), challenge.ends_at
    if board.unreachable or tx.now >= challenge.ends_at:
        board.close(tx.now)


def _to_ping(tx: Transaction, challenge: Challenge, finisher: Member) -> list[Member]:
    asked = opening.invite(tx, preferences.challenge_channel(challenge.guild_id), finisher)
    banned = bans.member_ids(tx.db, challenge.guild_id)
    return [
        it
        for it in asked
        if it.id not in banned and not challenges.result_of(tx.db, challenge.id, it.id)
    ]
