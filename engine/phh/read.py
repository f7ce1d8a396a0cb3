"""Play one deal of a hand file through the engine. Nothing is repaired."""

from dataclasses import dataclass
from decimal import Decimal
from re import fullmatch

from engine.cards import HIDDEN, Card, format_cards, parse_cards
from engine.chips import Chips, format_chips
from engine.deal import Deal
from engine.errors import FinerThanAChip, RuleError
from engine.events import Action, Verb
from engine.games import Game
from engine.phh.fields import VARIANT, Fields, amount, amounts, choice, field, texts
from engine.phh.sealed import checked_seal
from engine.rules import Limit, Profile, Rules


@dataclass(frozen=True)
class Hand:
    deal: Deal
    """Played as far as the file goes."""
    names: list[str]
    showed: set[int]
    """The seats with an ``sm`` line that shows."""
    seal: str | None
    """The seal that the cards were checked against."""


def play(fields: Fields) -> Hand:
    try:
        deal = _start(fields)
    except FinerThanAChip as refusal:
        hint = "If the amounts are dollars and cents, multiply them all by 100"
        raise RuleError(f"{refusal}. {hint}") from None
    seats = len(deal.players)
    names = texts(fields, "players", [f"p{seat + 1}" for seat in range(seats)])
    if len(names) != seats:
        raise RuleError(f"players must have one name for each of the {seats} stacks")
    actions = texts(fields, "actions")
    script = _Script(deal)
    for at, line in enumerate(actions):
        try:
            script.follow(line.partition("#")[0].split(), at)
        except RuleError as refusal:
            raise _fault(actions, at, str(refusal)) from None
    sealed = checked_seal(deal, fields)
    for seat in _showdown_winners(deal):
        if HIDDEN in deal.players[seat].cards:
            raise RuleError("a contested pot has no known hand")
        if seat in script.mucked:
            raise _fault(actions, script.mucked[seat], f"p{seat + 1} mucks a winning hand")
    if "finishing_stacks" in fields:
        _compare(deal, amounts(fields, "finishing_stacks"))
    return Hand(deal, names, script.showed, sealed)


def _start(fields: Fields) -> Deal:
    if field(fields, "variant", str) != VARIANT:
        raise RuleError(f'variant must be "{VARIANT}": only Five-Card Stud can be replayed')
    profile = choice(fields, "_profile", Profile.HOME)
    game, limit = choice(fields, "_game", Game.CLASSIC), choice(fields, "_limit", Limit.FIXED)
    stacks, antes = amounts(fields, "starting_stacks"), amounts(fields, "antes")
    if len(antes) != len(stacks):
        raise RuleError(f"antes must have one amount for each of the {len(stacks)} starting_stacks")
    if len(set(antes)) > 1:
        raise RuleError("the antes are unequal")
    ante = max(antes, default=0)
    bring_in, small_bet, big_bet = (
        amount(field(fields, key, object), key) for key in ("bring_in", "small_bet", "big_bet")
    )
    spread = field(fields, "_spread", bool, False)
    rake = tuple(map(_rake_step, field(fields, "_rake", list, [])))
    rules = Rules(profile, ante, bring_in, small_bet, big_bet, spread, rake, game, limit)
    deal = Deal(rules, stacks)
    if not field(fields, "ante_trimming_status", bool, True) and min(stacks) < ante:
        raise RuleError("ante_trimming_status must be true: a short ante wins only what it covers")
    return deal


def _rake_step(step: object) -> tuple[Chips, Chips]:
    if not isinstance(step, list) or len(step) != 2:
        raise RuleError("_rake must list pot sizes with their fees, such as [[20, 1], [30, 0.5]]")
    return amount(step[0], "a pot size in _rake"), amount(step[1], "a fee in _rake")


class _Script:
    """Follows the action lines, and remembers what the ``sm`` lines said."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.seats = {f"p{seat + 1}": seat for seat in range(len(deal.players))}
        self.showed: set[int] = set()
        self.mucked: dict[int, int] = {}
        """Each seat that mucked, with its line: whether it won is known only at the end."""

    def follow(self, words: list[str], at: int) -> None:
        match words:
            case []:
                pass
            case ["d", "dh", player, cards]:
                self._give(self._seat(player), parse_cards(cards))
            case [player, "pb" | "cc" | "f" | "ap" as verb]:
                self._act(self._seat(player), Action(Verb(verb)))
            case [player, "cbr", to]:
                number = Decimal(to) if fullmatch(r"-?[0-9]+(\.[0-9]+)?", to) else None
                self._act(self._seat(player), Action(Verb.RAISE, amount(number, "the amount")))
            case [player, "sm"]:
                self.mucked.setdefault(self._shower(player), at)
            case [player, "sm", cards]:
                self._show(self._shower(player), cards)
            case _:
                raise RuleError("that is not an action such as d dh p1 Kh9c, p1 cc or p1 cbr 4")

    def _seat(self, player: str) -> int:
        if player not in self.seats:
            raise RuleError(f"there is no such player: they are p1 to p{len(self.seats)}")
        return self.seats[player]

    def _give(self, seat: int, cards: tuple[Card, ...]) -> None:
        street = self.deal.round
        for card in cards:
            if self.deal.round != street:
                raise RuleError(f"that is too many cards for p{seat + 1}")
            self.deal.give(seat, card)

    def _act(self, seat: int, action: Action) -> None:
        if self.deal.to_act is not None and self.deal.to_act != seat:
            raise RuleError(f"it is p{self.deal.to_act + 1}'s turn")
        self.deal.rules.require_whole_chips(action.to)
        self.deal.act(action)

    def _shower(self, player: str) -> int:
        """The seat of a player who may show or muck: at the end, or once all are all-in."""
        seat, deal = self._seat(player), self.deal
        if deal.players[seat].folded:
            raise RuleError(f"{player} has folded")
        if not deal.result and not (deal.running_out and deal.round):
            raise RuleError("nobody shows or mucks until the betting is over")
        return seat

    def _show(self, seat: int, text: str) -> None:
        held = self.deal.players[seat].cards
        cards = held if text == "-" else parse_cards(text)
        holes = list(cards)  # what is left of them, in order, once the known cards are taken out
        for card in held:
            if card != HIDDEN and card in holes:
                holes.remove(card)
        places = [at for at, card in enumerate(held) if card == HIDDEN]
        if len(cards) != len(held) or len(holes) != len(places):
            raise RuleError(f"p{seat + 1} holds {format_cards(*held)}")
        for place, card in zip(places, holes, strict=True):
            self.deal.reveal(seat, place, card)
        self.showed.add(seat)


def _showdown_winners(deal: Deal) -> list[int]:
    pots = deal.result.pots if deal.result else ()
    return [seat for pot in pots if len(pot.eligible) > 1 for seat, _ in pot.winners]


def _compare(deal: Deal, written: list[Chips]) -> None:
    if deal.result is None:
        raise RuleError("finishing_stacks is given, but the deal is not finished")
    if tuple(written) != deal.result.stacks:
        found = ", ".join(map(format_chips, deal.result.stacks))
        raise RuleError(f"finishing_stacks disagrees with the replay, which gives [{found}]")


def _fault(actions: list[str], at: int, cause: str) -> RuleError:
    return RuleError(f"action {at + 1} ({_clip(actions[at], 60)}): {_clip(cause, 200)}")


def _clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + "..."
