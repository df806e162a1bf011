"""Checks of each host: the login, sudo, and whether every reading can be taken."""

import time
from collections.abc import Iterator
from contextlib import closing, suppress

from bot.config import Config
from bot.config.fleet import open_fleet
from policies.yamlfile import SettingsError
from tools.card import Row
from tools.facts.account import account, sudo_rights
from tools.facts.fact import Unreadable
from tools.facts.read import read_one
from tools.health.findings import HostHealth
from tools.health.host_monitor import HostMonitor, Records
from tools.health.monitor import Monitor
from tools.hosts.fleet import Fleet
from tools.hosts.host import Host, HostError
from tools.words import listing

# One command for each use of root. `sudo -l` says whether it would be allowed, and runs nothing.
_NEEDS_ROOT = (
    "journalctl -u example",
    "systemctl restart example",
    "docker restart example",
    "du -xk /var",
    "realpath /var/log",
    "find /var/log",
    "stat /var/log",
    "rm -f -- /var/log/example.1",
)


def check_hosts(config: Config) -> Iterator[Row]:
    """Whether labhand can see a host, not whether the host is well: `status` tells that."""
    fleet = Fleet(config.hosts, config.ssh)
    with suppress(SettingsError):  # a broken policy has a row of its own
        fleet, _ = open_fleet(config)
    with closing(fleet):
        logins = dict(fleet.each(fleet.hosts, _check_access))
        reached = [host for host in fleet.hosts if not isinstance(logins[host], HostError)]
        healths = {health.name: health for health in Monitor(fleet, config).sweep(reached)}
    for host in fleet.hosts:
        if isinstance(access := logins[host], HostError):
            rows = [_unreachable(host, access, config)]
        else:
            rows = [*access, *_check_readings(healths[host.name])]
        yield from (row.model_copy(update={"label": host.name}) for row in rows)


def _unreachable(host: Host, error: HostError, config: Config) -> Row:
    is_off = HostMonitor(host, config, Records()).unreachable(error, time.time()).off
    return Row(state="warning" if is_off else "critical", text=str(error))


def _check_access(host: Host) -> list[Row]:
    try:
        _, user, system, _ = read_one(host, account())
    except Unreadable as error:
        raise HostError("timeout", f"Its shell is of no use: {error}") from None
    text = f"{'This machine' if host.local else 'Logged in'}, as {user} on {system}."
    return [Row(state="ok", text=text), *([_check_sudo(host, user)] if host.sudo else [])]


def _check_sudo(host: Host, user: str) -> Row:
    rights = read_one(host, sudo_rights(_NEEDS_ROOT))
    refused = [program for program, is_allowed in rights.items() if not is_allowed]
    if len(refused) == len(rights):
        return Row(
            state="critical",
            text=f"sudo is missing, refuses {user} or wants a password. Install deploy/sudoers "
            "there as /etc/sudoers.d/labhand, or take `sudo: true` off the host.",
        )
    if refused:
        return Row(
            state="warning",
            text=f"sudo refuses {listing(refused)}, so some fixes and logs are out of reach. "
            "To allow them, compare its sudoers with deploy/sudoers.",
        )
    return Row(state="ok", text="sudo works without a password.")


def _check_readings(health: HostHealth) -> Iterator[Row]:
    if health.error:
        yield Row(state="critical", text=health.error.message)
        return
    reading = health.reading
    basics = {"CPU": reading.cpu, "memory": reading.memory, "disks": reading.disks}
    read = [name for name, value in (basics | reading.details).items() if value is not None]
    if read:
        yield Row(state="ok", text=f"Readable: {', '.join(read)}.")
    yield from (Row(text=note) for note in health.not_watched)
    for finding in health.problems:
        if finding.severity == "unknown":
            basic = finding.check in ("cpu", "memory", "disk") and not finding.subject
            yield Row(state="critical" if basic else "warning", text=finding.message)
