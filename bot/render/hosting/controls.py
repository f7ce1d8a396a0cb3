"""Draws what `Manage…` opens on a game or a series, and the questions that it asks first."""

from collections.abc import Iterable, Sequence

from bot.actions.controls import GameControls, People, SeriesControls, is_paused
from bot.actions.lookup import AnyGame
from bot.actions.nights.night_changes import MAX_DELAY_S
from bot.core.pace import PaceKind
from bot.nights.night import Night
from bot.render.language import _, day, length, plain
from bot.render.manage_buttons import back_button
from bot.render.nights.schedule import list_entry
from bot.render.people import as_shown
from bot.render.screen import (
    MAX_CHOICES,
    Among,
    Button,
    Picker,
    Screen,
    Tone,
    button,
    call_id,
    lines,
    rows,
)
from bot.render.structure import terms_button
from bot.render.tables.table import title_of
from bot.storage.members import Member
from bot.tournaments.tournament import Tournament
from bot.typed.length import DAY, MINUTE, Length
from bot.typed.when import Repeat

_MORE_HANDS = [Length(deals=it) for it in (5, 10, 20, 40)]
_MORE_TIME = {
    PaceKind.LIVE: [Length(seconds=it * MINUTE) for it in (15, 30, 60, 120)],
    PaceKind.SLOW: [Length(seconds=it * DAY) for it in (1, 3, 7)],
}
_DELAYS = [Length(seconds=it * MINUTE) for it in (5, 10, 15, 30)]


def controls_screen(controls: GameControls | SeriesControls, told: str = "") -> Screen:
    """``told`` is what came of the last thing that the host did here."""
    if isinstance(controls, GameControls):
        return _game(controls, told)
    return _series(controls, told)


def closing_screen(game: AnyGame) -> Screen:
    """For all but a tournament that is under way."""
    if isinstance(game, Tournament):
        warning = _("Cancel the tournament? Every fee is refunded. This cannot be undone.")
    elif isinstance(game, Night):
        warning = _(
            "End the night? Each table finishes its hand, and everybody is cashed out. "
            "This cannot be undone."
        )
    else:
        warning = _(
            "Close the table? The hand is played out, and everybody is cashed out. "
            "This cannot be undone."
        )
    confirm = button(_("Confirm: end it"), "close", game.id, tone=Tone.STOP)
    return Screen.of(warning, (confirm, back_button(game.id)))


def kicking_screen(game: AnyGame, member: Member) -> Screen:
    """For all but a tournament that is under way."""
    if isinstance(game, Tournament):
        how = _("Any fee goes back to them, and they stay out until you let them back.")
    elif isinstance(game, Night) and game.upcoming:
        how = _("Their answer is dropped, and they stay out of this night until you let them back.")
    else:
        how = _("They finish the hand and are cashed out. They stay out until you let them back.")
    confirm = button(_("Confirm: kick"), "kick", game.id, member.id, tone=Tone.STOP)
    question = _("Kick {user:user}?", user=member.user_id)
    return Screen.of(lines(question, how), (confirm, back_button(game.id)))


def cohost_pickers(cohosts: Sequence[Member], *call: object) -> list[Picker | None]:
    """``call`` are the arguments that say what they host."""
    return [
        Picker(call_id("cohost", *call), _("Add a co-host"), Among.MEMBERS),
        _members(_("Remove a co-host"), cohosts, "drop-cohost", *call),
    ]


def picker(label: str, choices: Iterable[tuple[object, str]], *call: object) -> Picker | None:
    """None if there is nothing to choose."""
    offered = tuple((str(value), name) for value, name in choices)[:MAX_CHOICES]
    return Picker(call_id(*call), label, choices=offered) if offered else None


def member_name(member: Member) -> str:
    """For a picker, which shows no formatting."""
    name = as_shown(member.name).strip()
    return f"{name} ({member.username})" if name.casefold() != member.username.casefold() else name


def night_choices(nights: Iterable[Night]) -> list[tuple[str, str]]:
    return [(str(it.day.toordinal()), day(it.held_on, "MMMMEEEEd")) for it in nights]


def _game(controls: GameControls, told: str) -> Screen:
    game, tournament = controls.game, isinstance(controls.game, Tournament)
    heading = f"### {plain(game.plan.name if isinstance(game, Night) else title_of(game))}"
    if controls.ending:
        return Screen.of(lines(heading, told or _("It ends after this hand.")))
    paused = is_paused(game)
    pause = button(_("Play on") if paused else _("Pause"), "pause", game.id, int(not paused))
    unstarted = not (game.started or isinstance(game, Night))
    more = _MORE_HANDS if game.terms.length.deals else _MORE_TIME[game.terms.pace_kind]
    admit = Picker(call_id("admit", game.id), _("Let somebody enter late"), Among.MEMBERS)
    for_chips = not controls.practice
    return Screen.of(
        lines(heading, told),
        *rows(
            pause if controls.running else None,
            terms_button(game.id, game.terms) if unstarted else None,
            _end_button(game),
        ),
        _lengths(_("Play on for longer"), more, "extend", game.id)
        if controls.running and for_chips and not tournament
        else None,
        _delay(controls.night),
        admit if tournament and (game.started or game.terms.only) else None,
        *_kicks(game.id, controls.people),
        *(cohost_pickers(controls.people.cohosts, game.id, 0) if for_chips else ()),
    )


def _end_button(game: AnyGame) -> Button:
    if isinstance(game, Tournament):
        label = _("End tournament…") if game.started else _("Cancel tournament…")
    else:
        label = _("End night…") if isinstance(game, Night) else _("Close table…")
    return button(label, "ask-close", game.id, tone=Tone.STOP)


def _series(controls: SeriesControls, told: str) -> Screen:
    calendar, coming = controls.calendar, controls.coming
    session, night = calendar.session, calendar.announced
    single = session.plan.schedule.repeat == Repeat.ONCE
    cancel = _("Cancel night…") if single else _("Cancel series…")
    changes = (
        button(_("Edit…"), "edit-series", session.id),
        button(_("Move…"), "ask-move", session.id),
        terms_button(night.id, night.terms) if night else None,
    )
    return Screen.of(
        list_entry(calendar),
        told,
        *rows(*changes if coming else ()),
        None if single else picker(_("Skip a night"), night_choices(coming), "skip", session.id),
        picker(_("Bring a night back"), night_choices(calendar.skipped), "bring-back", session.id),
        _delay(controls.night),
        *(_kicks(night.id, controls.people) if night else ()),
        *cohost_pickers(controls.people.cohosts, session.id, 0),
        *rows(
            button(_("League…"), "manage-league", controls.league.id) if controls.league else None,
            button(cancel, "ask-cancel", session.id, tone=Tone.STOP) if session.active else None,
        ),
    )


def _delay(night: Night | None) -> Picker | None:
    if not night:
        return None
    left = [it for it in _DELAYS if night.delayed_s + (it.seconds or 0) <= MAX_DELAY_S]
    return _lengths(_("Delay the start"), left, "delay", night.id)


def _kicks(game_id: int, people: People) -> list[Picker | None]:
    return [
        _members(_("Kick a player"), people.playing, "ask-kick", game_id),
        _members(_("Let a kicked player back"), people.kicked, "let-back", game_id),
    ]


def _lengths(label: str, lengths: Iterable[Length], *call: object) -> Picker | None:
    return picker(label, ((it.typed, f"+ {length(it)}") for it in lengths), *call)


def _members(label: str, members: Sequence[Member], *call: object) -> Picker | None:
    """Too many for a list are searched for among the server's members."""
    if len(members) > MAX_CHOICES:
        return Picker(call_id(*call), label, Among.MEMBERS)
    return picker(label, ((it.user_id, member_name(it)) for it in members), *call)
