import json
import logging
import threading
from unittest.mock import Mock

import pytest
from pydantic import ValidationError

from bot.config.extensions import ExtensionSettings
from bot.delivery import notices as notices_module
from bot.delivery import notifiers as module
from bot.delivery.notices import Notices
from bot.delivery.notifiers import notifiers
from bot.delivery.sender import Refused, TryLater
from bot.delivery.worker import OutboxWorker
from policies.yamlfile import SettingsError
from tests.support.web import WebServer
from tools.card import Card, Code, Person

WARNING = Card(title="nas: /srv is 92% full", state="warning")
CRITICAL = Card(title="nas: /srv is 97% full", state="critical")
REPLY = Mock(request=Mock(person=Person(id="", name="owner")), receipt="")
RESOLVED = Card(title="Resolved: nas /srv", state="ok")


class Rig:
    """Real Apprise, posting to a loopback server. A destination is known by its path."""

    def __init__(self, outbox):
        self.outbox, self.got, self.statuses = outbox, [], {}
        self.web = WebServer(self._respond)
        self.web.start()

    def configure(self, *entries):
        made = [
            {**entry, "url": f"json://127.0.0.1:{self.web.port}/{path}"} for path, entry in entries
        ]
        destinations = notifiers(ExtensionSettings(notify=made).notify)
        self.notices = Notices(self.outbox, Mock(is_terminal=False), None, False, destinations)
        for destination in self.notices.destinations:
            destination.check()
            destination._apprise[0].request_rate_per_sec = 0
        return self.notices

    def deliver(self):
        for destination in self.notices.destinations:
            worker = OutboxWorker(self.outbox, destination.route, destination)
            while not worker.send_next():
                pass

    def titles(self, path):
        return [message["title"] for where, message in self.got if where == path]

    def _respond(self, exchange):
        status = self.statuses.get(exchange.path[1:], 200)
        if status == 200:
            self.got.append((exchange.path[1:], json.loads(exchange.body)))
        exchange.reply({}, status)


@pytest.fixture
def rig(outbox):
    made = Rig(outbox)
    yield made
    made.web.stop()


def test_entries_choose_by_severity_and_tag_and_a_recovery_follows_its_alert(rig):
    notices = rig.configure(
        ("all", {}), ("phone", {"severity": "Critical"}), ("disks", {"tags": "Storage"})
    )
    notices.announce(WARNING, "one", tags={"nas", "storage"})
    notices.announce(RESOLVED, "one/end", under="one")
    notices.announce(WARNING, "two", tags={"web"})
    notices.announce(CRITICAL, "two/worse", under="two", tags={"web"})
    notices.announce(RESOLVED, "two/end", under="two", tags={"web"})
    notices.announce(Card(prose="Hello"), "notice")
    rig.deliver()
    assert rig.titles("disks") == [WARNING.title, RESOLVED.title]
    assert rig.titles("phone") == [CRITICAL.title, RESOLVED.title]
    assert len(rig.titles("all")) == 6


def test_a_key_is_sent_once_and_a_revision_never(rig):
    notices = rig.configure(("all", {}))
    for _ in range(2):
        notices.announce(WARNING, "one")
        notices.revise(CRITICAL, "one")
        rig.deliver()
    assert rig.titles("all") == [WARNING.title]


def test_one_that_is_down_holds_up_no_other_and_loses_nothing(rig, store, caplog):
    notices = rig.configure(("hunter2", {}), ("up", {}))
    rig.statuses["hunter2"] = 503
    notices.announce(WARNING, "one")
    notices.announce(RESOLVED, "one/end", under="one")
    with caplog.at_level(logging.DEBUG, "bot"):
        rig.deliver()
    assert (rig.titles("hunter2"), len(rig.titles("up"))) == ([], 2)
    rig.statuses.clear()
    rig.deliver()
    assert rig.titles("hunter2") == [WARNING.title, RESOLVED.title]
    assert "json 1 has to wait: it answered HTTP 503" in caplog.text
    stored = b"".join(file.read_bytes() for file in store.path.parent.glob("*.db*"))
    assert "hunter2" not in caplog.text + stored.decode(errors="replace")


@pytest.mark.parametrize(("status", "error"), [(400, Refused), (429, TryLater), (500, TryLater)])
def test_only_a_refusal_lets_later_messages_go_ahead(rig, status, error):
    [destination] = rig.configure(("all", {})).destinations
    rig.statuses["all"] = status
    with pytest.raises(error):
        destination.send(None, WARNING)


def test_an_attempt_has_a_deadline(rig, monkeypatch):
    monkeypatch.setattr(module, "SEND_SECONDS", 0.1)
    [destination] = rig.configure(("all", {})).destinations
    destination._apprise[0].socket_read_timeout = 3600
    release = threading.Event()
    rig.statuses = Mock(get=lambda *_: release.wait() and 200)
    try:
        with pytest.raises(TryLater):
            destination.send(None, WARNING)
    finally:
        release.set()


def test_retries_slow_down_after_many_failures_in_a_row(rig, monkeypatch):
    monkeypatch.setattr(module, "QUICK_RETRIES", 2)
    [destination] = rig.configure(("all", {})).destinations
    waits = []
    for status in (500, 500, 500, 200, 500):
        rig.statuses["all"] = status
        try:
            destination.send(None, WARNING)
        except TryLater as error:
            waits.append(error.seconds)
    assert waits == [None, None, 300, None]


def test_text_is_redacted_cut_and_cannot_ping(rig):
    log = "@everyone <!channel> <@U1> me@nas.example password=hunter2 " + "x" * 9000
    rig.configure(("all", {})).announce(Card(title="@here", code=[Code(text=log)]), "one")
    rig.deliver()
    [(_, message)] = rig.got
    text = message["title"] + message["message"]
    assert not [word for word in ("@everyone", "@here", "<!", "@U1", "hunter2") if word in text]
    assert "me@nas.example" in text
    assert len(text) < 3600


def test_notify_says_what_became_of_a_notice(rig, monkeypatch):
    notices = rig.configure(("up", {}), ("down", {}))
    rig.statuses["down"] = 503
    monkeypatch.setattr(notices_module, "time", Mock(monotonic=iter([0, 1, 99]).__next__))
    notices_module.time.sleep = lambda _: rig.deliver()
    assert notices.notify(REPLY, "Hi") == "posted in json 1; queued for json 2, not delivered yet"
    only_critical = rig.configure(("phone", {"severity": "critical"}))
    assert only_critical.notify(REPLY, "Hi").startswith("only written to the log")


@pytest.mark.parametrize("url", ["nope://hunter2", "tgram://hunter2", "hunter2", "json://[hunter2"])
def test_a_malformed_url_is_named_but_not_shown(url):
    with pytest.raises(SettingsError, match="Entry 1 of `notify`") as raised:
        notifiers(ExtensionSettings(notify=url).notify)[0].check()
    assert "hunter2" not in str(raised.value)


def test_the_number_of_entries_has_a_limit():
    with pytest.raises(ValidationError, match="at most 50"):
        ExtensionSettings(notify=["json://127.0.0.1"] * 51)
