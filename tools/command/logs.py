"""The last log lines of a unit or a container."""

import shlex
from contextlib import suppress
from dataclasses import replace

from tools.command import limits
from tools.command.outcome import shown
from tools.hosts.host import Host, HostError

_EVIDENCE_LINES = 15
_EVIDENCE_BYTES = 100_000


def log_command(program: str, name: str, lines: int, *, user: bool = False) -> str:
    """`program` is the one that manages `name`: systemctl, docker or podman."""
    if program == "systemctl":
        flag = "--user -u" if user else "-u"
        return f"journalctl {flag} {shlex.quote(name)} -n {lines} --no-pager"
    return f"{program} logs --tail {lines} {shlex.quote(name)} 2>&1"


def last_log_lines(host: Host, kind: str, name: str) -> str:
    """Redacted, or empty when they cannot be read. `kind` is `unit` or `container`."""
    if kind == "unit":
        return read_log(host, "systemctl", name, root=True)
    return (
        read_log(host, "docker", name, root=True)
        or read_log(host, "podman", name, root=False)
        or (read_log(host, "podman", name, root=True) if host.sudo else "")
    )


def read_log(host: Host, program: str, name: str, *, root: bool, user: bool = False) -> str:
    if name.startswith("-"):
        return ""
    sudo = host.sudo_prefix if root else ""
    command = log_command(program, name, _EVIDENCE_LINES, user=user)
    if not host.may_gather(command):
        return ""
    script = f"command -v {command.split()[0]} >/dev/null && {sudo}{command}"
    with suppress(HostError):
        output = host.run(script, timeout=limits.LOOKUP_SECONDS, limit=_EVIDENCE_BYTES)
        if output.status == 0:
            return shown(replace(output, stderr=b"")).removesuffix("-- No entries --")
    return ""
