"""A reading that the owner has denied is not taken, shows as not watched, and raises nothing."""

import pytest

from policies.file import PolicyFile
from policies.policy import Policy
from tests.tools.health.machine import DF, problems
from tools.health.report import health_card

RECORD = 'echo "${0##*/} $*" >>"$ROOT/ran"\n'
SMARTCTL = """case $1 in
  --scan) printf '/dev/sda -d sat\\n/dev/sdb -d sat\\n' ;;
  *) echo 'SMART overall-health self-assessment test result: FAILED!' ;;
esac"""


def deny(machine, *rules):
    machine.fleet.hosts[0]._denials = Policy(PolicyFile(deny=list(rules))).denials


def ran(machine):
    record = machine.root / "ran"
    return record.read_text() if record.exists() else ""


@pytest.mark.parametrize(
    ("rule", "program", "title"),
    [
        ("smartctl", "smartctl", "SMART"),
        ("docker", "docker", "Containers"),
        ("podman ps", "podman", "Containers"),
        ("systemctl list-units", "systemctl", "Units"),
        ("zpool", "zpool", "ZFS pools"),
        ("apt", "apt-get", "Updates"),
        ("qm", "qm", "Guests"),
        ("df", "df", "Disks"),
        ("/srv/backups", "find", "Backups"),
    ],
)
def test_its_program_does_not_run(machine, rule, program, title):
    checks = [{"container": "plex"}] if title == "Containers" else []
    checks += [{"unit": "nginx"}] if title == "Units" else []
    checks += [{"backup": "/srv/backups"}] if title == "Backups" else []
    machine.configure(checks=checks, ignore=["container"] * (title == "Units"))
    machine.programs(**{program: f"{RECORD}exit 1"})
    deny(machine, rule)
    health = machine.sweep()
    assert (ran(machine), problems(health), health.state) == ("", [], "ok")
    [note] = health.not_watched
    assert note.startswith(f"Not watched, because of `deny: {rule}` in the policy: {title}")
    assert note in [row.text for row in health_card([health]).rows]


def test_denying_a_change_leaves_every_reading(machine):
    machine.programs(df=RECORD + DF)
    deny(machine, "apt upgrade", "docker stop", "smartctl -t", "zpool destroy", "logs", "restart")
    assert machine.sweep().not_watched == ()
    assert "df" in ran(machine)


def test_a_denied_drive_is_left_alone_at_once_and_the_other_is_still_read(machine):
    machine.programs(smartctl=RECORD + SMARTCTL)
    assert len(problems(machine.sweep())) == 2
    (machine.root / "ran").unlink()
    deny(machine, "/dev/sda")
    health = machine.sweep()
    assert problems(health) == [("smart", "/dev/sdb", "critical")]
    assert health.gone("smart", "/dev/sda")
    assert "/dev/sda" in health.not_watched[0]
    assert "/dev/sda" not in ran(machine)


def test_without_inspect_containers_are_read_from_their_list(machine):
    listing = "case $* in *-q) echo 3f2a ;; *) echo '3f2a  db  Exited (1) 2 days ago  db' ;; esac"
    machine.programs(docker=RECORD + listing)
    deny(machine, "docker inspect")
    assert problems(machine.sweep()) == [("container", "db", "warning")]
    assert "inspect" not in ran(machine)
