import pytest

from tests.tools.health.machine import finding, percents, prints, problems
from tools.facts import resources

TANK = (
    ("tank", "/tank", "zfs", "rw", 100, 40000),
    ("tank/media", "/tank/media", "zfs", "rw", 500000, 40000),
    ("tank/backup", "/tank/backup", "zfs", "rw", 459900, 40000),
)


def test_datasets_are_one_pool(machine):
    machine.replay("disks/pool-full")
    health = machine.status()
    mounts = {"/", "/tmp", "/srv/data", "/srv/guests", "/srv/media", "/srv/photos"}
    assert percents(health).keys() == {"tank", *mounts}
    assert problems(health) == [("disk", "tank", "critical")]


def test_mounted_datasets_make_up_the_pool_where_zfs_refuses(machine):
    machine.disks(*TANK)
    machine.programs(zfs=prints("permission denied"))
    health = machine.status()
    assert percents(health) == {"/": 30.0, "tank": 96.0}
    assert problems(health) == [("disk", "tank", "critical")]


def test_a_dataset_alerts_only_near_its_own_quota(machine):
    machine.replay("disks/datasets-near-quota")
    health = machine.status()
    shown = {name for name in percents(health) if "tank" in name}
    assert shown == {"tank", "/tank/home", "/tank/media"}
    assert sorted(problem.subject for problem in health.problems) == ["/tank/home", "/tank/media"]


def test_a_quota_counts_on_a_dataset_that_only_holds_others(machine):
    not_mounted = r"(?m)^ +tank/home .*\n", ""
    machine.replay("disks/datasets-near-quota", not_mounted)
    found = finding(machine.status(), "disk", "tank/home")
    assert found.severity == "warning" and found.message.startswith("Dataset tank/home is 9")


def test_a_guests_one_dataset_goes_by_its_mount_point(machine):
    machine.disks(("rpool/data/subvol-101-disk-0", "/", "zfs", "rw", 91, 9))
    assert problems(machine.status()) == [("disk", "/", "warning")]


def test_each_of_a_guests_volumes_is_a_disk(machine):
    machine.disks(
        ("rpool/data/subvol-101-disk-0", "/", "zfs", "rw", 6, 2),
        ("rpool/data/subvol-101-disk-1", "/data", "zfs", "rw", 91, 9),
    )
    machine.programs(zfs=prints("/dev/zfs and /proc/self/mounts are required.", 1))
    health = machine.status()
    assert percents(health) == {"/": 75, "/data": 91}
    assert problems(health) == [("disk", "/data", "warning")]


@pytest.mark.parametrize("broken", ["sleep 987", prints("internal error: Invalid argument", 1)])
def test_a_pool_that_zfs_does_not_list_is_unknown_and_not_roomy(machine, monkeypatch, broken):
    monkeypatch.setattr(resources, "READ_SECONDS", 1)
    monkeypatch.setattr(resources, "MOUNT_SECONDS", 1)
    machine.disks(("rpool/ROOT/pve-1", "/rpool", "zfs", "rw", 1, 4), *TANK)
    machine.programs(zfs=broken)
    health = machine.status()
    assert percents(health) == {"/": 30, "tank": 96}
    assert problems(health) == [("disk", "tank", "critical"), ("disk", "", "unknown")]
    assert "at least 96%" in health.problems[0].message
    assert finding(health, "disk", "rpool").severity == "unknown"
    assert not health.gone("disk", "only-volumes")


def test_a_zfs_that_refuses_some_columns_is_asked_for_fewer(machine):
    machine.programs(zfs='case "$*" in *quota*) exit 2 ;; esac; echo "tank 91 9"')
    assert problems(machine.status()) == [("disk", "tank", "warning")]


def test_a_pool_that_vanishes_is_one_problem(machine):
    machine.disks(*TANK)
    machine.sweep()
    machine.disks()
    assert problems(machine.sweep()) == [("mount", "/tank", "warning")]
