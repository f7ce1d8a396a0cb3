"""The terms of a game: from the options as typed to what is agreed."""

import re
from dataclasses import dataclass, fields, replace
from enum import StrEnum

from bot.core.typed.length import Length, parse_length
from engine.chips import CHIP, Chips, format_chips, parse_chips
from engine.refusal import Refusal
from engine.rules import HOME, STAKES, Profile, Rules
from engine.tournament import DEALS_PER_HOUR, ladder

MIN_CLOCK_S = 10
MAX_CLOCK_S = 300
HOME_BUY_IN: Chips = 100 * CHIP
USUAL_STAKES = "2-4"


class Format(StrEnum):
    CASH = "cash"
    TOURNAMENT = "tournament"


@dataclass(frozen=True)
class Options:
    """None where the host said nothing."""

    rules: Profile | None = None
    stakes: str | None = None
    buy_in: str | None = None
    length: str | None = None
    rake: bool | None = None
    clock: int | None = None
    protection: bool | None = None
    rebuys: bool | None = None
    format: Format | None = None

    def over(self, defaults: "Options", *, keep: bool = False) -> "Options":
        """These options, with the gaps filled by those defaults that still make sense.

        With ``keep``, as in an edit, a buy-in that was chosen stays when the stakes change.
        """
        if self.format == Format.TOURNAMENT or self.rules == Profile.HOME:
            defaults = replace(defaults, rules=None, stakes=None, rake=None, protection=None)
        if self.stakes or self.rules == Profile.CARDROOM:
            defaults = replace(defaults, rules=None, format=None)
        if self.stakes and self.stakes != defaults.stakes and not keep:
            defaults = replace(defaults, buy_in=None)
        if (self.format or defaults.format) == Format.TOURNAMENT:
            defaults = replace(defaults, rebuys=None)
        elif defaults.format == Format.TOURNAMENT:
            defaults = replace(defaults, buy_in=None)  # an entry fee, which may be 0
        given = {field.name: getattr(self, field.name) for field in fields(self)}
        return replace(defaults, **{name: it for name, it in given.items() if it is not None})


@dataclass(frozen=True)
class Terms:
    rules: Rules
    buy_in: Chips
    """What `Sit down` takes: fixed at home, a suggestion in a cardroom, or an entry fee."""
    least_buy_in: Chips
    length: Length
    clock_s: int = 30
    protection: bool = False
    rebuys: bool = True
    format: Format = Format.CASH


def resolve_terms(options: Options) -> Terms:
    length = parse_length(options.length or "2 hours")
    clock_s = Terms.clock_s if options.clock is None else options.clock
    if not MIN_CLOCK_S <= clock_s <= MAX_CLOCK_S:
        raise Refusal(f"The clock must be {MIN_CLOCK_S} to {MAX_CLOCK_S} seconds.")
    if options.format == Format.TOURNAMENT:
        fee = _entry_fee(options)
        ladder(2, deals_in(length))  # refuses a length that no ladder fits
        return Terms(HOME, fee, fee, length, clock_s, rebuys=False, format=Format.TOURNAMENT)

    cardroom = options.rules == Profile.CARDROOM or (options.stakes and not options.rules)
    rules, least, usual = _cardroom(options) if cardroom else _home(options)
    buy_in = parse_chips(options.buy_in, rules.smallest_chip) if options.buy_in else usual
    require_buy_in(buy_in, least)
    protection, rebuys = bool(options.protection), options.rebuys is not False
    return Terms(rules, buy_in, least if cardroom else buy_in, length, clock_s, protection, rebuys)


def deals_in(length: Length) -> int:
    return length.deals or round((length.seconds or 0) / 3600 * DEALS_PER_HOUR)


def require_buy_in(amount: Chips, least: Chips) -> None:
    if amount < least:
        raise Refusal(f"The buy-in must be at least {format_chips(least)} at these stakes.")


def _home(options: Options) -> tuple[Rules, Chips, Chips]:
    if options.stakes and _stakes_name(options.stakes) != USUAL_STAKES:
        raise Refusal("Home rules always bet 2 and 4. For other stakes, choose `rules: cardroom`.")
    if options.rake or options.protection:
        extra = "The rake" if options.rake else "Disconnect protection"
        raise Refusal(f"{extra} is for cardroom tables. Add `rules: cardroom`, or leave it out.")
    return HOME, HOME.big_bet, HOME_BUY_IN


def _cardroom(options: Options) -> tuple[Rules, Chips, Chips]:
    stakes = STAKES[_stakes_name(options.stakes or USUAL_STAKES)]
    # 25 big bets, like the home game, but never most of a new wallet.
    usual = min(25 * stakes.big_bet, 500 * CHIP)
    return stakes.rules(raked=bool(options.rake)), stakes.least_buy_in, usual


def _stakes_name(text: str) -> str:
    bets = (re.sub(r"^\.", "0.", bet) for bet in re.findall(r"\d*\.?\d+", text))
    name = "-".join(bet.rstrip("0").rstrip(".") if "." in bet else bet for bet in bets)
    for known in (f"spread {name}",) if "spread" in text.lower() else (name, f"spread {name}"):
        if known in STAKES:
            return known
    raise Refusal(f"Those stakes are not on the list: {', '.join(STAKES)}.")


def _entry_fee(options: Options) -> Chips:
    if options.rules == Profile.CARDROOM or options.stakes:
        raise Refusal(
            "A tournament plays home rules on its own ladder. Leave out rules and stakes."
        )
    if options.rake or options.protection or options.rebuys:
        raise Refusal("A tournament has no rake, no disconnect protection and no rebuys.")
    if options.buy_in is None:
        return HOME_BUY_IN
    free = options.buy_in.strip().lower() in ("0", "free", "none")
    return 0 if free else parse_chips(options.buy_in, CHIP)
