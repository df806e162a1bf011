"""Filesystems that are damaged or stopped, while the mount table says that they are writable."""

SPARE = "/dev/disk/by-id/virtio-spare"


def test_ext4_that_the_kernel_has_stopped(guest, owner, record):
    guest.run(f"mkfs.ext4 -q {SPARE}; mkdir /srv/usb; mount -o errors=remount-ro {SPARE} /srv/usb")
    owner.watch("filesystem")
    guest.run("echo test >/sys/fs/ext4/vdh/trigger_fs_error")
    alert = owner.is_alerted("/srv/usb")
    assert "critical" in owner.lab.run("status", "--json").output
    files = ("/sys/fs/ext4/vdh/errors_count", "/sys/fs/ext4/vdh/last_error_time")
    with record(
        "filesystems/ext4-stopped", *files, "/proc/mounts", "/proc/self/mountinfo", "/proc/uptime"
    ):
        pass
    guest.run(f"umount /srv/usb; fsck.ext4 -fy {SPARE} || :; mount {SPARE} /srv/usb")
    owner.sees_resolved(alert)


def test_xfs_that_has_shut_down(guest, owner):
    owner.watch("filesystem")
    guest.run("xfs_io -x -c shutdown /srv/media")
    alert = owner.is_alerted("/srv/media has been shut down")
    guest.run("umount /srv/media; mount /srv/media")
    owner.sees_resolved(alert)
    assert len(owner.alerts()) == 1


def test_btrfs_that_loses_a_disk(guest, owner, record):
    owner.watch("filesystem")
    guest.pull("btrfs2")
    guest.run("head -c 1M /dev/urandom >/srv/photos/new; sync")
    assert "write error" in owner.is_alerted("/srv/photos has").text
    guest.run("umount /srv/photos; mount -o degraded /dev/disk/by-id/virtio-btrfs1 /srv/photos")
    assert "1 missing device" in owner.asks("status nas")
    files = guest.run(
        "ls /sys/fs/btrfs/*/devinfo/*/[me][ir]* /sys/fs/btrfs/*/devices/*/dev"
    ).split()
    with record("filesystems/btrfs-degraded", *files, "/proc/mounts", "/proc/self/mountinfo"):
        pass
