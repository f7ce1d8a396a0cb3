"""Members who play private practice or the daily challenge, and tap again when nothing comes."""

import asyncio
import json
from contextlib import suppress

from benchmarks.loopback import leaks
from benchmarks.loopback.players import until
from bot.tables.private_game import FORMAT
from loopback.model import EPHEMERAL, UPDATE

THINK_S = 0.1
MOVES = {"f": 1, "cc": 6, "pb": 6, "cbr": 1}
"""How much each verb is liked."""


class PrivatePlayers:
    """They share a channel in a server of its own, and every message there is checked for leaks."""

    def __init__(self, stage):
        self._stage, self._world, self._rng = stage, stage.world, stage.players.rng
        self._channel = stage.channel()
        self._playing, self._chosen, self._clicks = [], {}, []
        self._answered = set()
        self.checked, self.leaks = 0, []
        stage.world.watchers.append(self._see)

    def start(self, command, **options):
        """One more player. When they finish the challenge, a new member takes their place."""
        self._playing.append(asyncio.create_task(self._play(command, options)))

    async def stalled(self, patience_s=60):
        """How many make no move from now on."""
        self._answered.clear()
        with suppress(TimeoutError):
            await until(lambda: len(self._answered) == len(self._playing), patience_s)
        return len(self._playing) - len(self._answered)

    async def stop(self):
        for task in self._playing:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    @property
    def acknowledged(self):
        """The ids of the moves that were answered with the redrawn game."""
        return {it.custom_id for it in self._clicks if it.answer == UPDATE}

    @property
    def lost(self):
        stored = {
            f"own-act:{table_id}:{number}:{turn}:{verb}:{to}"
            for table_id, number, actions in self._stored_hands()
            for turn, (verb, to) in enumerate(actions)
        }
        return self.acknowledged - stored

    @property
    def finished(self):
        """How many have a result in the challenge."""
        return self._stage.sql("SELECT count(*) FROM challenge_results")[0][0]

    @property
    def boards(self):
        """How often the challenge's results are posted."""
        return sum("challenge" in it.buttons.values() for it in self._channel.public)

    async def _play(self, command, options):
        person = self._stage.players.person()
        while True:
            await asyncio.sleep(THINK_S)
            message, offered = self._offered(person)
            if moves := [it for it in offered if it.startswith("own-act:")]:
                self._clicks.append(click := self._world.click(person, message, self._pick(moves)))
                if (await click).answer == UPDATE:
                    self._answered.add(asyncio.current_task())
            elif onward := [it for it in offered if it.startswith("own-next:")]:
                await self._world.click(person, message, onward[0])
            else:  # with a new member, since starting afresh would drop the last one's game
                person = self._stage.players.person()
                if (await self._world.command(person, self._channel, command, **options)).answer:
                    with suppress(TimeoutError):  # the bot was killed while it was thinking
                        await until(lambda who=person: self._offered(who)[0], 30)

    def _offered(self, person):
        for message in reversed(self._channel.seen_by(person)):
            if message.flags & EPHEMERAL and message.buttons:
                return message, list(message.buttons.values())
        return None, []

    def _pick(self, moves):
        """The same move at each try, or an answer would not tell which one was taken."""
        (move,) = self._rng.choices(moves, [MOVES[it.split(":")[4]] for it in moves])
        return self._chosen.setdefault(tuple(moves), move)

    def _games(self, user_id=0):
        """A member's, or everybody's."""
        sql = """SELECT state FROM private_games JOIN members ON members.id = member_id
                 WHERE ? IN (0, user_id)"""
        return [FORMAT.load(state) for (state,) in self._stage.sql(sql, user_id)]

    def _stored_hands(self):
        sql = "SELECT table_id, number, actions FROM deals WHERE guild_id = ?"
        for table_id, number, actions in self._stage.sql(sql, self._channel.guild_id):
            yield table_id, number, json.loads(actions)
        for game in self._games():
            yield game.table.id, game.deal.number, game.deal.actions
            for number, line in enumerate(game.lines, 1):
                yield game.table.id, number, line.actions

    def _see(self, message):
        """A private message is held against its reader's game, and a public one against all."""
        if message.channel is not self._channel:
            return
        text = leaks.text_of([message.content, message.components])
        reader = int(message.cause.user["id"]) if message.flags & EPHEMERAL else 0
        for game in self._games(reader):
            for owner, card in leaks.live_secrets(game.deal):
                self.checked += 1
                if reader != owner and leaks.names(text, card):
                    self.leaks.append(text)
