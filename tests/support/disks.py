"""Small real filesystems, and old files to fill them with."""

import os
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

DAY = 86400


def as_root(*command):
    prefix = [] if os.geteuid() == 0 else ["sudo", "-n"]
    subprocess.run([*prefix, *map(str, command)], check=True)


@contextmanager
def mounted(folder, *source):
    """`source` is what mount takes before the mount point."""
    as_root("mount", *source, folder)
    try:
        yield Path(folder)
    finally:
        as_root("umount", "--lazy", folder)


def tmpfs(folder, megabytes):
    Path(folder).mkdir(parents=True, exist_ok=True)
    options = f"size={megabytes}m,mode=0755,uid={os.getuid()},gid={os.getgid()},nr_inodes=0"
    return mounted(folder, "-t", "tmpfs", "-o", options, "labhand-test")


def write_old(folder, name, size=100, days=60):
    """Writes real blocks. `name` may be bytes, and may start with folders."""
    path = Path(folder, os.fsdecode(name))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"x" * size)
    then = time.time() - days * DAY - 60
    os.utime(path, (then, then))
    return path


def fill(folder, percent):
    """Adds a file that brings the filesystem to that percentage."""
    disk = os.statvfs(folder)
    blocks = round(disk.f_blocks * percent / 100) - (disk.f_blocks - disk.f_bfree)
    return write_old(folder, "filler.bin", blocks * disk.f_frsize, days=0)


def other_disks(name):
    """Entries of `ignore` for each mount point that does not end in `name`, as other tests' do."""
    differing = [f"*[!{letter}]{'?' * place}" for place, letter in enumerate(reversed(name))]
    return [{"check": "disk", "subject": pattern} for pattern in differing]


@pytest.fixture
def small_disk(tmp_path):
    """`small_disk(name, megabytes)` mounts an empty filesystem under tmp_path for this test."""
    with ExitStack() as mounts:
        yield lambda name="disk", megabytes=10: mounts.enter_context(
            tmpfs(tmp_path / name, megabytes)
        )
