import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tools.health.machine import finding, percents, prints, problems
from tools.facts import df, mounts
from tools.health.report import health_card
from tools.health.summary import health_summary

HEADER = "Filesystem 1024-blocks Used Available Capacity Mounted on\n"


def test_a_wrapped_row_is_one_disk(machine):
    row = "/dev/mapper/vg_attic-lv_images\n     4000000 2800000 1200000 70% /var/lib\n"
    machine.file("/space", HEADER + row)
    assert percents(machine.status()) == {"/var/lib": 70.0}


def test_a_mount_point_keeps_its_spaces(machine):
    machine.disks(("/dev/sdc1", "/media/Old Photos", "ext4", "rw", 1820000, 180000))
    health = machine.status()
    assert problems(health) == [("disk", "/media/Old Photos", "warning")]
    assert health.problems[0].value == 91.0


@given(
    source=st.sampled_from(["/dev/sda1", "//nas/My Share 2", "nas:/a b", "map auto_home"]),
    mount=st.text("ab 19%-/é", max_size=12).map("/".__add__),
    used=st.integers(0, 2**50),
    free=st.integers(-1000, 2**50),
)
def test_any_row_of_df_is_read_back(source, mount, used, free):
    figures = df.parse(f"{HEADER}{source}  {used + 7}  {used} {free}   50% {mount}\n", "")
    assert figures.usage == {mount: df.DfRow(source, used * 1024, max(0, free) * 1024)}


def test_roots_reserve_is_not_free_space(machine):
    machine.file("/space", HEADER + "/dev/sda1 1000000 874000 76000 92% /\n")
    health = machine.status()
    assert percents(health) == {"/": 92.0}
    assert problems(health) == [("disk", "/", "warning")]


def test_a_filesystem_without_inodes_has_no_inode_figure(machine):
    machine.disks(
        ("/dev/sdb", "/data", "btrfs", "rw", 40, 60),
        ("/dev/sdc", "/var/mail", "ext4", "rw", 12, 88),
    )
    machine.file(
        "/inodes",
        "Filesystem Inodes IUsed IFree IUse% Mounted on\n"
        "/dev/sdb 0 0 0 - /data\n/dev/sdc 50000 46000 4000 92% /var/mail\n",
    )
    health = machine.status()
    inodes = {disk.mount: disk.inode_percent for disk in health.reading.disks}
    assert inodes == {"/": None, "/data": None, "/var/mail": 92.0}
    assert problems(health) == [("inodes", "/var/mail", "warning")]


def test_what_is_always_full_raises_nothing(machine):
    machine.disks(
        ("/dev/loop2", "/snap/editor/41", "squashfs", "ro", 100, 0),
        ("/dev/sr0", "/media/cdrom", "iso9660", "ro", 100, 0),
        ("/dev/loop3", "/mnt/film", "udf", "ro", 100, 0),
        ("/dev/loop4", "/mnt/image", "ext4", "ro", 100, 0),
        ("efivarfs", "/sys/firmware/efi/efivars", "efivarfs", "rw", 99, 1),
        ("Tool.AppImage", "/tmp/.mount_ToolAb", "fuse.Tool.AppImage", "ro", 100, 0),
        ("tmpfs", "/run/user/1000", "tmpfs", "rw", 100, 0),
        ("/dev/loop7", "/srv/vault", "ext4", "rw", 93, 7),
    )
    assert problems(machine.status()) == [("disk", "/srv/vault", "warning")]


def test_subvolumes_and_overlays_are_one_filesystem(machine):
    machine.disks(
        ("/dev/nvme0n1p2", "/home", "btrfs", "rw,subvol=/@home", 455, 45),
        ("/dev/nvme0n1p2", "/", "btrfs", "rw,subvol=/@", 455, 45),
        ("overlay", "/var/lib/docker/overlay2/ab12/merged", "overlay", "rw", 455, 45),
        ("overlay", "/srv/containers/x/merged", "overlay", "rw", 455, 45),
    )
    health = machine.status()
    assert percents(health) == {"/": 91.0}
    assert health.reading.disks[0].mounts == ("/", "/home")


def test_a_container_has_its_root_and_its_volumes(machine):
    machine.disks(
        ("overlay", "/", "overlay", "rw", 50, 50),
        ("/dev/sda1", "/etc/hosts", "ext4", "rw", 50, 50),
        ("tmpfs", "/hidden", "tmpfs", "ro", 0, 4),
        ("tmpfs", "/srv/cache", "tmpfs", "rw", 96, 4),
        ("/dev/sdb1", "/run/media/owner/USB", "exfat", "rw", 10, 90),
    )
    assert percents(machine.status()) == {"/": 50, "/srv/cache": 96, "/run/media/owner/USB": 10}


def test_a_disk_clears_five_points_below_its_limit(machine):
    conditions = []
    for used in (89, 90, 95, 86, 85):
        machine.disks(("/dev/sda1", "/", "ext4", "rw", used, 100 - used))
        disk = finding(machine.sweep(), "disk", "/")
        conditions.append((disk.severity, disk.cleared))
    assert conditions == [
        ("ok", False),
        ("warning", False),
        ("critical", False),
        ("ok", False),
        ("ok", True),
    ]


def test_a_broken_df_is_unknown_and_no_recovery(machine):
    machine.status()
    machine.programs(df=prints("df: cannot read table of mounted file systems", 1))
    health = machine.status()
    assert (health.state, problems(health)) == ("unknown", [("disk", "", "unknown")])
    assert "cannot read table" in health.problems[0].message
    assert not health.gone("disk", "/")


@pytest.mark.parametrize(
    ("source", "mount", "kind"),
    [
        ("shm", f"/mnt/apps/engine/containers/{'ab' * 32}/mounts/shm", "tmpfs"),
        (f"fast/engine/{'ab' * 32}", f"/fast/engine/zfs/graph/{'ab' * 32}", "zfs"),
        ("/dev/md2", "/volume1/@docker/btrfs", "btrfs"),
        ("tmpfs", "/var/snap/microk8s/common/var/lib/kubelet/pods/a/volumes/b", "tmpfs"),
        ("drivers", "/usr/lib/wsl/drivers", "9p"),
        ("none", "/mnt/wslg", "tmpfs"),
        ("shfs", "/mnt/user0", "fuse.shfs"),
        ("/home/.ecryptfs/ann/.Private", "/home/ann", "ecryptfs"),
        ("/srv/media", "/export/media", "fuse.bindfs"),
    ],
)
def test_plumbing_and_second_views_are_not_disks(source, mount, kind):
    assert not mounts.holds_data(source, mount, kind)


def test_made_up_inode_counts_are_left_out(machine):
    machine.disks(("/dev/gpt/efi", "/boot/efi", "msdosfs", "rw", 1, 99))
    machine.file("/inodes", "Filesystem iused ifree\n/dev/gpt/efi 512 512 0 100% /boot/efi\n")
    assert problems(machine.status()) == []


def test_a_full_image_is_not_shown_as_the_fullest_disk(machine):
    machine.disks(("/dev/loop4", "/mnt/image", "ext4", "ro", 100, 0))
    health = machine.status()
    assert "/mnt/image" not in health_summary([health]) + health_card([health] * 2).rows[0].text
    assert "read-only, 100.0 KB" in [row.text for row in health_card([health]).rows]


def test_an_overlay_root_and_the_disk_under_it_are_one_problem(machine):
    machine.disks(
        ("overlayfs:/overlay", "/", "overlay", "rw,lowerdir=/,upperdir=/overlay/upper", 96, 4),
        ("/dev/mtdblock6", "/overlay", "jffs2", "rw", 96, 4),
    )
    assert percents(machine.status()) == {"/overlay": 96}
