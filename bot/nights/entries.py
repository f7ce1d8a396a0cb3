"""Turns the entries made on a tournament's announcement into paid ones."""

from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.nights.night import Night
from bot.storage import bans, ledger
from bot.storage.members import Member
from bot.tournaments import prizes
from bot.tournaments.tournament import Tournament


def can_pay(tx: Transaction, night: Night, member: Member) -> bool:
    """Nobody pays more than the fee that they entered for."""
    wallet = ledger.balance(tx.db, bank.wallet(night.guild_id, member))
    return night.terms.buy_in <= min(wallet, night.announcement.entries[member.id])


def standing(tx: Transaction, night: Night) -> list[Member]:
    """Those who have entered, and may still play."""
    invited = night.terms.invited
    return [
        member
        for member in night.entered
        if member.user_id
        and not bans.find(tx.db, night.guild_id, member.user_id, tx.now)
        and (invited is None or member.id in invited)
    ]


def take_fees(tx: Transaction, night: Night, tournament: Tournament) -> None:
    for member in standing(tx, night):
        if can_pay(tx, night, member):
            prizes.take_fee(tx, tournament, member)
