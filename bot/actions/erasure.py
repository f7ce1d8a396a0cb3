"""Erases a member's identity. Their rows stay, under no name, so that the ledger still adds up.

Records are worked on as JSON, so that any kind of record is covered. Only copies of the member and
their Discord id are changed: a name is never searched for, since "Poker" may be somebody's.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bot.actions.gate import Who, allow
from bot.actions.solo import challenge
from bot.actions.tables import seats
from bot.core.actor import Actor
from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.ledger import bank, refills
from bot.ledger.bank import Purpose
from bot.message import Refusal
from bot.nights import fixtures
from bot.nights.night import Night
from bot.storage import erasures, leagues, ledger, members, nights, set_aside, sittings, standings
from bot.storage.connection import Connection
from bot.storage.erasures import NOBODY, Erasure
from bot.storage.ledger import Account, AccountKind
from bot.storage.members import Member
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament
from engine.chips import Chips


def known(db: Connection, actor: Actor) -> Member:
    if member := members.find(db, actor.guild_id, actor.user_id):
        return member
    raise Refusal("erasure.unknown")


def prepare(tx: Transaction, actor: Actor) -> tuple[Member, Chips]:
    """The member and the chips that they would give up. Refuses if they cannot go just now."""
    member = known(tx.db, actor)
    for record in _records(tx, actor.guild_id, actor.user_id):
        if record.open:
            _require_free(record, actor.user_id)
    return member, ledger.balance(tx.db, bank.wallet(actor.guild_id, member))


@allow(Who.ANYBODY)
def erase(tx: Transaction, actor: Actor, member_id: int) -> None:
    """At the member's own wish. ``member_id`` is who they were when they were asked to confirm."""
    if prepare(tx, actor)[0].id != member_id:
        raise Refusal("erasure.stale")
    _erase(tx, actor.guild_id, actor.user_id)


def erase_for_operator(tx: Transaction, guild_id: int, user_id: int) -> None:
    """Waits for nothing: they leave their games, and whatever they host goes on without them.

    So does a series: its nights are other people's plans, and admins can change or end it.
    """
    for record in _records(tx, guild_id, user_id):
        if record.open and record.channel_id and _plays_in(record, user_id):
            leaver = Actor(guild_id, record.channel_id, user_id, NOBODY, NOBODY, request=0)
            with suppress(Refusal):  # then their seat times out, like any that is deserted
                seats.leave(tx, leaver)
    _erase(tx, guild_id, user_id)


def _erase(tx: Transaction, guild_id: int, user_id: int) -> None:
    member = members.find(tx.db, guild_id, user_id)
    for record in _records(tx, guild_id, user_id):
        # A game's lists are its seats and history. Any other open list, as of replies, loses them.
        drops = record.open and not isinstance(record, Table | Tournament)
        state = json.loads(record.dump())
        erased = _Eraser(guild_id, user_id, member, drops=drops).json(state)
        if erased != state:
            vars(record).update(vars(Record.load(record.KIND, json.dumps(erased))))
    set_aside.erase(tx.db, guild_id)
    erasures.erase_mentions(tx.db, guild_id, user_id)
    if not member:
        return
    wallet, issuer = bank.wallet(guild_id, member), Account(guild_id, AccountKind.BANK)
    held = ledger.held(tx.db, wallet)
    bank.move(tx, f"erase:{member.id}", wallet, issuer, held.balance, Purpose.ERASURE)
    erasures.erase_notes(tx.db, guild_id, held.id)
    erasures.erase_reasons(tx.db, guild_id, member.id)
    _leave_leagues(tx, guild_id, user_id)
    mark = erasures.mark(guild_id, user_id)
    _leave_games(tx, guild_id, member.id, mark)
    challenge.leave(tx, guild_id, member, mark)
    refilled_on = refills.taken_today(tx, guild_id, member)
    erasures.erase(tx.db, guild_id, user_id, Erasure(refilled_on))


def _leave_leagues(tx: Transaction, guild_id: int, user_id: int) -> None:
    """Their results stay, also those of a night that is not over, and cannot be started afresh."""
    ranked = standings.leagues_of(tx.db, guild_id, user_id)
    played = nights.played_by(tx.db, guild_id, user_id)
    for night in tx.in_server(Night, guild_id):
        if night.running and night.id in played and (league := fixtures.league_of(tx, night)):
            ranked.add(league.id)
    standings.note_erased(tx.db, guild_id, user_id, ranked)
    for league in leagues.of_server(tx.db, guild_id):
        if league.id in ranked:
            fixtures.wake(tx, league)


def _leave_games(tx: Transaction, guild_id: int, member_id: int, mark: str) -> None:
    """Have the games that they have played in remember it, for any limit on buying in again."""
    played = sittings.games_of(tx.db, member_id)
    games: list[Table | Tournament | Night] = [
        *tx.in_server(Table, guild_id),
        *tx.in_server(Tournament, guild_id),
        *tx.in_server(Night, guild_id),
    ]
    for game in games:
        if game.open and game.id in played:
            game.erased.append(mark)


def _records(tx: Transaction, guild_id: int, user_id: int) -> list[Record]:
    found = (tx.get(Record, it) for it in erasures.records_of(tx.db, guild_id, user_id))
    return [record for record in found if record]


def _plays_in(record: Record, user_id: int) -> bool:
    if isinstance(record, Tournament):
        return record.entrant(user_id) is not None and not record.started
    return isinstance(record, Table) and any(
        member.user_id == user_id
        for member in (*(it.member for it in record.seats), *(it.member for it in record.waiting))
    )


def _require_free(record: Record, user_id: int) -> None:
    state = json.loads(record.dump())
    channel = record.channel_id or state["home_id"]
    if isinstance(record, Tournament) and record.entrant(user_id):
        raise Refusal("erasure.in_tournament", channel=channel)
    if _plays_in(record, user_id):
        raise Refusal("erasure.seated", channel=channel)
    if "host" in _keys_holding(state, user_id):
        raise Refusal("erasure.hosting", channel=channel)


def _keys_holding(value: Any, user_id: int, key: str = "") -> Iterator[str]:
    """The key under which each copy of the member stands."""
    if _is_copy(value, user_id):
        yield key
    elif isinstance(value, dict):
        for inner, part in value.items():
            yield from _keys_holding(part, user_id, inner)
    elif isinstance(value, list):
        for part in value:
            yield from _keys_holding(part, user_id, key)


def _is_copy(value: Any, user_id: int) -> bool:
    return isinstance(value, dict) and "username" in value and value.get("user_id") == user_id


class _Eraser:
    def __init__(self, guild_id: int, user_id: int, member: Member | None, *, drops: bool) -> None:
        self._user_id, self._drops = user_id, drops
        self._member_id = member.id if member else None
        self._mark = erasures.mark(guild_id, user_id)

    def json(self, value: Any, key: str = "") -> Any:
        if _is_copy(value, self._user_id):
            return {**value, "user_id": None, "name": NOBODY, "username": NOBODY}
        if isinstance(value, dict):
            return {at: self.json(it, at) for at, it in value.items() if at != str(self._user_id)}
        if key == "barred":  # older games hold member ids, and a returning member gets a new one
            return [self._mark if it == self._member_id else it for it in value]
        if isinstance(value, list):
            return [self.json(it, key) for it in value if not self._goes(it)]
        if isinstance(value, str):
            for mention in erasures.mentions(self._user_id):
                value = value.replace(mention, NOBODY)
        return 0 if value == self._user_id else value

    def _goes(self, item: Any) -> bool:
        parts = [item, *item.values()] if isinstance(item, dict) else []
        return item == self._user_id or (
            self._drops and any(_is_copy(it, self._user_id) for it in parts)
        )
