"""Every message that a table calls for."""

from dataclasses import replace
from itertools import groupby

from bot.core.game import HostedGame
from bot.history.format import Kind
from bot.render import terms
from bot.render.language import _, chips, ngettext, plain
from bot.render.people import name
from bot.render.screen import (
    FELT,
    Button,
    Link,
    Picture,
    Post,
    Screen,
    Tone,
    button,
    lines,
    pinging,
    rows,
    small,
)
from bot.render.tables import status
from bot.render.tables.deal import deal_screen, recap, summary
from bot.render.tables.game_results import results_screen
from bot.storage.members import Member
from bot.tables.seating import called
from bot.tables.table import NoticeKind, Table
from bot.tables.view import DealView, TableView
from engine.rules import MAX_PLAYERS


def table_posts(view: TableView, *, pictures: bool) -> list[Post]:
    table, deal = view.table, view.deal
    lay_out = _unwatched if table.terms.pace.unwatched else _watched
    if deal and not table.open and not deal.view.result:
        posts = [Post(f"deal {deal.number}", Screen.of(status.what_next(table)))]
    else:
        screen = deal_screen(table, deal, pictures=pictures) if deal else _lobby(table)
        posts = lay_out(table, deal, screen)
    if table.orders.warning and table.open:
        warning = nearly_over(table.name, table.orders.ends_at, table.deals_left)
        posts.append(Post(f"warning {table.orders.warning}", Screen.of(warning), fixed=True))
    if table.results and table.deals:
        posts.append(Post("results", results_screen(table.results, pictures=pictures), fixed=True))
    return posts


def _watched(table: Table, deal: DealView | None, screen: Screen) -> list[Post]:
    """One message for each deal, edited in place."""
    if deal:
        posts = [Post(f"deal {deal.number}", screen, recap(deal), live=table.open)]
    else:
        posts = [Post("lobby", screen, Screen.of(_heading(table)), live=table.open)]
    if deal and table.clock.nudged and deal.view.to_act is not None:
        text = _("It is your turn. `My card` shows your hole card.")
        nudge = pinging(text, [deal.players[deal.view.to_act].user_id])
        posts.append(Post(f"nudge {deal.number} {deal.turn}", nudge, fleeting=True, fixed=True))
    return [*posts, *_invitations(table), *_calls(table), *_still_there(table)]


def _unwatched(table: Table, deal: DealView | None, screen: Screen) -> list[Post]:
    """A call to a seat pings nobody: their turn will, outside their quiet hours."""
    if deal:
        posts = _unwatched_deal(table, deal, screen)
    else:
        posts = [Post("lobby", screen, fleeting=True, live=table.open, lasting=True)]
    calls = [replace(it, screen=replace(it.screen, ping_users=())) for it in _calls(table)]
    return [*posts, *_invitations(table), *calls, *_closing_warning(table)]


def _unwatched_deal(table: Table, deal: DealView, screen: Screen) -> list[Post]:
    """Each turn and each ping brings the table down. The last picture stays for those to come."""
    if deal.view.result:
        picture = next((it for it in screen.blocks if isinstance(it, Picture)), None)
        afterwards = Screen.of(picture, *recap(deal).blocks)
        ended = Post(f"deal {deal.number}", screen, afterwards, live=table.open, lasting=True)
        return [ended, *_result_pings(deal)]
    clock = table.clock
    turn = f"{deal.number} {deal.turn} {clock.called + clock.nudged}"
    posts = [Post(f"turn {turn}", screen, fleeting=True, live=True, lasting=True)]
    if clock.called and deal.view.to_act is not None:
        if clock.nudged:
            text = _("It is still your turn, and your clock is running out.")
        else:
            text = _("It is your turn at poker: hand {number:id}.", number=deal.number)
        ping = pinging(text, [deal.players[deal.view.to_act].user_id])
        posts.append(Post(f"ping {turn}", ping, fleeting=True, fixed=True, lasting=True))
    return posts


def _result_pings(deal: DealView) -> list[Post]:
    """Tells a slow deal's players how it ended: silently, for those in their quiet hours."""
    posts = []
    for awake in True, False:
        players = zip(deal.players, deal.awake_at_end, strict=False)
        if users := [member.user_id for member, it in players if it == awake]:
            key, ping = f"result {deal.number} {awake}", pinging(summary(deal), users)
            posts.append(Post(key, ping, fixed=True, lasting=True, silent=not awake))
    return posts


def _closing_warning(table: Table) -> list[Post]:
    if not (table.warned and table.open):
        return []
    ping = pinging(status.closing_warning(table), [it.user_id for it in table.warned])
    return [Post("closing", ping, fleeting=True, fixed=True, lasting=True)]


def _still_there(table: Table) -> list[Post]:
    """Asks those who have waited long. The ping goes once all whom it names have answered."""
    calls = [it for it in table.notices if it.kind == NoticeKind.CALLED]
    latest = {it.member.id: it for it in calls}
    asked = [it for it in calls if latest[it.member.id] is it]
    silent = {seat.member.id for seat in table.seats if seat.away}
    posts = []
    for at, group in groupby(asked, key=lambda it: it.at):
        members = [it.member for it in group]
        if any(it.id in silent for it in members):
            text = _("Your table is ready to play. Press `Take seat` if you are still here.")
            ping = pinging(text, [it.user_id for it in members], (_take_seat_button(table),))
            posts.append(Post(f"still there {at}", ping, fleeting=True, fixed=True))
    return posts


def _take_seat_button(table: Table) -> Button:
    return button(_("Take seat"), "back", table.id, tone=Tone.GO)


def _invitations(table: Table) -> list[Post]:
    return [invitation(table.host, table.pinged)] if table.pinged and table.open else []


def invitation(host: Member, invited: list[Member]) -> Post:
    """For those who asked to hear when a game opens."""
    text = _("{host} has opened a table.", host=name(host))
    ping = pinging(text, [it.user_id for it in invited], (status.stop_pings_button(),))
    return Post("invitation", ping, fleeting=True, fixed=True)


def nearly_over(title: str, ends_at: float | None, deals_left: int | None) -> str:
    if ends_at:
        return _("**{name:text}** is nearly over: last hand {at:R}.", name=title, at=ends_at)
    return ngettext(
        "**{name:text}** is nearly over: {count} hand to go.",
        "**{name:text}** is nearly over: {count} hands to go.",
        deals_left or 0,
        name=title,
    )


def title_of(game: HostedGame) -> str:
    """Also the name of its thread."""
    if not isinstance(game, Table):
        return game.name or _("Five-Card Stud tournament")
    if game.kind == Kind.PRACTICE:
        return _("Practice with {host}", host=game.host.name)
    if game.number:
        # Translators: {name} is a night's or a tournament's.
        return _("{name}, table {number}", name=game.name or _("Tournament"), number=game.number)
    return game.name or _("Five-Card Stud")


def _heading(table: Table) -> str:
    title = f"## {plain(title_of(table))}"
    if table.kind == Kind.TOURNAMENT:
        return lines(title, terms.game_line(table.terms), terms.stakes(table.rules))
    return lines(title, terms.describe(table.terms))


def _lobby(table: Table) -> Screen:
    seated = [f"{name(seat.member)} **{chips(seat.stack)}**" for seat in table.seats]
    count = _("**Seated: {taken} of {seats}**", taken=len(seated), seats=MAX_PLAYERS)
    if table.started or not table.open:
        next_step = status.what_next(table)
    elif asked := [name(it.member) for it in called(table)]:
        next_step = _("Waiting for {names:list} to press `Take seat`.", names=asked)
    elif len(seated) > 1:
        next_step = _("Press `Deal` when everybody is here.")
    elif status.sits_alone(table):
        next_step = _(
            "Two can start. Try `Practice` while you wait: I ping you when somebody joins."
        )
    else:
        next_step = _("Two can start.")
    public = table.open and not table.started
    lobby_only = (
        status.ping_button(),
        status.practice_button() if status.sits_alone(table) else None,
    )
    return Screen.of(
        _heading(table),
        *status.ways_out(table),
        lines(
            count if table.open else None,
            *seated,
            status.bystanders(table, [seat.member for seat in table.seats]),
        ),
        lines(
            status.notices(table),
            status.deals_to_expect(table.terms, len(seated)) if public else None,
            next_step,
            small(
                _("Host: {name}", name=name(table.host)),
                _("play money"),
                _("new to stud? `/stud help`"),
            ),
        ),
        *rows(*status.ways_in(table), *(lobby_only if public else ())),
        accent=FELT,
    )


def _calls(table: Table) -> list[Post]:
    """Pings those who are sent to this table. Those sent away are pinged at their new one."""
    posts = []
    calls = sorted(
        (it for it in table.notices if it.kind in (NoticeKind.SEATED, NoticeKind.MOVED)),
        key=lambda it: (it.kind, it.at, it.number),
    )
    for (what, at, to), group in groupby(calls, key=lambda it: (it.kind, it.at, it.number)):
        users = [notice.member.user_id for notice in group]
        key = f"{what} {at} {to} {users}"
        if what == NoticeKind.MOVED:
            known = _("Your seat is now in {channel:channel}.", channel=to)
            text = known if to else _("Your seat is now in a new thread.")
            link = Link(
                _("Go to your table"), f"https://discord.com/channels/{table.guild_id}/{to}"
            )
            said = pinging(text, users, *rows(link if to else None))
            posts.append(Post(key, replace(said, ping_users=()), fixed=True))
        elif any(seat.expected_by or seat.away for seat in table.seats):
            take = (_take_seat_button(table),)
            text = _("Your seat is here. Press `Take seat` to get your cards.")
            posts.append(Post(key, pinging(text, users, take), fleeting=True, fixed=True))
        else:
            text = _("Your seat is ready. Press `My card` to see your hole card.")
            posts.append(Post(key, pinging(text, users), fleeting=True, fixed=True))
    return posts
