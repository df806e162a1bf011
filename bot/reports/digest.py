"""The daily digest: what is open, what has changed and what is coming."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.alerts.cards import ended_rows
from bot.alerts.incident import Incident
from bot.alerts.incident_store import IncidentStore
from bot.config.automation import Window
from bot.reports.forecast import forecast
from bot.reports.graphs import Graphs
from bot.reports.overview import Overview, section
from bot.timing.clock import DAY, HOUR, Clock
from bot.timing.cron import parse_cron
from tools.card import Card, Row
from tools.words import listing, plural

COMING_DAYS = 30
NOTABLE_POINTS = 3
"""How far a disk must move in a day for the digest to say so."""


@dataclass
class Digest:
    clock: Clock
    overview: Overview
    incidents: IncidentStore
    graphs: Graphs
    windows: Sequence[Window]

    def card(self) -> Card:
        overview = self.overview
        incidents = overview.open_incidents()
        moved, filling = self._disk_rows(incidents)
        rows = [
            *section("Open", overview.open_rows(incidents)),
            *section("Changed in the last 24 hours", [*self._changed_rows(), *moved]),
            *section("Coming", [*filling, *self._waiting_rows(), *self._window_rows()]),
            *section("Waiting for approval", overview.approval_rows()),
            *section("Quiet", overview.quiet_rows()),
        ]
        count = plural(len(incidents), "open alert") if incidents else "no open alerts"
        latest = list(overview.monitor.latest.values())
        unread = sorted(each.name for each in latest if each.state == "unknown" and not each.off)
        return Card(
            title=f"Daily digest: {plural(len(overview.fleet.hosts), 'host')}, {count}",
            text="" if rows else "Nothing changed, and nothing is coming up.",
            rows=rows,
            footer=f"Not fully read: {listing(unread)}. `status` says why." if unread else "",
        )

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
        for window in self.windows:
            if starts := parse_cron(window.cron).between(now, now + DAY, self.clock.zone):
                text = f"maintenance window at {self.clock.shown(starts[0])}"
                yield Row(label=listing(window.hosts), text=text)

    def _disk_rows(self, incidents: Sequence[Incident]) -> tuple[list[Row], list[Row]]:
        """The disks that moved most, and those that will be full soonest."""
        now = self.clock.now()
        announced = {(each.host, each.subject) for each in incidents if each.check == "forecast"}
        moved, filling = [], []
        for host in self.overview.fleet.hosts:
            for mount, points in self.graphs.history(host.name).items():
                day = [percent for at, percent in points if at > now - DAY - HOUR]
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
