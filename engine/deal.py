"""One deal, from the antes to the payout.

At any moment exactly one thing holds: cards are due, a seat is to act, or there is a result.
Seat 0 is left of the dealer, and the last seat is the dealer. A refusal changes nothing.
"""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from operator import ge

from engine import pots
from engine.betting import Player, Round
from engine.cards import HIDDEN, Card, format_cards
from engine.chips import Chips
from engine.errors import RuleError
from engine.events import Action, Amounts, Event, Street, Verb
from engine.games import UNKNOWN
from engine.limits import open_round
from engine.pots import Hands, Result, Share
from engine.rules import MAX_PLAYERS, ROUNDS, Rules
from engine.view import SeatView, View


class Deal:
    def __init__(self, rules: Rules, stacks: Sequence[Chips]) -> None:
        """Take the antes. The first cards are then due."""
        if not 2 <= len(stacks) <= MAX_PLAYERS:
            raise RuleError(f"a deal needs 2 to {MAX_PLAYERS} players, not {len(stacks)}")
        self.rules = rules
        self.starting_stacks = tuple(stacks)
        self.players: list[Player] = []
        for stack in stacks:
            if stack <= 0:
                raise RuleError(f"p{len(self.players) + 1} has an empty stack")
            ante = rules.ante if rules.ante < stack else stack
            self.players.append(Player(stack - ante, (), ante, 0, False, False, stack > ante))
        rules.require_whole_chips(*stacks)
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
        self._legal: list[Action] | None = None
        """For this turn, once asked for. A replay seldom asks."""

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
            while deal.to_act is None and not deal.result:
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
        if self.to_act is not None or self.result:
            raise RuleError("no cards are due")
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
            raise RuleError(f"p{seat + 1} has folded")
        if not self.cards_due or len(player.cards) == self.round + 2:
            raise RuleError(f"no card is due to p{seat + 1}")
        if card == HIDDEN and self.rules.game.is_up(len(player.cards)):
            raise RuleError("an up-card cannot be hidden")
        self._require_undealt(card)
        player.cards += (card,)
        if all(len(self.players[other].cards) == self.round + 2 for other in self.unfolded):
            self._start_round()

    def reveal(self, seat: int, place: int, card: Card) -> None:
        """Name a hole card that was given hidden. A result is worked out afresh."""
        self._require_undealt(card)
        cards = self.players[seat].cards
        self.players[seat].cards = (*cards[:place], card, *cards[place + 1 :])
        self.result = self.result and self._settle()

    def legal(self) -> Sequence[Action]:
        """Fold, call, protection and then each size from the smallest, as far as allowed.

        Of a range of amounts, this holds only the two ends: ask ``allows`` about any other.
        """
        if self._legal is None:
            self._legal = self._betting.legal() if self._betting and self.to_act is not None else []
        return self._legal

    def amounts(self) -> Amounts | None:
        """At pot and no limit, the range that the seat to act may bet or raise to, if it may."""
        return self._betting.amounts() if self._betting and self.to_act is not None else None

    def to_call(self, seat: int) -> Chips:
        """As a view has it, without the cost of one."""
        level = self._betting.level if self._betting and self.to_act is not None else 0
        player = self.players[seat]
        return min(max(level - player.bet, 0), player.stack)

    def allows(self, action: Action) -> bool:
        if action in self.legal():
            return True
        amounts = self.amounts()
        return action.verb is Verb.RAISE and amounts is not None and amounts.allows(action.to)

    def choices(self) -> list[str]:
        """All that is legal, as a hand file writes it. A range is one entry."""
        amounts = self.amounts()
        listed = [action for action in self.legal() if not (amounts and action.to)]
        return [str(choice) for choice in (*listed, amounts) if choice]

    def act(self, action: Action) -> None:
        """Play an action for the seat to act."""
        betting, seat = self._betting, self.to_act
        if betting is None or seat is None:
            raise RuleError("the deal is over" if self.result else "cards are due")
        if action not in (self._legal or betting.passive(seat)) and not self.allows(action):
            choices = ", ".join(self.choices())
            raise RuleError(f"{betting.why_not(seat, action)}; p{seat + 1} may only: {choices}")
        move = betting.move(seat, action)
        betting.play(move)
        self.events.append(move)
        self.to_act, self._legal = betting.to_act, None
        if self.players[seat].folded:
            self.unfolded.remove(seat)
        if self.to_act is None or len(self.unfolded) == 1:
            self._end_round()

    def view(self, viewer: int | None = None, volunteers: Collection[int] = ()) -> View:
        """What a seat sees, or with none the public. Volunteers chose to show after the deal."""
        result, seat, game = self.result, self.to_act, self.rules.game
        betting = None if seat is None else self._betting
        seen = {viewer, *result.shown, *volunteers} if result else {viewer}
        seats = [
            SeatView(
                result.stacks[at] if result else player.stack,
                player.paid,
                player.bet,
                player.folded,
                player.protected,
                game,
                player.cards if at in seen else game.hide(player.cards),
                game.up(player.cards),
            )
            for at, player in enumerate(self.players)
        ]
        return View(
            self.rules,
            self.starting_stacks,
            tuple(seats),
            self.round,
            betting.sizes if betting else (),
            betting.level if betting else 0,
            seat,
            tuple([betting.move(seat or 0, action) for action in self.legal()]) if betting else (),
            self.amounts(),
            result.pots if result else self._pots_so_far(),
            tuple(self.events),
            result,
        )

    def copy(self) -> "Deal":
        twin = copy(self)
        twin.players = [player.copy() for player in self.players]
        twin.unfolded, twin.events = list(self.unfolded), list(self.events)
        twin._betting = self._betting and self._betting.copy(twin.players)
        return twin

    def _require_undealt(self, card: Card) -> None:
        if card != HIDDEN and any(card in player.cards for player in self.players):
            raise RuleError(f"{format_cards(card)} is dealt twice")

    def _start_round(self) -> None:
        self.round += 1
        cards, up = [], self.round <= self.rules.game.up_cards
        for seat, player in enumerate(self.players):
            player.bet = 0
            if not player.folded:
                cards.append((seat, player.cards[-1] if up else HIDDEN))
        self.events.append(Street(self.round, tuple(cards)))
        if betting := open_round(self.rules, self.players, self.round):
            self._betting, self.to_act, self._legal = betting, betting.to_act, None
        else:
            self._end_round()

    def _end_round(self) -> None:
        self.to_act = self._legal = None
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
            pot = pots.unopposed(self.rules, sum(paid), self.unfolded[0])
            stacks[self.unfolded[0]] += pot.amount - pot.rake
            return Result(tuple(stacks), (pot,), returned, (), ())
        return self._award(paid, stacks, returned)

    def _award(self, paid: list[Chips], stacks: list[Chips], returned: Share | None) -> Result:
        hands = self._showdown()
        cut = pots.cut(paid, {seat: paid[seat] for seat in self.unfolded})
        awarded = pots.award(self.rules, cut, hands)
        for pot in awarded:
            for seat, amount in pot.winners:
                stacks[seat] += amount
        return Result(tuple(stacks), awarded, returned, tuple(hands), self._shown(hands))

    def _showdown(self) -> Hands:
        """Each remaining hand, in the order of showing."""
        first = self._betting.shows_first if self._betting else 0
        order = sorted(self.unfolded, key=lambda seat: seat < first)
        return {seat: self.rules.game.strengths(self.players[seat].cards) for seat in order}

    def _shown(self, hands: Hands) -> tuple[int, ...]:
        if not self.rules.cardroom or not all(self.players[seat].active for seat in hands):
            return tuple(hands)
        shown, best = [], [UNKNOWN] * len(self.rules.game.rankings)
        for seat, hand in hands.items():
            if any(map(ge, hand, best)):
                shown.append(seat)
                best = list(map(max, hand, best))
        return tuple(shown)

    def _pots_so_far(self) -> tuple[pots.Pot, ...]:
        paid = [player.paid for player in self.players]
        top = max(paid)  # an active player can still match it
        claims = {seat: top if self.players[seat].active else paid[seat] for seat in self.unfolded}
        return tuple(pots.cut(paid, claims))
