"""One deal, from the antes to the payout.

At any moment exactly one thing holds: cards are due, a seat is to act, or there is a result.
Seat 0 is left of the dealer, and the last seat is the dealer. A refusal changes nothing.
"""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from operator import itemgetter

from engine import pots
from engine.betting import Player, Round
from engine.cards import HIDDEN, Card, format_cards
from engine.chips import Chips
from engine.events import Action, Event, Street
from engine.pots import UNKNOWN, Result
from engine.ranking import Category, Strength, category_of, strength
from engine.refusal import Refusal
from engine.rules import MAX_PLAYERS, ROUNDS, Rules
from engine.view import SeatView, View

_CARD = itemgetter(1)


class Deal:
    def __init__(self, rules: Rules, stacks: Sequence[Chips]) -> None:
        """Take the antes. The first cards are then due."""
        if not 2 <= len(stacks) <= MAX_PLAYERS:
            raise Refusal(f"a deal needs 2 to {MAX_PLAYERS} players, not {len(stacks)}")
        if min(stacks) <= 0:
            raise Refusal(f"p{stacks.index(min(stacks)) + 1} has an empty stack")
        rules.require_whole_chips(*stacks)
        self.rules = rules
        self.starting_stacks = tuple(stacks)
        self.players = list(map(Player, stacks))
        for player in self.players:
            player.pay(rules.ante if rules.ante < player.stack else player.stack)
        self.unfolded = list(range(len(stacks)))
        self.round = 0
        """1 to 4, once cards are out."""
        self.to_act: int | None = None
        self.events: list[Event] = []
        self.result: Result | None = None
        self.drawn = 0
        """How far into the deck ``deal_street`` has got, burn cards included."""
        self._betting: Round | None = None
        """The last round that had betting."""
        self._legal: list[Action] = []

    @classmethod
    def replay(
        cls,
        rules: Rules,
        stacks: Sequence[Chips],
        deck: Sequence[Card],
        actions: Iterable[Action],
        rounds: int = ROUNDS,
    ) -> "Deal":
        """Rebuild a deal. After the last action, cards are dealt only up to round ``rounds``."""
        deal = cls(rules, stacks)
        for action in actions:
            while deal.cards_due:
                deal.deal_street(deck)
            deal.act(action)
        while deal.cards_due and deal.round < rounds:
            deal.deal_street(deck)
        return deal

    @property
    def cards_due(self) -> bool:
        return self.to_act is None and self.result is None

    @property
    def running_out(self) -> bool:
        """Cards are due, and no more betting can follow them."""
        return self.cards_due and sum([player.active for player in self.players]) < 2

    def deal_street(self, deck: Sequence[Card]) -> None:
        """Deal the next round's cards from where the deck was left."""
        if not self.cards_due:
            raise Refusal("no cards are due")
        players, seats, at = self.players, self.unfolded, self.drawn
        if self.round == 0:
            for seat in seats:
                players[seat].cards = (deck[seat], deck[len(seats) + seat])
            self.drawn = 2 * len(seats)
        else:
            at += self.rules.cardroom  # the burn card
            for seat in seats:
                players[seat].cards += (deck[at],)
                at += 1
            self.drawn = at
        self._start_round()

    def give(self, seat: int, card: Card) -> None:
        """Deal one card by name, as a hand file does. Only a hole card may be hidden."""
        player = self.players[seat]
        if player.folded:
            raise Refusal(f"p{seat + 1} has folded")
        if not self.cards_due or len(player.cards) == self.round + 2:
            raise Refusal(f"no card is due to p{seat + 1}")
        if card == HIDDEN and player.cards:
            raise Refusal("an up-card cannot be hidden")
        self._require_undealt(card)
        player.cards += (card,)
        if all(len(self.players[other].cards) == self.round + 2 for other in self.unfolded):
            self._start_round()

    def reveal(self, seat: int, card: Card) -> None:
        """Name a hole card that was given hidden. A result is worked out afresh."""
        self._require_undealt(card)
        self.players[seat].cards = (card, *self.players[seat].cards[1:])
        self.result = self.result and self._settle()

    def legal(self) -> Sequence[Action]:
        """Fold, call, protection and then each size from the smallest, as far as allowed."""
        return self._legal

    def act(self, action: Action) -> None:
        """Play an action for the seat to act."""
        betting, seat = self._betting, self.to_act
        if betting is None or seat is None:
            raise Refusal("the deal is over" if self.result else "cards are due")
        if action not in self._legal:
            choices = ", ".join(map(str, self._legal))
            raise Refusal(f"{betting.why_not(seat, action)}; p{seat + 1} may only: {choices}")
        move = betting.move(seat, action)
        betting.play(move)
        self.events.append(move)
        if self.players[seat].folded:
            self.unfolded.remove(seat)
        self._pass_turn(betting if len(self.unfolded) > 1 else None)

    def view(self, viewer: int | None = None, volunteers: Collection[int] = ()) -> View:
        """What a seat sees, or with none the public. Volunteers chose to show after the deal."""
        result, seat = self.result, self.to_act
        betting = None if seat is None else self._betting
        seen = {viewer, *result.shown, *volunteers} if result else {viewer}
        seats = [
            SeatView(
                result.stacks[at] if result else player.stack,
                player.paid,
                player.bet,
                player.folded,
                player.protected,
                player.cards[0] if at in seen and player.cards else HIDDEN,
                player.cards[1:],
            )
            for at, player in enumerate(self.players)
        ]
        return View(
            self.rules,
            self.starting_stacks,
            tuple(seats),
            self.round,
            betting.sizes if betting else (),
            seat,
            tuple([betting.move(seat or 0, action) for action in self._legal]) if betting else (),
            result.pots if result else self._pots_so_far(),
            tuple(self.events),
            result,
        )

    def copy(self) -> "Deal":
        twin = copy(self)
        twin.players = [copy(player) for player in self.players]
        twin.unfolded, twin.events = list(self.unfolded), list(self.events)
        twin._betting = self._betting and self._betting.copy(twin.players)
        return twin

    def _require_undealt(self, card: Card) -> None:
        if card != HIDDEN and any(card in player.cards for player in self.players):
            raise Refusal(f"{format_cards(card)} is dealt twice")

    def _start_round(self) -> None:
        rules, players = self.rules, self.players
        self.round += 1
        cards, active = [], 0
        for seat, player in enumerate(players):
            player.bet = 0
            if not player.folded:
                cards.append((seat, player.cards[-1]))
                active += player.active
        self.events.append(Street(self.round, tuple(cards)))
        if active < 2:
            self._pass_turn(None)
            return
        if self.round == 1:
            opener = min(cards, key=_CARD)[0]
            sizes, bring_in = rules.sizes(1), rules.bring_in
        else:
            opener, board = self._best_board()
            open_pair = self.round == 2 and category_of(board) is Category.PAIR
            sizes, bring_in = rules.sizes(self.round, open_pair=open_pair), 0
        self._betting = Round(players, active, opener, sizes, bring_in, rules.cardroom)
        self._pass_turn(self._betting)

    def _best_board(self) -> tuple[int, Strength]:
        by_seat, boards = self.rules.cardroom, []
        for seat in self.unfolded:
            up = self.players[seat].cards[1:]
            boards.append((strength(up), -seat if by_seat else max(up), seat))
        board, _, seat = max(boards)
        return seat, board

    def _pass_turn(self, betting: Round | None) -> None:
        if betting and betting.to_act is not None:
            self.to_act, self._legal = betting.to_act, betting.legal()
            return
        self.to_act, self._legal = None, []
        if self.round == ROUNDS or len(self.unfolded) == 1:
            self.result = self._settle()

    def _settle(self) -> Result:
        paid, stacks = [], []
        for player in self.players:
            paid.append(player.paid)
            stacks.append(player.stack)
        if returned := pots.uncalled(paid):
            paid[returned.seat] -= returned.amount
            stacks[returned.seat] += returned.amount
        if len(self.unfolded) == 1:
            hands, cut = {}, [pots.Pot(sum(paid), tuple(self.unfolded))]
        else:
            hands = self._showdown()
            cut = pots.cut(paid, {seat: paid[seat] for seat in self.unfolded})
        awarded = pots.award(self.rules, cut, hands)
        for pot in awarded:
            for seat, amount in pot.winners:
                stacks[seat] += amount
        return Result(tuple(stacks), awarded, returned, tuple(hands), self._shown(hands))

    def _showdown(self) -> dict[int, Strength]:
        """Each remaining hand, in the order of showing."""
        first = self._betting.shows_first if self._betting else 0
        hands = {}
        for seat in sorted(self.unfolded, key=lambda seat: seat < first):
            cards = self.players[seat].cards
            hands[seat] = UNKNOWN if cards[0] == HIDDEN else strength(cards)
        return hands

    def _shown(self, hands: dict[int, Strength]) -> tuple[int, ...]:
        if not self.rules.cardroom or not all(self.players[seat].active for seat in hands):
            return tuple(hands)
        shown, best = [], UNKNOWN
        for seat, hand in hands.items():
            if hand >= best:
                shown.append(seat)
                best = hand
        return tuple(shown)

    def _pots_so_far(self) -> tuple[pots.Pot, ...]:
        paid = [player.paid for player in self.players]
        top = max(paid)  # an active player can still match it
        claims = {seat: top if self.players[seat].active else paid[seat] for seat in self.unfolded}
        return tuple(pots.cut(paid, claims))
