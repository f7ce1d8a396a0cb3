"""Holds request bodies against Discord's own OpenAPI file, which is not part of this project."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from loopback.limits import MAX_CHARACTERS, MAX_COMPONENTS
from loopback.model import walk

SPEC = Path(__file__).parents[2] / "shared" / "discord-spec" / "openapi.json"
_faults = {}


def over_the_limits(request):
    """The limits that span a whole message, which the file cannot state."""
    body = request.json if isinstance(request.json, dict) else {}
    parts = list(walk(body.get("data", body).get("components", ())))
    ids = [it["custom_id"] for it in parts if "custom_id" in it]
    # In UTF-16 units, the stricter way to count.
    characters = sum(len(it.get("content", "").encode("utf-16-le")) // 2 for it in parts)
    if len(parts) > MAX_COMPONENTS or characters > MAX_CHARACTERS or len(set(ids)) < len(ids):
        return f"{len(parts)} components, {characters} characters: {str(parts)[:300]}"
    return None


def against_the_spec(request):
    """What is wrong with a body, if anything."""
    if request.json is None:
        return None
    path = next(path for path, pattern in _paths() if pattern.fullmatch(request.path))
    # discord.py numbers its uploads, where the file wants the same digits as a string.
    text = re.sub(r'"id": (\d+), "filename"', r'"id": "\1", "filename"', json.dumps(request.json))
    # Most bodies differ only in numbers and hashes, and one of each shape is enough to check.
    shape = path, request.method, re.sub(r"[0-9a-f]{16,}|\d+", lambda it: "1" * len(it[0]), text)
    if shape not in _faults:
        _faults[shape] = _fault(path, request.method.lower(), text)
    return _faults[shape]


def _fault(path, method, text):
    content = _spec()["paths"][path][method]["requestBody"]["content"]
    schema = {**content["application/json"]["schema"], "components": _spec()["components"]}
    error = best_match(Draft202012Validator(schema).iter_errors(json.loads(text)))
    return error and f"{method} {path} at {error.json_path}: {error.message[:300]}"


@cache
def _spec():
    return json.loads(SPEC.read_text("utf-8"))


@cache
def _paths():
    """Those with the fewest variables first."""
    paths = sorted(_spec()["paths"], key=lambda path: path.count("{"))
    return [(path, re.compile(re.sub(r"{\w+}", "[^/]+", path))) for path in paths]
