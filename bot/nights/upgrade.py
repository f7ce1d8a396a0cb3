"""Rewrites the JSON of sessions and nights that earlier versions stored."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.core.record import LINGER_S
from bot.stored import Json

# The part that each of version 5's keys has gone to.
_PARTS = {
    "announcement": "rsvps skips moves event_id",
    "reminding": "asked_at interested reminder role_pinged",
    "seating": "opened_at called holds held_since tournament_id tables channels tables_opened "
    "tables_lost threads",
    "orders": "barred paused ends_at ending",
    "countdown": "deals_left extensions warned last_call",
    "closing": "outcome ended_at next_at also_missed sheet",
}


def night_from_5(state: Json) -> None:
    for part, names in _PARTS.items():
        state[part] = {name: state.pop(name) for name in names.split()}
    opened = "gathering" if state["seating"]["opened_at"] else "announced"
    state["phase"] = "playing" if state.pop("started") else opened
    if state["closing"]["outcome"]:
        state["phase"] = "over"
    else:
        state["closing"] = None
    zone = ZoneInfo(state["plan"]["schedule"]["zone"])
    state["day"] = str(datetime.fromtimestamp(state["starts_at"], UTC).astimezone(zone).date())


def night_from_6(state: Json) -> None:
    """A delay becomes a move, and the channel is taken to know of the night as it stands."""
    announcement, plan = state["announcement"], state["plan"]
    state["reminding"]["number"] = announcement.pop("moves")
    announcement.pop("restored", None)
    for rsvp in announcement["rsvps"]:
        if rsvp.get("entry"):
            rsvp["entry"]["starts_at"] = state["starts_at"]
    deal_at = state["seating"].pop("deal_at", None)
    if deal_at and state["phase"] in ("announced", "gathering"):
        delayed_s = deal_at - state["starts_at"]
        state.update(starts_at=deal_at, delayed_s=delayed_s, moved=delayed_s > 0)
        state["seating"]["on_time"] = True
    finalists = [it["user_id"] for it in (plan.get("fixture") or {}).get("finalists", [])]
    announcement["told"] = {
        "starts_at": state["starts_at"],
        "terms": plan["terms"],
        "finalists": [it for it in finalists if it],
    }
    if closing := state["closing"]:
        del closing["next_at"]
        if closing["outcome"] in ("skipped", "deferred", "no_week"):
            closing["outcome"] = "withdrawn"


def session_from_6(state: Json) -> None:
    """Its skips, moves and kept answers wait in ``old_changes`` to be made into nights."""
    skips, moves, answers = state.pop("skips"), state.pop("moves", {}), state.pop("answers", {})
    state.pop("restored", None)
    state["past"] = [day for day, at in moves.items() if at <= state["after"]]
    state["old_changes"] = [
        {"day": day, "moved_to": moves.get(day), "skipped": day in skips, "rsvps": answers.get(day)}
        for day in sorted({*skips, *moves, *answers} - set(state["past"]))
    ]
    if skips and not (state["open"] or state.get("cancelled") or state["unreachable"]):
        # Open again for the hour in which the skip can be undone.
        state.update(open=True, finished=True, skipped_at=state["due_at"] - LINGER_S)
    schedule = state["plan"]["schedule"]
    schedule["zone_known"] = (schedule["zone"], schedule["repeat"]) != ("UTC", "once")
