from tests.tools.health.machine import finding, problems


def replay(machine, name, *edits, later=0):
    """The script's wildcards would look in this machine's /sys, so the files are named."""
    recording = machine.replay(name, *edits, later=later)
    head = (machine.server.bin / "head").read_text()
    files = " ".join(recording.files)
    asked = f'case "$*" in *errors_count*) set -- "$1" "$2" "$3" {files} ;; esac'
    machine.programs(head=f"{asked}\n{head}")
    machine.configure(ignore=["disk", "mount", "read-only"])
    return machine.status()


def test_ext4_with_a_new_error_is_critical_though_the_mount_table_says_rw(machine):
    health = replay(machine, "filesystems/ext4-stopped")
    assert problems(health) == [("filesystem", "/srv/usb", "critical")]
    assert finding(health, "filesystem", "/").cleared


def test_an_error_from_before_the_boot_is_a_warning(machine):
    health = replay(machine, "filesystems/ext4-stopped", later=86400)
    assert problems(health) == [("filesystem", "/srv/usb", "warning")]


def test_btrfs_with_a_missing_device_is_critical(machine):
    [problem] = replay(machine, "filesystems/btrfs-degraded").problems
    assert problem.severity == "critical"
    assert problem.message.startswith("/srv/photos has 1 missing device")
