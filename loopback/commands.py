"""The slash commands that the bot has registered, and what Discord lets a member send as one."""

from collections.abc import Callable, Iterator, Mapping

from loopback import limits, payloads
from loopback.model import BOT_ID, Channel, Guild, Impossible, Json, Member, Rejected, Role, bits

MAX_CREATES = 200
SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, MENTIONABLE, NUMBER = range(1, 11)
IN_DMS = 1

_TYPES: dict[int, tuple[type, ...]] = {
    STRING: (str,),
    INTEGER: (int,),
    BOOLEAN: (bool,),
    USER: (dict,),
    CHANNEL: (Channel,),
    ROLE: (Role,),
    MENTIONABLE: (dict, Role),
    NUMBER: (int, float),
}


class Commands:
    def __init__(self, new_id: Callable[[], int]) -> None:
        self._new_id = new_id
        self.registered: dict[str, Json] = {}
        """The top-level commands, by name."""
        self.creates = self.overwrites = 0

    def overwrite(self, commands: list[Json]) -> list[Json]:
        """A command keeps its id for as long as it keeps its name."""
        for command in commands:
            limits.check_command(command)
        creates = self.creates + sum(it["name"] not in self.registered for it in commands)
        if creates > MAX_CREATES:
            raise Rejected(429, 30034, "Max number of daily application command creates", 86400)
        self.creates, self.overwrites = creates, self.overwrites + 1
        self.registered = {it["name"]: self._stored(it) for it in commands}
        return list(self.registered.values())

    def _stored(self, command: Json) -> Json:
        old, needed = (
            self.registered.get(command["name"]),
            command.get("default_member_permissions"),
        )
        return command | {
            "id": old["id"] if old else str(self._new_id()),
            "application_id": str(BOT_ID),
            "version": str(self._new_id()),
            "default_member_permissions": None if needed is None else str(needed),
        }

    @property
    def offered_in_dms(self) -> list[str]:
        """A command shows there unless it says otherwise."""
        return [
            name
            for name, it in self.registered.items()
            if IN_DMS in (it.get("contexts") or [IN_DMS] * it.get("dm_permission", True))
            or 1 in (it.get("integration_types") or ())
        ]

    def offered_to(self, member: Member) -> dict[str, Json]:
        """Each command that this member can use, by its words, such as ``stud open``."""
        allowed = (it for it in self.registered.values() if _may_use(member, it))
        return {words: leaf for it in allowed for words, leaf in _leaves(it)}

    def data(
        self,
        guild: Guild,
        member: Member,
        words: str,
        options: Mapping[str, object],
        focused: str | None = None,
    ) -> Json:
        """An interaction's data. While an option is ``focused``, the command is being typed."""
        if not (leaf := self.offered_to(member).get(words)):
            raise Impossible(f"/{words} is not a command that you can use here.")
        known = {it["name"]: it for it in leaf.get("options") or ()}
        if unknown := options.keys() - known.keys():
            raise Impossible(f"/{words} has no option {min(unknown)}.")
        missing = [name for name, it in known.items() if it.get("required") and name not in options]
        if missing and not focused:
            raise Impossible(f"/{words} needs {' and '.join(missing)}.")
        if focused and not known[focused].get("autocomplete"):
            raise Impossible(f"{focused} has no autocomplete.")
        given = [
            {"name": name, "type": known[name]["type"]}
            | (
                {"value": str(it), "focused": True}
                if name == focused
                else {"value": _checked(known[name], it)}
            )
            for name, it in options.items()
        ]
        top, *below = words.split()
        for name, kind in zip(reversed(below), (SUBCOMMAND, GROUP), strict=False):
            given = [{"name": name, "type": kind, "options": given}]
        data = {"id": self.registered[top]["id"], "name": top, "type": 1}
        data |= {"options": given} if given else {}
        return data | payloads.resolved(guild, options.values())


def _may_use(member: Member, command: Json) -> bool:
    needed = command["default_member_permissions"]
    if needed is None or member.permissions & bits("administrator"):
        return True
    return bool(int(needed)) and not int(needed) & ~member.permissions


def _leaves(command: Json, above: str = "") -> Iterator[tuple[str, Json]]:
    words = f"{above} {command['name']}".strip()
    below = [it for it in command.get("options") or () if it["type"] in (SUBCOMMAND, GROUP)]
    if not below:
        yield words, command
    for it in below:
        yield from _leaves(it, words)


def _checked(option: Json, given: object) -> object:
    name, value = option["name"], payloads.value_of(given)
    if not isinstance(given, _TYPES[option["type"]]):
        raise Impossible(f"{name} cannot be {value!r}.")
    if (choices := option.get("choices")) and all(it["value"] != value for it in choices):
        raise Impossible(f"{name} must be one of: {', '.join(it['name'] for it in choices)}.")
    if isinstance(given, Channel) and given.type not in (
        option.get("channel_types") or [given.type]
    ):
        raise Impossible(f"{name} cannot be that kind of channel.")
    if isinstance(given, str):
        low, high = option.get("min_length") or 1, option.get("max_length") or 6000
        if not low <= len(given) <= high:
            raise Impossible(f"{name} must be {low} to {high} characters long.")
    elif isinstance(given, int | float):
        low, high = option.get("min_value", -(2**53)), option.get("max_value", 2**53)
        if not low <= given <= high:
            raise Impossible(f"{name} must be from {low:,} to {high:,}.")
    return value
