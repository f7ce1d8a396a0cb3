"""What a table's messages say about the table itself, round whatever deal is on it."""

from collections.abc import Collection

from bot.core.pace import deals_a_week
from bot.core.terms import Rotation, Terms
from bot.history.format import Kind
from bot.render.card_words import cards, hand_names
from bot.render.language import N_, Nn_, Phrase, _, ngettext, pgettext
from bot.render.manage_buttons import manage_button
from bot.render.people import bold, name
from bot.render.screen import Button, Row, Tone, button, lines, rows, small
from bot.storage.members import Member
from bot.tables.dealing import closes_at, ends_by, next_deal_at
from bot.tables.manager import Ending, TournamentStatus
from bot.tables.phase import Phase
from bot.tables.table import LastHand, Notice, NoticeKind, Table

MAX_NOTICES_SHOWN = 4
USUAL_PLAYERS = 4

_ENDINGS = {
    Ending.HOST: N_("The host has closed the table."),
    Ending.LENGTH: N_("The table has closed, as planned."),
    Ending.IDLE: N_("The table has closed, because it had too few players."),
    Ending.PAUSED: N_("The table has closed, because it was paused for too long."),
    Ending.NEVER_STARTED: N_("The table has closed, because nobody dealt the first hand."),
    Ending.ONLY_COMPUTERS: N_("Practice is over. `/stud practice` starts another."),
    Ending.UNREACHABLE: N_("The table has closed, because I could not post here."),
    Ending.GAVE_WAY: N_("Practice is over: a real table opens here."),
    Ending.BROKEN_UP: N_("This table has finished."),
}
_NOTICES: dict[NoticeKind, Phrase] = {
    NoticeKind.TIMED_OUT: N_("{name} ran out of time."),
    NoticeKind.SAT_OUT: N_("{name} ran out of time twice, and is sitting out."),
    NoticeKind.PROTECTED: Nn_(
        "{name} timed out but stays in. Protections left today: {count}.",
        "{name} timed out but stays in. Protections left today: {count}.",
    ),
    NoticeKind.TOPPED_UP: N_("{name} adds {count:chips}."),
    NoticeKind.SHORT: N_("{name} does not have the chips for that."),
    NoticeKind.LEFT: N_("{name} leaves with {count:chips}."),
    NoticeKind.KICKED: N_("The host has cashed {name} out, with {count:chips}."),
    NoticeKind.VOIDED: N_(
        "I was restored from a backup. The hand in play is cancelled, and its bets are back in the "
        "stacks."
    ),
    NoticeKind.HOSTS: N_("{name} is now the host."),
    NoticeKind.BUSTED: N_("{name} is out, in {count:ordinal} place."),
}


def terms_line(table: Table) -> str:
    orders, left = table.orders, table.deals_left
    if not table.open:
        return ""
    pausing = _("pausing after this hand") if orders.paused and table.phase != Phase.IDLE else None
    if orders.status and orders.status.cancelled:
        return small(f"**{_('Cancelled: last hand')}**")
    if orders.status:
        ante = _("ante {amount:chips}", amount=table.rules.ante)
        fee = table.terms.buy_in if orders.status.entry_open else 0
        entry = _("`Sit down` pays the entry fee of {fee:chips}", fee=fee) if fee else None
        return small(*tournament_status(orders.status), ante, pausing, entry)
    if table.kind == Kind.PRACTICE:
        return small(_("Practice, with free chips"), _("rules: `/stud help`"), pausing)
    if table.closing:
        return small(f"**{_('Last hand')}**")
    if left == 1:
        return small(f"**{_('One more hand after this')}**", pausing)
    if left:
        return small(ngettext("{count} hand to come", "{count} hands to come", left), pausing)
    return small(_("Play ends {at:R}", at=orders.ends_at) if orders.ends_at else None, pausing)


def tournament_status(now: TournamentStatus) -> list[str]:
    parts, players = [_("Level {level}", level=now.level + 1)], now.players_left
    if now.rises_at:
        # Translators: the tournament's level.
        parts.append(_("rises {at:R}", at=now.rises_at))
    elif deals := now.rises_in_deals:
        parts.append(ngettext("rises in {count} hand", "rises in {count} hands", deals))
    if now.bubble:
        left = ngettext(
            "{count} player left, on the bubble", "{count} players left, on the bubble", players
        )
    else:
        left = ngettext("{count} player left", "{count} players left", players)
    return [*parts, left]


def notices(table: Table) -> str:
    told = [_notice(it) for it in table.notices if it.kind in _NOTICES][-MAX_NOTICES_SHOWN:]
    return lines(*map(small, [*told, *map(_shown_late, table.last_hands)]))


def _notice(notice: Notice) -> str:
    if notice.kind == NoticeKind.LEFT and not notice.number:
        return _("{name} leaves with nothing.", name=name(notice.member))
    if notice.kind == NoticeKind.SAT_OUT and notice.number > 2:
        return _("{name} has missed several turns, and is sitting out.", name=name(notice.member))
    return _NOTICES[notice.kind](name=name(notice.member), count=notice.number)


def _shown_late(hand: LastHand) -> str:
    return _(
        "In hand {number:id}, {name} had {cards}, {hand}.",
        number=hand.number,
        name=name(hand.member),
        cards=cards(hand.cards),
        hand=hand_names(hand.game.strengths(hand.cards)),
    )


def bystanders(table: Table, dealt_in: Collection[Member]) -> str:
    playing, seats, held = {member.id for member in dealt_in}, table.seats, table.orders.reserved
    groups = (
        (
            N_("In from the next hand: {names:list}"),
            [s for s in table.ready if s.member.id not in playing],
        ),
        (N_("Sitting out: {names:list}"), [s for s in seats if s.away]),
        (N_("No chips: {names:list}"), [s for s in seats if not s.stack and not s.away]),
        (N_("Leaving: {names:list}"), [s for s in seats if s.leaving or table.bars(s.member)]),
        (N_("Waiting: {names:list}"), table.waiting),
    )
    return small(
        *(title(names=[name(it.member) for it in who]) for title, who in groups if who),
        ngettext("{count} seat held", "{count} seats held", held) if held else None,
    )


def what_next(table: Table) -> str:
    orders = table.orders
    if won := next((it for it in table.notices if it.kind == NoticeKind.WON), None):
        return _tournament_won(won, table.home_id)
    if not table.open:
        return _ENDINGS[orders.ending or Ending.HOST]()
    if table.phase != Phase.IDLE:
        at, awaited = next_deal_at(table), [name(it.member) for it in table.seats if it.expected_by]
        if awaited:
            return _(
                "Next hand {at:R}, or after `Take seat` from {names:list}.", at=at, names=awaited
            )
        return _("Next hand {at:R}.", at=at)
    if orders.status and orders.status.break_until:
        return _("**Break.** Play goes on {at:R}.", at=orders.status.break_until)
    if orders.status and (won_at := orders.status.won_at):
        return _("Only one player is here. They win {at:R}, unless somebody comes back.", at=won_at)
    if orders.status and orders.status.deserted:
        return _(
            "Everybody is sitting out. Unless somebody is back within {limit:duration}, the "
            "prizes are shared by stack size.",
            limit=table.terms.pace.pause_limit_s,
        )
    if table.kind == Kind.TOURNAMENT:
        return _("Paused by the host.") if orders.paused else _("Waiting for the other tables.")
    why = _("Paused by the host.") if orders.paused else _("Waiting for two players.")
    return f"{why} {_('If nothing changes, the table closes {at:R}.', at=ends_by(table))}"


def closing_warning(table: Table) -> str:
    """Says why a slow table that stands still will close, and what would keep it open."""
    at = ends_by(table)
    if at < closes_at(table):
        return _("This table's time is up {at:R}. `/stud extend` adds more.", at=at)
    if table.orders.paused:
        return _("This table is paused, and closes {at:R}. Press `Deal` to play on.", at=at)
    return _("This table closes {at:R}, unless a hand is dealt before then.", at=at)


def deals_to_expect(terms: Terms, seated: int) -> str | None:
    """Tells a slow game's lobby how little gets played."""
    if not terms.pace.unwatched:
        return None
    players = seated if seated > 1 else USUAL_PLAYERS
    return ngettext(
        "With {players} players, expect about {count} hand a week.",
        "With {players} players, expect about {count} hands a week.",
        deals_a_week(terms.clock_s, players),
        players=players,
    )


def _tournament_won(won: Notice, home_id: int) -> str:
    who = bold(won.member)
    if won.number:
        told = _(
            "{name} wins the tournament, and a prize of {prize:chips}.", name=who, prize=won.number
        )
    else:
        told = _("{name} wins the tournament.", name=who)
    return f"🏆 {told} {_('Results: {channel:channel}', channel=home_id)}"


def ways_out(table: Table) -> list[Row]:
    """Draws the top row of a table's message, far from a playing thumb."""
    if not table.open:
        return []
    seated, cash = bool(table.seats), table.kind != Kind.TOURNAMENT
    return rows(
        button(_("Sit out"), "away", table.id, 0, enabled=seated) if table.started else None,
        button(_("Leave"), "leave", table.id, 0, enabled=seated) if cash else None,
        manage_button(table.id),
    )


def ways_in(table: Table) -> list[Button]:
    """Lists the buttons that get somebody dealt in. Everybody sees the same ones.

    One that is of no use just now is greyed if it holds a place for those after it.
    """
    if not table.open:
        return []
    cash, seats, orders = table.kind != Kind.TOURNAMENT, table.seats, table.orders
    buttons = []
    if orders.status.entry_open if orders.status else cash:
        night_id = table.manager.night_id if cash else None
        sit = ("join", night_id) if night_id else ("sit", table.id)
        room = not (table.list_full or table.closing)
        tone = Tone.QUIET if table.deals else Tone.GO
        buttons.append(button(_("Sit down"), *sit, tone=tone, enabled=room))
    if table.terms.rotation == Rotation.CHOICE and table.deals:
        buttons.append(pick_button(table.id))
    if cash and (not table.started or (orders.paused and table.phase == Phase.IDLE)):
        buttons.append(button(pgettext("verb", "Deal"), "deal", table.id, tone=Tone.MAIN))
    absent = any(seat.away or seat.leaving for seat in seats)
    busted = table.terms.rebuys and any(not seat.stack for seat in seats)
    if absent or busted:
        buttons.append(button(_("I'm back"), "back", table.id, enabled=absent))
    if busted:
        rebuy = _("Rebuy {amount:chips}", amount=table.terms.buy_in)
        buttons.append(button(rebuy, "rebuy", table.id))
    if table.started and sits_alone(table):
        buttons.append(practice_button())
    return buttons


def sits_alone(table: Table) -> bool:
    """Whether one player waits at a live cash table for a second."""
    live_cash = table.kind == Kind.CASH and not table.terms.pace.unwatched
    return live_cash and table.phase in (Phase.LOBBY, Phase.IDLE) and len(table.ready) == 1


def pick_button(table_id: int) -> Button:
    return button(_("Pick game…"), "games", table_id)


def practice_button() -> Button:
    return button(_("Practice"), "practice")


def stop_pings_button() -> Button:
    return button(_("Stop pings"), "ping", 0)


def ping_button() -> Button:
    return button(_("Ping me"), "ping", 1)
