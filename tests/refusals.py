"""Asserting on what a command refuses with, by its key and not its wording."""

from contextlib import contextmanager

import pytest

from bot.message import Refusal
from bot.render.messages import say


@contextmanager
def refused(key, /, **values):
    with pytest.raises(Refusal) as raised:
        yield
    message = raised.value.message
    assert message.key == key
    assert {name: message.values[name] for name in values} == values
    assert say(message)
