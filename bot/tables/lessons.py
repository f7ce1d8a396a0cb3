"""Picks what to explain to a newcomer at a practice table: each thing once, as it first happens."""

from collections.abc import Iterator

from bot.core.transaction import Transaction
from bot.storage import preferences
from bot.tables.live_deal import Lesson, LiveDeal
from engine.events import MoveKind, Street
from engine.view import View


def teach(tx: Transaction, deal: LiveDeal) -> None:
    """A lesson stays up until the player's next turn, so that there is time to read it."""
    game = deal.game
    for at, member in enumerate(deal.players):
        last = deal.lessons.get(at)
        due = not last or game.to_act == at or game.result
        if not member.user_id or not due or (last and last[0] == len(game.events)):
            continue
        seen = preferences.lessons_seen(tx.db, member.id)
        lesson = next((it for it in _fitting(game.view(), at) if it not in seen), None)
        deal.lessons[at] = len(game.events), lesson
        if lesson:
            preferences.add_lesson(tx.db, member.id, lesson)


def _fitting(view: View, at: int) -> Iterator[Lesson]:
    """The most pressing first."""
    if view.result:
        yield Lesson.SHOWDOWN if view.result.showdown else Lesson.UNOPPOSED
        if len(view.pots) > 1:
            yield Lesson.SIDE_POT
        return
    words = {move.word for move in view.options} if view.to_act == at else set()
    if MoveKind.BRING_IN in words:
        yield Lesson.BRING_IN
    elif MoveKind.COMPLETE in words and view.round == 1:
        yield Lesson.COMPLETE
    elif MoveKind.FOLD in words:
        yield Lesson.CALL
    elif words:
        yield Lesson.CHECK
        if isinstance(view.events[-1], Street):
            yield Lesson.OPENER
    if view.round == 1:
        yield Lesson.CARDS
    if words and view.amounts:
        yield Lesson.AMOUNTS
    elif words and view.sizes == (view.rules.big_bet,) and view.round > 2:
        yield Lesson.BIG_BET
    if words:
        yield Lesson.HINT
