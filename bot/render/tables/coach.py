"""What the coach says: a hint during a practice deal, and a review after it."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from bot.render.card_words import cards, hand_name
from bot.render.language import N_, _, ngettext
from bot.render.screen import Button, button, lines, small
from bot.render.tables.moves import button_label, label
from engine.events import Move
from engine.players import Level
from engine.players.advice import Advice, Mistake, Outlook, Reason, Sizing
from engine.view import View

_REASONS = {
    Reason.VALUE: N_("Worse hands can call, so make them pay."),
    Reason.DENY: N_("You are likely ahead: give them no free card."),
    Reason.BUILD: N_("You win more than your share of this pot, so build it."),
    Reason.HIGH_HALF: N_("You should win the high half, and if they fold you take both."),
    Reason.LOW_HALF: N_("You should win the low half, and if they fold you take both."),
    Reason.SEMI_BLUFF: N_("They may fold, and if not you can still win."),
    Reason.BLUFF: N_("A bluff: better hands may fold."),
    Reason.UNBEATABLE: N_("You cannot lose, so a bet risks nothing."),
    Reason.LITTLE_RISK: N_("Few hands beat you, and a worse one may call by mistake."),
    Reason.CHEAP: N_("This is the cheapest way to see what they do."),
    Reason.TRAP: N_("You are likely ahead: hide it, and let them bet."),
    Reason.ONLY_BETTER_CALL: N_("No worse hand should call a bet."),
    Reason.FREE: N_("A bet gains little here, and a check is free."),
    Reason.PRICE: N_("You win often enough to call."),
    Reason.IMPLIED: N_("The price is high, but later bets can repay it if you improve."),
    Reason.OTHERS_TO_ACT: N_("The price is fair if those still to act call too."),
    Reason.SIDE_POT: N_("Your chance at the side pot makes it worth a call."),
    Reason.CLOSE: N_("It is close: you win about as often as a call needs."),
    Reason.BEATEN: N_("Your hand cannot win."),
    Reason.TOO_DEAR: N_("You won't win often enough to call."),
    Reason.MORE_TO_PAY: N_("This price is fair, but more bets may follow."),
    Reason.BALANCE: N_("A good player sometimes does this, to be hard to read."),
    Sizing.WINS_MORE: N_("A bigger bet wins more from the worse hands that call."),
    Sizing.FOLDS_MORE: N_("A bigger bet makes them fold more often."),
    Sizing.KEEPS_WORSE: N_("A smaller bet keeps worse hands in."),
    Sizing.LOSES_LESS: N_("A smaller bet loses less when a better hand calls."),
}
_HABITS = {  # with no bet to answer, and against their bet
    Level.LOOSE: (
        N_("{name} calls a lot, so bluffs seldom work."),
        N_("{name} bets only strong hands, so lean towards folding."),
    ),
    Level.BLUFFER: (
        N_("{name} often bluffs."),
        N_("{name} often bluffs, so lean towards calling."),
    ),
    Level.TIGHT: (
        N_("{name} folds a lot, and never bluffs."),
        N_("{name} never bluffs, so lean towards folding."),
    ),
}


class Rival(NamedTuple):
    """A computer player who is still in the hand."""

    name: str
    level: Level


def hint_note(advice: Advice, view: View, rivals: Mapping[int, Rival]) -> str:
    """Two lines of fine print, for a hand that is still in play. ``rivals`` is by seat."""
    seen, move = advice.outlook, advice.move
    assert seen
    if move:
        name = button_label(view, move) or _("Amount…: {move}", move=label(move))
        suggestion = _suggestion(name, advice.reason, seen)
    else:
        suggestion = " ".join(filter(None, [_("It is not your turn."), _read(seen)]))
    outs = ngettext("{count} live out", "{count} live outs", len(advice.outs))
    return lines(
        small(" ".join(filter(None, [suggestion, _habit(advice, view, rivals)]))),
        small(*_odds(seen, advice.pot_odds), outs if advice.outs else None),
    )


def review_button(number: int) -> Button:
    return button(_("Review"), "review", number)


def review_text(number: int, mistake: Mistake | None) -> str:
    basis = small(_("Judged by what you could see then, not by how the cards fell."))
    if not mistake:
        sound = _("Hand {number:id}: no decision of yours cost much. Well played.", number=number)
        return lines(sound, basis)
    worst = _(
        "Hand {number:id}, round {round}, with {cards}: **{move}** cost most, about {cost:chips} "
        "on average. The coach would choose:",
        number=number,
        round=mistake.round,
        cards=cards(mistake.cards),
        move=label(mistake.played),
        cost=mistake.cost,
    )
    seen = mistake.outlook
    better = _suggestion(label(mistake.better), mistake.reason, seen)
    return lines(worst, better, small(*_odds(seen, seen.pot_odds)), basis)


def _suggestion(move: str, reason: Reason | Sizing, seen: Outlook) -> str:
    return " ".join(filter(None, [f"**{move}.**", _read(seen), _REASONS[reason]()]))


def _read(seen: Outlook) -> str | None:
    if seen.read is None:
        return None
    return _("Their cards and bets suggest {hand} or better.", hand=hand_name(seen.read))


def _odds(seen: Outlook, pot_odds: float | None) -> list[str]:
    chance, side, *halves = map(_shown, (seen.chance, seen.side_chance, *seen.halves))
    facts = [_("Chance of winning: **{chance:percent}**, assuming sound play", chance=chance)]
    if halves[1:]:
        high, low = halves
        each = N_("High half: **{high:percent}**, low half: **{low:percent}**, assuming sound play")
        facts = [each(high=high, low=low)]
        if pot_odds is not None:
            facts.append(_("Your share: {share:percent}", share=chance))
    if side > chance + 0.01:
        facts.append(_("Side pot: {chance:percent}", chance=side))
    if pot_odds is not None:
        facts.append(_("Pot odds: {needed:percent}", needed=_shown(pot_odds)))
    return facts


def _shown(chance: float) -> float:
    """Only what is certain may be rounded to 0% or 100%."""
    return chance if chance in (0, 1) else min(max(chance, 0.01), 0.99)


def _habit(advice: Advice, view: View, rivals: Mapping[int, Rival]) -> str | None:
    """Of the character whose bet the seat faces, or else of one who is still in."""
    this_round = takewhile(lambda it: isinstance(it, Move), reversed(view.events))
    bettor = next((it.seat for it in this_round if isinstance(it, Move) and it.action.to), None)
    if bettor is None or not advice.pot_odds:
        names = {level: name for name, level in rivals.values()}
        return next((_HABITS[it][0](name=names[it]) for it in _HABITS if it in names), None)
    rival = rivals.get(bettor)
    in_doubt = advice.outlook and 0.02 < advice.outlook.side_chance < 0.7
    if rival and rival.level in _HABITS and in_doubt:
        return _HABITS[rival.level][1](name=rival.name)
    return None
