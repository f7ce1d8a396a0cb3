"""The one public message of a day's challenge, which keeps itself current until the day ends."""

from typing import ClassVar

from bot.core.actor import Actor
from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.leagues.challenge import DayResults, results_of
from bot.storage import bans, challenges, preferences
from bot.storage.challenges import Challenge
from bot.storage.members import Member
from bot.stored import key, stored
from bot.tables import opening, turns


@stored(kw_only=True)
class ChallengeBoard(Record):
    KIND: ClassVar[str] = "challenge board"

    results: DayResults = key("results")
    pinged: list[Member] = key("pinged")
    """Those who asked to hear when the day's first result is in."""
    asleep: list[Member] = key("asleep")
    """Those of them who were in their quiet hours, and are told without a sound."""


def post(tx: Transaction, challenge: Challenge, finisher: Actor) -> None:
    """Post the day's message where its finisher is, unless they can see one already."""
    for it in tx.in_server(ChallengeBoard, challenge.guild_id):
        shown = it.open and it.hidden_since is None and it.channel_id not in finisher.hidden
        if it.results.challenge.id == challenge.id and (
            shown or it.channel_id == finisher.channel_id
        ):
            return
    pinged = _to_ping(tx, challenge)
    board = ChallengeBoard(
        guild_id=challenge.guild_id,
        channel_id=finisher.channel_id,
        results=DayResults(challenge, 0, [], [], []),
        pinged=pinged,
        asleep=[it for it in pinged if not turns.is_awake(tx, it)],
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


def _to_ping(tx: Transaction, challenge: Challenge) -> list[Member]:
    asked = opening.take_pings(tx, preferences.challenge_channel(challenge.guild_id))
    banned = bans.member_ids(tx.db, challenge.guild_id)
    return [
        it
        for it in asked
        if it.id not in banned and not challenges.result_of(tx.db, challenge.id, it.id)
    ]
