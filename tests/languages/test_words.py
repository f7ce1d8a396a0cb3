"""Each thing has one word, in English and in each translation. See the glossaries in docs/."""

import re

import pytest
from babel.messages.pofile import read_po

from bot.render import locales
from tools.languages.template import COMMAND, template

NOT_WORDS = re.compile(r"`.*?`|/session|{.*?}")
"""Names of commands, options, buttons and placeholders."""

ENGLISH = {
    "hand": r"\b(a|the|this|each|every|its|next|last|no|of|in|\d) deals?\b(?! you)|\bdeals?:? \d",
    "table": r"\b(this|cash|slow|live) games?\b",
    "series": r"\bsessions?\b",
    "night": r"\bweek \d",
    "plan": r"\bschedul(e|ing)\b",
    "transaction": r"\bentry \d|\bledger\b",
    "settings": r"\bterms\b",
    "sitting out": r"\b(is|are|now|not) away\b|^away\b|\(away\)",
    "co-host": r"\bdirectors?\b",
}
MISREAD = {
    "de": r"geht mit {|Gastgeber|Session|Setup|abwesend|Cash ?[Gg]ame|Tagesaufgabe",
    "es": r"las {(time|\w+:t)}|de cuatro (al|a la) |\*Antes\*|carta más|partida|sesi[oó]n",
    "pt-BR": r"às {|(maior|menor) carta(?! aberta)|\b[Ss]ub(ir|a)\b|ausente|sess[ãõ]|} \w+idas\b",
}


def sentences(catalogue, part):
    for entry in catalogue:
        if entry.id and not (entry.context or "").startswith("typed"):
            text = getattr(entry, part)
            yield from [text] if isinstance(text, str) else text


@pytest.mark.parametrize("word", ENGLISH)
def test_english_has_no_second_word_for(word):
    said = [NOT_WORDS.sub("0", it) for it in sentences(template(), "id")]
    assert [it for it in said if re.search(ENGLISH[word], it, re.IGNORECASE)] == []


def test_no_description_ends_in_an_unlabelled_default():
    described = [it for it in template() if COMMAND in it.auto_comments]
    assert described and [it for it in sentences(described, "id") if it.endswith(")")] == []


@pytest.mark.parametrize("code", MISREAD)
def test_a_translation_has_no_wording_that_its_glossary_rules_out(code):
    with locales.FILES[code].open("rb") as file:
        said = [
            re.sub(r"`.*?`|/session|\*\*(?={)|(?<=})\*\*", "", it)
            for it in sentences(read_po(file), "string")
        ]
    assert [it for it in said if re.search(MISREAD[code], it)] == []
