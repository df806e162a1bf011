"""A failed service and a reboot, from the first message to the audit log."""

import pytest

from tests.support.programs import write_program
from tests.support.waiting import wait_until
from tools.health.checks import check_names

PROGRAMS = {
    "systemctl": r"""state=$(/bin/cat plex)
case $* in
*--failed*) [ $state = active ] || echo 'plex.service loaded failed failed Plex';;
list-units*) echo "plex.service loaded $state running Plex";;
restart*) while [ -e hold ]; do sleep 0.05; done; [ -e broken ] || echo active >plex;;
show*) printf '%s\n' Id=plex.service LoadState=loaded ActiveState=$state SubState=running \
    Type=simple Result=success Job= NRestarts=0;;
esac""",
    "journalctl": "echo 'plex[88]: database is locked'",
    "reboot": "sleep 1",
    "docker": "",
    "podman": "",
}


class Nas:
    """A host behind a real sshd, on which every program that changes a machine is a stand-in."""

    def __init__(self, server):
        self.server, self.home = server, server.home
        scripts = {
            name: f'cd {self.home}; echo "{name} $*" >>calls\n{body}'
            for name, body in PROGRAMS.items()
        }
        scripts["cat"] = f'case $1 in */boot_id) set -- {self.home}/boot;; esac; exec /bin/cat "$@"'
        for name, script in scripts.items():
            write_program(server.bin / name, script)
        found = server.host().run("; ".join(f"command -v {name}" for name in scripts), timeout=30)
        assert found.text.split() == [str(server.bin / name) for name in scripts]
        self.set(plex="failed", boot="first", calls="")
        self.config = {
            "hosts": {"nas": server.host_config()},
            "sweep": {"every": "1s"},
            "digest": "off",
            "ignore": [{"check": check} for check in check_names() if check != "unit"],
        }

    def set(self, **files):
        for name, text in files.items():
            (self.home / name).write_text(text)

    def runs(self, command):
        return (self.home / "calls").read_text().count(command)


@pytest.fixture
def nas(start_sshd):
    return Nas(start_sshd())


def test_a_service_is_restarted_from_its_alert_and_a_reboot_raises_nothing(nas, lab, slack):
    lab.start(nas.config)
    alert = slack.wait_for("database is locked", channel="alerts")
    slack.click("Restart", alert)
    slack.click("Approve", slack.wait_for(thread=alert, button="Approve"))
    slack.wait_for("Resolved", thread=alert)
    slack.wait_for("stayed up", thread=alert)
    slack.wait(lambda: "Over: nas: unit plex.service" in alert.text, "the alert to say so")

    reboot = slack.say("ssh nas reboot")
    slack.click("Approve", slack.wait_for(thread=reboot, button="Approve"))
    wait_until(lambda: nas.runs("reboot"))
    nas.server.stop()
    slack.wait(lambda: "unreachable" in slack.open_home().text, "a sweep to miss the host")
    assert "rebooting" in slack.wait_for(thread=slack.say("alerts")).text
    nas.set(boot="second")
    nas.server.start()
    slack.wait_for("rebooted", thread=reboot)

    digest = slack.wait_for("Daily digest", thread=slack.say("digest")).text
    assert "plex.service" in digest and "unreachable" not in digest
    assert "reboot on nas" in slack.wait_for("Audit log", thread=slack.say("audit")).text
    assert [post for post in slack.posts(channel="alerts") if not post.thread_ts] == [alert]


def test_an_interrupted_repair_is_reported_and_stop_withdraws_its_card(nas, lab, slack):
    nas.set(hold="", broken="")
    grant = {"problem": "unit", "subject": "Plex", "fix": "restart plex", "hosts": "nas"}
    lab.start(nas.config, {"repairs": [grant | {"per_day": 1}]})
    alert = slack.wait_for("plex.service has failed", channel="alerts")
    wait_until(lambda: nas.runs("systemctl restart"))
    slack.wait_for("Try 1 of the 1", thread=alert)
    lab.restart()
    (nas.home / "hold").unlink()
    slack.wait_for("outcome unknown", thread=alert)

    card = slack.wait_for(thread=alert, button="Approve")
    slack.say("stop", channel="alerts", thread=alert)
    slack.wait(lambda: not card.buttons, "the buttons to go")
    assert nas.runs("systemctl restart") == 1
