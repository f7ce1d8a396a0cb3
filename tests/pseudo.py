"""Catalogues that tests make: tiny real ones, and a whole pseudo-language.

The pseudo-language is English in Cyrillic letters, with Greek dates and lists, so that any Latin
word on show has missed the catalogue. Each entry is as long as its longest real translation.
"""

import re
from functools import cache
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from bot.render import locales
from tools.languages.template import template

_LETTERS = "".join(chr(start + at) for start in (0x430, 0x410) for at in range(26))
_PADDING = "ъ"
_DISGUISE = str.maketrans(ascii_letters, _LETTERS)
_REVEAL = str.maketrans(_LETTERS, ascii_letters, _PADDING)
_REAL = list(locales.FILES.values())


def write(path, entries):
    """``entries`` are translations by their English, or by their context and their English."""
    catalogue = Catalog(path.stem, fuzzy=False)
    for key, text in entries.items():
        context, english = key if isinstance(key, tuple) else (None, key)
        catalogue.add(english, text, context=context)
    with path.open("wb") as file:
        write_po(file, catalogue)
    return path


def write_whole(folder):
    return write(folder / "el.po", _whole())


def revealed(text):
    return text.translate(_REVEAL)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@cache
def _whole():
    real = [read_po(it.read_text("utf-8").splitlines()) for it in _REAL]
    entries = {}
    for source in list(template())[1:]:
        twins = filter(None, (it.get(source.id, source.context) for it in real))
        longest = max((len(text) for it in twins for text in forms(it.string)), default=0)
        texts = tuple(_disguised(it).ljust(longest, _PADDING) for it in forms(source.id))
        entries[source.context, source.id] = texts if source.pluralizable else texts[0]
    return entries


def _disguised(text):
    return re.sub(r"({.*?})|[^{]+", lambda it: it[1] or it[0].translate(_DISGUISE), text)
