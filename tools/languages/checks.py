"""Finds what is wrong with a catalogue."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po

from bot.message import Refusal
from bot.render import locales
from bot.render.language import ENGLISH
from bot.render.vocabulary import NONE, NUMBERS, in_english
from bot.typed.bets import parse_bet
from bot.typed.length import parse_length
from bot.typed.translation import InEnglish
from bot.typed.when import parse_when, parse_zone
from engine.events import Amounts
from tools.languages import commands
from tools.languages.template import BUTTON, LIMITS, template

VALUE_LENGTH = 13
"""Allowed for each placeholder in a label: enough for 1,000,000,000."""

_PLACEHOLDER = re.compile(r"{.*?}")
_CODE = re.compile(r"`(.*?)`")
_PAIRS = re.compile(r"(?:[^=,]+=[^=,]+,)+")
_LINE_START = re.compile(r"^(?:#+ |-# |- )?", re.MULTILINE)
_ANY_BET = Amounts(least=100, most=10**11, chip=100, stack=10**6, level=100, pot_after_call=1000)
_READERS: dict[str, Callable[[InEnglish, str], object]] = {
    "day and time": lambda it, text: parse_when(it.when(text)),
    "length": lambda it, text: parse_length(it.length(text), max_seconds=10**9),  # a ban's too
    "amount": lambda it, text: parse_bet(it.amount(text), _ANY_BET),
    "time zone": lambda it, text: parse_zone(it.zone(text)),
}


def faults(path: Path) -> list[str]:
    with path.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    found = [f"stale: {_key(it)}" for it in catalogue if it.id and not _twin(it, template())]
    pairs = []
    for source in list(template())[1:]:
        entry = _twin(source, catalogue)
        if not entry or not all(_forms(entry.string)):
            found.append(f"missing: {_key(source)}")
        elif entry.fuzzy:
            found.append(f"fuzzy: {_key(source)}")
        elif wrong := list(_broken(source, entry)):
            found += (f"{it}: {_key(source)}" for it in wrong)
        else:
            pairs.append((source, entry))
    if any(not it.startswith(("stale", "missing", "fuzzy")) for it in found):
        return found  # the bot could not use it, as the remaining checks do
    spoken = locales.load(path)
    labels, reader = _labels(pairs), in_english(spoken, spoken)
    for source, entry in pairs:
        for english, text in _beside(source, entry):
            wrong = [*_misquoted(english, text, labels), *_unreadable(english, text, reader)]
            found += (f"{it}: {_key(source)}" for it in wrong)
    return found + commands.over_the_limits([spoken])


def _broken(source: Message, entry: Message) -> Iterator[str]:
    known = {it for english in _forms(source.id) for it in _placeholders(english)}
    for english, text in _beside(source, entry):
        try:
            used = _placeholders(text)
        except ValueError:
            yield "a brace is not matched"
            continue
        if changed := (_placeholders(english) - used) | (used - known):
            yield f"lost or altered {' '.join(sorted(changed))}"
        if changed := commands.named_in(english) ^ commands.named_in(text):
            yield f"names stay in English: {', '.join(sorted(changed))}"
        if _markup(text) != _markup(english):
            yield "its lines, headings or bold marks differ, or a backtick is not matched"
        for limit in (LIMITS[it] for it in source.auto_comments if it in LIMITS):
            if (length := len(_PLACEHOLDER.sub("0" * VALUE_LENGTH, text))) > limit:
                yield f"{length} characters, over {limit}"
        if source.context == "typed numbers" and text.count(";") != len(NUMBERS) - 1:
            yield f"not {len(NUMBERS)} numbers"
        if source.context == "typed pairs" and text != NONE and not _PAIRS.fullmatch(f"{text},"):
            yield "not pairs such as `word = English`, with commas between"


def _labels(pairs: list[tuple[Message, Message]]) -> dict[str, set[str]]:
    """Each button's words, without its price, in English and in the language."""
    labels: dict[str, set[str]] = {}
    for source, entry in pairs:
        if BUTTON in source.auto_comments:
            labels.setdefault(_stem(source.id), set()).add(_stem(entry.string))
    return labels


def _misquoted(english: str, text: str, labels: dict[str, set[str]]) -> Iterator[str]:
    for label, translations in labels.items():
        quoted = f"`{label}`" in english
        if label and (quoted or f"Press {label} " in english):
            wanted = sorted(f"`{it}`" if quoted else it for it in translations)
            if not any(it in text for it in wanted):
                yield f"the button {label} says {' or '.join(wanted)}"


def _unreadable(english: str, text: str, reader: InEnglish) -> Iterator[str]:
    """An example of what to type must be one that the bot reads, as its English is."""
    if "`" in english and (kinds := {kind for it in _examples(english) for kind in _kinds(it)}):
        unread = [it for it in _examples(text) if not any(_reads(k, reader, it) for k in kinds)]
        if len(unread) > sum(not _kinds(it) for it in _examples(english)):  # such as `-5`
            yield from (f"`{it}` is not read as a {' or '.join(sorted(kinds))}" for it in unread)


def _examples(text: str) -> list[str]:
    return [it for it in _CODE.findall(text) if not ("{" in it or commands.named_in(f"`{it}`"))]


@cache
def _kinds(example: str) -> list[str]:
    """The first only, and no label of a button."""
    if any(BUTTON in it.auto_comments and _stem(it.id) == _stem(example) for it in template()):
        return []
    return [kind for kind in _READERS if _reads(kind, in_english(ENGLISH, ENGLISH), example)][:1]


def _reads(kind: str, reader: InEnglish, text: str) -> bool:
    try:
        _READERS[kind](reader, text)
    except Refusal:
        return False
    return True


def _beside(source: Message, entry: Message) -> Iterator[tuple[str, str]]:
    """Each translated form with its English. The last form of a plural is the general one."""
    english, forms = _forms(source.id), _forms(entry.string)
    for at, text in enumerate(forms):
        yield english[-1 if at or len(forms) == 1 else 0], text


def _placeholders(text: str) -> set[str]:
    parts = (it for it in Formatter().parse(text) if it[1] is not None)
    return {f"{{{name}:{how}}}" if how else f"{{{name}}}" for _, name, how, _ in parts}


def _markup(text: str) -> object:
    return Counter(_LINE_START.findall(text)), text.count("**"), text.count("`") % 2


def _stem(label: object) -> str:
    return " ".join(_PLACEHOLDER.sub("", _forms(label)[-1]).split()).strip("…: ")


def _twin(entry: Message, catalogue: Catalog) -> Message | None:
    twin = catalogue.get(entry.id, entry.context)
    return twin if twin and _forms(twin.id) == _forms(entry.id) else None


def _forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (str(text or ""),)


def _key(entry: Message) -> str:
    return (f"[{entry.context}] " if entry.context else "") + repr(_forms(entry.id)[0])
