import json

import pytest

from bot.stored import JsonFormat, key, stored


@stored()
class Part:
    size: int = key("n")


@stored()
class Thing:
    renamed: int = key("transfers", default=0)
    parts: list[Part] = key("parts", default_factory=list)


FORMAT = JsonFormat(
    Thing,
    {
        5: lambda state: state.update(old=state.pop("older")),
        6: lambda state: state.update(transfers=state.pop("old")),
    },
)


def test_json_has_a_version_and_its_own_keys():
    text = FORMAT.dump(Thing(3, [Part(4)]))
    assert json.loads(text) == {"version": 7, "transfers": 3, "parts": [{"n": 4}]}
    assert FORMAT.load(text) == FORMAT.load(json.dumps(json.loads(text))) == Thing(3, [Part(4)])


def test_older_json_goes_through_each_later_upgrade():
    assert FORMAT.load('{"older": 3}') == FORMAT.load('{"version":6,"old":3}') == Thing(3)


@pytest.mark.parametrize(
    "text",
    [
        '{"version":7,"renamed":3}',
        '{"version":7,"parts":[{"n":1,"more":2}]}',
        '{"version":8,"transfers":3}',
        '{"transfers":3}',
        "[]",
        "",
    ],
)
def test_an_unknown_key_or_version_is_an_error(text):
    with pytest.raises(ValueError):
        FORMAT.load(text)


def test_a_field_must_have_a_key():
    with pytest.raises(AssertionError):
        stored()(type("Bare", (), {"__annotations__": {"size": int}}))
