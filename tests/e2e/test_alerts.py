"""Real sweeps of a real disk behind sshd, as Slack sees them."""

import re

import pytest

from tests.e2e.homelab import new_name
from tests.support.disks import fill, other_disks, write_old
from tests.support.slack import MEMBER, OWNER
from tests.support.waiting import free_port, wait_until
from tests.support.web import WebServer
from tools.health.checks import all_checks

MEGABYTE = 1024 * 1024


class Watched:
    """A host with one disk of this test's own. All else on this machine is ignored."""

    def __init__(self, lab, sshd, disk):
        self.lab, self.slack, self.disk = lab, lab.slack, disk
        others = [check for each in all_checks() if each.fact for check in each.names]
        others += ["cpu", "memory", "swap", "mount", "read-only", "inodes"]
        self.config = {
            "hosts": {"nas": sshd.host_config()},
            "sweep": {"every": "1s"},
            "digest": "off",
            "ignore": [{"check": check} for check in others] + other_disks(disk.name),
        }
        lab.configure(self.config, {"cleanup": {"paths": [str(disk / "log")]}})

    def alerts(self):
        return [post for post in self.slack.posts(channel="alerts") if not post.thread_ts]

    def wait_for_alert(self):
        return self.slack.wait_for(f"nas: disk {self.disk}", channel="alerts")

    def empty(self):
        (self.disk / "filler.bin").unlink()


@pytest.fixture
def nas(lab, sshd, small_disk):
    return Watched(lab, sshd, small_disk(new_name(), 20))


def test_a_filling_disk_goes_from_alert_to_button_to_resolved(nas, lab, slack):
    old_log = write_old(nas.disk, "log/app.log.2.gz", 6 * MEGABYTE)
    lab.start()
    fill(nas.disk, 92)
    alert = nas.wait_for_alert()
    slack.wait(lambda: f"{nas.disk}/log" in alert.text, "the largest folders")
    assert "92% full" in alert.text
    chart = slack.wait(lambda: [file for post in slack.posts(thread=alert) for file in post.files])
    assert chart[0].data.startswith(b"\x89PNG")

    lab.model.script("Old logs fill it.")
    slack.say("why?", channel="alerts", thread=alert)
    slack.wait_for("Old logs fill it.", thread=alert)
    assert "92% full" in str(lab.model.requests[-1])

    slack.click("Acknowledge", alert, user=OWNER)
    slack.wait(lambda: "Acknowledged by" in alert.text, "the acknowledgement")
    slack.click("Clean logs", alert)
    card = slack.wait_for(thread=alert, button="Approve")
    assert old_log.exists()
    slack.click("Approve", card)
    recovery = slack.wait_for("Resolved", thread=alert)
    assert not old_log.exists()
    assert "62% full" in recovery.text
    slack.wait(lambda: not alert.buttons, "the buttons to go")
    assert nas.alerts() == [alert]


def test_an_alert_survives_an_outage_and_a_kill_and_is_sent_once(nas, lab, slack):
    lab.start()
    slack.go_down()
    fill(nas.disk, 97)
    lab.wait_for_log("has to wait")
    lab.kill()
    slack.recover()
    lab.start()
    alert = nas.wait_for_alert()
    assert OWNER in str(alert.pings)
    slack.wait_for("Muted nas", thread=slack.say("mute nas 2h", user=MEMBER))
    lab.restart()
    assert "97% full" in slack.open_home().text
    slack.wait_for("muted until", thread=slack.say("alerts"))
    nas.empty()
    slack.wait_for("Resolved", thread=alert)
    assert nas.alerts() == [alert]
    assert len(slack.posts("Resolved")) == 1


def test_two_one_off_sweeps_confirm_a_problem_and_serve_delivers_it_once(nas, lab, slack):
    fill(nas.disk, 92)
    assert "nas: disk" not in lab.run("sweep").output
    no_tokens = {"SLACK_BOT_TOKEN": None, "SLACK_APP_TOKEN": None}
    assert "nas: disk" in lab.run("sweep", env=no_tokens).output
    assert re.search(r"[▁-█]{2}", lab.run("ask", "graph nas").output)
    lab.start()
    alert = nas.wait_for_alert()
    nas.empty()
    slack.wait_for("Resolved", thread=alert)
    assert nas.alerts() == [alert]


def test_a_stalled_host_delays_no_alert_no_port_check_and_no_heartbeat(nas, lab, slack, start_sshd):
    beats = []
    monitor = WebServer(lambda exchange: (beats.append(exchange.path), exchange.reply({})))
    monitor.start()
    stalled = start_sshd()
    stalled.freeze()
    hosts = {**nas.config["hosts"], "pi": {**stalled.host_config(), "connect_timeout": "5m"}}
    closed = f"localhost:{free_port()}"
    fill(nas.disk, 92)
    try:
        more = {"heartbeat": f"{monitor.url}/ping/hush", "checks": {"tcp": closed}}
        lab.start({**nas.config, "hosts": hosts, **more})
        nas.wait_for_alert()
        slack.wait_for(f"port {closed}", channel="alerts")
        wait_until(lambda: len(beats) >= 2)
    finally:
        monitor.stop()
    assert not slack.posts("pi unreachable")
    assert set(beats) == {"/ping/hush"}
    assert "hush" not in lab.log


def test_it_says_once_that_its_own_disk_is_full(nas, lab, slack, small_disk):
    own = small_disk("own", 2)
    lab.start({**nas.config, "data_dir": str(own)})
    slack.wait_for(thread=slack.say("alerts"))

    def is_told():
        (own / "reserve").write_bytes(b"")
        with (own / "filler.bin").open("ab", buffering=0) as filler, pytest.raises(OSError):
            while True:
                filler.write(b"x" * 4096)
        return slack.posts("cannot write to its own disk")

    wait_until(is_told)
    (own / "filler.bin").unlink()
    fill(nas.disk, 92)
    nas.wait_for_alert()
    assert len(slack.posts("cannot write to its own disk")) == 1
