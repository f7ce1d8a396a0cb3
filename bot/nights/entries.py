"""Keeps the entries on a tournament's announcement to what was agreed, and takes their fees."""

from bot.core.terms import Format, Terms
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.nights.calendar import Calendar
from bot.nights.night import Night
from bot.nights.session import Answer, Entry, Rsvp
from bot.storage import bans, ledger
from bot.storage.members import Member
from bot.tournaments import prizes
from bot.tournaments.tournament import Tournament

MERE_DELAY_S = 3 * 3600
"""In all, since a member entered. A start that is later still is another occasion."""
SHORT_NOTICE_S = 3600
SLIP_S = 15 * 60
"""Entries outlast a skip, unless the night returns at short notice after being off this long."""


def outdated(night: Night, now: float) -> list[Member]:
    """Whose entries no longer hold, as the night differs from what the channel was last told."""
    if not (told := night.announcement.told):
        return []
    off_for_long = told.off_since is not None and now > told.off_since + SLIP_S
    for_all = (
        night.starts_at < told.starts_at
        or _game(night.terms) != _game(told.terms)
        or (off_for_long and night.starts_at < now + SHORT_NOTICE_S)
    )
    rsvps = night.announcement.rsvps
    return [it.member for it in rsvps if it.entry and (for_all or not _covers(it.entry, night))]


def lapsing(calendar: Calendar) -> int:
    """How many entries a series' changes cost."""
    return sum(len(outdated(it, calendar.now)) for it in calendar.unopened if it.on)


def lapse(night: Night, members: list[Member]) -> None:
    announcement, ids = night.announcement, {it.id for it in members}
    answer = Answer.LAPSED if night.terms.format == Format.TOURNAMENT else Answer.MAYBE
    announcement.rsvps = [
        Rsvp(it.member, answer) if it.member.id in ids else it for it in announcement.rsvps
    ]
    announcement.here = [it for it in announcement.here if it not in ids]


def can_pay(tx: Transaction, night: Night, member: Member) -> bool:
    return night.terms.buy_in <= ledger.balance(tx.db, bank.wallet(night.guild_id, member))


def eligible(tx: Transaction, night: Night) -> list[Member]:
    """Those who have entered, and may still play."""
    return [
        member
        for member in night.entered
        if member.user_id and not bans.find(tx.db, night.guild_id, member.user_id, tx.now)
    ]


def take_fees(tx: Transaction, night: Night, tournament: Tournament) -> None:
    tournament.barred = list(night.orders.barred)
    for member in eligible(tx, night):
        if can_pay(tx, night, member):
            prizes.take_fee(tx, tournament, member)


def _covers(entry: Entry, night: Night) -> bool:
    """A role can be seen only as a member presses, so one that is asked for later needs a press."""
    terms = night.terms
    return (
        terms.buy_in <= entry.fee
        and (not terms.only or terms.only == entry.only)
        and night.starts_at <= entry.starts_at + MERE_DELAY_S
    )


def _game(terms: Terms) -> object:
    """What is played, for how long and for what."""
    prizes = terms.structure.prizes
    return terms.format, terms.rules.game, terms.rotation, terms.rules.limit, terms.length, prizes
