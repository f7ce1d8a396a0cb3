"""Descriptions of the ``/session`` commands."""

from bot.render.commands import OptionText, described, option_texts
from bot.render.commands.options import TABLE_OPTIONS
from bot.render.language import N_
from bot.typed.when import Repeat

_WHICH = N_("Its name, if there are several")
_PLAN = option_texts(
    when=N_("The day and time, such as friday 8pm, 5 March 20:00 or every friday 8-11pm EST"),
    length=TABLE_OPTIONS["length"],
    repeat=OptionText(
        N_("How often (once)"),
        {
            Repeat.ONCE: N_("once"),
            Repeat.DAILY: N_("daily"),
            Repeat.WEEKDAYS: N_("weekdays"),
            Repeat.WEEKLY: N_("weekly"),
            Repeat.FORTNIGHTLY: N_("every two weeks"),
            Repeat.MONTHLY: N_("monthly"),
        },
    ),
    timezone=N_("A city or zone, such as London (the server's)"),
    name=N_("What to call it (Poker night)"),
    role=N_("A role to ping with each night's reminder"),
    league=N_("The league that its nights count in, or none (the server's season)"),
)
_TERMS = {name: it for name, it in TABLE_OPTIONS.items() if name not in _PLAN}

SCHEDULE = described(N_("Plan a poker night, once or as a series"), **_PLAN, **_TERMS)
EDIT = described(
    N_("Host: change a session, from its next night on"),
    session=_WHICH,
    **_PLAN | option_texts(when=N_("A new hour or day, such as 9pm or saturday. The rest stays")),
    no_role=N_("Stop pinging a role"),
    **_TERMS,
)
SKIP = described(
    N_("Host: leave out one night"),
    session=_WHICH,
    date=N_("Which night, such as 12 March (the next)"),
)
UNSKIP = described(
    N_("Host: bring back a night that was skipped"),
    session=_WHICH,
    date=N_("Which night, such as 12 March (the soonest)"),
)
MOVE = described(
    N_("Host: move one night, and keep its answers"),
    when=N_("Its new hour or day, such as 9pm or saturday"),
    session=_WHICH,
    date=N_("Which night, such as 12 March (the next)"),
)
CANCEL = described(N_("Host: end a session, with all its nights to come"), session=_WHICH)
LIST = described(N_("The nights that are planned in this server"))
RESULTS = described(
    N_("The results of a night"),
    session=N_("Its name, and its date for an earlier night (the latest)"),
)
