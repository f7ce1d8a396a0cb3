"""Turns the options that a host typed into a game's terms."""

import re
from dataclasses import fields, replace
from decimal import Decimal
from enum import StrEnum
from functools import partial
from typing import NewType

from bot.core.pace import (
    MAX_CLOCK_S,
    MAX_HOURS,
    MIN_CLOCK_S,
    MIN_HOURS,
    USUAL_CLOCK_S,
    USUAL_HOURS,
    Feature,
    Pace,
    PaceKind,
    pace_of,
)
from bot.core.structure import Structure
from bot.message import Refusal
from bot.stored import key, stored
from bot.typed.amounts import parse_amount
from bot.typed.length import HOUR, Length, parse_length
from engine.chips import CHIP, Chips
from engine.games import Game
from engine.rules import HOME, STAKES, Limit, Profile, Rules
from engine.tournament.ladder import MAX_DEALS, MIN_DEALS

HOME_BUY_IN: Chips = 100 * CHIP
USUAL_STAKES = "2-4"

RoleId = NewType("RoleId", int)


class Format(StrEnum):
    CASH = "cash"
    TOURNAMENT = "tournament"


class Rotation(StrEnum):
    """How a table's game changes from one orbit to the next."""

    MIXED = "mixed"
    CHOICE = "choice"


@stored(frozen=True)
class Options:
    """None where the host said nothing."""

    rules: Profile | None = key("rules", default=None)
    stakes: str | None = key("stakes", default=None)
    buy_in: str | None = key("buy_in", default=None)
    length: str | None = key("length", default=None)
    rake: bool | None = key("rake", default=None)
    clock: int | None = key("clock", default=None)
    protection: bool | None = key("protection", default=None)
    rebuys: bool | None = key("rebuys", default=None)
    format: Format | None = key("format", default=None)
    game: str | None = key("game", default=None)
    """The key of a ``Game`` or of a ``Rotation``."""
    limit: Limit | None = key("limit", default=None)
    only: RoleId | None = key("only", default=None)
    """The role that a player must have. 0, for @everyone, overrides an earlier choice."""
    structure: Structure | None = key("structure", default=None)
    pace: PaceKind | None = key("pace", default=None)
    hours: int | None = key("hours", default=None)
    """A slow game's clock."""

    @property
    def pace_kind(self) -> PaceKind | None:
        """As far as these options say."""
        return self.pace or (PaceKind.SLOW if self.hours else PaceKind.LIVE if self.clock else None)

    def over(self, defaults: "Options", *, keep: bool = False) -> "Options":
        """These options, with the gaps filled by those defaults that still make sense.

        With ``keep``, as in an edit, a buy-in that was chosen stays when the stakes change.
        """
        if self.pace_kind not in (None, defaults.pace_kind or PaceKind.LIVE):
            defaults = replace(defaults, pace=None, hours=None, clock=None, length=None)
        if (self.pace_kind or defaults.pace_kind) == PaceKind.SLOW:
            game = None if defaults.game == Rotation.CHOICE else defaults.game
            defaults = replace(defaults, game=game, protection=None)
        if self.format == Format.TOURNAMENT or self.rules == Profile.HOME:
            defaults = replace(defaults, rules=None, stakes=None, rake=None, protection=None)
        if self.stakes or self.rules == Profile.CARDROOM:
            defaults = replace(defaults, rules=None, format=None)
        if _is_spread(self.stakes):
            defaults = replace(defaults, limit=None)
        elif self.limit in (Limit.POT, Limit.NONE) and _is_spread(defaults.stakes):
            rules = None if self.stakes else Profile.CARDROOM
            defaults = replace(defaults, rules=rules, stakes=None)
        if self.stakes and self.stakes != defaults.stakes and not keep:
            defaults = replace(defaults, buy_in=None)
        if (self.format or defaults.format) == Format.TOURNAMENT:
            defaults = replace(defaults, rebuys=None)
        elif defaults.format == Format.TOURNAMENT:
            defaults = replace(defaults, buy_in=None)  # an entry fee, which may be 0
        given = {field.name: getattr(self, field.name) for field in fields(self)}
        return replace(defaults, **{name: it for name, it in given.items() if it is not None})


@stored(frozen=True)
class Terms:
    rules: Rules = key("rules")
    """With a rotation, their game is the first orbit's. A tournament's stakes are its ladder's."""
    buy_in: Chips = key("buy_in")
    """What `Sit down` takes: fixed at home, a suggestion in a cardroom, or an entry fee."""
    least_buy_in: Chips = key("least_buy_in")
    length: Length = key("length")
    clock_s: int = key("clock_s", default=USUAL_CLOCK_S)
    protection: bool = key("protection", default=False)
    rebuys: bool = key("rebuys", default=True)
    format: Format = key("format", default=Format.CASH)
    rotation: Rotation | None = key("rotation", default=None)
    only: RoleId | None = key("only", default=None)
    structure: Structure = key("structure", default=Structure())
    invited: dict[int, Chips] | None = key("invited", default=None)
    """For a final: the only members who may enter, by id, each with their starting stack."""
    pace_kind: PaceKind = key("pace", default=PaceKind.LIVE)

    @property
    def pace(self) -> Pace:
        return pace_of(self.pace_kind, self.clock_s)

    @property
    def deal_s(self) -> float:
        """What a deal counts as on a tournament's level clock."""
        return max(self.pace.deal_s, (self.length.seconds or 0) / MAX_DEALS)

    @property
    def planned_deals(self) -> int:
        return self.length.deals or round((self.length.seconds or 0) / self.deal_s)


def resolve_terms(options: Options) -> Terms:
    terms, limit = _money_and_time(options), options.limit or Limit.FIXED
    if terms.rules.spread and limit != Limit.FIXED:
        raise Refusal("terms.spread_limit", stakes=_stakes_name(options.stakes or ""))
    rotation = next((it for it in Rotation if it == options.game), None)
    game = Game(options.game) if options.game and not rotation else Game.CLASSIC
    structure, features = options.structure or Structure(), terms.pace.features
    if terms.protection and Feature.PROTECTION not in features:
        raise Refusal("terms.slow_protection")
    if rotation == Rotation.CHOICE and Feature.DEALERS_CHOICE not in features:
        raise Refusal("terms.slow_choice")
    if Feature.BREAKS not in features:
        structure = replace(structure, break_minutes=0, break_every=0)
    return replace(
        terms,
        rules=replace(terms.rules, game=game, limit=limit),
        rotation=rotation,
        only=options.only,
        structure=structure,
    )


def spelled_out(options: Options, terms: Terms) -> Options:
    """The options that gave these terms, with no gaps for a later default to fill."""
    rules, slow = terms.rules, terms.pace_kind == PaceKind.SLOW
    return Options(
        rules=Profile.CARDROOM if rules.cardroom else Profile.HOME,
        stakes=_stakes_name(options.stakes or USUAL_STAKES) if rules.cardroom else None,
        buy_in=str(Decimal(terms.buy_in) / CHIP),
        length=terms.length.typed,
        rake=bool(rules.rake),
        clock=None if slow else terms.clock_s,
        protection=terms.protection,
        rebuys=terms.rebuys,
        format=terms.format,
        game=terms.rotation or rules.game,
        limit=rules.limit,
        only=terms.only or RoleId(0),
        structure=terms.structure,
        pace=terms.pace_kind,
        hours=terms.clock_s // HOUR if slow else None,
    )


def _money_and_time(options: Options) -> Terms:
    pace_kind = options.pace_kind or PaceKind.LIVE
    pace = pace_of(pace_kind, _clock_s(options, pace_kind))
    tournament = options.format == Format.TOURNAMENT
    usual_length = pace.usual_tournament_length if tournament else pace.usual_length
    length = parse_length(options.length or usual_length, pace.max_length_s)
    timed = partial(Terms, length=length, clock_s=pace.clock_s, pace_kind=pace_kind)
    if tournament:
        fee = _entry_fee(options)
        terms = timed(HOME, fee, fee, rebuys=False, format=Format.TOURNAMENT)
        if terms.planned_deals >= MIN_DEALS:
            return terms
        if pace_kind == PaceKind.SLOW:
            least_s = MIN_DEALS * pace.deal_s
            raise Refusal("terms.slow_tournament_length", deals=MIN_DEALS, least=least_s)
        raise Refusal("terms.tournament_length", least=MIN_DEALS, most=MAX_DEALS)

    cardroom = options.rules == Profile.CARDROOM or (options.stakes and not options.rules)
    rules, least, usual = _cardroom(options) if cardroom else _home(options)
    buy_in = parse_amount(options.buy_in, rules.smallest_chip) if options.buy_in else usual
    require_buy_in(buy_in, least)
    protection, rebuys = bool(options.protection), options.rebuys is not False
    least = least if cardroom else buy_in
    return timed(rules, buy_in, least, protection=protection, rebuys=rebuys)


def _clock_s(options: Options, pace_kind: PaceKind) -> int:
    if (options.clock if pace_kind == PaceKind.SLOW else options.hours) is not None:
        raise Refusal("terms.clock_or_hours")
    if pace_kind == PaceKind.SLOW:
        hours = USUAL_HOURS if options.hours is None else options.hours
        if not MIN_HOURS <= hours <= MAX_HOURS:
            raise Refusal("terms.hours", least=MIN_HOURS, most=MAX_HOURS)
        return hours * HOUR
    clock_s = USUAL_CLOCK_S if options.clock is None else options.clock
    if not MIN_CLOCK_S <= clock_s <= MAX_CLOCK_S:
        raise Refusal("terms.clock", least=MIN_CLOCK_S, most=MAX_CLOCK_S)
    return clock_s


def require_buy_in(amount: Chips, least: Chips) -> None:
    if amount < least:
        raise Refusal("terms.buy_in_too_low", least=least)


def _home(options: Options) -> tuple[Rules, Chips, Chips]:
    if options.stakes and _stakes_name(options.stakes) != USUAL_STAKES:
        raise Refusal("terms.home_stakes")
    if options.rake or options.protection:
        raise Refusal("terms.home_rake" if options.rake else "terms.home_protection")
    return HOME, HOME.big_bet, HOME_BUY_IN


def _cardroom(options: Options) -> tuple[Rules, Chips, Chips]:
    stakes = STAKES[_stakes_name(options.stakes or USUAL_STAKES)]
    # 25 big bets, like the home game, but never most of a new wallet.
    usual = min(25 * stakes.big_bet, 500 * CHIP)
    return stakes.rules(raked=bool(options.rake)), stakes.least_buy_in, usual


def _is_spread(stakes: str | None) -> bool:
    return bool(stakes and STAKES[_stakes_name(stakes)].spread)


def _stakes_name(text: str) -> str:
    bets = (re.sub(r"^\.", "0.", bet) for bet in re.findall(r"\d*\.?\d+", text))
    name = "-".join(bet.rstrip("0").rstrip(".") if "." in bet else bet for bet in bets)
    for known in (f"spread {name}",) if "spread" in text.lower() else (name, f"spread {name}"):
        if known in STAKES:
            return known
    raise Refusal("terms.unknown_stakes", stakes=list(STAKES))


def _entry_fee(options: Options) -> Chips:
    if options.rules == Profile.CARDROOM or options.stakes:
        raise Refusal("terms.tournament_stakes")
    if options.rake or options.protection or options.rebuys:
        raise Refusal("terms.tournament_extras")
    return parse_amount(options.buy_in, CHIP, zero=True) if options.buy_in else HOME_BUY_IN
