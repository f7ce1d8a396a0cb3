"""Write a finished deal as one reader may see it."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import UTC, datetime

from engine.cards import Card, format_cards
from engine.chips import Chips, format_chips
from engine.deal import Deal
from engine.errors import RuleError
from engine.events import Action, Move
from engine.games import Game
from engine.phh.fields import VARIANT
from engine.phh.sealed import seal_fields
from engine.rules import Limit, Rules
from engine.view import View


def export(
    rules: Rules,
    stacks: Sequence[Chips],
    deck: Sequence[Card],
    actions: Iterable[Action],
    secret: bytes,
    *,
    reader: int | None,
    volunteers: Collection[int] = (),
    names: Sequence[str],
    number: int,
    at: float,
    table: str | None = None,
) -> str:
    """The text of a ``.phh`` file, or with ``table`` one named part of a ``.phhs``.

    Parts are joined by concatenation. ``reader`` is a seat, or None for the public, and ``at`` is
    a Unix time. The cards that are written and opened are those in the reader's view.
    """
    deal = Deal.replay(rules, stacks, deck, actions)
    if deal.result is None:
        raise RuleError("That deal is still being played. Export it once it is over.")
    view, when = deal.view(reader, volunteers), datetime.fromtimestamp(at, UTC)
    sealed = seal_fields(deal, [seat.dealt for seat in view.seats], deck, secret)
    fields = {
        "variant": _text(VARIANT),
        "_profile": _text(rules.profile),
        "_game": _text(rules.game) if rules.game != Game.CLASSIC else "",
        "_limit": _text(rules.limit) if rules.limit != Limit.FIXED else "",
        "ante_trimming_status": "true",
        "antes": _amounts([rules.ante] * len(stacks)),
        "bring_in": format_chips(rules.bring_in),
        "small_bet": format_chips(rules.small_bet),
        "big_bet": format_chips(rules.big_bet),
        "_spread": "true" if rules.spread else "",
        "_rake": _list(map(_amounts, rules.rake)) if rules.rake else "",
        "starting_stacks": _amounts(stacks),
        "actions": _list(map(_text, [*_play(view), *_showing(deal.view(None, volunteers))])),
        "finishing_stacks": _amounts(deal.result.stacks),
        "players": _list(map(_text, names)),
        "hand": str(number),
        "year": str(when.year),
        "month": str(when.month),
        "day": str(when.day),
        "time": f"{when:%H:%M:%S}",
        "time_zone": _text("UTC"),
        **{key: _text(value) for key, value in sealed.items()},
    }
    body = "".join(f"{key} = {value}\n" for key, value in fields.items() if value)
    return body if table is None else f"[{_text(table)}]\n{body}\n"


def _play(view: View) -> Iterator[str]:
    for event in view.events:
        if isinstance(event, Move):
            yield f"p{event.seat + 1} {event.action}"
            continue
        first = 0 if event.round == 1 else event.round
        for seat, _ in event.cards:
            cards = view.seats[seat].dealt[first : event.round + 1]
            yield f"d dh p{seat + 1} {format_cards(*cards)}"


def _showing(public: View) -> Iterator[str]:
    assert public.result
    for seat in public.result.showdown or public.result.pots[0].eligible:
        if public.seats[seat].known:
            yield f"p{seat + 1} sm -"
        elif public.result.showdown:
            yield f"p{seat + 1} sm"


def _text(text: str) -> str:
    """JSON's strings are TOML's, but for DEL and lone surrogates."""
    quoted = json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
    return quoted.encode(errors="replace").decode()


def _amounts(amounts: Iterable[Chips]) -> str:
    return _list(map(format_chips, amounts))


def _list(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"
