"""Names an option's values in a picker. Each says what it is of, as a picker shows only that."""

from bot.render import terms
from bot.render.language import _, length, ngettext
from bot.typed.amounts import parse_amount
from bot.typed.length import DAY, HOUR, parse_length
from engine.rules import STAKES

_ANY_LENGTH_S = 366 * DAY


def buy_in(typed: str) -> str:
    amount = parse_amount(typed, zero=True)
    return _("Buy-in {amount:chips}", amount=amount) if amount else _("Free entry")


def lasting(typed: str) -> str:
    return _("Play for {length}", length=length(parse_length(typed, _ANY_LENGTH_S)))


def stakes(name: str) -> str:
    return terms.stakes(STAKES[name].rules(raked=False))


def clock(seconds: int) -> str:
    return ngettext("{count} s to act", "{count} s to act", seconds)


def hours(count: int) -> str:
    return _("{clock:duration} to act", clock=count * HOUR)


def nights(count: int) -> str:
    if not count:
        return _("It runs until you end it")
    return ngettext("It ends after {count} night", "It ends after {count} nights", count)


def best(count: int) -> str:
    if not count:
        return _("Every night counts")
    return ngettext(
        "Each player's best night counts", "Each player's best {count} nights count", count
    )


def top(count: int) -> str:
    return _("The top {top} play", top=count)
