"""A Debian machine called nas, and a root shell on it.

with Guest(saved_machine()) as guest:
    guest.run("systemctl stop nginx")
"""

import shlex
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from tests.real.qemu import Qemu
from tests.support.pages import example
from tests.support.waiting import free_port, wait_until

ROOT = Path(__file__).parents[2]
ADD_ACCOUNT = example("deployment.md", "authorized_keys")
PATIENCE = 300
"""Seconds before a wait fails. An emulated machine is as slow as a small Raspberry Pi."""


class Guest:
    """A throwaway copy of the machine saved in `folder`. Without `resume`, that machine boots."""

    def __init__(self, folder, resume=True):
        self.key = folder / "key"
        self.port = free_port()
        """Leads to the guest's ordinary sshd."""
        self._folder, self._resume = folder, resume
        self._own_port = free_port()
        self._scratch = tempfile.TemporaryDirectory(prefix="guest-")
        self.scratch = Path(self._scratch.name)
        self._forwards = []
        self._master = None

    def __enter__(self):
        ports = {self.port: 22, self._own_port: 2222}
        self.qemu = Qemu(self._folder, self.scratch, ports, resume=self._resume)
        try:
            self.qemu.wait_until_running()
            self._connect()
            self.run(f"date --set @{time.time()}")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._disconnect()
        self.qemu.stop()
        self._scratch.cleanup()

    def run(self, script, *, input=b"", check=True, timeout=PATIENCE):
        """Run a script as root, up to its first failure, and return what it printed."""
        command = self.ssh(f"sh -ec {shlex.quote(script)}")
        done = subprocess.run(command, input=input, capture_output=True, timeout=timeout)
        output = done.stdout.decode(errors="replace")
        assert not (check and done.returncode), f"{script}\n{output}{done.stderr.decode()}"
        return output.strip()

    def wait_for(self, condition):
        """Wait until a shell command succeeds."""
        self.run(f"until {condition}; do sleep 1; done")

    def write(self, path, text, mode="644"):
        self.run(f"install -D -m {mode} /dev/stdin {path}", input=text.encode())

    def ssh(self, *command, terminal=False):
        """The arguments that run `command` as root, or else a shell."""
        options = ["BatchMode=yes", "LogLevel=error", "IdentitiesOnly=yes", "ConnectTimeout=20"]
        options += ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null"]
        return [
            *(shutil.which("ssh"), "-F", "/dev/null", "-i", self.key, "-S", self.scratch / "ssh"),
            *(f"-o{option}" for option in options),
            *("-tt" if terminal else "-T", f"-p{self._own_port}", "root@127.0.0.1", *command),
        ]

    def add_account(self, public_key):
        """Give labhand its account, with the commands that the docs give."""
        self.write("/root/labhand.pub", public_key)
        self.run(ADD_ACCOUNT)

    def remove_account(self):
        self.run("systemctl stop user-$(id -u labhand).slice; userdel --force --remove labhand")

    def add_sudoers(self):
        self.write("/root/deploy/sudoers", (ROOT / "deploy" / "sudoers").read_text())
        self.run(example("deployment.md", "visudo"))

    def host_config(self, sudo=True):
        """An entry for labhand.yaml's `hosts`."""
        known_hosts = self.scratch / "known_hosts"
        key = self.run("cat /etc/ssh/ssh_host_ed25519_key.pub")
        known_hosts.write_text(f"[127.0.0.1]:{self.port} {key}\n")
        place = {"address": "127.0.0.1", "port": self.port, "known_hosts": str(known_hosts)}
        return place | {"user": "labhand", "key": str(self.key), "sudo": sudo}

    def let_reach(self, *ports):
        """Make stand-ins on this machine's loopback answer on the same ports of the guest."""
        self._forwards += [f"-R{port}:127.0.0.1:{port}" for port in ports]
        self._disconnect()
        self._connect()

    def pull(self, disk):
        """Unplug one of qemu.py's VIRTIO_DISKS."""
        self.qemu.command("device_del", id=disk)
        self.wait_for(f"[ ! -e /dev/disk/by-id/virtio-{disk} ]")

    def plug_in_nvme(self):
        """Add /dev/nvme0. A machine that has one cannot be saved."""
        blank = {"driver": "null-co", "node-name": "nvme-drive", "read-zeroes": True}
        self.qemu.command("blockdev-add", **blank)
        self.qemu.command("device_add", driver="nvme", id="nvme", drive="nvme-drive", serial="nvme")
        self.wait_for("[ -e /dev/nvme0n1 ]")

    def boot_id(self):
        return self.run("cat /proc/sys/kernel/random/boot_id")

    def wait_for_reboot(self):
        """Wait until the machine has gone down and has finished booting."""
        self._master.wait(PATIENCE)
        self._connect()
        self.wait_until_booted()

    def wait_until_booted(self):
        # SSH answers long before Docker does.
        self.run("systemctl is-system-running --wait || { systemctl --failed; exit 1; }")

    def _connect(self):
        def connected():
            if not self._master or self._master.poll() is not None:
                time.sleep(1 if self._master else 0)
                ssh, *arguments = self.ssh()
                command = [ssh, "-MN", "-oServerAliveInterval=10", *self._forwards, *arguments]
                self._master = subprocess.Popen(command, stderr=subprocess.DEVNULL)
            return (self.scratch / "ssh").exists()

        wait_until(connected, PATIENCE, lambda: f"the guest does not answer:\n{self.qemu.console}")

    def _disconnect(self):
        if self._master:
            self._master.terminate()
            self._master.wait()
            self._master = None
