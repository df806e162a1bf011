"""What comes with an alert: its likely cause, and the buttons for the next step."""

from pathlib import PurePosixPath

from policies.policy import Policy
from tools.card import Button, Code, Evidence, Row
from tools.cleanup.space import largest_folders
from tools.command.logs import last_log_lines
from tools.health import processes
from tools.health.findings import HostHealth
from tools.hosts.host import Host
from tools.subject import Subject

ABOUT_SPACE = ("disk", "forecast")
_ABOUT_SERVICES = ("unit", "container")
_ABOUT_PROCESSES = {
    **dict.fromkeys(("cpu", "temperature"), "cpu"),
    **dict.fromkeys(("memory", "swap", "oom"), "memory"),
}
_MOST_LOG_CHARACTERS = 1200


_TOPICS = {
    "cpu": "CPU",
    "http": "",
    "oom": "out of memory",
    "raid": "RAID array",
    "smart": "drive",
    "zfs": "ZFS pool",
    "tcp": "port",
    "forecast": "disk forecast for",
    "inodes": "inodes of",
    "read-only": "read-only mount",
    "source": "connection",
}


def topic_of(check: str) -> str:
    return _TOPICS.get(check, check)


def evidence_for(host: Host, about: Subject) -> Evidence | None:
    """Each reading has its own deadline, and one that fails gives nothing."""
    check, subject = about.kind, about.name
    rows, code = [], []
    if check in ABOUT_SPACE and subject.startswith("/"):
        if folders := largest_folders(host, subject):
            rows = [Row(text="Largest folders:"), *folders]
    elif check in _ABOUT_SERVICES:
        if lines := last_log_lines(host, check, subject).strip():
            code = [Code(caption="Last log lines", text=lines[-_MOST_LOG_CHARACTERS:])]
    elif use := _ABOUT_PROCESSES.get(check):
        label = "Busiest processes" if use == "cpu" else "Largest processes"
        if text := processes.describe(processes.top(host), use):
            rows = [Row(label=label, text=text)]
    if not (rows or code):
        return None
    return Evidence(rows=rows, code=code)


def fixes_for(about: Subject, health: HostHealth, policy: Policy) -> list[Button]:
    """Shortcuts, so each goes through the gate as if it were typed."""
    host, check, subject = health.name, about.kind, about.name
    if not health.is_host:
        return []
    if check in _ABOUT_SERVICES:
        restart = _button("Restart", f"restart {subject} on {host}", fix=True)
        return [restart, _button("Logs", f"logs {subject} on {host}")]
    if check not in (*ABOUT_SPACE, "inodes"):
        return [_button("Check now", f"status {host}")]
    path = subject if subject.startswith("/") and len(subject.split()) == 1 else ""
    look = _button("Find space", f"space {host} {path}".strip())
    if not any(_disk_of(folder, health) == subject for folder in policy.cleanup.paths):
        return [look]
    return [_button("Clean logs", f"clean logs on {host}", fix=True), look]


def _disk_of(folder: str, health: HostHealth) -> str:
    disks = health.reading.disks or ()
    names = {mount: disk.mount for disk in disks for mount in (disk.mount, *disk.mounts)}
    path = PurePosixPath(folder)
    return next((names[str(each)] for each in (path, *path.parents) if str(each) in names), "")


def _button(label: str, command: str, *, fix: bool = False) -> Button:
    return Button(label=label, action="shortcut", value=command, style="primary" if fix else None)
