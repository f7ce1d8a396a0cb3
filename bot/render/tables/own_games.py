"""The list of a member's own games."""

from bot.actions.tables.slow_play import OwnGame, Urgency
from bot.render.language import N_, _, ngettext
from bot.render.screen import Screen, lines

MAX_LISTED = 30

_LINES = {
    Urgency.TO_ACT: N_("{channel:channel} · **your turn**: the clock runs out {at:R}"),
    Urgency.AWAY: N_("{channel:channel} · you are sitting out"),
    Urgency.NO_CHIPS: N_("{channel:channel} · you have no chips"),
    Urgency.PLAYING: N_("{channel:channel} · waiting for others"),
    Urgency.NOT_STARTED: N_("{channel:channel} · not started yet"),
    Urgency.WAITING_LIST: N_("{channel:channel} · you are on the waiting list"),
    Urgency.ENTERED: N_("{channel:channel} · you have entered **{name:text}** on {at:F}"),
    Urgency.GOING: N_("{channel:channel} · you are going to **{name:text}** on {at:F}"),
}


def games_screen(games: list[OwnGame]) -> Screen:
    if not games:
        return Screen.of(
            _("You are not playing anywhere in this server. `/stud open` opens a table.")
        )
    return Screen.of(lines(f"## {_('Your tables and nights')}", *game_lines(games, MAX_LISTED)))


def game_lines(games: list[OwnGame], most: int) -> list[str]:
    told = [
        _LINES[it.urgency](channel=it.channel_id, at=it.deadline, name=it.name)
        for it in games[:most]
    ]
    if more := len(games) - len(told):
        told.append(ngettext("And {count} more.", "And {count} more.", more))
    return told
