"""The guest's hardware: an emulated PC with no way out to a network."""

import json
import socket
import subprocess
from contextlib import suppress

from tests.support.waiting import wait_until

PROGRAM = "qemu-system-x86_64"
SATA_DISKS = ("sata1", "sata2")
"""/dev/sda and /dev/sdb, which smartctl can read."""
VIRTIO_DISKS = ("root", "raid1", "raid2", "zfs1", "zfs2", "btrfs1", "btrfs2", "spare")
"""/dev/vda onwards, and /dev/disk/by-id/virtio-NAME. These can be pulled."""


class Qemu:
    """Runs the machine in `folder`. `ports` maps this machine's to the guest's."""

    def __init__(self, folder, scratch, ports, *, resume):
        self._scratch = scratch
        forwards = "".join(f",hostfwd=tcp:127.0.0.1:{ours}-:{its}" for ours, its in ports.items())
        arguments = f"""
            -accel tcg -cpu qemu64 -m 1536 -nodefaults -display none -device virtio-rng-pci
            -kernel vmlinuz -initrd initrd.img -serial file:{scratch}/console
            -qmp unix:{scratch}/qmp,server=on,wait=off
            -netdev user,id=net,restrict=on{forwards} -device virtio-net-pci,netdev=net,romfile=
            -device ahci,id=sata
        """.split()
        arguments += ["-append", "root=/dev/vda rw quiet console=ttyS0 mitigations=off nokaslr"]
        for name in (*VIRTIO_DISKS, *SATA_DISKS):
            drive = f"file={name}.img,id={name}-drive,format=raw,if=none,cache=unsafe"
            arguments += ["-drive", f"{drive},snapshot={'on' if resume else 'off'}"]
            arguments += ["-device", f"{_device(name)},id={name},drive={name}-drive,serial={name}"]
        if resume:
            arguments += ["-incoming", "exec:cat state"]
        self._process = subprocess.Popen(
            [PROGRAM, *arguments], cwd=folder, stdin=subprocess.DEVNULL
        )

    @property
    def console(self):
        return (self._scratch / "console").read_text(errors="replace")

    def wait_until_running(self):
        def is_running():
            assert self._process.poll() is None, "QEMU has ended"
            # Its socket is there a moment before it listens.
            with suppress(FileNotFoundError, ConnectionRefusedError):
                return self.command("query-status")["running"]
            return False

        wait_until(is_running, 120)

    def command(self, name, **arguments):
        """Send a command of QEMU's machine protocol, and return its answer."""
        with socket.socket(socket.AF_UNIX) as monitor:
            monitor.connect(str(self._scratch / "qmp"))
            replies = map(json.loads, monitor.makefile())
            for request in (
                {"execute": "qmp_capabilities"},
                {"execute": name, "arguments": arguments},
            ):
                monitor.sendall(json.dumps(request).encode())
                reply = next(each for each in replies if "return" in each or "error" in each)
                assert "error" not in reply, reply
        return reply["return"]

    def save(self):
        """Write the running machine to `state`, and leave it paused."""
        self.command("migrate-set-parameters", **{"max-bandwidth": 2**40})
        self.command("migrate", uri="exec:cat >state")
        wait_until(lambda: self.command("query-migrate")["status"] == "completed", 300)

    def stop(self):
        self._process.kill()
        self._process.wait()


def _device(name):
    return f"ide-hd,bus=sata.{SATA_DISKS.index(name)}" if name in SATA_DISKS else "virtio-blk-pci"
