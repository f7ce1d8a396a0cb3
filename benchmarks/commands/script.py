"""What is asked of the bot, a line for each deed. A new command or button needs one more line.

Each scene starts in a new channel, and leaves the server fit to play it again. ``screens`` and
``alone`` have more of them.
"""

import asyncio
from contextlib import suppress

from benchmarks.commands import alone, screens
from benchmarks.commands.timing import ADMIN, ANN, BEN, CAT, REGULAR, Refused, member, user_of
from benchmarks.loopback.players import until
from bot.tables import orbits
from engine.events import Verb


async def furnish(club, games):
    """Other games, which a command may have to look through."""
    for number in range(games):
        club.in_new_channel()
        host = member(10 + number)
        await club.run(host, "stud open")
        await club.run(host, "stud sit")
        when = {"when": "friday 8pm", "timezone": "London", "repeat": "weekly"}
        await club.run(ADMIN, "session schedule", name=f"Game {number}", **when)
        await club.press(REGULAR, "rsvp")


async def chips(club):
    await club.run(REGULAR, "chips balance")
    await club.run(REGULAR, "chips history")
    await club.press(REGULAR, "wallet")
    await club.run(REGULAR, "chips give", member=ANN, amount="1")
    await club.run(REGULAR, "chips top")
    await club.press(REGULAR, "top")
    await club.run(REGULAR, "chips top", "season", season=True)
    for period in "week", "month":
        await club.press(REGULAR, f"top:{period}", period)
    await club.press(REGULAR, "post-top")
    broke = club.newcomer()
    await club.run(ADMIN, "stud-admin take", member=broke, amount="all", reason="a fine")
    await club.run(broke, "chips daily")


async def past_deals(club):
    await club.run(REGULAR, "stud history")
    await club.run(ANN, "stud history", "a member's", member=REGULAR)
    await club.press(ANN, "deals")
    await club.press(REGULAR, "hand")
    await club.run(REGULAR, "stud hand", deal=1)
    await club.press(REGULAR, "phh")
    await club.press(REGULAR, "phhs")
    await club.press(REGULAR, "post-deal")
    with suppress(Refused):  # on a busy machine, the coach runs out of time for fifty hands
        await club.run(REGULAR, "stud stats", "hands to review")
    await club.run(club.newcomer(), "stud stats", member=REGULAR)
    await club.press(REGULAR, "post-stats")
    await club.run(REGULAR, "session results")
    await club.run(REGULAR, "stud help")
    await club.press(REGULAR, "help")
    await club.run(REGULAR, "stud mydata")
    await club.press(REGULAR, "forget")
    await club.press(REGULAR, "keep")


async def admin(club):
    await club.run(ADMIN, "stud-admin grant", member=ANN, amount="5", reason="a quiz")
    await club.run(ADMIN, "stud-admin undo")
    await club.run(ADMIN, "stud-admin grant", "everyone", everyone=True, amount="5", reason="bonus")
    await club.run(ADMIN, "stud-admin take", "everyone", everyone=True, amount="5", reason="tax")
    await club.run(ADMIN, "stud-admin undo", "everyone")
    await club.press(ADMIN, "undo")
    await club.run(ADMIN, "stud-admin settings", zone="London")
    await club.run(ADMIN, "stud-admin check")
    await club.press(ADMIN, "check")
    await club.run(ADMIN, "stud-admin ban", member=CAT, reason="rude")
    await club.run(ADMIN, "stud-admin unban", member=CAT)
    await club.run(ADMIN, "stud-admin export", "a night", deal=1)


async def cash_table(club):
    await club.run(ANN, "stud open", limit="none", length="1 hour")
    await club.press(CAT, "ping")
    await club.press(ANN, "sit")
    await club.run(BEN, "stud sit")
    await club.press(ANN, "deal")
    await club.run(ANN, "stud extend")
    table = club.record("table").id
    first = await club.to_act()
    second = BEN if first["id"] == ANN["id"] else ANN
    await club.run(first, "stud card")
    await club.press(second, "card")
    await club.press(second, "ahead:*:price")
    await club.press(second, "call-ahead")
    await club.press(second, "ahead:*:none")
    await club.press(first, "amount")
    await club.fill(amount="all in")
    await club.press(first, "all-in")
    await club.press(second, "act:*:f")
    await club.press(first, "show")
    await club.run(second, "stud topup", amount="1")
    await club.run(ANN, "stud pause")
    await club.run(CAT, "stud table")
    await club.run(BEN, "stud away")
    await club.press(BEN, "back")
    await club.press_unseen(BEN, f"away:{table}:1")
    await club.run(CAT, "stud sit")
    await club.run(ANN, "stud kick", member=CAT)
    await club.run(ANN, "stud host", member=BEN)
    await club.press_unseen(ANN, f"leave:{table}:1")
    await club.run(BEN, "stud close")


async def rebuys(club):
    await club.run(ANN, "stud open", game="choice", limit="none", buy_in="50")
    for player in ANN, BEN:
        await club.run(player, "stud sit")
    await club.press(ANN, "deal")
    await club.press(await club.to_act(), "act:*:pb")
    await club.press(await club.to_act(), "act:*:f")
    table = club.record("table")
    chooser = user_of(orbits.chooser(table))
    await club.press_unseen(chooser, f"games:{table.id}")
    await club.press_unseen(chooser, f"game:{table.id}:{table.deals}:soko")
    for button in f"rebuy:{table.id}", f"rebuy-for:{table.id}:5000":
        while all(seat.stack for seat in club.record("table").seats):
            await _all_in(club)
        busted = next(seat for seat in club.record("table").seats if not seat.stack)
        await club.press_unseen(user_of(busted), button)
    await club.run(ANN, "stud close")


async def _all_in(club):
    """Plays a deal for all that the shorter stack holds."""
    await club.to_act()
    while (table := club.record("table")).to_act:
        deal = table.deal
        verb, to = max(deal.game.legal(), key=lambda it: (it.to, it.verb != Verb.FOLD))
        await club.press_unseen(
            user_of(table.to_act), f"all-in:{deal.number}:{deal.turn}:{verb}:{to}"
        )
    await until(lambda: not (table := club.record("table")).in_progress or table.to_act)


async def slow_table(club):
    await club.run(ANN, "stud quiet", start=3, end=4, timezone="London")
    await club.run(ANN, "stud quiet", off=True)
    await club.run(ANN, "stud open", "slow", pace="slow")
    for player in ANN, BEN:
        await club.press(player, "sit", "slow")
    await club.press(ANN, "deal", "slow")
    await club.run(ANN, "stud games")
    waiting = BEN if (await club.to_act())["id"] == ANN["id"] else ANN
    await club.run(waiting, "stud card", "slow")
    await club.press(waiting, "bring-in")
    await club.press(waiting, "call-limit")
    await club.fill(amount="4")
    for player in ANN, BEN:
        await club.run(player, "stud leave", "slow")


async def practice(club):
    await club.run(ANN, "stud practice", "public", opponents=3, public=True)
    await until(lambda: (seat := club.record("table").to_act) and not seat.computer)
    await club.press(ANN, "hint")
    number = club.record("table").deal.number
    while (table := club.record("table")).in_progress and table.deal.number == number:
        if (seat := table.to_act) and not seat.computer:
            verb = table.deal.game.legal()[0].verb
            await club.press_unseen(ANN, f"act:{number}:{table.deal.turn}:{verb}:0")
        await asyncio.sleep(0.02)
    await club.press_unseen(ANN, f"review:{number}")
    await club.run(ANN, "stud leave")


async def tournament(club):
    await club.run(ANN, "stud open", "tournament", format="tournament")
    for player in ANN, BEN, CAT, REGULAR:
        await club.press(player, "enter")
    await club.press(REGULAR, "withdraw")
    await club.press(ADMIN, "manage", "tournament")
    await club.press(ADMIN, "terms")
    await club.fill(stack="5k")
    await club.press(ADMIN, "keep-terms")
    await club.press(ANN, "start")
    await club.run(ANN, "stud field")
    await club.run(ANN, "stud admit", member=REGULAR)
    await club.press(ADMIN, "manage", "tournament")
    await club.pick(ADMIN, "admit", club.newcomer())
    await club.run(ADMIN, "stud kick", "tournament", member=CAT)
    await club.press(ADMIN, "disqualify")
    await club.run(ADMIN, "stud close", "tournament")
    await club.press(ADMIN, "play-on")
    await club.run(ADMIN, "stud close", "tournament")
    await club.press(ADMIN, "cancel")


async def sessions(club):
    which, zone = {"session": "Sundays"}, {"timezone": "London"}
    await club.run(ADMIN, "session schedule", when="every sunday 8pm", name="Sundays", **zone)
    await club.type_everywhere(ADMIN, "", "mo", "monday 9pm", league="season", **which, **zone)
    await club.run(ADMIN, "session edit", format="tournament", **which)
    await club.press(ANN, "register")
    await club.press_unseen(ANN, f"answers:{club.record('night').id}")
    await club.run(ANN, "session list")
    await club.run(ADMIN, "session skip", **which)
    await club.press(ADMIN, "unskip")
    await club.run(ADMIN, "session skip", **which)
    await club.run(ADMIN, "session unskip", **which)
    await club.run(ADMIN, "session move", when="9pm", **which)
    await club.run(ADMIN, "session cancel", **which)


async def leagues(club):
    which = {"league": f"League {club.channel.id % 10**9}"}
    await club.run(ADMIN, "league create", name=which["league"], nights=8)
    await club.run(ADMIN, "league edit", best=6, **which)
    for player in ANN, BEN:
        await club.run(ADMIN, "league adjust", member=player, points=5, reason="a bounty", **which)
    await club.run(ADMIN, "league final", when="friday 8pm London", top=2, **which)
    await club.run(ADMIN, "session cancel")
    await club.run(ADMIN, "league end", **which)
    await club.press(ADMIN, "end-league")

    season = {"league": "season"}  # the one with a long history
    await club.run(ADMIN, "league void", reason="a misdeal", **season)
    await club.press(ADMIN, "undo-correction")
    await club.run(ADMIN, "league remove", player=REGULAR["username"], **season)
    await club.run(ADMIN, "league undo", **season)
    await club.press(ADMIN, "standings")
    await club.run(ADMIN, "league standings", **season)
    await club.press_unseen(ADMIN, "standings-page:1:0")
    await club.press(ADMIN, "standings-file")
    await club.press(ADMIN, "post-standings")
    await club.press(ADMIN, "corrections")
    await club.press_unseen(ADMIN, "corrections-page:1:0")


SCENES = (
    leagues,
    chips,
    past_deals,
    admin,
    cash_table,
    rebuys,
    slow_table,
    practice,
    tournament,
    sessions,
    *screens.SCENES,
    *alone.SCENES,
)


async def _nights(club):
    soon = {"when": "in 10 minutes", "timezone": "London"}
    await club.run(ADMIN, "session schedule", name="Cash", **soon)
    cash = club.channel
    await club.in_new_channel().run(ADMIN, "session schedule", format="tournament", **soon)
    await club.press(ANN, "register")
    await club.restart(after_s=11 * 60)
    await club.press_unseen(ANN, f"here:{club.record('night').id}")
    await club.run(ADMIN, "stud delay")
    await club.press(ADMIN, "manage", "night")
    await club.pick(ADMIN, "delay")
    club.channel = cash
    await club.press_unseen(BEN, f"join:{club.record('night').id}")
    await club.run(ADMIN, "stud close", "night")


async def once(club):
    """What takes long, or cannot be done twice."""
    await club.run(ADMIN, "stud-admin audit")
    await club.run(ADMIN, "stud-admin export")
    await club.run(ADMIN, "stud-admin season")
    await club.press(ADMIN, "season")
    await club.run(REGULAR, "stud mydata")
    await club.press(REGULAR, "download")
    await club.press(REGULAR, "forget")
    await club.press(REGULAR, "erase")
    await _nights(club.in_new_channel())
