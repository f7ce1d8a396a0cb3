"""Opening a table and running it. Nothing here can change who wins a deal."""

from bot.actions import entering, seats
from bot.actions.lookup import night_here, require_host, table_here, table_of, tournament_here
from bot.core.actor import Actor
from bot.core.server import settings_of
from bot.core.terms import Format, Options, resolve_terms
from bot.core.transaction import Transaction
from bot.core.typed.length import parse_length
from bot.ledger import bank
from bot.nights import cash_tables
from bot.nights.night import Night
from bot.storage import records
from bot.tables import dealing
from bot.tables.table import Ending, Table
from bot.tournaments.tournament import Tournament
from engine.refusal import Refusal


def open_game(tx: Transaction, actor: Actor, options: Options) -> Table | Tournament:
    guild_id, channel_id = actor.guild_id, actor.channel_id
    house = settings_of(tx.db, guild_id)
    if house.host_role and house.host_role not in actor.roles and not actor.manager:
        raise Refusal(f"Here, tables are opened by <@&{house.host_role}>. Try `/stud practice`.")
    terms = resolve_terms(options.over(house.defaults))
    require_capacity(tx)
    if not dealing.make_room(tx, guild_id, channel_id) or tx.in_channel(
        Tournament, guild_id, channel_id
    ):
        raise Refusal(
            "This channel already has a game: `/stud table` shows it. "
            "For a second one, use a thread or another channel."
        )
    host = bank.enrol(tx, actor)
    if terms.format == Format.TOURNAMENT:
        return tx.add(Tournament(guild_id=guild_id, channel_id=channel_id, terms=terms, host=host))
    return tx.add(Table(guild_id=guild_id, channel_id=channel_id, terms=terms, host=host))


def require_capacity(tx: Transaction) -> None:
    if tx.overloaded or records.count_open(tx.db, Table.KIND) >= tx.policy.most_tables:
        raise Refusal("Every table that I can deal is in use. Please try again in a few minutes.")


def start(tx: Transaction, table: Table) -> None:
    """The agreed length runs from now."""
    length = table.terms.length
    table.started, table.deals_left = True, length.deals
    table.ends_at = tx.now + length.seconds if length.seconds else None


def deal(tx: Transaction, actor: Actor, table_id: int) -> Table:
    """Start the game, or go on after a pause."""
    table = table_here(tx, actor, table_id)
    if table.in_progress or (table.started and not table.paused):
        raise Refusal("The game is already under way. Deals follow each other by themselves.")
    if table.paused:
        require_host(actor, table.host)
    elif not (table.seat_of(actor.user_id) or actor.user_id == table.host.user_id):
        raise Refusal("Press `Sit down` first. Any seated player can then deal.")
    if len(table.ready) < 2:
        raise Refusal("A deal needs two players. To play alone, try `/stud practice`.")
    if not table.started:
        start(tx, table)
    if night := night_here(tx, actor):
        night.paused = False
    table.paused, table.idle_since = False, None
    table.start_clock(tx.now, 0)
    return table


def pause(tx: Transaction, actor: Actor) -> str:
    if tournament := tournament_here(tx, actor):
        return entering.pause(actor, tournament)
    game = _hosted(tx, actor)
    if not game.started:
        raise Refusal("The game has not started, so there is nothing to pause.")
    game.paused = not game.paused
    if not game.paused:
        return "The game goes on."
    if isinstance(game, Night):
        word = "Each table pauses after its deal"
    else:
        word = f"The table pauses {'after this deal' if game.in_progress else 'now'}"
    return f"{word}. Press `Deal`, or use `/stud pause` again, to go on."


def extend(tx: Transaction, actor: Actor, by: str | None) -> str:
    game = _hosted(tx, actor)
    in_deals = game.terms.length.deals is not None
    usual = "10 deals" if in_deals else "30 minutes"
    more = parse_length(by or usual)
    if not game.started or game.ending:
        raise Refusal("Only a game that is under way, and not closing, can be extended.")
    if more.deals and game.deals_left is not None:
        game.deals_left += more.deals
    elif more.seconds and game.ends_at:
        game.ends_at = max(game.ends_at, tx.now) + more.seconds
    else:
        raise Refusal(f"This game's length is in {'deals' if in_deals else 'time'}. Try `{usual}`.")
    if isinstance(game, Night):
        cash_tables.extended(tx, game, more)
    return f"The game is extended by {more}."


def kick(tx: Transaction, actor: Actor, user_id: int) -> str:
    game, table = _hosted(tx, actor), table_of(tx, actor, user_id)
    if seats.remove(table, user_id):
        return f"<@{user_id}> is off the waiting list."
    seat = table.seat_of(user_id)
    if not seat:
        raise Refusal(f"<@{user_id}> has no seat at this table.")
    if user_id == actor.user_id:
        raise Refusal("To give up your own seat, use `/stud leave`.")
    game.barred.append(seat.member.id)
    when = "plays out this deal, and is then" if table.is_dealt_in(seat) else "is"
    return f"<@{user_id}> {when} cashed out."


def close(tx: Transaction, actor: Actor) -> str:
    if tournament := tournament_here(tx, actor):
        return entering.cancel(actor, tournament)
    game = _hosted(tx, actor)
    game.ending = Ending.HOST
    if isinstance(game, Night):
        return "The night ends: each table closes after its deal, and everybody is cashed out."
    if game.in_progress:
        return "The table closes after this deal, and everybody is cashed out."
    return "The table is closed, and everybody is cashed out."


def _hosted(tx: Transaction, actor: Actor) -> Table | Night:
    if tournament_here(tx, actor):
        raise Refusal("A tournament runs to its end. The host can only pause or close it.")
    game = night_here(tx, actor) or table_here(tx, actor)
    require_host(actor, game.host)
    return game
