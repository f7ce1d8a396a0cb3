"""What a member does in a private game. A late tap changes nothing, and gets the game as it is."""

from collections.abc import Sequence

from bot.actions import gate
from bot.actions.gate import Who, allow
from bot.actions.solo import challenge
from bot.actions.tables import practice
from bot.core.actor import Actor
from bot.core.terms import Options, resolve_terms
from bot.core.transaction import Transaction
from bot.ledger import bank
from bot.message import Refusal
from bot.storage import members, preferences, private_games
from bot.tables import orbits, private_game
from bot.tables.duplicate import Line
from bot.tables.private_game import PrivateGame
from bot.tables.table import Table
from bot.typed.bets import parse_bet
from engine.events import PROTECT, Action, Amounts, Verb
from engine.games import Game
from engine.players import Level


@allow(Who.PLAYERS)
def start(
    tx: Transaction, actor: Actor, options: Options, opponents: int, level: Level | None
) -> PrivateGame:
    """Start practice afresh."""
    table = private_game.new_table(
        tx, actor.guild_id, resolve_terms(options), bank.enrol(tx, actor)
    )
    practice.seat_players(tx, table, practice.computers(opponents, level))
    game = PrivateGame(table, may_invite=gate.may(tx, actor, Who.OPENERS))
    private_game.deal(tx, game)
    return game


@allow(Who.PLAYERS)
def resume(tx: Transaction, actor: Actor) -> PrivateGame:
    """Go on with the actor's practice, or start the usual one."""
    if not (game := private_game.latest(tx, bank.enrol(tx, actor), challenge=False)):
        return start(tx, actor, Options(), practice.USUAL_OPPONENTS, None)
    game.may_invite = gate.may(tx, actor, Who.OPENERS)
    private_game.save(tx, game)
    return game


@allow(Who.PLAYERS)
def learn(tx: Transaction, actor: Actor) -> PrivateGame:
    """Start a guided hand against one easy player, with every lesson to come again."""
    preferences.forget_lessons(tx.db, bank.enrol(tx, actor).id)
    game = start(tx, actor, Options(), 1, Level.EASY)
    game.guided = True
    private_game.save(tx, game)
    return game


@allow(Who.PLAYERS)
def own(tx: Transaction, actor: Actor, table_id: int) -> PrivateGame:
    """Find a game of the actor's that can still be played."""
    member = members.find(tx.db, actor.guild_id, actor.user_id)
    if not (state := member and private_games.by_id(tx.db, member.id, table_id)):
        raise Refusal("private.gone")
    game = private_game.FORMAT.load(state)
    if game.challenge_id:
        challenge.require_open(tx, actor.guild_id, game.challenge_id)
    return game


@allow(Who.PLAYERS)
def act(
    tx: Transaction, actor: Actor, table_id: int, number: int, turn: int, action: Action
) -> PrivateGame:
    game = own(tx, actor, table_id)
    if game.is_at(number, turn) and game.deal.game.to_act == game.seat:
        if action == PROTECT or not game.deal.game.allows(action):
            raise Refusal("deal.not_offered")
        private_game.play(tx, game, [action])
    return game


def amounts(tx: Transaction, actor: Actor, table_id: int, number: int, turn: int) -> Amounts:
    """Give what the actor may bet or raise to."""
    game = own(tx, actor, table_id)
    if game.is_at(number, turn) and (found := game.deal.game.amounts()):
        return found
    raise Refusal("deal.moved_on")


@allow(Who.PLAYERS)
def bet(
    tx: Transaction, actor: Actor, table_id: int, number: int, turn: int, typed: str
) -> PrivateGame:
    to = parse_bet(typed, amounts(tx, actor, table_id, number, turn))
    return act(tx, actor, table_id, number, turn, Action(Verb.RAISE, to))


@allow(Who.PLAYERS)
def reply(
    tx: Transaction, actor: Actor, table_id: int, number: int, turn: int, actions: Sequence[Action]
) -> PrivateGame:
    """Play what the computer players have chosen."""
    game = own(tx, actor, table_id)
    if game.is_at(number, turn):
        private_game.play(tx, game, actions)
    return game


@allow(Who.PLAYERS)
def grade(
    tx: Transaction, actor: Actor, table_id: int, number: int, line: Line, *, may_post: bool
) -> PrivateGame:
    """Note what the review made of a challenge's hand."""
    game = own(tx, actor, table_id)
    if game.ungraded and game.deal.number == number:
        here = may_post and gate.may(tx, actor, Who.PLAYERS_HERE)
        challenge.grade(tx, game, line, actor if here else None)
    return game


@allow(Who.PLAYERS)
def next_hand(tx: Transaction, actor: Actor, table_id: int, number: int) -> PrivateGame:
    game = own(tx, actor, table_id)
    if game.deal.number != number or game.table.in_progress or game.ungraded:
        return game
    game.guided = False
    if game.challenge_id:
        challenge.deal(tx, game)
    else:
        private_game.deal(tx, game)
    return game


@allow(Who.PLAYERS)
def pick_game(tx: Transaction, actor: Actor, table_id: int, picked: Game) -> PrivateGame:
    game = own(tx, actor, table_id)
    if (chooser := orbits.chooser(game.table)) and not chooser.computer:
        orbits.pick(game.table, picked)
        private_game.save(tx, game)
    return game


@allow(Who.OPENERS)
def invite_friends(tx: Transaction, actor: Actor, table_id: int) -> Table:
    """Turn private practice into a table in the channel, with the same game and opponents."""
    game = own(tx, actor, table_id)
    if game.challenge_id:
        raise Refusal("deal.not_offered")
    private_games.delete(tx.db, game.table.host.id, table_id)
    computers = {it.member: it.computer for it in game.table.seats if it.computer}
    return practice.open_in_channel(tx, actor, game.table.terms, computers)
