"""``python -m tools.languages pt-BR`` starts or updates that catalogue, and lists what is wrong."""

import argparse
import sys
from pathlib import Path

import discord
from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from bot.render import locales
from tools.languages.checks import faults
from tools.languages.template import template

MAX_LISTED = 100


def update(path: Path) -> None:
    """A changed sentence keeps its old translation, marked fuzzy. One that is gone goes."""
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
    else:
        locale = Locale.parse(path.stem)
        catalogue = Catalog(
            locale,
            header_comment=f"# {locale.english_name} for fivestud. See docs/languages.md.",
            project="fivestud",
            version="1",
            msgid_bugs_address="-",
            last_translator="-",
            language_team="-",
            fuzzy=False,
        )
        catalogue.revision_date = catalogue.creation_date
    catalogue.update(template(), update_creation_date=False)
    for entry in catalogue:
        entry.flags &= {"fuzzy"}  # gettext's own checks of a format do not know ours
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_previous=True)


def main() -> int:
    codes = {code for it in discord.Locale for code in (it.value, it.value.partition("-")[0])}
    parser = argparse.ArgumentParser(prog="python -m tools.languages", description=__doc__)
    parser.add_argument(
        "codes", nargs="*", help="as Discord writes them; with none, every catalogue there is"
    )
    wanted, wrong = parser.parse_args().codes or locales.FILES, 0
    if unknown := [it for it in wanted if it not in codes or it.startswith("en")]:
        parser.error(f"{unknown[0]} is English, or no language of Discord's")
    for code in wanted:
        update(path := locales.FOLDER / f"{code.replace('-', '_')}.po")
        found = faults(path)
        print(*found[:MAX_LISTED], f"{path}: {len(found)} to put right", sep="\n")
        wrong += len(found)
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
