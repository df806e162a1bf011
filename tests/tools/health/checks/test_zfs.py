import pytest

from tests.tools.health.machine import finding, problems

DAYS = 86400


@pytest.mark.parametrize(
    ("replayed", "severity", "message"),
    [
        (["zfs/scrubbed"], "ok", "Pool tank is ONLINE"),
        (["zfs/checksum-errors"], "warning", "but virtio-zfs2 has 1 checksum errors"),
        (["zfs/checksum-errors", (r"(zfs2 .*)1", r"\g<1>1.2K")], "warning", "1.2K checksum"),
        (["zfs/data-errors"], "critical", "permanent data errors"),
        (["zfs/degraded"], "critical", "DEGRADED: virtio-zfs2 is"),
        (["zfs/degraded", ("state: DEGRADED", "state: SUSPENDED")], "critical", "is SUSPENDED"),
    ],
)
def test_a_pool_is_one_finding_that_names_its_devices(machine, replayed, severity, message):
    machine.replay(*replayed)
    found = finding(machine.status(), "zfs", "tank")
    assert found.severity == severity and message in found.message


@pytest.mark.parametrize(
    "said",
    ["Permanent errors have been detected", "List of errors unavailable: permission denied"],
)
def test_zpools_other_words_for_lost_data_are_known(machine, said):
    machine.replay("zfs/scrubbed", ("No known data errors", said))
    assert problems(machine.status()) == [("zfs", "tank", "critical")]


def test_an_overdue_scrub_is_remembered_through_a_resilver_until_one_starts(machine):
    machine.now = machine.replay("zfs/scrubbed").time + 60 * DAYS
    assert problems(machine.sweep()) == [("scrub", "tank", "warning")]
    machine.replay("zfs/resilvered")
    assert "60 days ago" in machine.sweep().problems[0].message
    machine.replay("zfs/scrubbing")
    assert problems(machine.sweep()) == []


def test_a_new_pool_is_only_noted(machine):
    machine.replay("zfs/new")
    health = machine.status()
    assert (health.state, health.notes[0].message) == ("ok", "Pool tank has never been scrubbed")


def test_the_tools_alone_are_not_zfs(machine):
    machine.replay("zfs/no-modules")
    assert problems(machine.status()) == []


def test_the_last_scrub_is_at_least_as_old_as_a_resilver(machine):
    machine.now = machine.replay("zfs/resilvered").time + 210 * DAYS
    assert "not been scrubbed for at least 210 days" in machine.sweep().problems[0].message


def test_a_thorough_scrub_is_a_scrub(machine):
    machine.now = machine.replay("zfs/scrubbed", ("scrub repaired", "thorough scrub repaired")).time
    assert finding(machine.sweep(), "scrub", "tank").cleared


@pytest.mark.parametrize(("boot", "severity"), [("same", "ok"), ("another", "warning")])
def test_errors_end_with_zpool_clear_or_a_scrub_but_not_with_a_reboot(machine, boot, severity):
    machine.file("/proc/sys/kernel/random/boot_id", "same")
    machine.replay("zfs/checksum-errors")
    machine.sweep()
    machine.file("/proc/sys/kernel/random/boot_id", boot)
    machine.replay("zfs/checksum-errors", (r"(zfs2 .*)1", r"\g<1>0"))
    assert finding(machine.sweep(), "zfs", "tank").severity == severity
    machine.replay("zfs/resilvered")
    assert finding(machine.sweep(), "zfs", "tank").severity == "ok"
