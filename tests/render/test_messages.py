"""Every message in the source has a sentence, and gives it just the values that it needs."""

import ast
from pathlib import Path
from string import Formatter

import bot
from bot.render.language import FORMATS
from bot.render.messages import SENTENCES

SOURCE = {path: ast.parse(path.read_text("utf-8")) for path in Path(bot.__path__[0]).rglob("*.py")}


def calls(*names):
    for path, tree in SOURCE.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                yield f"{path}:{node.lineno}", node


def texts(node):
    """A literal, or a choice between literals."""
    if isinstance(node, ast.IfExp):
        return texts(node.body) + texts(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def placeholders(*sentences):
    found = [part for it in sentences for part in Formatter().parse(it) if part[1]]
    assert {how for _, _, how, _ in found if how} <= FORMATS.keys(), sentences
    return {name for _, name, _, _ in found}


def test_each_message_has_a_sentence_and_each_sentence_is_used():
    used = set()
    for where, call in calls("Message", "Refusal", "NoAnswer"):
        for key in texts(call.args[0]):
            if " " not in key:
                used.add(key)
                given = {it.arg for it in call.keywords}
                assert placeholders(*SENTENCES[key].args) <= given, where
    assert used == SENTENCES.keys()


def test_each_sentence_is_whole_and_gets_its_values():
    for where, call in calls("_", "ngettext", "pgettext"):
        given = {it.arg for it in call.keywords} | {"count"}
        sentences = call.args[: 1 if call.func.id == "_" else 2]
        assert all(isinstance(it, ast.Constant) for it in sentences), where
        assert None in given or placeholders(*(it.value for it in sentences)) <= given, where
