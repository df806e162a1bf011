"""Filesystems that are damaged or stopped, while the mount table says that they are writable."""

from bot.slack.blocks import EMOJI

SPARE = "/dev/disk/by-id/virtio-spare"
MOUNTS = ("/proc/mounts", "/proc/self/mountinfo", "/proc/uptime")


def files_of_ext4(guest):
    return guest.run(
        "ls /sys/fs/ext4/vd?/[el][ra]*_[ct][oi][um]* /sys/class/block/vd[ah]/dev"
    ).split()


def test_ext4_that_the_kernel_has_stopped(guest, owner, record):
    guest.run(f"mkfs.ext4 -q {SPARE}; mkdir /srv/usb; mount -o errors=remount-ro {SPARE} /srv/usb")
    owner.watch("filesystem")
    guest.run("echo test >/sys/fs/ext4/vdh/trigger_fs_error")
    alert = owner.is_alerted("/srv/usb has 1 error")
    with record("filesystems/ext4-stopped", *files_of_ext4(guest), *MOUNTS):
        pass
    assert EMOJI["critical"] in alert.text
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
    with record("filesystems/btrfs-degraded", *files, *MOUNTS):
        pass


def test_ext4_whose_disk_is_pulled(guest, owner):
    guest.run(f"mkfs.ext4 -q {SPARE}; mkdir /srv/usb; mount {SPARE} /srv/usb")
    owner.configure("filesystem")
    owner.sweeps()
    guest.pull("spare")
    assert "nas: 1 problem" in (swept := owner.sweeps()) and "/srv/usb " in swept
