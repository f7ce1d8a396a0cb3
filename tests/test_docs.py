"""The manual says what the code does."""

import re
from pathlib import Path

import pytest
from discord.app_commands import Command

from bot.app import create_bot
from bot.cli import main
from bot.discord_ui.commands.table_options import TABLE_OPTIONS
from bot.settings import PREFIX, Settings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
REFERENCE = (ROOT / "docs/reference.md").read_text("utf-8")
TREE = create_bot(Settings.model_construct()).tree
COMMANDS = {it.qualified_name: it for it in TREE.walk_commands() if isinstance(it, Command)}


def test_the_reference_lists_every_slash_command_with_its_options():
    terms = " ".join(f"`{name}`" for name in TABLE_OPTIONS)
    assert terms in REFERENCE
    listed = {
        name: set(options.replace("terms", terms).split())
        for name, options in re.findall(r"^\| `/(.+?)` \|(.*?)\|", REFERENCE, re.M)
    }
    assert listed == {
        name: {
            f"**`{it.display_name}`**" if it.required else f"`{it.display_name}`"
            for it in command.parameters
        }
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


def test_every_slash_command_that_a_page_or_a_message_names_exists():
    for file in [*PAGES, *(ROOT / "bot").rglob("*.py")]:
        named = re.findall(
            r"`/((?:stud|chips|session|league|stud-admin) \w+)", file.read_text("utf-8")
        )
        assert set(named) <= set(COMMANDS), file


def test_every_link_between_pages_leads_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page, target)
