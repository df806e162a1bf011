"""A machine's facts. Each method has the name and the arguments of one in tools/facts."""

import shlex
import time
from collections.abc import Sequence

from bot.agent.evaluation.machines import Machine
from tools.facts.account import Account
from tools.facts.containers import Containers
from tools.facts.files import File, Listing, OpenFiles
from tools.facts.folders import Folders
from tools.facts.mounts import is_within
from tools.facts.readings import Cpu, Disk, Memory, Process, Reading
from tools.facts.service import Service
from tools.facts.temperature import Sensor
from tools.hosts.output import Output
from tools.subject import SYSTEMD, Runtime, Subject, unit_name

GB = 1024**3
LOG_BYTES = 55 * 1024**2
_LOG_FOLDER = "/var/log"
_LOGS_WRITTEN = int(time.time()) - 400 * 86400

# The same on every machine.
CONSTANT: dict[str, object] = {
    "installed": [],
    "grep_skips_links": True,
    "closed_folders": [],
    "inner_links": [],
    "device_of": 1,
    "large_files": Listing(),
    "open_files": OpenFiles(hidden=set()),
    "job_state": "0",
    "guests": None,
    "job_log": Output(0),
}


class Facts:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def reading(self) -> Reading:
        machine, memory = self._machine, self._machine.memory
        largest = machine.processes.items() if memory.percent >= 90 else ()
        details: dict[str, object] = {"unit": self.units(), "container": self.containers()}
        details |= (
            {"temperature": [Sensor("cpu_thermal", "", machine.celsius)]} if machine.celsius else {}
        )
        return Reading(
            Cpu(machine.cpu),
            Memory(int((memory.used + memory.free) * GB), int(memory.free * GB)),
            [self.disk_at(mount) for mount in machine.disks],
            details=details,
            processes=[Process(n, name, 0, int(gb * GB)) for n, (name, gb) in enumerate(largest)],
        )

    def all_units(self) -> list[Service]:
        return [self._service(Subject("unit", unit_name(n), SYSTEMD)) for n in self._machine.units]

    units = all_units

    def containers(self) -> Containers | None:
        subjects = (Subject("container", n, Runtime("docker")) for n in self._machine.containers)
        return Containers(found) if (found := list(map(self._service, subjects))) else None

    def named_units(self, names: Sequence[str], *_: object) -> list[Service]:
        return [unit for unit in self.all_units() if unit.name in map(unit_name, names)]

    def named_containers(self, names: Sequence[str], *_: object) -> list[Service]:
        return [each for each in (self.containers() or Containers([])).found if each.name in names]

    def log_tail(self, of: Subject) -> str:
        return self._machine.logs.get(of.short_name, "")

    def boot_id(self) -> str:
        return str(time.monotonic_ns())  # so that a reboot is over at once

    def account(self) -> Account:
        return Account(0, "root", "Linux", int(time.time()))

    def real_paths(self, words: str) -> list[str]:
        return shlex.split(words)

    def real_folder(self, folder: str) -> str:
        return folder

    def mount_points(self) -> dict[bytes, bool]:
        return {mount.encode(): True for mount in self._machine.disks}

    def disk_at(self, folder: str) -> Disk:
        mount = max((each for each in self._machine.disks if is_within(folder, each)), key=len)
        space = self._machine.disks[mount]
        return Disk(
            mount, int(space.used * GB), int(space.free * GB), mounts=(mount,), folder=folder
        )

    def folder_sizes(self, root: str, *_: object) -> Folders:
        inside = {path: gb for path, gb in self._machine.folders.items() if is_within(path, root)}
        return Folders(root.encode(), {path.encode(): int(gb * GB) for path, gb in inside.items()})

    def files_in(self, root: str, *_: object) -> Listing:
        listing = Listing()
        for number in range(1, self._machine.old_logs + 1) if root == _LOG_FOLDER else ():
            path = f"{root}/syslog.{number}.gz".encode()
            file = File(path, True, 1, number, 1, 0, LOG_BYTES, LOG_BYTES, _LOGS_WRITTEN, 0)
            listing.folders[file.folder].append(file)
        return listing

    def delete_logs(self) -> None:
        space, count = self._machine.disks[self.disk_at(_LOG_FOLDER).mount], self._machine.old_logs
        space.used -= count * LOG_BYTES / GB
        space.free += count * LOG_BYTES / GB
        self._machine.old_logs = 0

    def _service(self, subject: Subject) -> Service:
        if subject.short_name in self._machine.failed:
            return Service(subject, "failed", "exited", "has failed", exit_status=134)
        return Service(subject, "running", "running", "is running")
