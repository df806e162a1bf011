import re

DISK = "/dev/disk/by-id/virtio"
SPACE = ("zfs", "df", "/proc/mounts")


def damage(guest, file, *disks):
    """Overwrite a file's first block behind ZFS's back. A disk's data starts 4 MB in."""
    blocks = guest.run(f"zdb -ddddd tank/ $(stat -c %i {file})")
    place = int(re.search(r" L0 0:(\w+):", blocks)[1], 16) + 4 * 2**20
    for disk in disks:
        guest.run(f"dd if=/dev/zero of={DISK}-{disk}-part1 seek={place // 512} count=8 conv=fsync")


def test_a_pool_that_loses_a_disk_is_degraded_until_it_is_replaced(guest, owner, record):
    guest.run("zpool scrub -w tank")
    owner.watch("zfs")
    with record("zfs/scrubbed", "zpool"):
        assert "tank ONLINE (scrubbed" in owner.asks("status nas")

    guest.pull("zfs2")
    guest.run("touch /tank/written; zpool sync; zpool reopen")
    alert = owner.is_alerted("Pool tank is DEGRADED: virtio-zfs2 is")
    with record("zfs/degraded", "zpool"):
        assert "tank DEGRADED" in owner.asks("status nas")

    guest.run(f"zpool replace -w tank virtio-zfs2 {DISK}-spare")
    owner.sees_resolved(alert)
    with record("zfs/resilvered", "zpool"):
        assert "tank ONLINE" in owner.asks("status nas")


def test_a_scrub_finds_a_damaged_disk_and_then_lost_data(guest, owner, record):
    guest.run(f"zpool add tank spare {DISK}-spare; head -c 4M /dev/urandom >/tank/film; zpool sync")
    owner.start("zfs")
    with record("zfs/new", "zpool"):
        assert "Pool tank has never been scrubbed" in owner.asks("status nas")

    damage(guest, "/tank/film", "zfs2")
    hold = "/sys/module/zfs/parameters/zfs_scan_suspend_progress"
    guest.run(f"echo 1 >{hold}; zpool scrub tank")
    with record("zfs/scrubbing", "zpool"):
        assert "scrub in progress" in owner.asks("status nas")
    guest.run(f"echo 0 >{hold}; zpool wait -t scrub tank")
    with record("zfs/checksum-errors", "zpool"):
        assert "checksum errors" in owner.asks("status nas")

    damage(guest, "/tank/film", "zfs1", "zfs2")
    guest.run("zpool scrub -w tank")
    with record("zfs/data-errors", "zpool"):
        assert "it has permanent data errors" in owner.asks("status nas")


def test_datasets_are_one_pool_unless_they_have_a_quota(guest, owner, record):
    # ZFS all but stops writes near a limit, so the limits come last.
    guest.run("""
        zfs create tank/media; zfs create -p tank/home/mail
        head -c 9400K /dev/zero | tee /tank/media/film >/tank/home/mail/inbox; zpool sync
        zfs set quota=10M tank/media tank/home
    """)
    owner.start("zfs")
    with record("disks/datasets-near-quota", *SPACE):
        status = owner.asks("status nas")
    assert "nas: 2 problems" in status
    assert "tank/home is 9" in status and "/tank/media is 9" in status

    guest.run("""
        zfs set quota=none tank/home tank/media
        zfs set refreservation=$(($(zfs get -Hpo value available tank) * 97 / 100)) tank/home
    """)
    with record("disks/pool-full", *SPACE):
        status = owner.asks("status nas")
    assert "nas: 1 problem" in status and "tank is 9" in status


def test_the_tools_alone_are_not_zfs(guest, owner, record):
    guest.run("zpool destroy tank; rmmod zfs; rm /usr/lib/modules/*/extra/zfs.ko")
    owner.start("zfs")
    with record("zfs/no-modules", "zpool", "zfs"):
        status = owner.asks("status nas")
    assert "nas: healthy" in status and "ZFS" not in status


def test_a_pool_that_is_no_longer_imported_is_gone_and_not_well(guest, owner):
    guest.run("zfs set mountpoint=none tank")
    owner.watch("zfs")
    guest.run("zpool offline tank virtio-zfs2")
    alert = owner.is_alerted("Pool tank is DEGRADED")
    guest.run("zpool export tank")
    assert "Pool tank is gone" in owner.asks("status nas")
    owner.waits_for_sweeps(3)
    guest.run("zpool import -d /dev/disk/by-id tank; zpool online tank virtio-zfs2")
    owner.sees_resolved(alert)
    assert len(owner.alerts()) == 1
