"""The pings about a night that is still to come: news of each change, and its reminder."""

from dataclasses import replace

from bot.core.terms import Format
from bot.nights.night import REMINDER_S, News, Night, Notice, Reminder
from bot.render.language import N_, _
from bot.render.nights import fixtures
from bot.render.pings import pings
from bot.render.screen import Post, Row, button, lines, rows, small

_NEWS = {
    News.MOVED: N_("**{name:text}** has moved to {at:F}."),
    News.OFF: N_("**{name:text}** on {at:D} is skipped."),
    News.BACK: N_("**{name:text}** on {at:F} is back on. Earlier answers still count."),
    News.LAPSED: N_(
        "**{name:text}** has changed since you entered, so you are no longer entered. Nothing was "
        "charged. To play on {at:F}, press `Enter` on its announcement."
    ),
    News.NOW_A_TOURNAMENT: N_(
        "**{name:text}** on {at:F} is now a tournament. To play, press `Enter` on its announcement."
    ),
    News.QUALIFIED: N_("You have qualified for **{name:text}** on {at:F}. Press `Enter` to play."),
    News.DROPPED: N_("The standings have changed, and you are no longer in **{name:text}**."),
    News.KICKED: N_("The host has taken you out of **{name:text}** on {at:D}."),
    News.LET_BACK: N_(
        "The host has let you back into **{name:text}**. To play, answer its announcement."
    ),
}
_NOW_CASH = N_(
    "**{name:text}** on {at:F} is now played at cash tables, so you are no longer entered. Press "
    "`Going` on its announcement to have a seat held."
)
_NO_WEEK = N_("**{name:text}** on {at:D} is called off, as its league has no more nights.")
_FINAL_WAITS = N_(
    "**{name:text}** has to wait, as its league has more nights to play. I announce it again "
    "after the last."
)


def notice_posts(night: Night) -> list[Post]:
    posts = [post for it in night.announcement.notices for post in _notice(night, it)]
    if reminder := night.reminding.sent:
        posts += _reminder(night, reminder)
    return while_true(posts)


def while_true(posts: list[Post]) -> list[Post]:
    """Have these deleted once they are no longer called for, so that no old time stays on show."""
    return [replace(it, fleeting=True, lasting=True) for it in posts]


def _notice(night: Night, notice: Notice) -> list[Post]:
    sentence = _NEWS[notice.news]
    if notice.news == News.OFF and not night.skipped:
        sentence = _FINAL_WAITS if night.plan.final else _NO_WEEK
    elif notice.news == News.LAPSED and night.terms.format == Format.CASH:
        sentence = _NOW_CASH
    reminds = notice.news in (News.MOVED, News.BACK) and notice.at >= night.starts_at - REMINDER_S
    text = sentence(name=night.plan.name, at=night.starts_at)
    below = _check_in(night) if reminds else []
    posts = pings(f"notice {notice.number}", text, notice.user_ids, None, below)
    return [replace(it, fixed=notice.news != News.KICKED) for it in posts]  # it follows a move


def _reminder(night: Night, sent: Reminder) -> list[Post]:
    """Its countdown gives way to the plain time when the night opens."""
    title, at, number = night.plan.name, night.starts_at, night.reminding.number
    if not (night.upcoming or night.running):
        return []
    spent = night.running and sent.at < at
    if spent:
        text = _("A reminder of **{name:text}** on {at:F}.", name=title, at=at)
    elif sent.at < at:
        text = _("**{name:text}** starts {at:R}.", name=title, at=at)
    else:
        text = _("**{name:text}** is starting.", name=title)
    posts = []
    if sent.user_ids or sent.role_id:
        how = _("Not entered yet? Press `Enter` on the announcement.")
        entering = night.upcoming and night.terms.format == Format.TOURNAMENT
        text = lines(text, small(fixtures.week(night.plan), how if entering else None))
        calls = pings(f"reminder {number}", text, sent.user_ids, sent.role_id, _check_in(night))
        posts += [replace(it, fixed=not spent) for it in calls]
    if sent.cannot_pay and night.upcoming:
        text = _(
            "Your wallet cannot cover the fee of {fee:chips} for **{name:text}**. To be dealt in, "
            "try `/chips daily` before the start.",
            name=title,
            fee=night.terms.buy_in,
        )
        posts += pings(f"cannot pay {number}", text, sent.cannot_pay)
    return posts


def _check_in(night: Night) -> list[Row]:
    waiting = night.entered and not night.started
    return rows(button(_("I'm here"), "here", night.id) if waiting else None)
