"""``fivestud replay``: play hand files through the engine and say what happened."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.render import story
from bot.render.card_words import cards
from bot.render.language import chips, listing
from engine import phh
from engine.cards import HIDDEN
from engine.chips import format_chips
from engine.errors import RuleError
from engine.rules import Limit, Rules


def replay(paths: Sequence[Path], *, as_json: bool) -> int:
    """Print every deal in order. Returns the exit status: 1 if any file or deal was bad."""
    status = 0
    for path in paths:
        for name, hand in _hands(path):
            if isinstance(hand, RuleError):
                status = 1
            if as_json:
                print(json.dumps({"name": name, **_outcome(hand)}))
            else:
                print(
                    *map(_printable, [name, *(f"  {line}" for line in _story(hand)), ""]), sep="\n"
                )
    return status


def _hands(path: Path) -> Iterator[tuple[str, phh.Hand | RuleError]]:
    try:
        with path.open("rb") as file:
            deals = phh.load(file.read(phh.MAX_BYTES + 1), path.stem)
    except OSError as error:
        yield path.stem, RuleError(f"cannot read {path}: {error.strerror}")
    except RuleError as refusal:
        yield path.stem, refusal
    else:
        for name, fields in deals:
            try:
                yield name, phh.play(fields)
            except RuleError as refusal:
                yield name, refusal


def _outcome(hand: phh.Hand | RuleError) -> dict[str, object]:
    if isinstance(hand, RuleError):
        return {"error": str(hand)}
    deal = hand.deal
    if deal.result is None:
        to_act = "d" if deal.to_act is None else f"p{deal.to_act + 1}"
        return {"to_act": to_act, "legal": deal.choices()}
    return {
        "finishing_stacks": [format_chips(stack) for stack in deal.result.stacks],
        "rake": format_chips(deal.result.rake),
        "shown": [f"p{seat + 1}" for seat in deal.result.shown],
    }


def _story(hand: phh.Hand | RuleError) -> Iterator[str]:
    if isinstance(hand, RuleError):
        yield f"Error: {hand}"
        return
    deal, names = hand.deal, hand.names
    view, rules = deal.view(None, hand.showed), deal.rules
    yield _terms(rules)
    yield f"Stacks: {_each(names, [chips(stack) for stack in deal.starting_stacks])}"
    holes = [cards(rules.game.holes(player.cards) or [HIDDEN]) for player in deal.players]
    yield f"Hole cards: {_each(names, holes)}"
    for heading, *moves in story.rounds(view, names):
        yield heading
        yield from (f"  {move}" for move in moves)
    if view.result:
        yield from story.showdown(view, names)
        yield from story.payouts(view, names)
        yield f"Stacks: {_each(names, [chips(stack) for stack in view.result.stacks])}"
    elif view.to_act is None:
        yield "Unfinished: cards are due"
    else:
        choices = listing(deal.choices())
        yield f"Unfinished: {names[view.to_act]} is to act, with the choice of {choices}"
    if hand.seal:
        yield f"The cards match the seal {hand.seal}"


def _terms(rules: Rules) -> str:
    small, big = chips(rules.small_bet), chips(rules.big_bet)
    limit = {
        Limit.FIXED: f"{'spread ' * rules.spread}{small}-{big}",
        Limit.POT: f"pot limit, least bet {small}",
        Limit.NONE: f"no limit, least bet {small}",
    }[rules.limit]
    game = rules.game.replace("soko", "sökö").capitalize()
    forced = f"ante {chips(rules.ante)}, bring-in {chips(rules.bring_in)}"
    return f"{game} stud, {rules.profile} rules, {limit}, {forced}"


def _each(names: Sequence[str], values: Sequence[str]) -> str:
    return ", ".join(f"{name} {value}" for name, value in zip(names, values, strict=True))


def _printable(line: str) -> str:
    """Without Discord's code marks, and with nothing from the file that could steer a terminal."""
    bare = line.replace("`", "").replace("\N{VARIATION SELECTOR-15}", "")  # Discord's card style
    return "".join([char if char.isprintable() else " " for char in bare])
