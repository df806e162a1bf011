"""The machines of fleet.yaml, and what a command that the model chooses prints there."""

import re
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from policies.yamlfile import load_file
from tools.hosts.output import Output


class Space(BaseModel):
    used: float = 0
    free: float = 0

    @property
    def percent(self) -> float:
        return 100 * self.used / (self.used + self.free)


class Machine(BaseModel):
    tags: list[str] = []
    down: bool = False
    cpu: float = 0
    celsius: float = 0
    memory: Space = Space()
    disks: dict[str, Space] = {}
    old_logs: int = 8
    """How many there are to delete."""
    folders: dict[str, float] = {"/usr": 4.2, "/var/lib": 3.0}
    processes: dict[str, float] = {"systemd": 0.1}
    units: list[str] = []
    containers: list[str] = []
    failed: list[str] = []
    broken: list[str] = []
    """Those of `failed` that fail again when started."""
    logs: dict[str, str] = {}
    commands: dict[str, str] = {}
    """Further output, by a pattern for the command."""

    def output(self, command: str) -> Output:
        """Of the first program of a command line. Options and filters are ignored."""
        words = {word.removesuffix(".service") for word in re.split(r"[\s=/]", command)[1:]}
        service = next((name for name in (*self.units, *self.containers) if name in words), "")
        log = self.logs.get(service, "-- No entries --")
        state = "failed (Result: exit-code)" if service in self.failed else "active (running)"
        common = {
            r"journalctl|(docker|podman) (container )?logs|tail|cat /var/log": log,
            r"systemctl (status|is-active|is-failed|show) .*\w": (
                f"{service}.service\n  Active: {state}\n\n{log}"
                if service in self.units
                else "The unit could not be found."
            ),
            r"systemctl": self._listing(self.units, "{}.service loaded", "active", "failed"),
            r"docker": self._listing(self.containers, "{}", "Up 6 days", "Exited (134)"),
            r"df": self._df(),
            r"du": "\n".join(f"{size:g}G\t{path}" for path, size in self.folders.items()),
            r"free": f"used available\nMem: {self.memory.used:g}Gi {self.memory.free:g}Gi",
            r"ps|top": f"%Cpu(s): {self.cpu:g} us\nRSS COMMAND\n"
            + "\n".join(f"{size:g}G {name}" for name, size in self.processes.items()),
            r"uname|hostnamectl|cat /proc/version": "Linux 6.1.0-28-amd64",
            r"uptime": " 08:00:00 up 41 days,  3:12,  load average: 0.21, 0.18, 0.15",
        }
        for pattern, text in (self.commands | common).items():
            if re.match(rf"(?:{pattern})\b", command):
                return Output(0, text.encode())
        return Output(127, stderr=f"sh: {command.split()[0]}: not found".encode())

    def _listing(self, names: list[str], label: str, up: str, down: str) -> str:
        return "\n".join(f"{label.format(n)} {down if n in self.failed else up}" for n in names)

    def _df(self) -> str:
        rows = (
            f"{disk.used + disk.free:g}G {disk.used:g}G {disk.free:g}G {disk.percent:.0f}% {mount}"
            for mount, disk in self.disks.items()
        )
        return "\n".join(["Size Used Avail Use% Mounted on", *rows])


class _File(BaseModel):
    hosts: dict[str, Machine]


def load_machines() -> dict[str, Machine]:
    """A fresh copy, which may be changed."""
    return _file().model_copy(deep=True).hosts


@cache
def _file() -> _File:
    return load_file(Path(__file__).with_name("fleet.yaml"), _File)
