"""Erasing a member's identity. Their rows stay, under no name, so that the books still add up."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from bot.core.actor import Actor
from bot.core.record import Record
from bot.core.transaction import Transaction
from bot.ledger import bank, wallets
from bot.ledger.bank import Reason
from bot.storage import erasures, ledger, members
from bot.storage.connection import Connection
from bot.storage.ledger import Account, AccountKind
from bot.storage.members import Member
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament
from engine.chips import Chips
from engine.refusal import Refusal

NOBODY = "Former player"
FREE_TEXT = ("name", "title", "note", "description")
"""Only these fields are searched for a name: a member may well be called "home" or "cash"."""


def known(db: Connection, actor: Actor) -> Member:
    if member := members.find(db, actor.guild_id, actor.user_id):
        return member
    raise Refusal("I keep no name, chips or deals for you in this server.")


def prepare(tx: Transaction, actor: Actor) -> tuple[Member, Chips]:
    """The member and the chips that they would give up. Refuses if they cannot go just now."""
    member = known(tx.db, actor)
    for record in _records_holding(tx, actor.guild_id, str(actor.user_id)):
        if why := record.open and _in_the_way(record, actor.user_id):
            raise Refusal(f"{why} Then you can be erased.")
    return member, ledger.balance(tx.db, bank.wallet(actor.guild_id, member))


def erase(tx: Transaction, actor: Actor, member_id: int) -> None:
    member, chips = prepare(tx, actor)
    if member.id != member_id:
        raise Refusal("That button is out of date. Use `/stud mydata` again.")
    guild_id, wallet = actor.guild_id, bank.wallet(actor.guild_id, member)
    bank.move(
        tx, f"erase:{member.id}", wallet, Account(guild_id, AccountKind.BANK), chips, Reason.ERASURE
    )

    names = {member.name, member.username, actor.name, actor.username}
    records = _records_holding(tx, guild_id, str(actor.user_id), *names)
    states = [json.loads(record.dump()) for record in records]
    for _, copy in _mentions(states, actor.user_id):  # under the names that they had then
        names |= {copy.get("name", ""), copy.get("username", "")}
    eraser = _Eraser(actor.user_id, names)
    for record, state in zip(records, states, strict=True):
        # A game's lists are its history. Any other open list, such as of replies, loses them.
        eraser.drops = record.open and not isinstance(record, Table | Tournament)
        vars(record).update(vars(Record.load(record.KIND, json.dumps(eraser.json(state)))))

    erasures.erase_notes(tx.db, guild_id, ledger.held(tx.db, wallet).id, eraser.text)
    erasures.erase_titles(tx.db, guild_id, eraser.text)
    refilled = wallets.has_refilled(tx, actor, member)
    day = str(wallets.today(tx, guild_id).date()) if refilled else None
    erasures.erase(tx.db, guild_id, actor.user_id, _nobody(member.id), day)


def _nobody(member_id: int) -> Member:
    return Member(member_id, None, NOBODY, NOBODY)


def _records_holding(tx: Transaction, guild_id: int, *texts: str) -> list[Record]:
    as_stored = (json.dumps(text, ensure_ascii=False)[1:-1] for text in texts)
    ids = {it for text in as_stored for it in erasures.records_holding(tx.db, guild_id, text)}
    return [record for record_id in sorted(ids) if (record := tx.get(Record, record_id))]


def _in_the_way(record: Record, user_id: int) -> str | None:
    if isinstance(record, Tournament) and record.entrant(user_id):
        return f"You are in the tournament in <#{record.channel_id}>. Leave it or see it out."
    if isinstance(record, Table):
        here = [*(it.member for it in record.seats), *(it.member for it in record.waiting)]
        if any(member.user_id == user_id for member in here):
            return f"You are at the table in <#{record.channel_id or record.home_id}>. Leave it."
    if any(field == "host" for field, _ in _mentions(json.loads(record.dump()), user_id)):
        return f"You are a host in <#{record.channel_id}>. Close that game or cancel that session."
    return None


def _mentions(value: Any, user_id: int, field: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Each copy of the member in a record's JSON, and the field that it stands in."""
    if isinstance(value, dict) and value.get("user_id") == user_id:
        yield field, value
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from _mentions(part, user_id, key)
    elif isinstance(value, list):
        for part in value:
            yield from _mentions(part, user_id, field)


class _Eraser:
    """Works on JSON, and so on any kind of record."""

    def __init__(self, user_id: int, names: set[str]) -> None:
        self.drops = False
        self._user_id = user_id
        longest_first = sorted(filter(None, map(str.strip, names)), key=len, reverse=True)
        named = "|".join(map(re.escape, longest_first))
        self._id = re.compile(rf"<@!?{user_id}>|(?<!\d){user_id}(?!\d)")
        self._name = re.compile(rf"(?<!\w)@?(?:{named})(?!\w)", re.IGNORECASE)

    def text(self, text: str) -> str:
        return self._id.sub(NOBODY, self._name.sub(NOBODY, text))

    def json(self, value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            if {"id", "user_id", "username"} <= value.keys():
                return {**value, **asdict(_nobody(value["id"]))} if self._is_them(value) else value
            own_key = str(self._user_id)
            return {at: self.json(it, at) for at, it in value.items() if at != own_key}
        if isinstance(value, list):
            return [self.json(it, key) for it in value if not self._goes(it)]
        if isinstance(value, str):
            return self.text(value) if key in FREE_TEXT else self._id.sub(NOBODY, value)
        return 0 if value == self._user_id else value

    def _is_them(self, value: Any) -> bool:
        return isinstance(value, dict) and value.get("user_id") == self._user_id

    def _goes(self, item: Any) -> bool:
        parts = [item, *item.values()] if isinstance(item, dict) else [item]
        return item == self._user_id or (self.drops and any(map(self._is_them, parts)))
