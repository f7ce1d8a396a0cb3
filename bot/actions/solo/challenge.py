"""Starts, scores and looks back on a member's daily challenge."""

from collections import defaultdict
from typing import NamedTuple

from bot.actions import gate
from bot.actions.gate import Who, allow
from bot.actions.tables import practice
from bot.core.actor import Actor
from bot.core.server import settings_of
from bot.core.terms import Options, resolve_terms
from bot.core.transaction import Transaction
from bot.leagues import challenge as daily
from bot.leagues import challenge_board
from bot.leagues.challenge import DAY, HANDS, LINES, SET_HANDS, DayResults
from bot.ledger import bank
from bot.message import Message, Refusal
from bot.storage import bans, challenges, erasures, members, preferences
from bot.storage.challenges import Challenge, ChallengeResult
from bot.storage.members import Member
from bot.tables import duplicate, private_game
from bot.tables.duplicate import RIVAL, SEAT, Line, SetHand
from bot.tables.private_game import PrivateGame
from engine.cards import Card
from engine.chips import Chips
from engine.events import Action, Move
from engine.players import Level
from engine.view import View

MAX_WAYS = 4


class Progress(NamedTuple):
    on: bool
    hands: int
    """Those played today."""
    finished: bool
    streak: int
    """Up to today, or until that is played, up to yesterday."""


class Way(NamedTuple):
    """The moves that some made in a hand, and what they came to."""

    members: list[Member]
    moves: list[Move]
    net: Chips


class HandStudy(NamedTuple):
    challenge_id: int
    hand: int
    """From 1."""
    players: list[Member]
    view: View
    rivals_card: Card
    cost: Chips
    own: Way
    par: Way
    others: list[Way]
    """The commonest first."""


def progress(tx: Transaction, actor: Actor) -> Progress:
    guild_id, today = actor.guild_id, daily.current(tx, actor.guild_id)
    on = settings_of(tx.db, guild_id).challenge
    if not (member := members.find(tx.db, guild_id, actor.user_id)):
        return Progress(on, 0, finished=False, streak=0)
    if today and (result := challenges.result_of(tx.db, today.id, member.id)):
        return Progress(on, HANDS, finished=True, streak=result.streak)
    game, day = _game(tx, today, member), today.day if today else daily.next_day(tx, guild_id)[0]
    streak = challenges.streak_on(tx.db, guild_id, member.id, day - DAY)
    return Progress(on, len(game.lines) if game else 0, finished=False, streak=streak)


@allow(Who.PLAYERS)
def enter(
    tx: Transaction, actor: Actor, hands: list[SetHand] | None = None
) -> PrivateGame | Challenge | None:
    """Give the actor's game of today, or today's challenge if they have finished it.

    The day's first player gets None, and comes back with ``hands`` for the day.
    """
    guild_id = actor.guild_id
    _require_on(tx, guild_id)
    if not (today := daily.current(tx, guild_id)):
        if not hands:
            return None
        text = SET_HANDS.dump_json(hands).decode()
        today = challenges.add(tx.db, guild_id, *daily.next_day(tx, guild_id), text)
    if challenges.was_erased(tx.db, today.id, erasures.mark(guild_id, actor.user_id)):
        raise Refusal("challenge.played", at=today.ends_at)
    member = bank.enrol(tx, actor)
    if challenges.result_of(tx.db, today.id, member.id):
        return today
    if not (game := _game(tx, today, member)):
        table = private_game.new_table(tx, guild_id, resolve_terms(Options()), member)
        practice.seat_players(tx, table, practice.computers(1, Level.HARD))
        deal(tx, game := PrivateGame(table, challenge_id=today.id))
    return game


def require_open(tx: Transaction, guild_id: int, challenge_id: int) -> Challenge:
    _require_on(tx, guild_id)
    if not (today := daily.current(tx, guild_id)) or today.id != challenge_id:
        raise Refusal("challenge.over")
    return today


def deal(tx: Transaction, game: PrivateGame) -> None:
    """Deal the next of the day's hands, if one is left."""
    assert game.challenge_id
    if (played := game.table.deals) < HANDS:
        game.table.dealer = SEAT  # it passes to the rival, so the member is dealt to first
        private_game.deal(tx, game, daily.hands_of(tx.db, game.challenge_id)[played].pack)


def grade(tx: Transaction, game: PrivateGame, line: Line, poster: Actor | None) -> None:
    """Score a hand, and after the last the day. Its message may be posted where ``poster`` is."""
    assert game.challenge_id
    guild_id, member = game.table.guild_id, game.table.host
    today = require_open(tx, guild_id, game.challenge_id)
    game.pars.append(daily.hands_of(tx.db, today.id)[len(game.lines)].par.net)
    game.lines.append(line)
    private_game.save(tx, game)
    if len(game.lines) == HANDS:
        result = ChallengeResult(
            member,
            daily.total_points(game.lines),
            sum(it.net for it in game.lines) - sum(game.pars),
            challenges.streak_on(tx.db, guild_id, member.id, today.day - DAY) + 1,
            LINES.dump_json(game.lines).decode(),
        )
        challenges.add_result(tx.db, today.id, result)
        challenge_board.refresh(tx, guild_id)
        if poster:
            challenge_board.post(tx, today, poster)


def leave(tx: Transaction, guild_id: int, member: Member, mark: str) -> None:
    """See that a member who is about to be erased cannot play the same cards again."""
    if (today := daily.current(tx, guild_id)) and _game(tx, today, member):
        challenges.note_erased(tx.db, today.id, mark)
    challenge_board.refresh(tx, guild_id)


def results(tx: Transaction, actor: Actor, challenge_id: int) -> tuple[DayResults, bool]:
    """Give a day's results, and whether the actor has asked for a ping each day."""
    challenge, result = _finished(tx, actor, challenge_id)
    asked = preferences.pings_of(tx.db, result.member.id)
    found = daily.results_of(tx.db, challenge, result.member.id)
    return found, preferences.challenge_channel(actor.guild_id) in asked


@allow(Who.ANYBODY)
def set_pings(tx: Transaction, actor: Actor, wanted: bool) -> Message:
    """Start or stop the ping that comes with each day's first result."""
    if member := members.find(tx.db, actor.guild_id, actor.user_id):
        change = preferences.add_ping if wanted else preferences.drop_ping
        change(tx.db, preferences.challenge_channel(actor.guild_id), member.id)
    return Message("challenge.pings_on" if wanted and member else "challenge.pings_off")


def study(tx: Transaction, actor: Actor, challenge_id: int, hand: int) -> HandStudy:
    """Lay one hand beside what the coach and the other members did with it."""
    __, result = _finished(tx, actor, challenge_id)
    if not 1 <= hand <= HANDS:
        raise Refusal("request.old_button")
    pack, par = daily.hands_of(tx.db, challenge_id)[hand - 1]

    def way(who: list[Member], actions: list[Action]) -> Way:
        view = duplicate.replay(pack, actions).view()
        assert view.result
        net = view.result.stacks[SEAT] - view.starting_stacks[SEAT]
        return Way(who, duplicate.own_moves(view), net)

    played = defaultdict[tuple[Action, ...], list[Member]](list)
    left_out = {result.member.id, *bans.member_ids(tx.db, actor.guild_id)}
    for other in challenges.results(tx.db, challenge_id):
        if other.member.id not in left_out:
            played[tuple(LINES.validate_json(other.lines)[hand - 1].actions)].append(other.member)
    commonest = sorted(played, key=lambda it: -len(played[it]))[:MAX_WAYS]
    line = LINES.validate_json(result.lines)[hand - 1]
    own = duplicate.replay(pack, line.actions)
    return HandStudy(
        challenge_id,
        hand,
        [result.member, *practice.computers(1, Level.HARD)],
        own.view(SEAT),
        own.players[RIVAL].cards[0],
        line.cost,
        way([], line.actions),
        way([], par.actions),
        [way(played[it], list(it)) for it in commonest],
    )


def _finished(
    tx: Transaction, actor: Actor, challenge_id: int
) -> tuple[Challenge, ChallengeResult]:
    """Find the actor's result. This check is all that opens a challenge's cards to anybody."""
    gate.require(tx, actor, Who.PLAYERS)
    challenge = challenges.by_id(tx.db, actor.guild_id, challenge_id)
    member = members.find(tx.db, actor.guild_id, actor.user_id)
    if challenge and member and (result := challenges.result_of(tx.db, challenge_id, member.id)):
        return challenge, result
    raise Refusal("challenge.unfinished" if challenge else "challenge.over")


def _game(tx: Transaction, today: Challenge | None, member: Member) -> PrivateGame | None:
    game = private_game.latest(tx, member, challenge=True)
    return game if game and today and game.challenge_id == today.id else None


def _require_on(tx: Transaction, guild_id: int) -> None:
    if not settings_of(tx.db, guild_id).challenge:
        raise Refusal("challenge.off")
