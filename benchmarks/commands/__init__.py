"""Every command, button, form and autocomplete, through the real bot, on two sizes of server.

Each is timed from its interaction to its answer, on a Discord with no delay. Beside that stand the
CPU time of the bot's main process, and the longest that it held its event loop, also in CPU time.
``script`` lists what is asked.
"""

import statistics
from itertools import chain
from typing import NamedTuple

from benchmarks import history
from benchmarks.commands import script
from benchmarks.commands.timing import Club, Time
from benchmarks.figure import Figure
from benchmarks.loopback.running import figures
from benchmarks.loopback.stage import open_stage
from bot.app import create_bot
from bot.settings import Settings

MAX_GROWTH = 3
"""Of the longest hold, on a server ten times the size."""


class Size(NamedTuple):
    deals: int
    members: int
    games: int
    """Open tables, and as many weekly sessions."""


def run(quick):
    return figures(measure, quick)


async def measure(folder, quick):
    deals, rounds = (500, 1) if quick else (10_000, 3)
    router = create_bot(Settings(database=folder / "unused.db")).parts.router
    commands = [it for top in router.commands for it in getattr(top, "commands", [top])]
    suggested = [(it.qualified_name, option) for it in commands for option in it.parameters]
    suggested = [(command, option.name) for command, option in suggested if option.autocomplete]
    yield Figure("servers", f"{deals:,} deals and 50 members, and ten times that")
    small = await _visit(folder / "small", Size(deals, 50, 2), rounds, suggested)
    yield Figure("timed", f"{len(small)} handlers, worst first: the large server, then the small")
    large = await _visit(folder / "large", Size(10 * deals, 500, 17), rounds, suggested)

    for name in sorted(large, key=lambda it: -_usual(large[it]).answer_ms):
        many, few = _usual(large[name]), _usual(small[name])
        value = (
            f"{many.answer_ms:.0f} ms, {few.answer_ms:.0f} ms; "
            f"CPU {many.cpu_ms:.0f} ms, {few.cpu_ms:.0f} ms; "
            f"holds {many.hold_ms:.1f} ms, {few.hold_ms:.1f} ms"
        )
        yield Figure(name, value)
    longest = [max(it.hold_ms for it in chain(*times.values())) for times in (large, small)]
    yield Figure(
        "the longest hold",
        f"{longest[0]:.1f} ms, {longest[1]:.1f} ms",
        f"at most {MAX_GROWTH} times as long on the large server",
        longest[0] <= MAX_GROWTH * longest[1],
    )
    registered = {f"/{it.qualified_name}" for it in commands} | router.handlers.keys()
    missing = sorted(registered - {name.partition(" (")[0] for name in large})
    yield Figure("not in the script", ", ".join(missing) or "none", "none", not missing)


async def _visit(folder, size, rounds, suggested):
    folder.mkdir()
    pauses = {"deal_pause": 1, "run_out_pause": 0.05, "computer_pause": 0.05}
    async with open_stage(folder, backups_kept=0, **pauses) as stage:
        history.copy_server(stage.database, size.deals, size.members)
        club = await Club.open(stage, suggested)
        await script.furnish(club, size.games)
        for _ in range(rounds):
            for scene in script.SCENES:
                await scene(club.in_new_channel())
        await script.once(club.in_new_channel())
        assert not stage.errors, stage.errors[0]
        assert "held" in stage.log, "the probe saw nothing"
        return club.times


def _usual(times):
    """The median times, and the longest hold."""
    answers, cpus, holds = zip(*times, strict=True)
    return Time(statistics.median(answers), statistics.median(cpus), max(holds))
