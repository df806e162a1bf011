import logging

import pytest

from tests.bot.watch.world import World


@pytest.fixture
def make_world(tmp_path, monkeypatch, caplog):
    """The made-up hosts have no folders or logs to gather evidence from."""
    monkeypatch.setattr("bot.watch.watch.evidence_for", lambda _host, _incident: None)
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
