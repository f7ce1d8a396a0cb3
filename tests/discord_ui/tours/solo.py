"""Uses everything in private practice and the daily challenge once, and posts a leaderboard."""

from tests.solo import FOLDING, Solo


async def tour(room):
    here = room.guild.create_text_channel("solo")
    first, second = (Solo(room, room.member(it * 32), here) for it in "|~")

    await first.run("stud practice", opponents=1, level="easy", game="choice", limit="none")
    await first.press("Rules")
    await first.press("Hint")
    await first.press("Amount")
    await first.member.submit_modal(room.last, {"amount": "5"})
    await first.play_hand(FOLDING)
    await first.press("Review")
    for _ in range(3):  # until the choice of game comes round
        if "own-game" in str(first.message.components):
            break
        await first.press("Next hand")
        await first.play_hand(FOLDING)
    table_id = first.offered["Review"].split(":")[1]
    await room.wait(2)
    await first.run("stud practice")
    await first.member.select(room.last.response, ["soko"], custom_id=f"own-game:{table_id}")
    await room.wait(2)
    await first.press("Next hand")

    await room.press(first.member, first.message, "challenge-pings:1")
    await second.play_challenge()
    await room.press(first.member, room.public(here)[0], "challenge")
    await first.play_challenge()
    await first.press("See results")
    await first.press("1")

    await first.run("stud stats")
    await first.run("chips top")
    for custom_id in "top:week", "top:month", "post-top:month", "post-stats":
        await room.press(first.member, first.message, custom_id)
    await first.run("stud practice")
    await first.press("Invite friends")
    await first.run("stud close")
