"""Reads a command typed as plain text, such as ``/stud open format: tournament``, and completes it.

Discord's app has a box for each option. Here an option runs from its name to the next one's.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches

from loopback import payloads
from loopback.commands import BOOLEAN, CHANNEL, INTEGER, MENTIONABLE, NUMBER, ROLE, STRING, USER
from loopback.model import BOT_ID, Channel, Impossible, Json, Member
from loopback.world import World

_TRUTH = {"yes": "true", "on": "true", "no": "false", "off": "false"}


@dataclass
class Typed:
    words: str
    options: dict[str, Json]
    """All that the command has, by name."""
    unnamed: str
    given: list[tuple[str, str]]
    """Each option's name and text, as far as the next name."""


class Composer:
    def __init__(self, world: World, member: Member, channel: Channel) -> None:
        self._world, self._member, self._channel = world, member, channel
        self._completed: dict[tuple[str, str, str], object] = {}
        """The value behind each label that autocomplete has offered."""

    def read(self, text: str) -> tuple[str, dict[str, object]]:
        """The command's words and its options."""
        if not (typed := self._split(text)):
            words = " ".join(text.lstrip("/").lower().split()[:2])
            near = get_close_matches(words, self._commands, 1)
            hint = f"Did you mean /{near[0]}?" if near else "Type / to see them all."
            raise Impossible(f"/{words} is not a command that you can use here. {hint}")
        options: dict[str, object] = {}
        for name, value in [*_named(typed), *typed.given]:
            _refuse_misspelt(typed, value)
            if name in options:
                raise Impossible(f"{name} is given twice.")
            options[name] = self._value(typed.words, typed.options[name], value.strip())
        return typed.words, options

    def chat(self, text: str) -> str:
        """With each ``@Name`` and ``#channel`` made a mention."""
        guild = self._channel.guild
        mentions = {f"@{it.user['global_name']}": f"<@{key}>" for key, it in guild.members.items()}
        mentions[f"@{payloads.BOT['global_name']}"] = f"<@{BOT_ID}>"
        mentions |= {f"@{it.name}": f"<@&{it.id}>" for it in guild.roles.values()}
        mentions |= {f"#{it.name}": f"<#{it.id}>" for it in guild.channels}
        for name, mention in mentions.items():
            text = re.sub(rf"(?i)(?<!\S){re.escape(name)}(?!\w)", mention, text)
        return text

    async def suggest(self, text: str) -> list[Json]:
        """Each has a label, a detail, and the whole text that choosing it leaves."""
        if not (typed := self._split(text)):
            parts = text.lstrip("/").lower().split()
            return [
                _suggestion(f"/{words}", it["description"], f"/{words} ")
                for words, it in sorted(self._commands.items())
                if all(part in words for part in parts)
            ]
        name, value = typed.given[-1] if typed.given else ("", typed.unnamed)
        head, begun = text.removesuffix(value).rstrip(), re.split(r"\s", value)[-1]
        labels = await self._labels(typed, name, value.strip()) if name else []
        values = [_suggestion(it, "", f"{head} {it} ") for it in labels if it != value.strip()]
        if name and not value.removesuffix(begun).strip():
            return values
        names = [
            _suggestion(key, it["description"], f"{text.removesuffix(begun).rstrip()} {key}: ")
            for key, it in typed.options.items()
            if key not in dict(typed.given) and key.startswith(begun.lower())
        ]
        if not begun:
            return names
        return [*names, *values] if len(begun) > 2 else [*values, *names]

    @property
    def _commands(self) -> dict[str, Json]:
        return self._world.commands.offered_to(self._member)

    def _split(self, text: str) -> Typed | None:
        for words, command in self._commands.items():
            pattern = r"\s+".join(map(re.escape, words.split()))
            if found := re.fullmatch(rf"(?is)/\s*{pattern}(\s.*|)", text):
                options = {it["name"]: it for it in command.get("options") or ()}
                names = "|".join(it.replace("_", "[-_ ]") for it in options) or "(?!)"
                unnamed, *rest = re.split(rf"(?i)(?<=\s)({names}) ?:", found[1])
                keys = {re.sub("[- ]", "_", it): it for it in options}
                given = [keys[re.sub("[- ]", "_", it.lower())] for it in rest[::2]]
                return Typed(words, options, unnamed, list(zip(given, rest[1::2], strict=True)))
        return None

    def _offers(self, option: Json) -> dict[str, object]:
        """By label: the values that an option is limited to, if it is."""
        guild, kind = self._channel.guild, option["type"]
        offers: dict[str, object] = {it["name"]: it["value"] for it in option.get("choices") or ()}
        if kind == BOOLEAN:
            offers |= {"True": True, "False": False}
        if kind in (USER, MENTIONABLE):
            offers |= {f"@{it.user['global_name']}": it.user for it in guild.members.values()}
        if kind in (ROLE, MENTIONABLE):
            offers |= {f"@{it.name}": it for it in guild.roles.values()}
        if kind == CHANNEL:
            offers |= {f"#{it.name}": it for it in guild.channels}
        return offers

    def _value(self, words: str, option: Json, text: str) -> object:
        name, kind = option["name"], option["type"]
        if not text:
            raise Impossible(f"{name} needs a value.")
        if offers := self._offers(option):
            wanted = _TRUTH.get(_plain(text), _plain(text)) if kind == BOOLEAN else _plain(text)
            by_text = {_plain(str(it)): it for it in offers.values()}
            by_text |= {_plain(label): it for label, it in offers.items()}
            if wanted not in by_text:
                raise Impossible(f"{name} must be one of: {', '.join(offers)}.")
            return by_text[wanted]
        if (words, name, text) in self._completed:
            return self._completed[words, name, text]
        if kind == STRING:
            return text
        digits = re.sub(r",(?=\d{3}\b)", "", text)
        if kind in (INTEGER, NUMBER) and re.fullmatch(r"[-+]?\d{1,20}", digits):
            return int(digits)
        if kind == NUMBER and re.fullmatch(r"[-+]?\d*\.\d+", digits):
            return float(digits)
        raise Impossible(f"{name} must be a {'whole ' * (kind == INTEGER)}number.")

    async def _labels(self, typed: Typed, name: str, text: str) -> list[str]:
        if not typed.options[name].get("autocomplete"):
            return [it for it in self._offers(typed.options[name]) if _plain(text) in _plain(it)]
        options: dict[str, object] = {}
        for key, value in typed.given[:-1]:
            with suppress(Impossible):
                options[key] = self._value(typed.words, typed.options[key], value.strip())
        asked = await self._world.autocomplete(
            self._member.user, self._channel, typed.words, name, **options | {name: text}
        )
        self._completed |= {(typed.words, name, it["name"]): it["value"] for it in asked.choices}
        return [it["name"] for it in asked.choices]


def _named(typed: Typed) -> list[tuple[str, str]]:
    """Text without a name is for the first required option, or else for the only one."""
    if not (text := typed.unnamed.strip()):
        return []
    _refuse_misspelt(typed, text)
    free = [name for name in typed.options if name not in dict(typed.given)]
    required = [name for name in free if typed.options[name].get("required")]
    if not re.match(r"[^\W\d]+:", text) and (required or len(free) == len(typed.options) == 1):
        return [((required or free)[0], text)]
    names = ", ".join(typed.options)
    takes = f"Put its option and a colon first: {names}." if names else "It has no options."
    raise Impossible(f"/{typed.words} does not know what “{text}” is for. {takes}")


def _refuse_misspelt(typed: Typed, text: str) -> None:
    for word in re.findall(r"(\w+):", text):
        if near := get_close_matches(word.lower(), typed.options, 1, cutoff=0.8):
            raise Impossible(f"/{typed.words} has no option {word}. Did you mean {near[0]}?")


def _plain(text: str) -> str:
    return " ".join(text.casefold().split()).lstrip("@#")


def _suggestion(label: str, detail: str, text: str) -> Json:
    return {"label": label, "detail": detail, "text": text}
