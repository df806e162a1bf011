"""What the first release stored opens whole."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.slack import BOT
from tests.support.slack_workspace import Version
from tools.health.checks import check_names

DUMP = Path(__file__).with_name("stores") / "0.1.0.sql"
CONFIG = {
    "hosts": {"nas": {"local": True}, "pi": {"local": True}},
    "sweep": {"every": "1s"},
    "digest": "off",
    "ignore": [{"check": name} for name in check_names() if name != "tcp"],
    "checks": [{"tcp": f"127.0.0.1:{port}", "host": "nas"} for port in (1, 2)],
}


@pytest.fixture
def card(lab, slack):
    """Lays the store out as if it were written today, and returns its pending card in Slack."""
    lab.configure(CONFIG, {"approve": ["uname"]})
    lab.data_dir.mkdir()
    with closing(sqlite3.connect(lab.data_dir / "labhand.db")) as db, db:
        db.executescript(DUMP.read_text())
        db.execute("UPDATE mutes SET until = ?", (time.time() + 3600,))
        db.execute("UPDATE approvals SET expires_at = ?", (time.time() + 3600,))
        db.execute("UPDATE outbox SET written_at = ?", (time.time(),))
        [(approval, key)] = db.execute("SELECT id, json_extract(approval, '$.key') FROM approvals")
        messages = {}
        for each, channel in db.execute("SELECT key, channel FROM outbox WHERE ts > ''").fetchall():
            version = Version("posted by the release")
            messages[each] = slack.workspace.add(slack.workspace.channel(channel), BOT, version)
            db.execute("UPDATE outbox SET ts = ? WHERE key = ?", (messages[each].ts, each))
    label = {"type": "plain_text", "text": "Approve"}
    button = {"type": "button", "action_id": "approve:0", "text": label, "value": approval}
    messages[key].history.append(Version(blocks=[{"type": "actions", "elements": [button]}]))
    return messages[key]


def test_its_card_runs_its_mute_keeps_its_reach_and_its_alerts_carry_on(lab, slack, card):
    [posted] = slack.posts(channel="alerts")
    lab.start({**CONFIG, "checks": [*CONFIG["checks"], {"tcp": "127.0.0.1:3", "host": "pi"}]})
    refused = slack.wait_for("port 127.0.0.1:2", channel="alerts")
    slack.click("Approve", card)
    slack.wait_for("Linux", channel="ops", after=card)

    def lists_all():
        return "3 open alerts" in slack.wait_for(thread=slack.say("alerts")).text

    slack.wait(lists_all)
    assert slack.posts(channel="alerts") == [posted, refused]
    slack.say("mute", thread=posted)
    slack.wait_for("Muted nas: port 127.0.0.1:1", thread=posted)


def test_its_card_is_bound_to_the_address_configured_at_the_upgrade(lab, slack, card, sshd):
    assert "uname" in lab.run("audit").output
    lab.start({**CONFIG, "hosts": {"nas": sshd.host_config()}})
    slack.click("Approve", card)
    slack.wait(lambda: "The address of nas has changed" in card.text)
