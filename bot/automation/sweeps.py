"""A sweep: reads the hosts and the outside sources, and records what it finds as it comes."""

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from bot.alerts.baselines import Baselines
from bot.alerts.incident import Incident
from bot.alerts.incident_store import IncidentStore
from bot.alerts.mute_store import labels_of
from bot.alerts.pipeline import Pipeline
from bot.alerts.sources import AlertSource
from bot.automation.repairs import Repairs
from bot.automation.store_faults import StoreFaults
from bot.reports.graphs import Graphs
from bot.store import Store, StoreError
from bot.timing.clock import DAY, Clock
from bot.timing.jobs import Jobs
from tools.errors import ToolError
from tools.facts.readings import Reading
from tools.health.endpoints import NO_HOST
from tools.health.findings import Finding, HostHealth
from tools.health.monitor import Monitor
from tools.health.settings import HealthSettings
from tools.hosts.fleet import Fleet

log = logging.getLogger(__name__)

GATHER_SECONDS = 1.0
"""How long an alert waits for the rest of its sweep, so that many hosts can share a message."""


@dataclass
class SweepResult:
    healths: list[HostHealth] = field(default_factory=list)
    is_recorded: bool = True
    """Whether all that it found could become an alert."""


@dataclass
class Sweeps:
    store: Store
    clock: Clock
    settings: HealthSettings
    fleet: Fleet
    monitor: Monitor
    sources: Sequence[AlertSource]
    jobs: Jobs
    baselines: Baselines
    incidents: IncidentStore
    pipeline: Pipeline
    graphs: Graphs
    repairs: Repairs
    store_faults: StoreFaults

    def __post_init__(self) -> None:
        self._lock = threading.Lock()
        self._being_read: set[str] = set()

    def run_to_the_end(self) -> list[HostHealth]:
        """One sweep, with its slow readings, and the evidence and repairs that it leads to."""
        healths = self.run(wait=True).healths
        self.jobs.finish()
        return healths

    def run(self, *, wait: bool) -> SweepResult:
        """One sweep. They may overlap: a host that an earlier one waits for is left to that one."""
        for source in self.sources:
            self.jobs.start(f"poll {source.name}", partial(self._poll, source))
        result = SweepResult()
        hourly: list[HostHealth] = []
        done = threading.Event()
        for health in self._read(wait):
            result.healths.append(health)
            with self._step():
                if self.graphs.record(health):
                    hourly.append(health)
            with self._step(result):
                if self._record(health):
                    self.jobs.start("gather", partial(self._alert_unless, done))
        done.set()
        with self._step(result):
            self.incidents.drop(self._is_watched, self.clock.now())
            result.is_recorded &= self._alert_and_repair()
        with self._step():
            if sum(self._forecast(health) for health in hourly):
                self._alert_and_repair()
        if damage := self.store.damage:
            self.store_faults.report(damage)
        return result

    def _read(self, wait: bool) -> Iterator[HostHealth]:
        with self._lock:
            hosts = [host for host in self.fleet.hosts if host.name not in self._being_read]
            waiting = {NO_HOST, *(host.name for host in hosts)} - self._being_read
            self._being_read |= waiting
        try:
            for health in self.monitor.sweep(hosts, wait=wait, unowned=NO_HOST in waiting):
                yield health
                waiting.discard(health.name)
                with self._lock:
                    self._being_read.discard(health.name)
        finally:
            with self._lock:
                self._being_read -= waiting

    def _record(self, health: HostHealth) -> bool:
        """Stores a host's findings. True if an alert may be due."""
        self.baselines.save(health.name, self.monitor.remembered(health.name))
        return self.pipeline.confirm(health.name, health)

    def _forecast(self, health: HostHealth) -> bool:
        outlook = self.graphs.outlook(health)
        rules = self.settings.rules_for(health.name, labels_of(self.fleet, health.name))
        kept = [each for each in outlook.findings if not rules.ignores(each.check, each.subject)]
        return self.pipeline.confirm(f"forecast of {health.name}", replace(outlook, findings=kept))

    def _poll(self, source: AlertSource) -> None:
        try:
            problems = source.problems()
            finding = Finding("source", "", "ok", f"{source.name} answers")
        except ToolError as error:
            problems = None
            finding = Finding("source", "", "warning", f"Its alerts cannot be read. {error}")
        with self._step():
            self.pipeline.follow_source(source.name, problems)
            health = HostHealth(source.name, Reading(), [finding], self.clock.now(), is_host=False)
            self.pipeline.confirm(f"connection to {source.name}", health)
            self._alert_and_repair()

    def _is_watched(self, incident: Incident) -> bool:
        if incident.source or incident.check == "source":
            return (incident.source or incident.host) in {each.name for each in self.sources}
        if labels_of(self.fleet, incident.host):
            return self.fleet.get(incident.host).name == incident.host
        if incident.host == NO_HOST:
            return NO_HOST in self._being_read or NO_HOST in self.monitor.latest
        # A discovered host is missing from the fleet for as long as its source is down.
        return bool(self.monitor.sources) and self.clock.now() - incident.seen_at < DAY

    def _alert_unless(self, done: threading.Event) -> None:
        if not done.wait(GATHER_SECONDS):
            self._alert_and_repair()

    def _alert_and_repair(self) -> bool:
        all_sent = self.pipeline.run()
        self.repairs.start_due()
        return all_sent

    @contextmanager
    def _step(self, result: SweepResult | None = None) -> Iterator[None]:
        """A step whose failure holds up no other. Pass the result if alerts need that step."""
        try:
            yield
            return
        except StoreError as error:
            self.store_faults.report(error)
        except Exception:
            log.exception("A step of the sweep failed")
        if result:
            result.is_recorded = False
