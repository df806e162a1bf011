"""What is open, muted, waiting, changed or coming: `alerts`, the Home tab and the daily digest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.alerts.cards import (
    daily_hours,
    ended_rows,
    first_rows,
    incident_row,
    mute_end,
    scopes_title,
)
from bot.alerts.incident import Incident, worst
from bot.alerts.incident_store import IncidentStore
from bot.alerts.mute_store import MuteStore, Scope
from bot.alerts.threads import AlertThreads
from bot.gate.approval_store import ApprovalStore
from bot.reports.forecast import forecast
from bot.reports.graphs import Graphs
from bot.timing.clock import DAY, HOUR, Clock
from bot.timing.cron import parse_cron
from tools.card import Card, Row
from tools.health.monitor import Monitor
from tools.health.report import health_card
from tools.hosts.fleet import Fleet
from tools.words import listing, plural, shorten

MAX_SECTION_ROWS = 12
COMING_DAYS = 30
NOTABLE_POINTS = 3
"""How far a disk must move in a day for the digest to say so."""


@dataclass
class Overview:
    clock: Clock
    fleet: Fleet
    monitor: Monitor
    approvals: ApprovalStore
    incidents: IncidentStore
    mutes: MuteStore
    threads: AlertThreads
    graphs: Graphs

    def open_alerts(self) -> Card:
        incidents = self._open_incidents()
        return Card(
            title=plural(len(incidents), "open alert") if incidents else "No open alerts",
            state=worst(incidents) if incidents else None,
            rows=[*self._open_rows(incidents), *self._quiet_rows()],
        )

    def home(self) -> Card:
        latest = self.monitor.latest
        healths = [latest[host.name] for host in self.fleet.hosts if host.name in latest]
        fleet = health_card(healths) if healths else Card(title="No sweep has finished yet")
        incidents, nothing = self._open_incidents(), [Row(text="None")]
        listed = {(each.host, incident_row(each, self.clock).text) for each in incidents}
        rows = [
            *_section("Open alerts", self._open_rows(incidents) or nothing),
            *_section("Waiting for approval", self._approval_rows() or nothing),
            *_section("Quiet", self._quiet_rows()),
            *([Row(label="Hosts")] if healths else []),
            *(row for row in fleet.rows if (row.label, row.text) not in listed),
        ]
        read_at = max((health.read_at for health in healths), default=None)
        footer = f"Read at {self.clock.shown(read_at)} · " if read_at else ""
        footer += "Send `help` under Messages to see what labhand can do."
        return Card(title=fleet.title, state=fleet.state, rows=rows, footer=footer)

    def digest(self) -> Card:
        incidents = self._open_incidents()
        moved, filling = self._disk_rows(incidents)
        rows = [
            *_section("Open", self._open_rows(incidents)),
            *_section("Changed in the last 24 hours", [*self._changed_rows(), *moved]),
            *_section("Coming", [*filling, *self._waiting_rows(), *self._window_rows()]),
            *_section("Waiting for approval", self._approval_rows()),
            *_section("Quiet", self._quiet_rows()),
        ]
        count = plural(len(incidents), "open alert") if incidents else "no open alerts"
        latest = list(self.monitor.latest.values())
        unread = sorted(each.name for each in latest if each.state == "unknown" and not each.off)
        return Card(
            title=f"Daily digest: {plural(len(self.fleet.hosts), 'host')}, {count}",
            text="" if rows else "Nothing changed, and nothing is coming up.",
            rows=rows,
            footer=f"Not fully read: {listing(unread)}. `status` says why." if unread else "",
        )

    def _open_incidents(self) -> list[Incident]:
        return [each for each in self.incidents.open() if each.alert or not each.digest_only]

    def _open_rows(self, incidents: Sequence[Incident]) -> list[Row]:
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

    def _quiet_rows(self) -> Iterator[Row]:
        scopes: dict[str, list[Scope]] = defaultdict(list)
        for mute in self.mutes.current():
            when = daily_hours(mute) if mute.cron else mute_end(mute.until, self.clock)
            scopes[f"muted {when} by {mute.person}"].append(mute.scope)
        for text, alike in scopes.items():
            yield Row(label=scopes_title(alike), text=text)
        for window, end in self.mutes.open_windows():
            text = f"in a maintenance window until {self.clock.shown(end)}"
            yield Row(label=listing(window.hosts), text=text)
        fleet = self.fleet.hosts
        if rebooting := [host.name for host in fleet if self.mutes.is_rebooting(host.name)]:
            yield Row(label=listing(rebooting), text="rebooting on request")

    def _approval_rows(self) -> list[Row]:
        return [
            Row(
                text=f"{shorten(approval.action, 150)} · asked by {approval.request.person.name}"
                f" · expires {self.clock.shown(approval.expires_at)}"
            )
            for approval in self.approvals.in_state("pending")
            if not approval.request.place.is_terminal
        ]

    def _changed_rows(self) -> list[Row]:
        yesterday = self.clock.now() - DAY
        ended = self.incidents.ended_since(yesterday)
        return ended_rows([each for each in ended if not each.digest_only], self.clock) + [
            Row(label=each.host, text=f"rebooted, noticed at {self.clock.shown(each.since)}")
            for each in (*ended, *self.incidents.open())
            if each.check == "reboot" and each.since > yesterday
        ]

    def _waiting_rows(self) -> list[Row]:
        """What is never an alert, such as pending updates."""
        hosts: dict[str, list[str]] = defaultdict(list)
        for incident in self.incidents.open():
            if incident.digest_only and incident.check not in ("forecast", "reboot"):
                hosts[incident.message].append(incident.host)
        return [Row(label=listing(names), text=message) for message, names in hosts.items()]

    def _window_rows(self) -> Iterator[Row]:
        now = self.clock.now()
        for window in self.mutes.windows:
            if starts := parse_cron(window.cron).between(now, now + DAY, self.clock.zone):
                text = f"maintenance window at {self.clock.shown(starts[0])}"
                yield Row(label=listing(window.hosts), text=text)

    def _disk_rows(self, incidents: Sequence[Incident]) -> tuple[list[Row], list[Row]]:
        """The disks that moved most, and those that will be full soonest."""
        now = self.clock.now()
        announced = {(each.host, each.subject) for each in incidents if each.check == "forecast"}
        moved, filling = [], []
        for host in self.fleet.hosts:
            levels = self.graphs.levels(host.name)
            for mount, points in self.graphs.history(host.name).items():
                day = [percent for at, percent in points if at > now - DAY - HOUR]
                day += [levels[mount]] if mount in levels else []
                if day and abs(change := day[-1] - day[0]) >= NOTABLE_POINTS:
                    text = f"{mount} went from {day[0]:.0f}% to {day[-1]:.0f}%"
                    moved.append((-abs(change), Row(label=host.name, text=text)))
                ahead = None if (host.name, mount) in announced else forecast(points, now)
                if ahead and ahead.days_at_most <= COMING_DAYS:
                    filling.append(
                        (ahead.days, Row(label=host.name, text=f"{mount} {ahead.words}"))
                    )
        return _in_order(moved), _in_order(filling)


def _in_order(ranked: list[tuple[float, Row]]) -> list[Row]:
    return [row for _, row in sorted(ranked, key=lambda each: each[0])]


def _section(heading: str, rows: Iterable[Row]) -> list[Row]:
    shown = first_rows(list(rows), MAX_SECTION_ROWS)
    return [Row(label=heading), *shown] if shown else []
