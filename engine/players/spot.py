"""Every turn of a deal so far, replayed from its public events by the engine's own betting."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.betting import Player
from engine.cards import rank_of
from engine.chips import Chips
from engine.events import Move, Street, Verb
from engine.limits import SizedRound
from engine.players.outlook import Boards
from engine.players.tree import Line, Stage, Step, stage_of, step_of
from engine.rules import ROUNDS, Rules
from engine.view import View


class Duel(NamedTuple):
    """A place in a round that began heads-up."""

    stage: Stage
    line: Line
    pot: Chips
    """As the round began."""
    stack: Chips
    """The shorter one, as the round began."""
    levels: tuple[Chips, ...]
    """Of each bet and raise so far."""
    bet: Chips
    """The size of the last of them; before any, the one to expect."""


class Spot(NamedTuple):
    """One turn, in the terms that ``hard`` thinks in."""

    boards: Boards
    round: int
    seat: int
    rivals: tuple[int, ...]
    can_fold: int
    """How many of the rivals a bet could drive out."""
    price: Chips
    """Of a call; 0 where folding is not offered."""
    pot: Chips
    """What the seat can win after a call."""
    owed: Chips
    """What the rivals still have to call."""
    later: Chips
    """One bet in each later round, as far as the stacks go."""
    bets: int
    size: Chips
    """Of the usual bet or raise; 0 where none is offered."""
    duel: Duel | None


def usual_size(sizes: tuple[Chips, ...], pot: Chips) -> Chips:
    """The size nearest to the pot. It is the same with any hole card, so it tells nothing."""
    return min(sizes, key=lambda size: abs(size - pot))


def usual_raise(view: View) -> Move | None:
    """The bet or raise of the usual size, or as much of it as the stack allows."""
    raises = [move for move in view.options if move.action.verb is Verb.RAISE]
    if not raises:
        return None
    return raises[min(view.sizes.index(usual_size(view.sizes, view.pot)), len(raises) - 1)]


def spots(view: View) -> Iterator[tuple[Spot, Step | None]]:
    """Each turn with the step that was taken, and last the turn at hand with None."""
    rules, players = view.rules, [Player(stack) for stack in view.starting_stacks]
    for player in players:
        player.pay(min(rules.ante, player.stack))
    starts = [at for at, event in enumerate(view.events) if isinstance(event, Street)]
    for number, start in enumerate(starts, 1):
        end = starts[number] if number < len(starts) else None
        moves = [event for event in view.events[start:end] if isinstance(event, Move)]
        boards = tuple([seat.up[:number] for seat in view.seats])
        opener = moves[0].seat if moves else view.options[0].seat
        betting = _new_round(rules, players, boards, number, opener)
        duel = _new_duel(rules, betting, number)
        for move in moves:
            step = step_of(move.action, betting, rules, duel.stage if duel else Stage.LAST)
            if move.action.verb is not Verb.PROTECT:
                yield _spot(rules, betting, boards, number, duel), step
            if duel and (to := move.action.to):
                bet = max(to - betting.full, betting.sizes[0]) if rules.spread else duel.bet
                duel = duel._replace(levels=(*duel.levels, to), bet=bet)
            duel = duel and duel._replace(line=(*duel.line, step))
            betting.play(move)
        if end is None:
            yield _spot(rules, betting, boards, number, duel), None


def _new_round(
    rules: Rules, players: list[Player], boards: Boards, number: int, opener: int
) -> SizedRound:
    for player in players:
        player.bet = 0
    if number == 1:
        opener = boards.index(min(boards))  # who may be all-in already, and so make no move
    open_pair = any(len(up) == 2 and rank_of(up[0]) == rank_of(up[1]) for up in boards)
    active, sizes = sum([p.active for p in players]), rules.sizes(number, open_pair=open_pair)
    bring_in = rules.bring_in if number == 1 else 0
    return SizedRound(players, active, opener, sizes, bring_in, protection=False)


def _new_duel(rules: Rules, betting: SizedRound, number: int) -> Duel | None:
    """Before the last round it takes chips for a few bets, and a bring-in to complete."""
    stacks = [player.stack for player in betting.players if not player.folded]
    if len(stacks) > 2 or (number < ROUNDS and min(stacks) < 2 * rules.big_bet):
        return None
    if number == 1 and (rules.spread or rules.bring_in == rules.small_bet):
        return None
    pot = sum([player.paid for player in betting.players])
    bet = usual_size(betting.sizes, pot) if rules.spread else betting.sizes[0]
    return Duel(stage_of(rules, number, betting.sizes), (), pot, min(stacks), (), bet)


def _spot(
    rules: Rules, betting: SizedRound, boards: Boards, number: int, duel: Duel | None
) -> Spot:
    seat, players = betting.to_act or 0, betting.players
    me = players[seat]
    rivals = tuple([at for at, other in enumerate(players) if at != seat and not other.folded])
    active = [players[at] for at in rivals if players[at].active]
    price = min(betting.level - me.bet, me.stack)
    pot = price + sum([min(other.paid, me.paid + price) for other in players])
    later = sum([rules.sizes(coming)[0] for coming in range(number + 1, ROUNDS + 1)])
    may_raise = betting.legal()[-1].verb is Verb.RAISE
    return Spot(
        boards,
        number,
        seat,
        rivals,
        can_fold=len(active),
        price=0 if betting.bring_in_owed else price,
        pot=pot,
        owed=sum(
            [
                min(me.bet + price - other.bet, other.stack)
                for other in active
                if other.bet < me.bet + price
            ]
        ),
        later=min(later, me.stack - price, max([other.stack for other in active], default=0)),
        bets=betting.bets,
        size=usual_size(betting.sizes, pot) if may_raise else 0,
        duel=duel,
    )
