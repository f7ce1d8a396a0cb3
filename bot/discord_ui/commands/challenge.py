"""``/stud challenge``: the day's five hands, their results, and going through them afterwards."""

from random import Random

from bot.actions.solo import challenge
from bot.discord_ui.commands import private_games
from bot.discord_ui.commands.context import Answer, Context
from bot.discord_ui.commands.routes import Routes
from bot.leagues.challenge import HANDS
from bot.render.language import N_
from bot.render.screen import Screen
from bot.render.solo.challenge import results_screen, study_screen
from bot.storage.challenges import Challenge
from bot.tables import duplicate
from bot.tables.private_game import PrivateGame
from engine.players.review import review

routes = Routes()


@routes.command("stud challenge", N_("Play today's five hands: the same cards for everybody"))
@routes.button("challenge")
async def play_challenge(ctx: Context) -> None:
    entered = await ctx.run(challenge.enter) or await _enter_first(ctx)
    if isinstance(entered, PrivateGame):
        await private_games.show(ctx, entered, ctx.private)
    else:
        await ctx.private(await _results(ctx, entered.id))


async def _enter_first(ctx: Context) -> PrivateGame | Challenge:
    """Choose the day's hands. Whoever asks meanwhile waits, and finds them chosen."""
    ctx.release()
    async with ctx.background:
        hands = None
        while not (entered := await ctx.run(challenge.enter, hands)):
            sources = [Random(ctx.rng.getrandbits(256)) for __ in range(HANDS)]
            hands = [await ctx.think(duplicate.choose_hand, it) for it in sources]
    return entered


@routes.button("challenge-results")
async def see_results(ctx: Context, challenge_id: int) -> None:
    await ctx.update(await _results(ctx, challenge_id))


@routes.button("challenge-hand")
async def go_through(ctx: Context, challenge_id: int, hand: int) -> None:
    study = await ctx.look(challenge.study, challenge_id, hand)
    mistake = await ctx.think(review, study.view, duplicate.SEAT)
    await ctx.update(study_screen(study, mistake, pictures=ctx.pictures))


@routes.button("challenge-pings")
async def set_pings(ctx: Context, wanted: int) -> Answer:
    return await ctx.run(challenge.set_pings, bool(wanted))


async def _results(ctx: Context, challenge_id: int) -> Screen:
    results, pinged = await ctx.look(challenge.results, challenge_id)
    return results_screen(results, ctx.actor.user_id, pinged=pinged)
