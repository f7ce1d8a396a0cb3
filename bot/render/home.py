"""The ways in: the welcome, the home screen, the price of a seat, and stud in three lines."""

from bot.actions.gate import Who
from bot.actions.home import Home
from bot.actions.solo.challenge import Progress
from bot.actions.tables.quick_play import Offer
from bot.core.terms import Format
from bot.history.format import Kind
from bot.leagues.challenge import HANDS
from bot.nights.night import Night
from bot.render import terms
from bot.render.language import _, ngettext, pgettext
from bot.render.messages import say
from bot.render.screen import FELT, Button, Screen, Tone, button, lines, rows, small
from bot.render.tables.own_games import game_lines
from bot.render.tables.status import practice_button
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament
from engine.rules import MAX_PLAYERS

MAX_LISTED = 5


def welcome_screen() -> Screen:
    return Screen.of(
        lines(
            f"## {_('Five-Card Stud')}",
            _("I deal poker for play money: one card down, four up. Everybody starts with chips."),
            small(_("`/poker` shows what is on, in any channel.")),
        ),
        (_play_button(), practice_button(), _learn_button()),
        (button(_("More…"), "home"), set_up_button()),
        accent=FELT,
    )


def home_screen(home: Home) -> Screen:
    def offer(who: Who, it: Button) -> Button | None:
        return it if who in home.rights else None

    own_nights = {it.deadline for it in home.own_games[:MAX_LISTED] if it.name}
    night = home.next_night
    now = lines(
        *game_lines(home.own_games, MAX_LISTED),
        *map(_game_line, home.other_games[:MAX_LISTED]),
        _night_line(night) if night and night.starts_at not in own_nights else None,
    )
    return Screen.of(
        lines(f"## {_('Five-Card Stud')}", now or _("No table is open just now.")),
        lines(
            _challenge_line(home.challenge) if home.challenge else None,
            _chips_line(home),
            small(say(home.obstacle)) if home.obstacle else None,
        ),
        *rows(
            _play_button() if home.can_play else None,
            offer(Who.PLAYERS, practice_button()),
            _learn_button(),
        ),
        *rows(
            button(_("Daily challenge"), "challenge") if home.challenge else None,
            button(_("Daily refill"), "refill") if home.can_refill else None,
            button(_("Help"), "rules"),
        ),
        *rows(
            *(
                button(_("Standings: {league}", league=it.name), "standings", it.id)
                for it in home.leagues[:MAX_LISTED]
            )
        ),
        *rows(
            offer(Who.OPENERS, button(_("New table…"), "new", "table")),
            offer(Who.PLANNERS, button(_("New night…"), "new", "night")),
        ),
        *rows(
            offer(Who.PLANNERS, button(_("New league…"), "new", "league")),
            offer(Who.ADMINS, set_up_button()),
        ),
        accent=FELT,
    )


def price_screen(offer: Offer) -> Screen:
    amount = offer.price.amount
    if offer.terms.format == Format.TOURNAMENT:
        told = _(
            "This is a tournament. The entry fee is **{amount:chips}**, and you play until you "
            "are out or have won.",
            amount=amount,
        )
        label = _("Enter for {amount:chips}", amount=amount)
    else:
        told = _(
            "The buy-in at this table is **{amount:chips}**. Your stack goes back to your wallet "
            "when you leave.",
            amount=amount,
        )
        label = _("Sit down with {amount:chips}", amount=amount)
    return Screen.of(
        lines(told, small(terms.game_line(offer.terms))),
        (button(label, "play-for", *offer.price, tone=Tone.GO),),
    )


def learn_screen() -> Screen:
    title = _("Stud for a hold'em player")
    three_lines = _(
        "- Hands rank as in hold'em, but no cards are shared: you get five of your own.\n"
        "- Only your first card is hidden. The other four come face up, with betting after each.\n"
        "- There are no blinds. Everybody antes, and the lowest up-card makes a small forced bet."
    )
    return Screen.of(
        lines(f"## {title}", three_lines),
        (button(_("Deal me in"), "lesson", tone=Tone.GO), button(_("Rules"), "rules")),
    )


def set_up_button() -> Button:
    return button(_("Set up"), "setup")


def _play_button() -> Button:
    return button(pgettext("button", "Play"), "play", tone=Tone.GO)


def _learn_button() -> Button:
    return button(_("Learn"), "learn")


def _game_line(game: Table | Tournament) -> str:
    values = {"channel": game.channel_id, "amount": game.terms.buy_in}
    if isinstance(game, Tournament):
        return ngettext(
            "{channel:channel} · tournament, {count} player, entry fee {amount:chips}",
            "{channel:channel} · tournament, {count} players, entry fee {amount:chips}",
            len(game.left),
            **values,
        )
    if game.kind == Kind.PRACTICE:
        return _("{channel:channel} · practice, with free chips", channel=game.channel_id)
    return _(
        "{channel:channel} · {taken} of {seats} seats taken, buy-in {amount:chips}",
        taken=len(game.seats),
        seats=MAX_PLAYERS,
        **values,
    )


def _night_line(night: Night) -> str:
    return _(
        "{channel:channel} · next night: **{name:text}** on {at:F}",
        channel=night.channel_id,
        name=night.plan.name,
        at=night.starts_at,
    )


def _challenge_line(today: Progress) -> str:
    if today.finished:
        return _("You have played today's challenge.")
    if today.hands:
        return _("Today's challenge: {played} of {hands} played.", played=today.hands, hands=HANDS)
    return _("Today's challenge: five hands, the same for everybody.")


def _chips_line(home: Home) -> str:
    wallet, on_tables = home.balance
    if on_tables:
        return _(
            "Your chips: **{wallet:chips}**, and {on_tables:chips} in play",
            wallet=wallet,
            on_tables=on_tables,
        )
    return _("Your chips: **{wallet:chips}**", wallet=wallet)
