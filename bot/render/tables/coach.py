"""What the coach says: a hint during a practice deal, and a review after it."""

from bot.render.card_words import cards, hand_names
from bot.render.language import N_, _, ngettext
from bot.render.screen import Button, Screen, button, lines, small
from bot.render.tables.moves import label
from engine.events import Move
from engine.players.advice import Advice, Mistake, Outlook, Reason

_REASONS = {
    Reason.VALUE: N_("Worse hands can call, so make them pay."),
    Reason.DENY: N_("You are likely ahead: give them no free card."),
    Reason.SEMI_BLUFF: N_("They may fold, and if not you can still win."),
    Reason.BLUFF: N_("A bluff: better hands may fold."),
    Reason.UNBEATABLE: N_("You cannot lose, so a bet risks nothing."),
    Reason.LITTLE_RISK: N_("Few hands beat you, and a worse one may call by mistake."),
    Reason.CHEAP: N_("This is the cheapest way to see what they do."),
    Reason.TRAP: N_("You are likely ahead: hide it, and let them bet."),
    Reason.ONLY_BETTER_CALL: N_("No worse hand should call a bet."),
    Reason.FREE: N_("A bet gains little here, and a check is free."),
    Reason.PRICE: N_("Your chance is better than the price needs."),
    Reason.IMPLIED: N_("The price is high, but chips still to come can repay it."),
    Reason.SIDE_POT: N_("You win the side pot about {side:percent} of the time."),
    Reason.CLOSE: N_("It is close: your chance about matches the price."),
    Reason.BEATEN: N_("Your hand cannot win."),
    Reason.TOO_DEAR: N_("Your chance is less than the price needs."),
    Reason.MORE_TO_PAY: N_("This price is fair, but more bets are likely to follow."),
    Reason.BALANCE: N_("Playing it so keeps you hard to read."),
}


def hint_note(advice: Advice) -> str:
    """Two lines of fine print, for a hand that is still in play."""
    assert advice.outlook
    outs = ngettext("{count} live out", "{count} live outs", len(advice.outs))
    facts = _odds(advice.outlook.chance, advice.pot_odds)
    return lines(
        small(_suggestion(advice.move, advice.reason, advice.outlook)),
        small(*facts, outs if advice.outs else None),
    )


def review_button(number: int) -> Button:
    return button(_("Review"), "review", number)


def review_screen(number: int, mistake: Mistake | None) -> Screen:
    basis = small(_("Judged by what you could see then, not by how the cards fell."))
    if not mistake:
        sound = _("Deal {number:id}: no decision of yours cost much. Well played.", number=number)
        return Screen.of(lines(sound, basis))
    worst = _(
        "Deal {number:id}, round {round}, with {cards}: **{move}** cost most, "
        "about {cost:chips} on average. The coach would choose:",
        number=number,
        round=mistake.round,
        cards=cards(mistake.cards),
        move=label(mistake.played),
        cost=mistake.cost,
    )
    seen = mistake.outlook
    better = _suggestion(mistake.better, mistake.reason, seen)
    return Screen.of(lines(worst, better, small(*_odds(seen.chance, seen.pot_odds)), basis))


def _suggestion(move: Move | None, reason: Reason, seen: Outlook) -> str:
    read = _("Their cards and bets suggest {hand} or better.", hand=hand_names(seen.likely))
    if not move:
        return " ".join([_("It is not your turn."), read])
    return " ".join([f"**{label(move)}.**", read, _REASONS[reason](side=seen.side_chance)])


def _odds(chance: float, pot_odds: float | None) -> list[str]:
    facts = [_("Chance of winning: **{chance:percent}**, assuming sound play", chance=chance)]
    if pot_odds is not None:
        facts.append(_("Pot odds: {needed:percent}", needed=pot_odds))
    return facts
