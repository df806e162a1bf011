"""What release 0.1.0 stored and posted still works. `release/write.py` has it write the dumps."""

import getpass
import json
import socket
import sqlite3
import time
import zlib
from contextlib import closing

import pytest

from tests.e2e.homelab import new_name
from tests.e2e.release.scene import Scene
from tests.e2e.release.write import MESSAGES, STORE
from tests.support.slack_workspace import Version
from tests.support.waiting import free_port


@pytest.fixture
def scene(lab, slack, small_disk):
    """The release's store and messages, as if it had only just stopped."""
    scene = Scene(lab, small_disk(new_name(), 20))
    store, messages = STORE.read_text(), MESSAGES.read_text()
    for name, value in scene.particulars().items():
        store, messages = store.replace(name, value), messages.replace(name, value)
    lab.data_dir.mkdir()
    with closing(sqlite3.connect(lab.data_dir / "labhand.db")) as db, db:
        db.executescript(store)
        db.create_function("packed", 1, lambda plan: zlib.compress(plan.encode()))
        db.execute(
            "UPDATE approvals SET held = packed(held), expires_at = ?", (time.time() + 3600,)
        )
        db.execute("UPDATE mutes SET until = ?", (time.time() + 3600,))
        db.execute("UPDATE outbox SET written_at = ?", (time.time(),))
        db.execute("UPDATE alerts SET alert = json_set(alert, '$.raised_at', ?)", (time.time(),))
    for message in json.loads(messages):
        slack.workspace.add(
            slack.workspace.channel(message["channel"]),
            message["user"],
            Version(message["text"], message.get("blocks", [])),
            message.get("thread_ts"),
            ts=message["ts"],
        )
    yield scene
    lab.kill()


def alerts_in(slack):
    return [post for post in slack.posts(channel="alerts") if not post.thread_ts]


def test_its_pending_cards_of_every_kind_run(lab, slack, scene):
    lab.model.script("It runs Linux.")
    lab.start()
    for title, result in {
        "Run this on nas?": "Linux",
        "Delete 1 rotated log": "Deleted 1 file",
        "Prune dangling images": "Freed 5.7 MB",
        "Run greet on nas?": "Ran 1 command",
        "Run kernel on nas?": "The kernel is Linux",
    }.items():
        [card] = slack.posts(title, button="Approve")
        slack.click("Approve", card)
        slack.wait_for(result, thread=card, after=card)
    assert not scene.old_log.exists()
    slack.wait_for("It runs Linux.", thread=card)
    assert "what does it run?" in lab.model.heard()
    assert "The kernel is Linux" in lab.model.heard("tool")


def test_its_incidents_resolve_in_their_own_threads_and_none_is_raised_again(lab, slack, scene):
    posted = alerts_in(slack)
    on_pi = {"tcp": f"127.0.0.1:{free_port()}", "host": "pi"}
    lab.start({**scene.config, "checks": [*scene.config["checks"], on_pi]})
    refused = slack.wait_for(f"port 127.0.0.1:{scene.ports[1]}", channel="alerts")
    slack.wait(lambda: "6 open alerts" in slack.wait_for(thread=slack.say("alerts")).text)

    for name in ("plex.up", "wiki.up"):
        (lab.bin / name).touch()
    scene.filler.unlink()
    with socket.create_server(("127.0.0.1", scene.ports[0])):
        resolved = [slack.wait_for("Resolved", thread=alert).text for alert in posted]
    for problem in ("unit plex.service", "container wiki", f"disk {scene.disk}", "port"):
        assert sum(f"nas: {problem}" in text for text in resolved) == 1
    assert alerts_in(slack) == [*posted, refused]  # and pi is still muted


def test_the_buttons_that_it_posted_work(lab, slack, scene):
    unit, container, port, disk = (
        slack.posts(f"nas: {problem}", channel="alerts")[0]
        for problem in ("unit", "container", "port", "disk")
    )
    lab.start()
    for label, alert, answer in [
        ("Logs", container, "cannot open its database"),
        ("Check now", port, "CPU"),
        ("Mute", port, f"Muted nas: port 127.0.0.1:{scene.ports[0]}"),
        ("Clean logs", disk, "Delete 1 rotated log"),
        ("Restart", unit, "systemctl restart plex.service"),
    ]:
        slack.click(label, alert, stale=True)
        slack.wait_for(answer, thread=alert, after=alert)
    slack.click("Approve", slack.wait_for(thread=unit, button="Approve"))
    slack.wait_for("Resolved", thread=unit)
    slack.say("mute", thread=disk)
    slack.wait_for(f"Muted nas: disk {scene.disk}", thread=disk)

    [question] = slack.posts("Which host", button="nas")
    slack.click("nas", question)
    assert getpass.getuser() in slack.wait_for("whoami", thread=question, after=question).text

    slack.click("Acknowledge", container, stale=True)
    slack.wait(lambda: "Acknowledged by" in container.text, "the alert to say so")
    slack.click("Restart", container)  # as it is drawn now, from the stored incident
    slack.wait_for("docker restart wiki", thread=container, button="Approve")


def test_its_card_is_bound_to_the_address_configured_at_the_upgrade(lab, slack, scene, sshd):
    [card] = slack.posts("Run this on nas?", button="Approve")
    assert "uname" in lab.run("audit").output
    lab.start({"hosts": {"nas": sshd.host_config()}})
    slack.click("Approve", card)
    slack.wait(lambda: "The address of nas has changed" in card.text)
