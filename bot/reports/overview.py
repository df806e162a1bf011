"""What is open, muted or waiting for approval: the `alerts` card and the Home tab."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.alerts.cards import first_rows, incident_row, mute_end, scopes_title
from bot.alerts.incident import Incident, worst
from bot.alerts.incident_store import IncidentStore
from bot.alerts.mute_store import MuteStore, Scope
from bot.alerts.threads import AlertThreads
from bot.gate.approval_store import ApprovalStore
from bot.timing.clock import Clock
from tools.card import Card, Row
from tools.health.monitor import Monitor
from tools.health.report import health_card
from tools.hosts.fleet import Fleet
from tools.words import listing, plural, shorten

MAX_SECTION_ROWS = 12


@dataclass
class Overview:
    clock: Clock
    fleet: Fleet
    monitor: Monitor
    approvals: ApprovalStore
    incidents: IncidentStore
    mutes: MuteStore
    threads: AlertThreads

    def open_alerts(self) -> Card:
        incidents = self.open_incidents()
        return Card(
            title=plural(len(incidents), "open alert") if incidents else "No open alerts",
            state=worst(incidents) if incidents else None,
            rows=[*self.open_rows(incidents), *self.quiet_rows()],
        )

    def home(self) -> Card:
        latest = self.monitor.latest
        healths = [latest[host.name] for host in self.fleet.hosts if host.name in latest]
        fleet = health_card(healths) if healths else Card(title="No sweep has finished yet")
        incidents, nothing = self.open_incidents(), [Row(text="None")]
        listed = {(each.host, incident_row(each, self.clock).text) for each in incidents}
        rows = [
            *section("Open alerts", self.open_rows(incidents) or nothing),
            *section("Waiting for approval", self.approval_rows() or nothing),
            *section("Quiet", self.quiet_rows()),
            *([Row(label="Hosts")] if healths else []),
            *(row for row in fleet.rows if (row.label, row.text) not in listed),
        ]
        read_at = max((health.read_at for health in healths), default=None)
        footer = f"Read at {self.clock.shown(read_at)} · " if read_at else ""
        footer += "Send `help` under Messages to see what labhand can do."
        return Card(title=fleet.title, state=fleet.state, rows=rows, footer=footer)

    def open_incidents(self) -> list[Incident]:
        return [each for each in self.incidents.open() if each.alert or not each.digest_only]

    def open_rows(self, incidents: Sequence[Incident]) -> list[Row]:
        acknowledged = {alert.key: alert.acknowledged_by for alert in self.threads.open()}
        rows = []
        for incident in incidents:
            note = f" · since {self.clock.shown(incident.since)}"
            if person := acknowledged.get(incident.alert):
                note += f" · acknowledged by {person.name}"
            if incident.silenced:
                note += f" · silenced in {incident.source}"
            rows.append(incident_row(incident, self.clock, note))
        return rows

    def quiet_rows(self) -> Iterator[Row]:
        scopes: dict[tuple[float, str], list[Scope]] = defaultdict(list)
        for mute in self.mutes.current():
            scopes[mute.until, mute.person].append(mute.scope)
        for (until, person), alike in scopes.items():
            text = f"muted {mute_end(until, self.clock)} by {person}"
            yield Row(label=scopes_title(alike), text=text)
        for window, end in self.mutes.open_windows():
            text = f"in a maintenance window until {self.clock.shown(end)}"
            yield Row(label=listing(window.hosts), text=text)
        fleet = self.fleet.hosts
        if rebooting := [host.name for host in fleet if self.mutes.is_rebooting(host.name)]:
            yield Row(label=listing(rebooting), text="rebooting on request")

    def approval_rows(self) -> list[Row]:
        return [
            Row(
                text=f"{shorten(approval.action, 150)} · asked by {approval.request.person.name}"
                f" · expires {self.clock.shown(approval.expires_at)}"
            )
            for approval in self.approvals.in_state("pending")
            if not approval.request.place.is_terminal
        ]


def section(heading: str, rows: Iterable[Row]) -> list[Row]:
    shown = first_rows(list(rows), MAX_SECTION_ROWS)
    return [Row(label=heading), *shown] if shown else []
