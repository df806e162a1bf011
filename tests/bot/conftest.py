import logging
import os

import pytest

from bot.delivery.outbox import Outbox
from bot.store import Store
from tests.bot.world import World
from tests.support.programs import hide_engines


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "data")
    yield store
    store.close()


@pytest.fixture
def outbox(store):
    return Outbox(store)


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """A folder for stand-ins, first on the PATH of a world's host `box`."""
    folder = hide_engines(tmp_path / "bin")
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    return folder


@pytest.fixture
def make_world(tmp_path, programs, caplog):
    made = []

    def make(*arguments, **config):
        made.append(World(tmp_path, *arguments, **config))
        return made[-1]

    yield make
    for world in made:
        world.close()
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@pytest.fixture
def world(make_world):
    return make_world()
