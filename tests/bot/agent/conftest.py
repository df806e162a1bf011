import pytest

from bot.agent.evaluation.session import Session, model_for
from bot.agent.server import Server
from bot.config import OllamaSettings
from tools.command import limits


@pytest.fixture
def open_session(model, store, monkeypatch):
    """The real loop and gate, between the scripted model and the simulated fleet."""
    monkeypatch.setattr(limits, "STAY_UP_SECONDS", 0)

    def opened(**settings):
        server = Server(model.url, "qwen2.5:7b")
        return Session(model_for(server, OllamaSettings(**settings)), store)

    return opened


@pytest.fixture
def session(open_session):
    return open_session()
