"""A made-up machine behind a real sshd: its files and programs are written or replayed."""

import os
import shlex
import subprocess
import time

from tests.support.programs import write_program
from tests.support.recordings import Recording
from tools.health.check import CheckContext
from tools.health.host_monitor import Records
from tools.health.monitor import Monitor
from tools.health.settings import HealthSettings
from tools.hosts.fleet import Fleet
from tools.hosts.output import Output
from tools.hosts.settings import HostSettings, SshSettings

GIB = 2**30
# The probe reads its files with head, so this one gives the machine a /proc of its own.
HEAD = """[ "$2" = 100000 ] || exec /usr/bin/head "$@"
shift 3
for path; do
  [ -f "$ROOT$path" ] && printf '\\n==> %s <==\\n' "$path" && cat "$ROOT$path"
done"""
DF = """case $1 in -Pk) table=space ;; -Pi) table=inodes ;; *) exit 1 ;; esac
shift
[ $# = 0 ] && { [ -f "$ROOT/hung" ] && sleep 987; exec cat "$ROOT/$table"; }
for mount; do
  grep -qsxF "$mount" "$ROOT/hung" && sleep 987
  grep -e "Mounted on" -e "^df: $mount:" -e "% $mount\\$" "$ROOT/$table"
done"""
# So that no test reaches the real machine's daemons.
ABSENT = {
    "systemctl": "echo 'System has not been booted with systemd'; exit 1",
    "zpool": "echo 'no pools available'",
    **dict.fromkeys(
        ("docker", "podman", "smartctl", "zfs", "apt-get", "dmesg", "journalctl", "qm", "pct"), ":"
    ),
}


def write_programs(folder, programs, root=""):
    for name, body in programs.items():
        write_program(folder / name, f"ROOT={shlex.quote(str(root))}\n{body}")


def prints(text, status=0):
    return f"printf '%s\\n' {shlex.quote(text)}; exit {status}"


def context(**settings):
    return CheckContext(HealthSettings(**settings).rules_for("nas", {"nas"}), 1e9, {})


def make_monitor(hosts, clock=time.time, baseline="{}", **settings):
    entries = {name: HostSettings(**entry) for name, entry in hosts.items()}
    fleet = Fleet(entries, SshSettings())
    records = Records()
    records.baseline = lambda _: baseline
    return fleet, Monitor(fleet, HealthSettings(**settings), clock, records)


def problems(health):
    return [(each.check, each.subject, each.severity) for each in health.problems]


def finding(health, check, subject=""):
    (found,) = [e for e in health.findings if (e.check, e.subject) == (check, subject)]
    return found


def percents(health):
    return {disk.mount: disk.percent for disk in health.reading.disks}


def run_with_empty(folder, script):
    """Runs a script where `folder` is an empty tmpfs, which no other process sees."""
    command = ["unshare", "--mount", "sh", "-c", f"mount -t tmpfs none {folder} && {script}"]
    prefix = [] if os.geteuid() == 0 else ["sudo", "-n"]
    return Output(0, subprocess.run([*prefix, *command], capture_output=True).stdout)


class Machine:
    def __init__(self, server):
        self.server = server
        self.root = server.home
        self.now = time.time()
        self.fleet = None
        self.programs(head=HEAD, df=DF, **ABSENT)
        self.file("/proc/stat", "cpu 10 0 0 90 0 0 0 0 0 0\ncpu0 1\ncpu1 1\n")
        self.file("/proc/loadavg", "0.30 0.20 0.10 1/99 123\n")
        self.file("/proc/uptime", "900000.00 1.00\n")
        self.file("/proc/meminfo", "MemTotal: 8000000 kB\nMemAvailable: 6000000 kB\n")
        self.disks()
        self.configure()

    def configure(self, host=None, **settings):
        """Like a restart of labhand: nothing is remembered, but for a `baseline`."""
        self.close()
        hosts = {"nas": self.server.host_config() | (host or {})}
        self.fleet, self.monitor = make_monitor(hosts, lambda: self.now, **settings)

    def close(self):
        if self.fleet:
            self.fleet.close()

    def programs(self, **bodies):
        write_programs(self.server.bin, bodies, self.root)

    def replay(self, name, *edits, later=0):
        """Answer as the real machine did, `later` seconds afterwards. Returns the recording."""
        recording = Recording(name, *edits)
        self.programs(
            date=f'[ "$1" = -u ] && exec /bin/date "$@"; echo {recording.time + later}',
            **recording.programs(self.root),
        )
        for path, text in recording.files.items():
            self.file(path, text)
        return recording

    def file(self, path, text):
        target = self.root / path.lstrip("/")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text)

    def disks(self, *disks):
        """Each is (source, mount, type, options, used, free). A root at 30% is added if need be."""
        if "/" not in (disk[1] for disk in disks):
            disks = (("/dev/sda1", "/", "ext4", "rw", 300, 700), *disks)
        table, space = "", "Filesystem 1024-blocks Used Available Capacity Mounted on\n"
        for source, mount, kind, options, used, free in disks:
            escaped = mount.replace(" ", "\\040")
            table += f"{source} {escaped} {kind} {options} 0 0\n"
            space += f"{source} {used + free} {used} {free} 1% {mount}\n"
        self.file("/proc/mounts", table)
        self.file("/space", space)
        self.file("/inodes", "Filesystem Inodes IUsed IFree IUse% Mounted on\n")

    def status(self):
        return self.monitor.status(self.fleet.hosts)[0]

    def sweep(self, after=60, **options):
        self.now += after
        return next(self.monitor.sweep(self.fleet.hosts, **options))
