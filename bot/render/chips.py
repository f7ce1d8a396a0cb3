"""Screens for wallets: a statement, and a gift."""

from bot.actions.ledger.wallets import Gift, Statement
from bot.ledger.bank import Purpose
from bot.render.language import N_, _, chips, moment, plain, signed
from bot.render.paging import pager
from bot.render.people import as_shown, bold, name
from bot.render.screen import Screen, lines, small
from bot.storage.statements import WalletRow

_REASONS = {
    Purpose.START: N_("Starting chips"),
    Purpose.BUY_IN: N_("Buy-in"),
    Purpose.CASH_OUT: N_("Cash-out"),
    Purpose.ENTRY: N_("Entry fee"),
    Purpose.REFUND: N_("Refund"),
    Purpose.PRIZE: N_("Prize"),
    Purpose.GIFT: N_("Gift to {name:text}"),
    Purpose.DAILY: N_("Daily refill"),
    Purpose.GRANT: N_("Granted by {name:text}"),
    Purpose.TAKE: N_("Taken by {name:text}"),
    Purpose.UNDO: N_("Undone by {name:text}"),
    # Translators: a wallet emptied as its member's data was erased.
    Purpose.ERASURE: N_("Data erased"),
}
"""Deals and the rake never touch a wallet."""


def statement_screen(statement: Statement) -> Screen:
    member, page, rows, more = statement
    return Screen.of(
        lines(_("### Wallet of {name}", name=name(member)), *map(_row, rows)),
        small(_("Each line ends with what the wallet held afterwards."))
        if rows
        else _("No transactions yet."),
        pager(page, more, "wallet", member.id),
    )


def _row(row: WalletRow) -> str:
    if row.reason == Purpose.GIFT and row.change > 0:
        what = _("Gift from {name:text}", name=as_shown(row.other))
    else:
        what = _REASONS[Purpose(row.reason)](name=as_shown(row.other))
    note = (
        _("Undoes transaction {entry:id}", entry=row.undoes)
        if row.undoes
        else plain(row.note or "")
    )
    return lines(
        f"**{signed(row.change)}** {what} → {chips(row.after)}",
        small(_("Transaction {entry:id}", entry=row.number), moment(row.at, "f"), note),
    )


def gift_screen(gift: Gift) -> Screen:
    giver, receiver = bold(gift.giver), bold(gift.receiver)
    return Screen.of(
        _(
            "{giver} gives {receiver} **{amount:chips}**.",
            giver=giver,
            receiver=receiver,
            amount=gift.amount,
        )
    )
