"""The demo without a browser: its process, its guard, and commands typed as text."""

import asyncio
import re
import signal
import sys
from pathlib import Path

import aiohttp
import pytest
import pytest_asyncio

from bot.demo import demo as run_demo
from bot.demo import open_demo
from bot.errors import OperatorError
from bot.settings import Settings
from loopback.model import Impossible
from loopback.page.composer import Composer

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def demo(tmp_path_factory):
    database = tmp_path_factory.mktemp("demo") / "demo.db"
    async with open_demo(Settings.model_construct(database=database)) as demo:
        yield demo


def composer(demo, member=0):
    return Composer(
        demo.world, demo.world.member(demo.users[member], demo.channel.guild_id), demo.channel
    )


async def test_a_command_is_read_as_people_type_it(demo):
    night = {"when": "friday 8:30pm", "repeat": "weekly", "timezone": "London"}
    for text in (
        "/session schedule when: friday 8:30pm repeat: weekly timezone: London",
        "/Session  Schedule friday 8:30pm\nTimezone:London REPEAT: Weekly",
    ):
        assert composer(demo).read(text) == ("session schedule", night)
    _, options = composer(demo).read("/session edit name: Stud: the night repeat: Every Two Weeks")
    assert options["name"] == "Stud: the night"
    assert (
        composer(demo).read(f"/session edit repeat: {options['repeat']}")[1].items()
        <= options.items()
    )
    assert composer(demo).read("/stud open buy-in: 1,000")[1] == {"buy_in": "1,000"}
    assert composer(demo).read("/stud stats member: @friend")[1] == {"member": demo.users[1]}


async def test_each_command_in_the_readme_is_understood(demo):
    commands = re.findall(r"`(/[^`]+)`", (ROOT / "README.md").read_text("utf-8"))
    assert commands
    for text in commands:
        words, options = composer(demo).read(text)
        assert text.startswith(f"/{words}") and len(options) == text.count(": ")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("/stud opne", "Did you mean /stud open"),
        ("/stud open tournament", "does not know what “tournament” is for"),
        ("/stud open format: heads-up", "format must be one of"),
        ("/stud open format:", "format needs a value"),
        ("/stud practice opponents: two", "opponents must be a whole number"),
        ("/stud practice opponents: 1 opponents: 2", "given twice"),
        ("/session schedule when: 8pm timzone: Paris", "Did you mean timezone"),
        ("/session schedule", "needs when"),
    ],
)
async def test_a_mistyped_command_is_told_why(demo, text, why):
    with pytest.raises(Impossible, match=why):
        words, options = composer(demo).read(text)
        demo.world.command(demo.users[0], demo.channel, words, **options)


async def test_suggestions_lead_from_a_command_to_its_options_and_their_values(demo):
    async def first(text):
        return (await composer(demo).suggest(text))[0]["text"]

    assert await first("/sched") == "/session schedule "
    assert await first("/session schedule ") == "/session schedule when: "
    assert await first("/session schedule when: 8pm rep") == "/session schedule when: 8pm repeat: "
    assert (await first("/stud open format: TOUR")).startswith("/stud open format: Tournament")
    assert await composer(demo).suggest("/stud-admin")
    assert not await composer(demo, member=1).suggest("/stud-admin")


async def test_other_sites_and_other_files_are_refused(demo):
    async with aiohttp.ClientSession(demo.url) as session:
        for path, headers, status in (
            ("/", {}, 200),
            ("/", {"Host": "elsewhere.invalid"}, 403),
            ("/socket", {"Origin": "http://elsewhere.invalid"}, 403),
            ("/site.py", {}, 404),
            ("/files/1", {}, 404),
        ):
            async with session.get(path, headers=headers) as response:
                assert response.status == status


async def test_a_port_that_cannot_be_used_gets_a_plain_sentence(demo):
    with pytest.raises(OperatorError, match="from 1 to 65535"):
        run_demo(70000)
    with pytest.raises(OperatorError, match=r"Port \d+ cannot be used"):
        async with open_demo(Settings.model_construct(), int(demo.url.split(":")[2].strip("/"))):
            pass


async def test_the_command_prints_its_address_and_ctrl_c_leaves_nothing_behind(tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from bot.cli import main; exit(main(['demo']))"),
        env={"PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path), "FIVESTUD_DATABASE": "real.db"},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        # A shell makes its background jobs ignore Ctrl+C, and their children too.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    first = await process.stdout.readline()
    process.send_signal(signal.SIGINT)
    rest, _ = await process.communicate()
    assert re.fullmatch(rb"Play at http://127.0.0.1:\d+/\n", first)
    assert rest == b"Press Ctrl+C to stop.\n" and not list(tmp_path.iterdir())
