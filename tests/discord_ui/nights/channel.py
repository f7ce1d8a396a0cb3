"""Checks what a channel says of its coming nights against `/session list` and the events."""

import re
from collections import Counter
from datetime import datetime
from typing import NamedTuple

from tests.discord_ui.nights.evening import events
from tests.room import text_of

_TIME = re.compile(r"<t:(\d+):[fFRtD]>")
_NEWS = re.compile(
    "has moved|is skipped|is back on|no longer entered|is now a|is cancelled"
    "|taken you out|let you back"
)


async def listed(room):
    """By each series' name: its coming starts, its later moves, and its entry in the list."""
    found = {}
    for entry in re.split(r"(?m)^(?=\*\*.*\*\* in <#)", await room.run(room.admin, "session list")):
        if name := re.match(r"\*\*(.*)\*\* in <#", entry):
            found[name[1]] = [int(it) for it in _TIME.findall(entry)], entry
    return found


async def check_agreement(room):
    """Every time still to come that a message gives for a night is one that the list gives."""
    series, now = await listed(room), room.env.now().timestamp()
    nights = room.records("night")
    names = {it.plan.name.replace("_", r"\_"): it for it in nights}
    announced = Counter()
    for text in map(text_of, room.public()):
        name = re.match(r"(?:<@&?\d+> )*(?:A reminder of )?(?:\*\*|## )([^*\n]+)", text)
        if not name or not (name[1] in series or name[1] in names) or "is open" in text:
            continue
        starts, entry = series.get(name[1], ([], ""))
        times = [int(it) for it in _TIME.findall(text)]
        if "I remind you" in text:
            announced[name[1]] += 1
            assert set(times) <= set(starts), (text, entry)
            for fact in r"not on [^\n·]*\w", r"Not at the usual time: [^\n]*":
                assert bool(re.search(fact, text)) <= bool(re.search(fact, entry)), (text, entry)
            assert set(starts[-1:]) <= set(times), (text, entry)
        elif "is skipped" in text:
            assert not set(times) & set(starts[:1]), (text, entry)
        elif re.search(
            "has moved|is back on|no longer entered|is now a|\\*\\* starts|· open", text
        ):
            hidden = [round(it.starts_at) for it in nights if it.on and not it.upcoming]
            assert {it for it in times if it > now} <= {*starts, *hidden}, (text, entry)
            assert "** starts" not in text or times[0] > now - 1 or _locked_out(nights), text
    assert max(announced.values(), default=1) == 1
    for event in events(room):
        at = datetime.fromisoformat(event.scheduled_start_time).timestamp()
        assert at <= now or at in series[event.name][0] or _in_lobby(nights, at), event
    for night in nights:
        others = [it for it in nights if it.session_id == night.session_id and it.ahead and it.on]
        assert not night.upcoming or all(night.starts_at <= it.starts_at for it in others)


class Plan(NamedTuple):
    starts_at: float
    on: bool
    format: str
    entered: bool


def plans(room):
    """What each member who means to come has been led to expect, by night and user."""
    return {
        (it.id, member.user_id): Plan(it.starts_at, it.on, it.terms.format, member in it.entered)
        for it in room.records("night")
        for member in it.expected
        if it.ahead
    }


def told_since(room, request):
    """How many pings each user has had about their plans, from that request on."""
    posts = [it for it in room.env.http_requests[request:] if it.method == "POST"]
    sent = [it.json for it in posts if it.path.endswith("/messages") and it.json]
    news = [it for it in sent if _NEWS.search(it.get("content") or "")]
    return Counter(int(user) for it in news for user in it["allowed_mentions"].get("users", []))


def check_told_once(room, before, request):
    """After one command: just those whose plans it changed were pinged, at most once a night."""
    after, changed = plans(room), Counter()
    for (night_id, user_id), was in before.items():
        now = after.get((night_id, user_id), was._replace(on=False))
        if now != was and (was.on or now.on):
            changed[user_id] += 1
    told = told_since(room, request)
    assert told.keys() == changed.keys() and told <= changed, (told, changed, room.text())


def _locked_out(nights):
    return any(it.hidden_since for it in nights)


def _in_lobby(nights, at):
    return any(it.running and it.starts_at == at for it in nights)
