"""Tells each member, once, of a change to a night that bears on their plans.

Commands only change the night. ``catch_up`` compares it with what the channel was last told, so no
way of changing it can leave anybody untold, or an entry standing on terms that were not agreed.
"""

from collections.abc import Iterable

from bot.core.terms import Format
from bot.core.transaction import Transaction
from bot.nights import entries
from bot.nights.night import News, Night, Notice, Told
from bot.nights.session import Answer
from bot.storage.members import Member
from bot.tournaments.tournament import Tournament

STILL_HERE_S = 3600
"""`I'm here` holds through a change of start, if the new one is no further off than this."""

MAX_NOTICES = 20
"""Of one night at a time. The oldest make way."""

_OPPOSITES = ({News.KICKED, News.LET_BACK}, {News.QUALIFIED, News.DROPPED})
_UNDATED = (News.KICKED, News.LET_BACK, News.DROPPED)
"""These stay true when the night moves or is off."""


def catch_up(tx: Transaction, night: Night) -> None:
    if not (told := night.announcement.told):
        return
    if night.on or night.running:
        _tell_changes(tx, night, told)
    elif told.off_since is None:
        _forget_dated(night)
        tell(tx, night, News.OFF, _audience(tx, night, told))
        told.off_since = tx.now


def tell(tx: Transaction, night: Night, news: News, user_ids: Iterable[int]) -> None:
    """It takes the place of a notice that said the opposite to the same members."""
    announcement, users = night.announcement, list(user_ids)
    announcement.notices_sent += 1
    standing = [
        it
        for it in announcement.notices
        if not ({it.news, news} in _OPPOSITES and set(it.user_ids) <= set(users))
    ]
    notice = Notice(announcement.notices_sent, news, users, tx.now)
    announcement.notices = [*standing, notice][-MAX_NOTICES:]


def told_since(night: Night, since: float) -> set[int]:
    """The users who have had a notice of its start since then."""
    dated = [it for it in night.announcement.notices if it.news not in _UNDATED]
    return {user_id for it in dated if it.at >= since for user_id in it.user_ids}


def forget_stale(night: Night) -> None:
    """As it opens or ends. Word that it is off stays true."""
    if night.announcement.told and night.announcement.told.off_since is None:
        _forget_dated(night)


def _tell_changes(tx: Transaction, night: Night, told: Told) -> None:
    """Each member gets the first notice that fits them, as all but one give the start."""
    back, moved = told.off_since is not None, night.starts_at != told.starts_at
    finalists = _users(night.plan.fixture.finalists if night.plan.fixture else [])
    outdated = entries.outdated(night, tx.now) if night.ahead else []
    converted = told.terms.format == Format.CASH and night.terms.format == Format.TOURNAMENT
    lapsed = [it for it in outdated if it in night.entered or not finalists]
    if back or moved:  # their earlier notice names the old start, and goes
        lapsed += night.answered(Answer.LAPSED)
    notices = {
        News.DROPPED: [it for it in told.finalists if it not in finalists],
        News.QUALIFIED: [it for it in finalists if it not in told.finalists],
        News.LAPSED: _users(lapsed),
        News.NOW_A_TOURNAMENT: _users(night.expected) if converted else [],
    }
    entries.lapse(night, outdated)
    if back or moved:
        _start_afresh(tx, night)
    elif night.terms.format != told.terms.format:  # so the button that these name has gone
        stale, standing = (News.LAPSED, News.NOW_A_TOURNAMENT), night.announcement.notices
        night.announcement.notices = [it for it in standing if it.news not in stale]
    reached: set[int] = set()
    for news, user_ids in notices.items():
        if untold := [it for it in user_ids if it not in reached]:
            tell(tx, night, news, untold)
            reached.update(untold)
    others = [it for it in _audience(tx, night, told) if it not in reached]
    if (back or moved) and (others or not reached):
        tell(tx, night, News.BACK if back else News.MOVED, others)
    night.announcement.told = Told(night.starts_at, night.terms, finalists)


def _start_afresh(tx: Transaction, night: Night) -> None:
    _forget_dated(night)
    if night.ahead:
        night.remind_afresh()
    if night.starts_at > tx.now + STILL_HERE_S:
        night.announcement.here = []


def _forget_dated(night: Night) -> None:
    announcement = night.announcement
    announcement.notices = [it for it in announcement.notices if it.news in _UNDATED]


def _audience(tx: Transaction, night: Night, told: Told) -> list[int]:
    """Those who mean to come, any who have paid in its lobby, and finalists yet to answer."""
    lobby = tx.get(Tournament, night.seating.tournament_id or 0)
    entrants = [it.member for it in lobby.entrants] if lobby else []
    declined = _users(night.answered(Answer.NO))
    finalists = [it for it in told.finalists if it not in declined]
    return list(dict.fromkeys([*_users([*night.expected, *entrants]), *finalists]))


def _users(members: Iterable[Member]) -> list[int]:
    return [it.user_id for it in members if it.user_id]
