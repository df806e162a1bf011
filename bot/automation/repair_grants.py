"""What the policy's `repairs` mean: which problems a grant covers, and which shortcut it names."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.alerts.incident import Incident
from bot.alerts.mute_store import labels_of
from bot.dispatch.shortcut_syntax import Shortcut, Shortcuts, Values
from policies.file import Repair
from policies.labels import applies
from tools.health.checks import check_names
from tools.hosts.fleet import Fleet


@dataclass
class RepairGrants:
    fleet: Fleet
    shortcuts: Shortcuts
    has_outside_alerts: bool
    discovers_hosts: bool

    def covers(self, grant: Repair, incident: Incident) -> bool:
        return (
            grant.problem == incident.check.lower()
            and (grant.subject is None or incident.about.is_called(grant.subject))
            and self._is_for(grant, incident.host)
        )

    def shortcut_for(self, grant: Repair, host: str) -> tuple[str, Shortcut, Values] | None:
        """The grant's fix, aimed at this host and no other."""
        fix = " ".join(host if word == "HOST" else word for word in grant.fix.split(" "))
        for text in (fix, f"{fix} on {host}", f"{fix} {host}"):
            found = self.shortcuts.find(text)
            if found and found[1].get("host", host).lower() == host.lower():
                return text, *found
        return None

    def mistakes(self, grant: Repair) -> Iterator[str]:
        """Why it could never run."""
        if grant.problem not in (names := check_names()) and not self.has_outside_alerts:
            yield f"'{grant.problem}' is no check. The checks are: {', '.join(names)}."
        hosts = [host.name for host in self.fleet.hosts if self._is_for(grant, host.name)]
        if not hosts and not self.discovers_hosts:
            yield f"No host has the name or tag {' or '.join(grant.hosts)}."
        if missed := next((host for host in hosts if not self.shortcut_for(grant, host)), None):
            yield no_shortcut(grant, missed)

    def _is_for(self, grant: Repair, host: str) -> bool:
        labels = labels_of(self.fleet, host)
        return bool(labels) and applies(grant.hosts, labels)


def no_shortcut(grant: Repair, host: str) -> str:
    return f"The fix '{grant.fix}' is not a shortcut that acts on {host}. `help` lists them."
