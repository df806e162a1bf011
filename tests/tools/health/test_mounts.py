import json

import psutil
import pytest

from tests.support.waiting import wait_until
from tests.tools.health.machine import finding, percents, problems
from tools.facts import resources
from tools.health.checks import disks

BACKUP = ("/dev/sdb1", "/mnt/backup", "ext4", "rw", 96, 4)
FILMS = ("nas.example:/films", "/mnt/films", "nfs4", "rw", 10, 90)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(resources, "READ_SECONDS", 1)
    monkeypatch.setattr(resources, "MOUNT_SECONDS", 1)


def stuck_on(machine):
    found = psutil.process_iter(["cmdline"])
    return [
        each for each in found if str(machine.server.bin / "df") in (each.info["cmdline"] or ())
    ]


def test_a_hung_mount_hides_nothing_else_and_leaves_nothing_behind(machine, impatient, monkeypatch):
    machine.disks(("/dev/sda1", "/", "ext4", "rw", 96, 4), FILMS)
    machine.file("/hung", "/mnt/films\n")
    for _ in range(10):
        health = machine.sweep()
        assert problems(health) == [("disk", "/", "critical"), ("mount", "/mnt/films", "warning")]
    assert "not responding" in health.problems[1].message
    assert not health.gone("disk", "/mnt/films")
    wait_until(lambda: not stuck_on(machine))

    (machine.root / "hung").unlink()
    monkeypatch.setattr(resources, "RETRY_SECONDS", 0)
    health = machine.sweep()
    assert percents(health) == {"/": 96, "/mnt/films": 10}
    assert finding(health, "mount", "/mnt/films").cleared


def test_shares_are_first_among_the_mounts_asked_one_by_one(machine, impatient, monkeypatch):
    monkeypatch.setattr(resources, "MAX_MOUNTS", 1)
    machine.disks(BACKUP, FILMS)
    machine.file("/hung", "/mnt/films\n")
    assert percents(machine.status()) == {"/": 30, "/mnt/backup": 96}


def test_a_stale_share_is_not_responding(machine):
    machine.disks(FILMS)
    rows = (machine.root / "space").read_text().splitlines()[:2]
    machine.file("/space", "\n".join(["df: /mnt/films: Stale file handle", *rows]))
    assert "not responding (Stale file handle)" in machine.status().problems[0].message


def test_a_vanished_mount_is_missing_and_has_not_recovered(machine):
    machine.disks(BACKUP)
    assert problems(machine.sweep()) == [("disk", "/mnt/backup", "critical")]
    machine.disks()
    health = machine.sweep()
    assert problems(health) == [("mount", "/mnt/backup", "warning")]
    assert finding(health, "disk", "/mnt/backup").severity == "unknown"


@pytest.mark.parametrize(
    ("settings", "expected", "gone"),
    [
        ({}, [("mount", "/mnt/backup", "warning")], False),
        ({"sometimes_off": "/mnt/backup"}, [], False),
        ({"ignore": ["/mnt/b*"]}, [], True),
    ],
)
def test_a_mount_is_missed_across_a_restart_unless_excused(machine, settings, expected, gone):
    machine.disks(BACKUP)
    machine.sweep()
    saved = machine.monitor.remembered("nas")
    machine.disks()
    machine.configure(baseline=saved, **settings)
    health = machine.sweep()
    assert (problems(health), health.gone("disk", "/mnt/backup")) == (expected, gone)


def test_an_automount_or_a_guests_volume_may_go(machine):
    trigger = ("systemd-1", "/mnt/films", "autofs", "rw", 0, 0)
    volume = ("tank/subvol-101-disk-0", "/tank/subvol-101-disk-0", "zfs", "rw", 1, 9)
    machine.disks(trigger, FILMS, volume)
    assert percents(machine.sweep())["/mnt/films"] == 10
    machine.disks(trigger)
    assert problems(machine.sweep()) == []


def test_only_a_mount_that_turned_read_only_is_a_problem(machine):
    def mount(data, scratch):
        machine.disks(
            ("/dev/sda1", "/", "ext4", "rw,errors=remount-ro", 1, 9),
            ("/dev/sdb1", "/data", "ext4", data, 1, 9),
            ("/dev/sdc1", "/scratch", "ext4", scratch, 1, 9),
            ("/dev/sdd1", "/archive", "ext4", "ro", 1, 9),
        )
        return problems(machine.sweep())

    both = [("read-only", "/data", "critical"), ("read-only", "/scratch", "critical")]
    assert mount("rw", "rw") == []
    assert mount("rw,emergency_ro", "ro") == mount("rw,emergency_ro", "ro") == both
    assert mount("rw", "rw") == []


@pytest.mark.parametrize(
    ("view", "filesystem", "check"), [("rw", "ro", "read-only"), ("ro", "rw", "disk")]
)
def test_a_filesystem_is_told_apart_from_one_view_of_it(machine, view, filesystem, check):
    used = 99 if check == "disk" else 1
    machine.disks(("/dev/sda1", "/", "ext4", "ro", used, 100 - used))
    machine.file("/proc/self/mountinfo", f"20 1 8:1 / / {view} - ext4 /dev/sda1 {filesystem}\n")
    assert problems(machine.status()) == [(check, "/", "critical")]


def test_only_so_many_mounts_are_remembered(machine, monkeypatch):
    monkeypatch.setattr(disks, "MAX_REMEMBERED", 1)
    machine.disks(BACKUP)
    machine.sweep()
    assert "/mnt/backup" not in json.loads(machine.monitor.remembered("nas"))["mounts"]


def test_a_containers_network_volume_may_go(machine):
    machine.disks(("nas:/films", "/var/lib/docker/volumes/films/_data", "nfs", "rw", 1, 9))
    machine.sweep()
    machine.disks()
    assert problems(machine.sweep()) == []


def test_a_mount_hidden_under_a_later_one_is_not_hung(machine):
    machine.disks(BACKUP)
    rows = (machine.root / "space").read_text().splitlines()[:2]
    machine.file("/space", "\n".join(["df: /mnt/backup: No such file or directory", *rows]))
    assert problems(machine.status()) == []


def test_the_binds_of_a_services_sandbox_are_not_missed(machine):
    binds = {"/": "/@", "/etc": "/@/etc", "/tmp": "/@/tmp/systemd-private-a/tmp", "/srv": "/@srv"}
    machine.disks(*(("/dev/sda1", path, "btrfs", "rw", 1, 9) for path in binds))
    rows = [f"2 1 0:30 {root} {path} rw - btrfs /dev/sda1 rw" for path, root in binds.items()]
    machine.file("/proc/self/mountinfo", "\n".join(rows))
    machine.sweep()
    machine.disks()
    assert problems(machine.sweep()) == [("mount", "/srv", "warning")]
