"""Builds what the scenarios need. Each step is cached under a hash of all that goes into it."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tests.real import qemu
from tests.real.guest import ADD_ACCOUNT, ROOT, Guest
from tests.support.cache import CACHE, download_environment, only_one_process

RECIPE = Path(__file__).with_name("recipe")
FOR_PYTHON = (
    "compile-wheels.py",
    "files/etc/pip.conf",
    "files/etc/apt/sources.list",
    "files/usr/local/bin/index-packages",
)
KEPT = 3
"""How many versions of a step stay in the cache."""
LOG_IN_ONCE = """
install -m 600 /dev/stdin /tmp/key
ssh -i /tmp/key -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null labhand@localhost df
rm /tmp/key
"""
AS_ROOT = [] if os.geteuid() == 0 else ["sudo", "--preserve-env"]


def saved_machine():
    """A folder with the disks and the memory of a running guest."""
    system = _script_step("system")
    zfs = _script_step("zfs", (system / "kernel-version").read_text().strip())
    python = _script_step("python", _wheels(), uses=[RECIPE / name for name in FOR_PYTHON])

    def build(folder):
        _run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "tests", "-f", folder / "key")
        _run(*AS_ROOT, RECIPE / "disks.sh", system, zfs, python, cwd=folder)
        _take_over(folder)
        for name in ("vmlinuz", "initrd.img"):
            shutil.copy(system / name, folder)
        disks = [f"{name}.img" for name in (*qemu.VIRTIO_DISKS, *qemu.SATA_DISKS) if name != "root"]
        _run("truncate", "--size=320M", *disks, cwd=folder)
        with Guest(folder, resume=False) as guest:
            guest.wait_until_booted()
            guest.run((RECIPE / "first-boot.sh").read_text(), timeout=1200)
            guest.add_account((folder / "key.pub").read_text())
            # A first login takes most of the time that labhand allows for connecting.
            guest.run(LOG_IN_ONCE, input=(folder / "key").read_bytes())
            guest.qemu.save()

    # A saved machine resumes only on the same hardware.
    hardware = [Path(qemu.__file__), _output(qemu.PROGRAM, "--version")]
    recipe = [*sorted(RECIPE.rglob("*")), Path(__file__), ADD_ACCOUNT]
    earlier = [system.name, zfs.name, python.name]
    return _step("machine", build, [*earlier, *hardware, *recipe])


def installed_labhand():
    """The `labhand` program, from a wheel of the checkout, in a virtual environment of its own."""

    def build(folder):
        _run(sys.executable, "-m", "venv", folder)
        _run(folder / "bin" / "pip", "install", "--quiet", wheel)

    with tempfile.TemporaryDirectory() as scratch:
        [wheel] = WheelBuilder(str(ROOT)).build(directory=scratch, versions=["standard"])
        return _step("labhand", build, [Path(wheel), sys.version]) / "bin" / "labhand"


def _wheels():
    """All that `pip install .` needs on the guest's Python."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needed = project["project"]["dependencies"] + project["build-system"]["requires"]
    target = ["--python-version=3.13", "--only-binary=:all:", "--platform=manylinux2014_x86_64"]
    target += [f"--platform=manylinux_2_{glibc}_x86_64" for glibc in range(17, 42)]
    download = [sys.executable, "-m", "pip", "download", "--quiet", *target, *needed]
    return _step("wheels", lambda folder: _run(*download, cwd=folder), [*target, *needed])


def _script_step(name, *arguments, uses=()):
    script = RECIPE / f"{name}.sh"

    def build(folder):
        _run(*AS_ROOT, script, _mirror(), *arguments, cwd=folder)
        _take_over(folder)

    return _step(name, build, [script, *map(str, arguments), *sorted(uses)])


def _step(name, build, inputs):
    """The folder that `build` fills. `inputs` are texts, and files whose content counts."""
    digest = hashlib.sha256()
    for each in inputs:
        if isinstance(each, str):
            digest.update(each.encode())
        elif each.is_file():
            digest.update(each.name.encode() + each.read_bytes())
    folder = CACHE / "real" / f"{name}-{digest.hexdigest()[:12]}"
    with only_one_process(f"real-{name}"):
        if not (folder / ".built").exists():
            print(f"Building {folder}", file=sys.stderr)
            started = time.monotonic()
            older = sorted(folder.parent.glob(f"{name}-*"), key=os.path.getmtime, reverse=True)
            _run(*AS_ROOT, "rm", "-rf", "--one-file-system", folder, *older[KEPT - 1 :])
            folder.mkdir(parents=True)
            build(folder)
            (folder / ".built").touch()
            print(f"Built {name} in {time.monotonic() - started:.0f} s", file=sys.stderr)
        folder.touch()
    return folder


def _mirror():
    """Where this machine's apt gets Debian. If it does not, mmdebstrap chooses."""
    found = _output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
    return next(iter(found.split()), "")


def _take_over(folder):
    _run(*AS_ROOT, "chown", "-R", f"{os.getuid()}:{os.getgid()}", folder)


def _run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, env=download_environment(), check=True, umask=0o022)


def _output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


if __name__ == "__main__":
    saved_machine()
    installed_labhand()
