"""The CPU time of the daily challenge: 500 members in one day, and one more after a year of days.

Members play through the bot's own actions, as ``medium`` would with one move in five at random.
The year is that day's results copied to each day before it, with none of them cleared away.
"""

import asyncio
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from benchmarks.league import actor
from bot.actions.solo import challenge, games
from bot.actions.tables import computer_turns
from bot.core.transaction import Policy
from bot.leagues.challenge import HANDS
from bot.runtime.runner import Runner
from bot.storage import private_games
from bot.storage.database import Database
from bot.tables import duplicate, run_of_turns
from bot.tables.live_deal import Pack
from engine.players import Level, decide

SUNDAY_NOON = 1_800_187_200.0
SAMPLE = 10
STEPS = "a move", "finishing", "results", "going through a hand"


def run(quick):
    with TemporaryDirectory() as folder:
        yield from asyncio.run(Day(Path(folder, "challenge.db")).measure(50 if quick else 500))


class Day:
    def __init__(self, path):
        self.rng, self.times = Random(1), defaultdict(list)
        self.runner = Runner(
            Database(path),
            Policy(0, 0, 0, 1200),
            self.rng,
            lambda: SUNDAY_NOON,
            awake_since=lambda server: 0,
            shown_at=lambda table: 0,
            on_change=lambda record: None,
        )

    async def measure(self, members):
        await self.runner.database.open()
        try:
            with self.timed("choosing"):
                hands = [duplicate.choose_hand(self.rng) for _ in range(HANDS)]
            for user_id in range(1, members + 1):
                await self.play(actor(user_id), hands)
            figures = [self.whole_day(members)]
            first = await self.sample(members + 1)
            await self.runner.run(_copy_to_a_year)
            year = await self.sample(members + 1 + SAMPLE)
            with self.timed("clearing"):
                await self.runner.run(lambda tx: private_games.clear_old(tx.db, tx.now))
            return [
                *figures,
                *(
                    Figure(it, f"{first[it]:.1f} ms, after a year {year[it]:.1f} ms")
                    for it in STEPS
                ),
                Figure("clearing eleven months at once", f"{self.times['clearing'][0]:.0f} ms"),
            ]
        finally:
            await self.runner.close()

    def whole_day(self, members):
        seconds = {name: sum(it) / 1000 for name, it in self.times.items()}
        return Figure(
            f"{members} members in a day",
            f"{len(self.times['a move']) / members:.0f} moves each; "
            f"{seconds['choosing']:.1f} s to choose the hands, "
            f"{seconds['thinking']:.1f} s of replies and reviews "
            f"({fmean(self.times['thinking']):.1f} ms each), "
            f"{sum(seconds[it] for it in (*STEPS, 'other')):.1f} s of commands",
        )

    async def sample(self, first_id):
        self.times.clear()
        for user_id in range(first_id, first_id + SAMPLE):
            await self.play(actor(user_id), None)
        return {name: median(it) for name, it in self.times.items()}

    async def play(self, who, hands):
        async def command(step, action, *arguments, **more):
            with self.timed(step):
                return await self.runner.run_in(who.guild_id, action, who, *arguments, **more)

        game = await command("other", challenge.enter, hands)
        while len(game.lines) < HANDS:
            deal = game.deal
            at = game.table.id, deal.number
            if game.ungraded:
                with self.timed("thinking"):
                    line = duplicate.grade(Pack(deal.deck, deal.secret), deal.actions)
                step = "finishing" if deal.number == HANDS else "other"
                game = await command(step, games.grade, *at, line, may_post=True)
            elif deal.game.result:
                game = await command("other", games.next_hand, *at)
            elif game.table.computer_to_act:
                levels = computer_turns.levels(game.table)
                chance = run_of_turns.chance_for(deal.secret, deal.turn)
                with self.timed("thinking"):
                    actions = run_of_turns.choose(deal.game, deal.deck, levels, chance)
                game = await command("other", games.reply, *at, deal.turn, actions)
            else:
                game = await command("a move", games.act, *at, deal.turn, self.move(game))
        await command("results", challenge.results, game.challenge_id)
        await command("going through a hand", challenge.study, game.challenge_id, 1)

    def move(self, game):
        view = game.deal.game.view(game.seat)
        if self.rng.random() < 0.2:
            return self.rng.choice(view.options).action
        return decide(view, Level.MEDIUM, self.rng)

    @contextmanager
    def timed(self, step):
        started = time.process_time()
        yield
        self.times[step].append(1000 * (time.process_time() - started))


def _copy_to_a_year(tx):
    for back in range(1, 365):
        copy = tx.db.execute(
            """INSERT INTO challenges (guild_id, day, ends_at, hands)
               SELECT guild_id, date(day, -:back || ' days'), ends_at - :back * 86400, hands
               FROM challenges WHERE id = 1""",
            {"back": back},
        )
        tx.db.execute(
            """INSERT INTO challenge_results
               SELECT ?, member_id, points, over_par, streak, lines
               FROM challenge_results WHERE challenge_id = 1""",
            (copy.lastrowid,),
        )
