"""No sentence misses the catalogue, and every catalogue is whole and within Discord's limits."""

import ast
import re
from pathlib import Path

import pytest
from PIL.ImageDraw import ImageDraw

import bot
import tests.room
from bot.render import locales
from loopback.model import walk
from tests import pseudo, spec
from tests.discord_ui import test_requests as tours
from tests.discord_ui.nights import evening
from tools.languages import checks, commands
from tools.languages.template import BUTTON, KEYWORDS, template

SHOWN = ("content", "label", "title", "description", "placeholder", "name")
NOT_WORDS = re.compile(
    rf"\b(?:{'|'.join(tests.room.NAMES)}|Admin)\b|Europe/London|\bUTC\b|https://\S+|\w+ \(bot\)"
    r"|\b(?=[a-f]*\d|[a-f]{4})[0-9a-f]{4,}\b"  # a seal
)


@pytest.mark.parametrize("code", locales.FILES)
def test_a_catalogue_is_whole_and_sound(code):
    assert not checks.faults(locales.FILES[code]), f"run: python -m tools.languages {code}"


def test_the_commands_fit_in_all_languages_at_once():
    assert not commands.over_the_limits([locales.named(it) for it in locales.FILES])


def test_no_sentence_is_written_outside_the_catalogue():
    """Also where no tour goes."""
    outside = [
        f"{path.name}:{node.lineno} {node.value}"
        for path in Path(bot.__path__[0], "render").rglob("*.py")
        if path.name != "vocabulary.py"
        for node in literals(ast.parse(path.read_text("utf-8")))
        if re.search(r"\b[A-Z][a-z]+ [a-z]{2,}|(\b[a-z]+ ){2}[a-z]", node.value)
    ]
    assert not outside


def literals(node):
    """Apart from docstrings, assertions, log lines and the catalogue's own."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    parts = ast.iter_child_nodes(node)
    if isinstance(node, ast.Call):
        if ast.unparse(node.func) in KEYWORDS:
            parts = node.keywords
        elif ast.unparse(node.func).startswith("log."):
            parts = ()
    for it in parts:
        docstring = isinstance(it, ast.Expr) and isinstance(it.value, ast.Constant)
        if not docstring and not isinstance(it, ast.Assert):
            yield from literals(it)


@pytest.fixture
async def abroad(room, tmp_path, monkeypatch, quick_jobs):
    """Everybody gets the pseudo-language, while the room's verbs still see English."""
    monkeypatch.setitem(locales.FILES, "en-US", pseudo.write_whole(tmp_path))
    text_of, buttons, draw, drawn = tests.room.text_of, tests.room.buttons, ImageDraw.text, []

    def in_english(message):
        return [it | {"label": pseudo.revealed(it["label"])} for it in buttons(message)]

    def noting(self, at, text, *rest, **details):
        drawn.append(text)
        return draw(self, at, text, *rest, **details)

    monkeypatch.setattr(tests.room, "text_of", lambda it: pseudo.revealed(text_of(it)))
    monkeypatch.setattr(tests.room, "buttons", in_english)
    monkeypatch.setattr(ImageDraw, "text", noting)
    before = len(room.env.http_requests)
    yield room
    requests = room.env.http_requests[before:]
    texts = {*drawn, *(text for it in requests for text in shown(it.json))}
    english = {
        word: it
        for it in texts
        for word in re.findall("[A-Za-z]{2,}", NOT_WORDS.sub("", it.replace("ъ", "")))
    }
    assert not english, "\n".join(
        f"{word}: {pseudo.revealed(it)!r}" for word, it in english.items()
    )
    assert not list(filter(None, map(spec.over_the_limits, requests)))
    if spec.SPEC.exists():
        assert not set(filter(None, map(spec.against_the_spec, requests)))
    assert not unmarked_labels(requests), "tools/languages/template.py must know of every label"


def shown(body):
    if isinstance(body, dict) and body.get("custom_id") in ("setup-zone", "setup-language"):
        body = {"placeholder": body["placeholder"]}  # cities, and each language's own name
    for name, it in body.items() if isinstance(body, dict) else enumerate(body or ()):
        if isinstance(it, dict | list):
            yield from shown(it)
        elif name in SHOWN and isinstance(it, str):
            yield it


def unmarked_labels(requests):
    bodies = [it.json.get("data", it.json) for it in requests if isinstance(it.json, dict)]
    parts = (it for body in bodies for it in walk(body.get("components", ())))
    labels = {pseudo.revealed(it["label"]) for it in parts if it["type"] == 2}
    known = [
        text for it in template() if BUTTON in it.auto_comments for text in pseudo.forms(it.id)
    ]
    pattern = "|".join(re.sub(r"\\{.*?\\}", ".+", re.escape(it)) for it in known)
    return {it for it in labels if re.search("[a-z]", it) and not re.fullmatch(pattern, it)}


async def test_every_command_and_button_in_a_pseudo_language(abroad, monkeypatch):
    await tours.use_everything(abroad, monkeypatch)


@pytest.mark.parametrize("format", ["cash", "tournament"])
async def test_a_whole_night_in_a_pseudo_language(abroad, format):
    room, players = abroad, abroad.players
    await evening.schedule(room, *players, format=format, length="30 minutes", repeat="weekly")
    await evening.until(room, evening.FRIDAY)
    for player in players:
        await room.run(player, "stud sit")
    await room.wait(6 * evening.MINUTE)
    await evening.play_round(room)
    await room.run(room.admin, "stud close")
    if format == "tournament":
        await room.click(room.admin, "Confirm")
    for channel in evening.channels(room):
        await room.play_out(channel=channel)
    await room.wait(10 * evening.MINUTE)
    assert "results" in room.text()
    for name in ("session results", "session list", "chips top", "stud stats"):
        await room.run(room.alice, name)
