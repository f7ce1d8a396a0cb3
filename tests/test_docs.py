"""The manual says what the code does."""

import re
from functools import cache
from pathlib import Path

import pytest
from discord.app_commands import Command

from benchmarks.__main__ import NAMES, ON_REQUEST
from bot.app import create_bot
from bot.cli import main
from bot.discord_ui.commands.table_options import TABLE_OPTIONS
from bot.settings import PREFIX, Settings
from engine.chips import CHIP
from engine.rules import STAKES
from tools.languages.template import BUTTON, FORM, template
from tools.pictures import FIRST_HAND, FIRST_MOVES, open_scene

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = {it: it.read_text("utf-8") for it in (ROOT / "README.md", *sorted(DOCS.glob("*.md")))}
MANUAL = {page: text for page, text in PAGES.items() if not page.name.startswith("glossary")}
REFERENCE = PAGES[DOCS / "reference.md"]
TREE = create_bot(Settings.model_construct()).tree
COMMANDS = {it.qualified_name: it for it in TREE.walk_commands() if isinstance(it, Command)}

each_page = pytest.mark.parametrize("page", MANUAL, ids=lambda it: it.name)


def quoted(page, pattern):
    """What the page's prose has in backticks, where all of it fits the pattern."""
    prose = re.sub(r"```.*?```", "", PAGES[page], flags=re.S)
    spans = (" ".join(it.split()) for it in prose.split("`")[1::2])
    return {it for it in spans if re.fullmatch(pattern, it)}


def links(page):
    """Each file that the page links to or shows, with the heading that it points at."""
    targets = re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', page.read_text("utf-8"))
    return [((page.parent / file).resolve() if file else page, at) for file, at in targets]


def without_price(label):
    return re.sub(r" ?(\{.*?\}|\d+)", "", label)


@cache
def labels():
    """Those of the bot's buttons and pickers, and of the demo's own buttons."""
    demo = (ROOT / "loopback/page/static/index.html").read_text("utf-8")
    own = [str(it.id) for it in template() if {BUTTON, FORM} & set(it.auto_comments)]
    return {without_price(it) for it in (*own, *re.findall(r">([^<]+)</button>", demo))}


async def test_the_first_game_goes_as_its_page_tells():
    steps = re.findall(
        r"Type `/(\w+)`|(friend )?[Pp]ress(?:es)? `(.+?)`|“(.+?)”",
        " ".join(PAGES[DOCS / "first-game.md"].split()),
    )
    pressed = []
    async with open_scene() as scene:
        scene.rng.top, demo = FIRST_HAND, scene.demo
        for command, friend, label, words in steps:
            member = demo.users[bool(friend)]
            if command:
                await scene.command(command)
            elif words:
                assert words in scene.latest.text.replace("*", "")
            else:
                offering = [it for it in demo.channel.seen_by(member) if label in it.buttons]
                assert offering, (label, scene.latest.text)
                await demo.world.click(member, offering[-1], offering[-1].buttons[label])
                await demo.controls.forward(1)
                pressed.append(label)
    pictured = [label for moves in FIRST_MOVES for label in moves]
    assert pressed[1 : 1 + len(pictured)] == pictured


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda it: it.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in links(page):
        assert file.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", file.read_text("utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings
            ]


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in MANUAL for file, _ in links(page) if file != page}
    assert {it for it in DOCS.rglob("*") if it.is_file()} <= linked


@each_page
def test_every_slash_command_that_a_page_names_exists_with_those_options(page):
    for typed in quoted(page, r"/(?!data|var/).+") - {"/stud-admin"}:
        name, *options = re.split(r" (\w+): ", typed[1:])
        assert name in COMMANDS
        assert set(options[::2]) <= {it.display_name for it in COMMANDS[name].parameters}


def test_every_slash_command_that_a_message_names_exists():
    for file in (ROOT / "bot").rglob("*.py"):
        named = re.findall(
            r"`/((?:stud|chips|session|league|stud-admin) \w+)", file.read_text("utf-8")
        )
        assert set(named) <= set(COMMANDS), file


@each_page
def test_every_button_that_a_page_names_exists(page):
    not_buttons = {"London", "Portland, Maine", "Kh", "Level", "Reason"}
    named = quoted(page, r"[A-Z][a-z' ].*") - not_buttons
    assert {it for it in named if without_price(it) not in labels()} == set()


@each_page
def test_every_file_target_and_subcommand_that_a_page_names_exists(page):
    for path in quoted(page, r"(bot|engine|tests|tools|benchmarks)/\S+"):
        assert (ROOT / path).exists()
    code = "\n".join(re.split(r"`+", PAGES[page])[1::2])
    for target in re.findall(r"\bmake (\w+)", code):
        assert f"\n{target}:" in (ROOT / "Makefile").read_text()
    for subcommand in re.findall(r"(?m)(?:^ *|bin/|\. |\d )fivestud (\w+)", code):
        assert f"| `fivestud {subcommand}" in REFERENCE


def test_the_figures_name_every_benchmark():
    named = {it.split()[0] for it in quoted(DOCS / "figures.md", ".+")}
    assert named >= {*NAMES, *ON_REQUEST}


def test_the_rules_list_every_stake():
    listed = re.findall(
        r"(?m)^\| ([\w .]+-\d+) \| (\S+) \| (\S+) \| (\S+) \|", PAGES[DOCS / "rules.md"]
    )
    assert {name: [float(it) * CHIP for it in row] for name, *row in listed} == {
        name: [it.least_buy_in, it.ante, it.bring_in] for name, it in STAKES.items()
    }


def test_the_manual_stays_short():
    assert sum(len(text.split()) for text in MANUAL.values()) <= 12_000


def test_the_reference_lists_every_slash_command_with_its_options():
    settings = " ".join(f"`{name}`" for name in TABLE_OPTIONS)
    assert settings in " ".join(REFERENCE.split())
    listed = {
        name: options.replace("settings", settings).split()
        for name, options in re.findall(r"^\| `/(.+?)` \|(.*?)\|", REFERENCE, re.M)
    }
    assert listed == {
        name: [
            f"**`{it.display_name}`**" if it.required else f"`{it.display_name}`"
            for it in command.parameters
        ]
        for name, command in COMMANDS.items()
    }


def test_the_reference_lists_every_setting_with_its_default():
    listed = dict(re.findall(r"^\| `([A-Z_]+)` \| `?(.*?)`? ?\|", REFERENCE, re.M))
    assert listed == {
        field.validation_alias or (PREFIX + name).upper(): str(field.default or "")
        for name, field in Settings.model_fields.items()
    }
    assert set(re.findall(r"(\w+)=", (ROOT / ".env.example").read_text())) <= set(listed)


def test_the_reference_lists_every_subcommand(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    offered = re.findall(r"^    (\w+)  ", capsys.readouterr().out, re.M)
    assert offered == re.findall(r"^\| `fivestud (\w+)", REFERENCE, re.M)
