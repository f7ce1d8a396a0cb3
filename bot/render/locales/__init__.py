"""Finds and loads each language's catalogue: a ``.po`` file here, or its ``.mo`` in a wheel."""

import pickle
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.localedata import resolve_locale_filename
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from bot.render.language import ENGLISH, Language

FOLDER = Path(__file__).parent
FILES = {it.stem.replace("_", "-"): it for it in sorted(FOLDER.glob("*.[mp]o"))}
"""By the language's code, as Discord writes it."""


def named(code: str) -> Language | None:
    """A region with no catalogue of its own gets its language's: ``es-419`` is ``es``."""
    general = code.partition("-")[0]
    if path := FILES.get(code) or FILES.get(general):
        return load(path)
    return ENGLISH if general == "en" else None


def own_name(code: str) -> str:
    """``Deutsch (de)``, so that anybody can find their own whatever the bot now speaks."""
    general = code.partition("-")[0]
    # Through Locale, each language would keep a megabyte of data that the bot may never need.
    data = pickle.loads(Path(resolve_locale_filename(general)).read_bytes())
    return f"{data['languages'][general]} ({code})"


@cache
def load(path: Path) -> Language:
    data = BytesIO(path.read_bytes())
    if path.suffix == ".po":
        catalogue, data = read_po(data), BytesIO()
        write_mo(data, catalogue)
        data.seek(0)
    return Language(Locale.parse(path.stem), GNUTranslations(data))
