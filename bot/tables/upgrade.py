"""Rewrites a table's JSON of an earlier version as the next one has it."""

from bot.stored import Json


def from_version_5(state: Json) -> None:
    finished = state["deal"].pop("finished") if state["deal"] else True
    started, idle_since, deals_left = map(state.pop, ("started", "idle_since", "deals_left"))
    if not state["open"]:
        phase = "closed"
    elif not finished:
        phase = "dealing"
    elif not started:
        phase = "lobby"
    else:
        phase = "break" if idle_since is None else "idle"
    orders = ("paused", "held", "ending", "ends_at", "reserved", "barred")
    state.update(
        opener=state["host"],
        phase=phase,
        phase_since=idle_since or state["clock_at"],
        manager={name: state.pop(name) for name in ("night_id", "tournament_id")},
        orders={
            **{name: state.pop(name) for name in orders},
            "last_deal": None if deals_left is None else state["deals"] + deals_left,
            "status": state.pop("stage"),
        },
        clock={
            "started_at": state.pop("clock_at"),
            **{name: state.pop(name) for name in ("deadline", "nudged")},
        },
    )
    if state["kind"] == "practice":
        state["name"] = ""  # it held the host's name, in English
