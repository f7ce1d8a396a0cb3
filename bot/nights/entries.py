"""Turns the entries made on a tournament's announcement into paid ones."""

from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.nights.night import Night
from bot.storage import bans, ledger
from bot.storage.members import Member
from bot.tournaments import prizes
from bot.tournaments.tournament import Tournament


def stands(tx: Transaction, night: Night, member: Member) -> bool:
    """Nobody pays more than they entered for, and a role can be seen only as they press."""
    wallet = ledger.balance(tx.db, bank.wallet(night.guild_id, member))
    terms, entry = night.terms, night.entered[member]
    return terms.buy_in <= min(wallet, entry.fee) and (not terms.only or terms.only == entry.only)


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
        if stands(tx, night, member):
            prizes.take_fee(tx, tournament, member)
