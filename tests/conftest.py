import logging
import os

import pytest

from tests.books import books, quick_jobs  # noqa: F401
from tests.room import open_room


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More than there are cores, since many tests wait for a process or a browser."""
    return os.cpu_count() + 2


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    """The bot survives its own bugs by logging them, so a test must look at the log."""
    yield
    errors = [it for it in caplog.get_records("call") if it.levelno >= logging.ERROR]
    assert not errors, "\n".join(logging.Formatter().format(it) for it in errors)


@pytest.fixture(autouse=True)
def no_settings_from_outside(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.upper().startswith(("FIVESTUD_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def room(tmp_path):
    async with open_room(tmp_path) as room:
        yield room
