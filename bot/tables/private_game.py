"""A practice table that one member plays in a private message.

It has no clock. It moves only when its player taps, and so is stored apart from the records.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.terms import Terms
from bot.core.transaction import Transaction
from bot.history.format import Kind
from bot.storage import private_games
from bot.storage.members import Member
from bot.stored import JsonFormat, key, stored
from bot.tables import dealing, lessons, orbits, seating
from bot.tables.duplicate import Line
from bot.tables.live_deal import Lesson, LiveDeal, Pack
from bot.tables.phase import Phase
from bot.tables.table import Table
from bot.tables.view import DealView, view_of
from engine.chips import Chips
from engine.events import Action
from engine.view import View


@stored()
class PrivateGame:
    table: Table = key("table")
    guided: bool = key("guided", default=False)
    """The coach speaks unasked, for this hand."""
    may_invite: bool = key("may_invite", default=False)
    challenge_id: int | None = key("challenge_id", default=None)
    lines: list[Line] = key("lines", default_factory=list, repr=False)
    """How each graded hand of a challenge was played."""
    pars: list[Chips] = key("pars", default_factory=list, repr=False)
    """Of those hands."""

    @property
    def deal(self) -> LiveDeal:
        assert self.table.deal
        return self.table.deal

    @property
    def seat(self) -> int:
        """Its player's, in the deal."""
        return next(at for at, it in enumerate(self.deal.players) if it.user_id)

    @property
    def ungraded(self) -> bool:
        """Whether a hand of a challenge is over, and waits for its mark."""
        over = self.challenge_id and self.deal.game.result
        return bool(over) and len(self.lines) < self.table.deals

    def is_at(self, number: int, turn: int) -> bool:
        return (self.deal.number, self.deal.turn) == (number, turn)


@dataclass(frozen=True)
class PrivateView:
    """All that a renderer gets of a private game."""

    table: Table
    deal: DealView
    seat: int
    own: View
    lesson: Lesson | None
    guided: bool
    may_invite: bool
    challenge_id: int | None
    lines: list[Line]
    pars: list[Chips]


FORMAT = JsonFormat(PrivateGame, {})


def new_table(tx: Transaction, guild_id: int, terms: Terms, member: Member) -> Table:
    """Make a table that has no channel, and takes none of the server's room for tables."""
    return Table(
        id=private_games.new_id(tx.db, guild_id),
        guild_id=guild_id,
        channel_id=0,
        terms=terms,
        opener=member,
        host=member,
        kind=Kind.PRACTICE,
        phase=Phase.BREAK,
        phase_since=tx.now,
    )


def deal(tx: Transaction, game: PrivateGame, pack: Pack | None = None) -> None:
    """Start the next hand."""
    seating.change_seats(tx, game.table)
    dealing.start_deal(tx, game.table, pack)
    play(tx, game, ())


def play(tx: Transaction, game: PrivateGame, actions: Sequence[Action]) -> None:
    """Play these actions, deal every card that is due at once, and save."""
    table, hand = game.table, game.deal
    _deal_streets(tx, hand)
    for action in actions:
        hand.act(action)
        _deal_streets(tx, hand)
    result = hand.game.result
    if not (game.challenge_id or table.computer_to_act or orbits.new_game(table)):
        lessons.teach(tx, hand)
    if result and game.challenge_id:  # each of its hands starts from the same stacks
        table.enter(Phase.BREAK, tx.now)
    elif result:
        dealing.settle(tx, table, hand, result)
        orbits.after_deal(table, tx.rng)
    save(tx, game)


def save(tx: Transaction, game: PrivateGame) -> None:
    table, challenge = game.table, game.challenge_id is not None
    private_games.save(
        tx.db, table.host.id, table.id, tx.now, FORMAT.dump(game), challenge=challenge
    )


def latest(tx: Transaction, member: Member, *, challenge: bool) -> PrivateGame | None:
    state = private_games.latest(tx.db, member.id, challenge=challenge)
    return FORMAT.load(state) if state else None


def private_view(game: PrivateGame) -> PrivateView:
    public, seat = view_of(game.table), game.seat
    assert public.deal
    return PrivateView(
        public.table,
        public.deal,
        seat,
        game.deal.game.view(seat),
        game.deal.lessons.get(seat, (0, None))[1],
        game.guided,
        game.may_invite,
        game.challenge_id,
        game.lines,
        game.pars,
    )


def _deal_streets(tx: Transaction, hand: LiveDeal) -> None:
    while hand.game.cards_due:
        hand.deal_street(tx.now)
