from tests.tools.health.machine import finding, problems


def test_an_array_is_degraded_until_its_rebuild_ends_and_a_check_is_nothing(machine):
    for recording in ("raid/degraded", "raid/rebuilding"):
        machine.replay(recording)
        assert problems(machine.sweep()) == [("raid", "md0", "critical")]
    for recording in ("raid/whole", "raid/checking"):
        machine.replay(recording)
        assert finding(machine.sweep(), "raid", "md0").cleared


def test_a_stopped_array_and_a_failed_member_are_problems(machine):
    machine.replay("raid/stopped")
    assert problems(machine.status()) == [("raid", "md0", "critical")]
    machine.replay("raid/failed-spare")
    assert problems(machine.status()) == [("raid", "md0", "warning")]


def test_firmware_raids_container_is_always_inactive(machine):
    machine.replay("raid/firmware")
    assert "inactive" in (machine.root / "proc/mdstat").read_text()
    assert problems(machine.status()) == []


def test_a_nas_s_empty_bays_are_no_missing_members(machine):
    """Written, in the kernel's format. No Synology or QNAP was at hand to confirm its marks."""
    machine.file("/proc/sys/kernel/syno_hw_version", "DS420+\n")
    machine.file(
        "/proc/mdstat",
        "md0 : active raid1 sda1[0] sdb1[1]\n  100 blocks [4/2] [UU__]\n\n"
        f"md9 : active raid1 sda2[0] sdb2[1]\n  100 blocks super 1.0 [24/2] [UU{'_' * 22}]\n\n"
        "md2 : active raid1 sda3[0] sdb3[1]\n  100 blocks super 1.2 [3/2] [UU_]\n\n"
        "md3 : active raid1 sdc3[0](E)\n  100 blocks super 1.2 [1/1] [E]\n",
    )
    assert problems(machine.status()) == [("raid", "md2", "critical"), ("raid", "md3", "critical")]


def test_unraid_is_degraded_by_a_lost_disk_and_not_by_an_empty_slot(machine):
    """Written, in the format of the /proc/mdstat shown in prometheus/node_exporter#2642."""

    def message(second):
        slots = {
            0: ("a", "DISK_OK"),
            2: ("b", second),
            3: ("", "DISK_NP"),
            29: ("", "DISK_NP_DSBL"),
        }
        rows = [f"diskId.{n}={name}\nrdevStatus.{n}={state}" for n, (name, state) in slots.items()]
        machine.file("/proc/mdstat", "\n".join(["mdState=STARTED", *rows]))
        return finding(machine.status(), "raid", "unraid").message

    assert message("DISK_OK") == "Array unraid is whole"
    assert message("DISK_NP_DSBL") == "Array unraid is degraded: 1 of 2 disks work, disk2 failed"


def test_an_lxc_guest_does_not_answer_for_its_hosts_array(machine):
    machine.replay("raid/degraded")
    machine.file("/run/systemd/container", "lxc\n")
    assert problems(machine.status()) == []


def test_an_array_that_has_lost_its_last_disk_is_broken(machine):
    machine.replay("raid/broken")
    assert machine.status().problems[0].message.startswith("Array md0 is broken")
