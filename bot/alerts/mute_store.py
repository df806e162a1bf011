"""The mutes that people have set, the maintenance windows, and the hosts that are rebooting."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.alerts.incident import Incident, Severity
from bot.alerts.sources import AlertSource
from bot.config.automation import Window
from bot.store import Store, logging_store_errors
from bot.store.timestamps import read_timestamp, write_timestamp
from bot.timing.clock import Clock
from bot.timing.cron import parse_cron
from policies.labels import applies
from tools.card import Person
from tools.errors import ToolError
from tools.hosts.fleet import Fleet, UnknownTarget
from tools.subject import Subject

OTHERS = "everything else"
"""Muted with `all`: the checks and outside alerts that belong to no host of the fleet."""
UNTIL_WORSE = math.inf
WORSE_POINTS = 2
"""How far the percentage of a problem that is already critical must rise to be worse."""
_PERCENTAGES = ("disk", "inodes")


class Scope(NamedTuple):
    """A host; a subject on it, in any check; or with `check` too, one problem."""

    host: str
    check: str = ""
    subject: str = ""

    @classmethod
    def of(cls, incident: Incident) -> "Scope":
        return cls(incident.host, incident.check, incident.subject)

    @property
    def is_whole_host(self) -> bool:
        return not (self.check or self.subject)

    def includes(self, other: "Scope") -> bool:
        """Whether it covers another scope on the same host."""
        if self.check:
            return (self.check, self.subject) == (other.check, other.subject)
        return not self.subject or Subject(other.check, other.subject).matches(self.subject)


class Mute(NamedTuple):
    scope: Scope
    until: float
    person: str
    severity: Severity | None = None
    """With `value`, how bad the problem was, if the mute lasts until it gets worse."""
    value: float | None = None
    cron: str = ""
    """With `lasts`, when it holds, if it does so only for a while each day."""
    lasts: float = 0


def labels_of(fleet: Fleet, host: str) -> Collection[str]:
    """A host's name and tags, or nothing if it is not in the fleet."""
    try:
        return fleet.get(host).labels
    except UnknownTarget:
        return ()


@dataclass
class MuteStore:
    store: Store
    clock: Clock
    fleet: Fleet
    windows: Sequence[Window]
    sources: Sequence[AlertSource]

    def current(self) -> list[Mute]:
        return self._select("1")

    def of(self, incident: Incident) -> list[Mute]:
        """The mutes that cover an incident."""
        near = self._select("host IN (?,?)", incident.host, OTHERS)
        return [mute for mute in near if self.covers(mute.scope, incident) and self._holds(mute)]

    def covers(self, scope: Scope, incident: Incident) -> bool:
        return self._is_on(scope, incident.host) and scope.includes(Scope.of(incident))

    def is_in_window(self, host: str) -> bool:
        labels = {host.lower(), *labels_of(self.fleet, host)}
        return any(each.hosts and applies(each.hosts, labels) for each, _ in self.open_windows())

    def open_windows(self) -> Iterator[tuple[Window, float]]:
        """The maintenance windows that are open now, each with its end."""
        now = self.clock.now()
        for window in self.windows:
            if starts := parse_cron(window.cron).between(now - window.lasts, now, self.clock.zone):
                yield window, starts[-1] + window.lasts

    def mute(self, mutes: Sequence[Mute]) -> None:
        with self.store.transaction(urgent=True) as db:
            rows = [(*scope, *rest) for scope, *rest in mutes]
            db.executemany("REPLACE INTO mutes VALUES (?,?,?,?,?,?,?,?,?)", rows)

    def unmute(self, scopes: Sequence[Scope]) -> None:
        with self.store.transaction(urgent=True) as db:
            db.executemany("DELETE FROM mutes WHERE (host, problem, subject) = (?,?,?)", scopes)

    def end_worsened(self, incidents: Sequence[Incident]) -> list[Incident]:
        """Ends each "until worse" mute whose problem is worse or over. Returns the worse ones."""
        live = {Scope.of(incident): incident for incident in incidents}
        worse = []
        for mute in self._select("severity IS NOT NULL"):
            incident = live.get(mute.scope)
            if not incident or _is_worse(incident, mute):
                self.unmute([mute.scope])
                worse += [incident] if incident else []
        return worse

    def silence(self, incidents: Sequence[Incident], until: float, by: Person) -> list[str]:
        """Mutes outside alerts at their source too. Returns what went wrong."""
        troubles = self.unsilence([Scope.of(incident) for incident in incidents if incident.source])
        for source in self.sources if until != UNTIL_WORSE else ():
            try:
                for incident in (each for each in incidents if each.source == source.name):
                    silence_id = source.silence(incident.subject, until, by)
                    row = (source.name, silence_id, incident.host, until, incident.subject)
                    self.store.write("REPLACE INTO silences VALUES (?,?,?,?,?)", row)
            except ToolError as error:
                troubles.append(f"Not silenced in {source.name}: {error}")
        return troubles

    def unsilence(self, scopes: Collection[Scope]) -> list[str]:
        """Ends the silences that labhand made. Returns what went wrong."""
        troubles = []
        for source in self.sources:
            rows = self.store.read(
                "SELECT id, host, subject FROM silences WHERE source = ? AND until > ?",
                (source.name, self.clock.now()),
            )
            try:
                for silence_id, host, subject in rows:
                    near = (scope for scope in scopes if self._is_on(scope, host))
                    if any(each.is_whole_host or each.subject == subject != "" for each in near):
                        source.unsilence(silence_id)
                        self.store.write("DELETE FROM silences WHERE id = ?", (silence_id,))
            except ToolError as error:
                troubles.append(f"Still silenced in {source.name}: {error}")
        return troubles

    def expect_downtime(self, host: str, seconds: float) -> None:
        with logging_store_errors():  # no reason to call off a reboot
            write_timestamp(self.store, f"downtime of {host}", self.clock.now() + seconds)

    def is_rebooting(self, host: str) -> bool:
        return (read_timestamp(self.store, f"downtime of {host}") or 0) > self.clock.now()

    def prune(self, now: float) -> None:
        for table in ("mutes", "silences"):
            self.store.write(f"DELETE FROM {table} WHERE until < ?", (now,))

    def _holds(self, mute: Mute) -> bool:
        now, zone = self.clock.now(), self.clock.zone
        return not mute.cron or bool(parse_cron(mute.cron).between(now - mute.lasts, now, zone))

    def _is_on(self, scope: Scope, host: str) -> bool:
        return scope.host == host or (scope.host == OTHERS and not labels_of(self.fleet, host))

    def _select(self, condition: str, *values: object) -> list[Mute]:
        rows = self.store.read(
            "SELECT host, problem, subject, until, person, severity, value, cron, lasts FROM mutes"
            f" WHERE {condition} AND until > ? ORDER BY host, problem, subject",
            (*values, self.clock.now()),
        )
        return [Mute(Scope(*row[:3]), *row[3:]) for row in rows]


def _is_worse(incident: Incident, mute: Mute) -> bool:
    if incident.severity != "critical" or mute.severity != "critical":
        return incident.severity == "critical"
    if incident.check not in _PERCENTAGES or incident.value is None or mute.value is None:
        return False
    return incident.value > mute.value and incident.value >= min(100, mute.value + WORSE_POINTS)
