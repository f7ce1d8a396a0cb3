"""The scenes of ``/poker``, and of the screens that make and manage games, nights and leagues."""

from benchmarks.commands.timing import ADMIN, ANN, BEN, CAT, REGULAR


async def home(club):
    newcomer = club.newcomer()
    await club.run(REGULAR, "poker")
    await club.run(ADMIN, "stud-admin take", member=newcomer, amount="all", reason="a fine")
    await club.run(newcomer, "poker")
    for button in "refill", "rules", "practice", "learn", "lesson":
        await club.press(newcomer, button)
    await club.run(ANN, "stud open", buy_in="400")
    for button in "play", "play-for":
        await club.press(REGULAR, button)
    await club.run(ANN, "stud close")


async def set_up(club):
    await club.run(ADMIN, "poker")
    await club.press(ADMIN, "setup")
    await club.pick(ADMIN, "setup-language")
    await club.pick(ADMIN, "setup-zone", "other")
    await club.fill(zone="London")
    await club.pick(ADMIN, "setup-channels", club.channel)
    await club.pick(ADMIN, "setup-hosts", club.role)
    await club.pick(ADMIN, "setup-planners", club.role)
    await club.press(ADMIN, "setup-check")
    await club.press(ADMIN, "home")
    for setting in "channels", "host_role", "schedule_role":
        await club.run(ADMIN, "stud-admin settings", clear=setting)


async def new_table(club):
    await club.run(ANN, "poker")
    await club.press(ANN, "new:table", "table")
    await club.pick(ANN, "draft-pick:*:game", "soko", "table")
    await club.press(ANN, "draft")
    await club.press(ANN, "draft-rare")
    await club.fill(rebuys="3")
    await club.press(ANN, "draft-confirm", "table")
    for player in ANN, BEN, CAT:
        await club.press(player, "sit")
    await club.press(ANN, "deal")
    await club.press(ANN, "manage")
    await club.press(ANN, "pause")
    await club.pick(ANN, "extend")
    await club.pick(ANN, "cohost", REGULAR)
    await club.pick(ANN, "drop-cohost")
    await club.pick(ANN, "ask-kick")
    await club.press(ANN, "kick")
    await club.pick(ANN, "let-back")
    for button in "ask-close", "manage-here", "ask-close", "close":
        await club.press(ANN, button)


async def new_night(club):
    await club.run(ADMIN, "poker")
    await club.press(ADMIN, "new:night", "night")
    await club.fill(name="Fridays", repeat="weekly", timezone="London")
    await club.press(ADMIN, "draft-when")
    await club.fill(hour="9pm")
    await club.press(ADMIN, "draft-confirm", "night")
    await club.press(ADMIN, "manage", "series")
    await club.press(ADMIN, "edit-series")
    await club.pick(ADMIN, "draft-pick:*:limit", "none", "series")
    await club.press(ADMIN, "draft-confirm", "series")
    await club.press(ADMIN, "manage-here", "series")
    await club.press(ADMIN, "ask-move")
    await club.fill(hour="10pm")
    await club.press(ADMIN, "move")
    await club.pick(ADMIN, "skip")
    await club.pick(ADMIN, "bring-back")
    _, nights = await club.find(ADMIN, "skip")
    await club.pick(ADMIN, "skip")
    series, night = club.record("night").session_id, nights["options"][0]["value"]
    await club.press_unseen(ADMIN, f"confirm-unskip:{series}:{night}")
    await club.press(ADMIN, "manage", "series")
    for button in "ask-cancel", "keep-session", "manage", "ask-cancel", "cancel-session":
        await club.press(ADMIN, button)


async def new_league(club):
    await club.run(ADMIN, "poker")
    await club.press(ADMIN, "new:league", "league")
    await club.fill(name=f"Spring {club.channel.id % 10**9}", timezone="London")
    await club.pick(ADMIN, "draft-pick:*:nights", "8", "league")
    await club.press(ADMIN, "draft-confirm", "league")
    await club.press(ADMIN, "manage-league")
    for button in "new-nights", "new-final", "ask-edit-league":
        await club.press(ADMIN, button)
    await club.fill(name=f"Summer {club.channel.id % 10**9}")
    league = club.record("night").plan.fixture.league
    await club.press_unseen(ADMIN, f"edit-league:{league.id}:12:0")
    await club.pick(ADMIN, "pick-series")
    for button in "manage-league", "ask-end", "end-league":
        await club.press(ADMIN, button)
    await club.press_unseen(ADMIN, f"league-again:{league.id}")


async def corrections(club):
    """Of the season, which has a long history."""
    await club.run(ADMIN, "session results")
    await club.press(ADMIN, "night-again")
    await club.run(ADMIN, "league standings", league="season")
    await club.press(ADMIN, "manage-league", "season")
    for button, fields in (
        ("ask-adjust", {"member": REGULAR, "points": "5"}),
        ("ask-void", {}),
        ("ask-remove", {"player": REGULAR["username"]}),
    ):
        await club.press(ADMIN, button)
        await club.fill(reason="a misdeal", **fields)
        await club.press(ADMIN, "manage-league", "season")
        await club.press(ADMIN, "ask-undo")
        await club.fill()


SCENES = home, set_up, new_table, new_night, new_league, corrections
