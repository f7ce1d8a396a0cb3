"""Lists every sentence in the source, with what a translator needs to know of it."""

import ast
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path

from babel.messages.catalog import Catalog

ROOT = Path(__file__).parents[2]
FOLDERS = "bot/render", "bot/discord_ui/commands"
SOURCES = sorted(it for folder in FOLDERS for it in (ROOT / folder).rglob("*.py"))
PLURALS = {"ngettext", "Nn_"}
KEYWORDS = {"_", "N_", "pgettext", *PLURALS}

BUTTON = "A button's label: at most 80 characters, and best under 16."
FORM = "A form's title or label: at most 45 characters."
PLACEHOLDER = "Shown in an empty field: at most 100 characters."
COMMAND = "Describes a command, an option or a choice: at most 100 characters."
LIMITS = {BUTTON: 80, FORM: 45, PLACEHOLDER: 100, COMMAND: 100}

_PLACES: dict[str, dict[int | str | None, str]] = {
    "button": {0: BUTTON},
    "Link": {0: BUTTON},
    "_Place": {0: BUTTON},
    "form": {0: FORM},
    "Picker": {1: FORM},
    "Field": {1: FORM, 3: PLACEHOLDER, "placeholder": PLACEHOLDER},
}


@cache
def template() -> Catalog:
    """Not by Babel's extractor, which misses a sentence inside an f-string."""
    catalogue = Catalog(project="fivestud")
    for path in SOURCES:
        source = path.read_text("utf-8")
        tree, lines = ast.parse(source), source.splitlines()
        notes = {*_places(tree), *_keys(tree)}
        for call in sorted(_calls(tree), key=lambda it: (it.lineno, it.col_offset)):
            if not (key := _entry(call)):
                continue
            context, text = key
            said = [
                *_comment(lines[: call.lineno - 1]),
                *sorted(it for at, it in notes if at == key),
            ]
            said += [COMMAND] if path.parent.name == "commands" else []
            texts = (text, ast.literal_eval(call.args[1])) if _name(call) in PLURALS else text
            where = [(path.relative_to(ROOT).as_posix(), call.lineno)]
            catalogue.add(texts, None, where, auto_comments=said, context=context)
    return catalogue


def _comment(above: list[str]) -> list[str]:
    """A comment that starts with ``Translators:``, on the lines just above a call."""
    comments = list(takewhile(lambda it: it.startswith("# "), map(str.strip, reversed(above))))
    said = " ".join(it[2:] for it in reversed(comments)).partition("Translators: ")[2]
    return [said[0].upper() + said[1:]] if said else []


Key = tuple[str | None, str]
"""An entry's context and text."""


def _keys(tree: ast.Module) -> Iterator[tuple[Key, str]]:
    """A message's key says when it is sent."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Dict):
            for name, value in zip(node.keys, node.values, strict=True):
                if isinstance(name, ast.Constant) and (key := _entry(value)) and not key[0]:
                    yield key, f"For: {name.value!s}"


def _places(tree: ast.Module) -> Iterator[tuple[Key, str]]:
    """The entries that reach a button or a form, or are in a table whose name ends in LABELS."""
    for node in tree.body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]).endswith("LABELS"):
            yield from ((key, BUTTON) for key in _reaching(node.value, tree, set()))
    for call in _calls(tree):
        arguments = dict(enumerate(call.args)) | {it.arg: it.value for it in call.keywords}
        for at, place in _PLACES.get(_name(call), {}).items():
            if at in arguments:
                yield from ((key, place) for key in _reaching(arguments[at], tree, set()))


def _reaching(node: ast.AST, tree: ast.Module, seen: set[ast.AST]) -> Iterator[Key]:
    if node in seen:
        return
    seen.add(node)
    if key := _entry(node):
        yield key
        return
    if isinstance(node, ast.Name):
        parts = list(_values_of(node, tree))
    elif isinstance(node, ast.IfExp):
        parts = [node.body, node.orelse]
    elif isinstance(node, ast.Call):
        parts = list(node.args) if _name(node) in ("enumerate", "zip") else [node.func]
    else:
        parts = list(ast.iter_child_nodes(node))
    for part in parts:
        yield from _reaching(part, tree, seen)


def _values_of(name: ast.Name, tree: ast.Module) -> Iterator[ast.AST]:
    """What the name may stand for in its own file: a value, a result or an argument."""
    around = [it for it in _functions(tree) if it.lineno <= name.lineno <= (it.end_lineno or 0)]
    for node in (*tree.body, *(it for function in around for it in ast.walk(function))):
        if isinstance(node, ast.FunctionDef) and node.name == name.id:
            results = (it.value for it in ast.walk(node) if isinstance(it, ast.Return))
            yield from filter(None, results)
        elif isinstance(node, ast.Assign) and _binds(name.id, *node.targets):
            yield node.value
        elif isinstance(node, ast.AnnAssign) and _binds(name.id, node.target):
            yield from filter(None, [node.value])
        elif isinstance(node, ast.For | ast.comprehension) and _binds(name.id, node.target):
            yield node.iter
    for function in around:
        for at, parameter in enumerate(function.args.args):
            if parameter.arg == name.id and ast.unparse(parameter.annotation or name) == "str":
                calls = (it for it in _calls(tree) if _name(it) == function.name)
                yield from (it.args[at] for it in calls if len(it.args) > at)


def _calls(tree: ast.Module) -> list[ast.Call]:
    return [it for it in ast.walk(tree) if isinstance(it, ast.Call)]


@cache
def _functions(tree: ast.Module) -> list[ast.FunctionDef]:
    return [it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)]


def _binds(name: str, *targets: ast.AST) -> bool:
    return any(getattr(it, "id", None) == name for target in targets for it in ast.walk(target))


def _name(node: ast.AST) -> str:
    return getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""


def _entry(node: ast.AST) -> Key | None:
    if not isinstance(node, ast.Call) or _name(node) not in KEYWORDS:
        return None
    first, *rest = (getattr(it, "value", None) for it in node.args)
    assert isinstance(first, str), f"not a literal sentence: {ast.unparse(node)}"
    return (first, str(rest[0])) if _name(node) == "pgettext" else (None, first)
