"""The list of a member's own games."""

from bot.actions.tables.slow_play import OwnGame, Standing
from bot.render.language import N_, _, ngettext
from bot.render.screen import Screen, lines

MAX_LISTED = 30

_LINES = {
    Standing.TO_ACT: N_("{channel:channel} · **your turn**: the clock runs out {at:R}"),
    Standing.AWAY: N_("{channel:channel} · you are sitting out"),
    Standing.NO_CHIPS: N_("{channel:channel} · you have no chips"),
    Standing.PLAYING: N_("{channel:channel} · waiting for others"),
    Standing.NOT_STARTED: N_("{channel:channel} · not started yet"),
    Standing.WAITING_LIST: N_("{channel:channel} · you are on the waiting list"),
}


def games_screen(games: list[OwnGame]) -> Screen:
    if not games:
        return Screen.of(_("You are in no game in this server. `/stud open` starts one."))
    told = [_LINES[it.standing](channel=it.channel_id, at=it.deadline) for it in games[:MAX_LISTED]]
    if more := len(games) - len(told):
        told.append(ngettext("And {count} more game.", "And {count} more games.", more))
    return Screen.of(lines(f"## {_('Your games')}", *told))
