"""The scenes of private practice and the daily challenge."""

from benchmarks.commands.timing import ADMIN, ANN, BEN
from bot.leagues.challenge import HANDS


async def private_practice(club):
    await club.run(BEN, "stud practice", opponents=7, level="hard", limit="none")
    while not club.offers(BEN, "own-amount"):
        await _play_hand(club, BEN, "practice")
        await club.press(BEN, "own-next")
    await club.press(BEN, "own-coach", "hint")
    await club.press(BEN, "own-rules")
    await club.press(BEN, "own-amount")
    await club.fill(amount="min")
    await _play_hand(club, BEN, "practice")
    await club.press(BEN, "own-coach", "review")
    await club.press(BEN, "own-next")

    await club.in_new_channel().run(BEN, "stud practice", opponents=1, game="choice")
    while not club.offers(BEN, "own-game"):
        await _play_hand(club, BEN, "practice")
        if not club.offers(BEN, "own-game"):
            await club.press(BEN, "own-next")
    await club.pick(BEN, "own-game", "soko")
    await club.press(BEN, "invite-friends")
    await club.run(ADMIN, "stud close")


async def challenge(club):
    """The first to ask waits while the day's hands are chosen."""
    await club.run(ANN, "stud challenge")
    await club.run(player := club.newcomer(), "poker")
    await club.press(player, "challenge")
    await _play_hand(club, player, "challenge")
    for _ in range(HANDS - 1):
        await club.press(player, "own-next", "challenge")
        await _play_hand(club, player, "challenge")
    await club.press(player, "challenge-results")
    await club.press(player, "challenge-pings")
    await club.press(player, "challenge-hand")


async def _play_hand(club, player, case):
    """By checks and calls, where it can."""
    while club.offers(player, "own-act"):
        move = "own-act:*:cc" if club.offers(player, "own-act:*:cc") else "own-act"
        await club.press(player, move, case)


SCENES = private_practice, challenge
