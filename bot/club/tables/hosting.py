"""Opening a table and running it. Nothing here can change who wins a deal."""

from bot.club.books import bank
from bot.club.house import house_of
from bot.club.length import parse_length
from bot.club.nights import floor
from bot.club.nights.night import Night
from bot.club.record import Record
from bot.club.tables import dealing, joining
from bot.club.tables.finding import night_here, require_host, table_here, table_of, tournament_here
from bot.club.tables.table import Ending, Table
from bot.club.terms import Format, Options, agree
from bot.club.tournaments import entering
from bot.club.tournaments.tournament import Tournament
from bot.club.transaction import Transaction
from bot.club.visitor import Visitor
from bot.storage import records
from engine.refusal import Refusal


def open_game(tx: Transaction, visitor: Visitor, options: Options) -> Table | Tournament:
    guild_id, channel_id = visitor.guild_id, visitor.channel_id
    house = house_of(tx.db, guild_id)
    if house.host_role and house.host_role not in visitor.roles and not visitor.manager:
        raise Refusal(f"Here, tables are opened by <@&{house.host_role}>. Try `/stud practice`.")
    terms = agree(options.over(house.defaults))
    require_capacity(tx)
    if not dealing.make_room(tx, guild_id, channel_id) or tx.in_channel(
        Tournament, guild_id, channel_id
    ):
        raise Refusal(
            "This channel already has a game: `/stud table` shows it. "
            "For a second one, use a thread or another channel."
        )
    host = bank.enrol(tx, visitor)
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


def deal(tx: Transaction, visitor: Visitor, table_id: int) -> Table:
    """Start the game, or go on after a pause."""
    table = table_here(tx, visitor, table_id)
    if table.in_progress or (table.started and not table.paused):
        raise Refusal("The game is already under way. Deals follow each other by themselves.")
    if table.paused:
        require_host(visitor, table.host)
    elif not (table.seat_of(visitor.user_id) or visitor.user_id == table.host.user_id):
        raise Refusal("Press `Sit down` first. Any seated player can then deal.")
    if len(table.ready) < 2:
        raise Refusal("A deal needs two players. To play alone, try `/stud practice`.")
    if not table.started:
        start(tx, table)
    if night := night_here(tx, visitor):
        night.paused = False
    table.paused, table.idle_since = False, None
    table.start_clock(tx.now, 0)
    return table


def pause(tx: Transaction, visitor: Visitor) -> str:
    if tournament := tournament_here(tx, visitor):
        return entering.pause(visitor, tournament)
    game = _hosted(tx, visitor)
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


def extend(tx: Transaction, visitor: Visitor, by: str | None) -> str:
    game = _hosted(tx, visitor)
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
        floor.extended(tx, game, more)
    return f"The game is extended by {more}."


def kick(tx: Transaction, visitor: Visitor, user_id: int) -> str:
    game, table = _hosted(tx, visitor), table_of(tx, visitor, user_id)
    if joining.remove(table, user_id):
        return f"<@{user_id}> is off the waiting list."
    seat = table.seat_of(user_id)
    if not seat:
        raise Refusal(f"<@{user_id}> has no seat at this table.")
    if user_id == visitor.user_id:
        raise Refusal("To give up your own seat, use `/stud leave`.")
    game.barred.append(seat.member.id)
    when = "plays out this deal, and is then" if table.is_dealt_in(seat) else "is"
    return f"<@{user_id}> {when} cashed out."


def close(tx: Transaction, visitor: Visitor) -> str:
    if tournament := tournament_here(tx, visitor):
        return entering.cancel(visitor, tournament)
    game = _hosted(tx, visitor)
    game.ending = Ending.HOST
    if isinstance(game, Night):
        return "The night ends: each table closes after its deal, and everybody is cashed out."
    if game.in_progress:
        return "The table closes after this deal, and everybody is cashed out."
    return "The table is closed, and everybody is cashed out."


def place(tx: Transaction, table_id: int, thread_id: int) -> None:
    """A table gets the thread that it was waiting for."""
    if (table := tx.get(Table, table_id)) and not table.channel_id:
        table.channel_id, table.idle_since = thread_id, None
        table.start_clock(tx.now, 0)
        tx.wake(table.id)
        tx.wake(table.parent_id)


def lose_channel(tx: Transaction, record_id: int) -> None:
    """Something cannot be shown any more. A deal still finishes, by timeouts if need be."""
    if (record := tx.get(Record, record_id)) and record.open:
        record.unreachable = True
        tx.wake(record.id)
        if isinstance(record, Table):
            tx.wake(record.parent_id)


def _hosted(tx: Transaction, visitor: Visitor) -> Table | Night:
    if tournament_here(tx, visitor):
        raise Refusal("A tournament runs to its end. The host can only pause or close it.")
    game = night_here(tx, visitor) or table_here(tx, visitor)
    require_host(visitor, game.host)
    return game
