SLOWLY = "echo 100 | tee /sys/block/md0/md/sync_speed_min >/sys/block/md0/md/sync_speed_max"
QUICKLY = "echo 999999 | tee /sys/block/md0/md/sync_speed_max >/sys/block/md0/md/sync_speed_min"
SPARE = "/dev/disk/by-id/virtio-spare"


def test_an_array_that_loses_a_disk_is_degraded_until_it_is_rebuilt(guest, owner, record):
    owner.watch("raid")
    guest.pull("raid2")
    guest.run("touch /srv/data/written; sync")
    with record("raid/degraded", "/proc/mdstat"):
        alert = owner.is_alerted("md0 is degraded: 1 of 2 disks work")

    guest.run(f"{SLOWLY}; mdadm /dev/md0 --remove detached --add {SPARE}")
    guest.wait_for("grep 'recovery =' /proc/mdstat")
    with record("raid/rebuilding", "/proc/mdstat"):
        assert "1 of 2 disks work, recovery at" in owner.asks("status nas")
    guest.run(QUICKLY)
    with record("raid/whole", "/proc/mdstat"):
        owner.sees_resolved(alert)


def test_a_check_a_failed_spare_firmware_raid_and_a_stopped_array(guest, owner, record):
    owner.start("raid")
    guest.run(f"{SLOWLY}; echo check >/sys/block/md0/md/sync_action")
    guest.wait_for("grep 'check =' /proc/mdstat")
    with record("raid/checking", "/proc/mdstat"):
        status = owner.asks("status nas")
    assert "nas: healthy" in status and "md0 whole (check at" in status

    guest.run(f"{QUICKLY}; mdadm --wait /dev/md0 || true; mdadm /dev/md0 --add {SPARE}")
    guest.run(f"mdadm /dev/md0 --fail {SPARE}")
    with record("raid/failed-spare", "/proc/mdstat"):
        assert "md0 is whole, but vdh failed" in owner.asks("status nas")

    guest.run(f"""
        mdadm /dev/md0 --remove {SPARE}; mdadm --zero-superblock {SPARE}
        export IMSM_NO_PLATFORM=1 IMSM_DEVNAME_AS_SERIAL=1
        mdadm --create /dev/md/board --run --force -e imsm -n 1 {SPARE}
    """)
    with record("raid/firmware", "/proc/mdstat"):
        assert "nas: healthy" in owner.asks("status nas")

    guest.run("umount /srv/data; udevadm settle; echo inactive >/sys/block/md0/md/array_state")
    with record("raid/stopped", "/proc/mdstat"):
        assert "md0 is not running" in owner.asks("status nas")


def test_an_array_that_loses_its_last_disk_is_broken(guest, owner, record):
    owner.configure("raid")
    for disk in ("raid2", "raid1"):
        guest.pull(disk)
        guest.run(f"touch /srv/data/{disk}; sync", check=False)
    with record("raid/broken", "/proc/mdstat", "/sys/block/md0/md/array_state"):
        assert "Array md0 is broken" in owner.sweeps()
