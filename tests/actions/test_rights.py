"""Who may do what."""

from dataclasses import replace

import pytest

from bot.actions import bans, cohosts, entering, gate, hosting, lookup, server_settings, structures
from bot.actions.gate import Who
from bot.actions.leagues import closing_season, correcting, running
from bot.actions.ledger import grants, wallets
from bot.actions.nights import scheduling
from bot.actions.tables import buy_ins, practice, seats
from bot.core.server import ServerSettings, save_settings
from bot.core.terms import Format, Options
from tests.books import DAY, NOON, SERVER, actor, person, user_id
from tests.leagues.club import announced, create, enter, records, schedule, until
from tests.refusals import refused

HOSTS, PLANNERS, DIRECTORS = 11, 12, 13
ROLES = ServerSettings(host_role=HOSTS, schedule_role=PLANNERS, director_role=DIRECTORS)
NO_ROLES = ServerSettings()
MEMBER = {Who.ANYBODY, Who.PLAYERS, Who.PLAYERS_HERE}


def member(*roles, **permissions):
    return replace(actor("Ann"), roles=frozenset(roles), **permissions)


async def configure(books, settings):
    await books.run(lambda tx: save_settings(tx.db, SERVER, settings))


async def rights(books, who):
    return await books.run(lambda tx: {it for it in Who if gate.may(tx, who, it)})


async def ban(books, name, length=None):
    await books.run(bans.ban, actor("Admin"), user_id(name), "rude", length)


@pytest.mark.parametrize(
    ("settings", "who", "more"),
    [
        (NO_ROLES, member(), {Who.OPENERS}),
        (NO_ROLES, member(organiser=True), {Who.OPENERS, Who.PLANNERS}),
        (ROLES, member(), set()),
        (ROLES, member(organiser=True), set()),
        (ROLES, member(HOSTS), {Who.OPENERS}),
        (ROLES, member(PLANNERS), {Who.PLANNERS}),
        (ROLES, member(DIRECTORS), {Who.OPENERS, Who.DIRECTORS}),
        (ROLES, member(manager=True), set(Who)),
        (ServerSettings(schedule_role=SERVER), member(), {Who.OPENERS, Who.PLANNERS}),
    ],
)
async def test_rights_follow_roles_and_permissions(books, settings, who, more):
    await configure(books, settings)
    assert await rights(books, who) == MEMBER | more


async def test_where_games_are_kept_to_some_channels_not_even_an_admin_opens_one_elsewhere(books):
    await configure(books, ServerSettings(channels=(5, 6)))
    for allowed in member(manager=True, channel_id=6), member(manager=True, parent_id=5):
        assert await rights(books, allowed) == set(Who)
    admin = member(manager=True)
    assert await rights(books, admin) == {Who.ANYBODY, Who.PLAYERS, Who.DIRECTORS, Who.ADMINS}
    with refused("game.wrong_channel", channels=(5, 6)):
        await books.run(gate.require, admin, Who.OPENERS)


async def test_a_ban_takes_every_right_but_an_admins_for_as_long_as_it_lasts(books):
    await configure(books, ROLES)
    await ban(books, "Ann", "1 day")
    assert await rights(books, member(HOSTS, PLANNERS, DIRECTORS)) == {Who.ANYBODY}
    assert await rights(books, member(manager=True)) == {Who.ANYBODY, Who.ADMINS}
    assert await rights(books, actor("Bob")) == MEMBER
    with refused("ban.yours_until", until=books.now + DAY, reason="rude"):
        await books.run(gate.require, member(), Who.PLAYERS)
    books.now += DAY
    assert await rights(books, member()) == MEMBER


@pytest.mark.parametrize(
    ("settings", "needed", "cause", "values"),
    [
        (ROLES, Who.OPENERS, "host.role_needed", {"role": HOSTS}),
        (ROLES, Who.PLANNERS, "session.role_needed", {"role": PLANNERS}),
        (NO_ROLES, Who.PLANNERS, "session.right_needed", {}),
        (NO_ROLES, Who.DIRECTORS, "host.only_managers", {}),
    ],
)
async def test_a_refusal_names_what_is_lacking(books, settings, needed, cause, values):
    await configure(books, settings)
    with refused(cause, **values):
        await books.run(gate.require, member(), needed)


async def test_a_game_is_run_by_its_host_directors_and_admins_unless_banned(books):
    await configure(books, ServerSettings(director_role=DIRECTORS))
    table = books.record(await books.open_table("Host", "Bob"))
    for who in actor("Host"), member(DIRECTORS), actor("Admin"):
        assert await books.run(gate.may, who, table)
    assert not await books.run(gate.may, actor("Bob"), table)
    await ban(books, "Host")
    assert not await books.run(gate.may, actor("Host"), table)


async def test_a_series_and_its_nights_are_run_by_a_cohost_too(books):
    await schedule(books, league=None)
    (night,) = announced(books)
    for hosted in night, books.record(night.session_id):
        assert not await books.run(gate.may, actor("Bob"), hosted)
    await books.run(cohosts.add, actor("Admin"), None, person("Bob"))
    for hosted in night, books.record(night.session_id):
        assert await books.run(gate.may, actor("Bob"), hosted)
    await books.run(cohosts.remove, replace(actor("Admin"), manager=False), None, person("Bob"))
    assert not await books.run(gate.may, actor("Bob"), books.record(night.session_id))


@pytest.mark.parametrize("league", [None, "Spring"])
async def test_whoever_runs_a_series_or_its_league_runs_its_nights_and_their_games(books, league):
    await books.run(running.create, member(organiser=True), "Spring")
    await schedule(books, league=league)
    (night,) = announced(books)
    await enter(books, night, "Bob", "Cat")
    await until(books, night.starts_at + 1, playing=False)
    (tournament,) = records(books, "tournament")
    for hosted in tournament, books.record(night.id), books.record(night.session_id):
        assert await books.run(gate.may, actor("Ann"), hosted) == bool(league)
        assert await books.run(gate.may, replace(actor("Admin"), manager=False), hosted)
        assert not await books.run(gate.may, actor("Bob"), hosted)


async def test_a_season_has_no_host(books):
    await books.run(wallets.balance, actor("Ann"))
    with refused("league.directors_only"):
        await books.run(correcting.adjust, actor("Ann"), "season")


async def test_an_action_runs_with_its_arguments_only_for_those_whom_it_declares(books):
    def greet(tx, who, *arguments, word):
        return tx.now, who.name, *arguments, word

    table = books.record(await books.open_table("Host"))
    for_admins, for_hosts = gate.allow(Who.ADMINS)(greet), gate.allow_hosts(lookup.game)(greet)
    assert await books.run(for_admins, actor("Admin"), 1, word="hi") == (NOON, "Admin", 1, "hi")
    greeted = await books.run(for_hosts, actor("Host"), None, 1, word="hi")
    assert greeted == (NOON, "Host", table, 1, "hi")
    with refused("admin.only"):
        await books.run(for_admins, actor("Host"))
    with refused("host.only"):
        await books.run(for_hosts, actor("Bob", channel=2), table.id)
    assert await books.run(gate.allow(Who.PLAYERS)(greet), actor("Bob"), word="hi")


# The gate refuses before an action sees its arguments, so these tests give none.


async def test_only_admins_move_others_chips_ban_and_change_the_servers_settings(books):
    await configure(books, ROLES)
    for action in (
        *(grants.grant, grants.take, grants.plan_undo, grants.check_plan, grants.undo),
        *(grants.progress, bans.ban, bans.unban, closing_season.preview, closing_season.close),
        *(server_settings.change_settings, structures.keep_as_default),
    ):
        with refused("admin.only"):
            await books.run(action, member(HOSTS, PLANNERS, DIRECTORS, organiser=True))


async def test_a_banned_member_can_neither_start_nor_join_a_game_nor_move_chips(books):
    await ban(books, "Ann")
    for action in (
        *(hosting.open_game, hosting.deal, practice.open_table, scheduling.schedule),
        *(seats.sit, seats.sit_at, entering.enter, buy_ins.top_up, buy_ins.rebuy),
        *(wallets.give, wallets.daily, running.create, running.post),
    ):
        with refused("ban.yours", reason="rude"):
            await books.run(action, member())


async def test_opening_a_table_and_planning_ahead_each_need_their_role(books):
    await configure(books, ROLES)
    with refused("host.role_needed"):
        await books.run(hosting.open_game, member(PLANNERS))
    for action in scheduling.schedule, running.create:
        with refused("session.role_needed"):
            await books.run(action, member(HOSTS))


async def test_a_player_cannot_do_what_is_for_the_games_host(books):
    lobby = await books.run(hosting.open_game, actor("Host"), Options(format=Format.TOURNAMENT))
    await books.run(seats.sit, actor("Bob"))
    for action in (
        *(hosting.pause, hosting.extend, hosting.kick, hosting.lift_kick, cohosts.add),
        *(hosting.admit, hosting.close, cohosts.remove, entering.start, entering.cancel),
        *(structures.terms_to_edit, structures.set_structure),
    ):
        with refused("host.only", host=user_id("Host")):
            await books.run(action, actor("Bob"), lobby.id)


async def test_a_player_cannot_correct_or_end_anothers_league(books):
    await create(books)
    for action in (
        *(correcting.adjust, correcting.void, correcting.remove, correcting.undo),
        *(running.edit, running.preview_end, running.end, running.plan_final),
    ):
        with refused("league.host_only", host=user_id("Admin")):
            await books.run(action, member(organiser=True), "Spring")
