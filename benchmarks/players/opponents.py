"""Fixed styles to play against. Each is ``(view, rng) -> action``."""

from engine.cards import rank_of
from engine.events import BRING_IN, CALL, FOLD, Verb
from engine.players import decide
from engine.players.odds import rivals_of
from engine.rankings import Category, category_of


def level(level):
    return lambda view, rng: decide(view, level, rng)


def always_call(view, rng):
    return _first_offered(view, BRING_IN, CALL)


def always_raise(view, rng):
    last = view.options[-1].action
    return last if last.verb is Verb.RAISE else always_call(view, rng)


def book(view, rng):
    """Starts with a pair or a hole card above the board; gives up unpaired when beaten on board.
    Bets a pair that beats every board, and raises with it once."""
    me, paired, beats_board = _standing(view)
    if paired and beats_board and me.bet == 0:
        return always_raise(view, rng)
    if view.round == 1:
        boards = [view.seats[at].up[0] for at in (view.to_act, *rivals_of(view, view.to_act))]
        stays = paired or rank_of(me.holes[0]) > rank_of(max(boards))
    else:
        stays = paired or beats_board
    return always_call(view, rng) if stays else _give_up(view)


def bully(view, rng):
    """Bets whenever its board is the best, whatever it holds, and folds when beaten on board."""
    me, paired, beats_board = _standing(view)
    shows_best = all(
        sorted(me.up, reverse=True) > sorted(view.seats[at].up, reverse=True)
        for at in rivals_of(view, view.to_act)
    )
    if beats_board and me.bet == 0 and (paired or shows_best):
        return always_raise(view, rng)
    return always_call(view, rng) if beats_board or view.round == 1 else _give_up(view)


def trapper(view, rng):
    """Plays the book's hands, but only checks and calls until the last two rounds."""
    action = book(view, rng)
    return always_call(view, rng) if action.verb is Verb.RAISE and view.round < 3 else action


def coin(view, rng):
    return rng.choice([move for move in view.options if move.action.verb != Verb.PROTECT]).action


def _standing(view):
    me = view.seats[view.to_act]
    best_board = max(view.seats[at].strength for at in rivals_of(view, view.to_act))
    return me, category_of(me.strength) >= Category.PAIR, me.strength > best_board


def _give_up(view):
    return _first_offered(view, FOLD, BRING_IN, CALL)


def _first_offered(view, *actions):
    offered = [move.action for move in view.options]
    return next(action for action in actions if action in offered)
