"""A sweep: reads the hosts and the outside sources, and records what it finds as it comes."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from urllib.parse import urlsplit

from bot.app import Bot
from bot.store import StoreError
from bot.watch.clock import DAY, Clock
from bot.watch.graph import Graphs
from bot.watch.incident import Incident
from bot.watch.jobs import Jobs
from bot.watch.ledger import Ledger
from bot.watch.mutes import Mutes, labels_of
from bot.watch.sources import Source
from tools.card import Button
from tools.errors import ToolError
from tools.facts.readings import Reading
from tools.health.alerts import fixes_for
from tools.health.endpoints import NO_HOST
from tools.health.findings import Finding, HostHealth
from tools.hosts.host import Host

log = logging.getLogger(__name__)

GATHER_SECONDS = 1.0
"""How long news waits for the rest of its sweep, so that many hosts can share a message."""
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@dataclass
class Sweep:
    healths: list[HostHealth] = field(default_factory=list)
    is_recorded: bool = True
    """Whether all that it found could become an alert."""


class Sweeper:
    def __init__(
        self,
        bot: Bot,
        clock: Clock,
        ledger: Ledger,
        mutes: Mutes,
        graphs: Graphs,
        jobs: Jobs,
        report: Callable[[], None],
        on_store_error: Callable[[StoreError], None],
    ) -> None:
        self._bot = bot
        self._clock = clock
        self._ledger = ledger
        self._mutes = mutes
        self._graphs = graphs
        self._jobs = jobs
        self._report = report
        self._on_store_error = on_store_error
        self._lock = threading.Lock()
        self._being_read: set[str] = set()
        self._baselines: dict[str, str] = {}

    def sweep(self, *, wait: bool) -> Sweep:
        """Sweeps may overlap: a host that an earlier one still waits for is left to that one."""
        for source in self._bot.alert_sources:
            self._jobs.start(f"poll {source.name}", partial(self._poll, source))
        sweep = Sweep()
        hourly: list[HostHealth] = []
        done = threading.Event()
        for health in self._read(wait):
            sweep.healths.append(health)
            with self._by_itself():
                if self._graphs.record(health):
                    hourly.append(health)
            with self._by_itself(sweep):
                if self._record(health):
                    self._jobs.start("gather", partial(self._report_unless, done))
        done.set()
        with self._by_itself(sweep):
            self._ledger.drop(self._is_watched, self._clock.now())
            self._report()
        with self._by_itself():
            if sum(self._forecast(health) for health in hourly):
                self._report()
        if damage := self._bot.store.damage:
            self._on_store_error(damage)
        return sweep

    def _read(self, wait: bool) -> Iterator[HostHealth]:
        with self._lock:
            hosts = [host for host in self._bot.fleet.hosts if host.name not in self._being_read]
            waiting = {NO_HOST, *(host.name for host in hosts)} - self._being_read
            self._being_read |= waiting
        try:
            with self._by_itself():
                self._restore(hosts)
            for health in self._bot.monitor.sweep(hosts, wait=wait, unowned=NO_HOST in waiting):
                yield health
                waiting.discard(health.name)
                with self._lock:
                    self._being_read.discard(health.name)
        finally:
            with self._lock:
                self._being_read -= waiting

    def _restore(self, hosts: Sequence[Host]) -> None:
        for name in (host.name for host in hosts if host.name not in self._baselines):
            rows = self._bot.store.read("SELECT remembered FROM baselines WHERE host = ?", (name,))
            self._baselines[name] = rows[0][0] if rows else "{}"
            self._bot.monitor.restore(name, self._baselines[name])

    def _record(self, health: HostHealth) -> bool:
        """True if there is news."""
        name, remembered = health.name, self._bot.monitor.remembered(health.name)
        if self._mutes.is_rebooting(name):
            return False
        with self._bot.store.transaction() as db:
            if remembered != self._baselines.get(name):
                db.execute("REPLACE INTO baselines VALUES (?, ?)", (name, remembered))
            news = self._observe(name, self._without_own_load(health))
        self._baselines[name] = remembered
        return news

    def _observe(self, origin: str, health: HostHealth) -> bool:
        def fixes(incident: Incident) -> list[Button]:
            return fixes_for(incident.about, health, self._bot.policy.current())

        return self._ledger.observe(origin, health, self._clock.now(), fixes)

    def _forecast(self, health: HostHealth) -> bool:
        outlook = self._graphs.outlook(health)
        rules = self._bot.config.rules_for(health.name, labels_of(self._bot.fleet, health.name))
        kept = [each for each in outlook.findings if not rules.ignores(each.check, each.subject)]
        return self._observe(f"forecast of {health.name}", replace(outlook, findings=kept))

    def _without_own_load(self, health: HostHealth) -> HostHealth:
        """While the model worked, its host's CPU says nothing about the host."""
        last_sweep = self._clock.now() - self._bot.config.sweep.every
        if self._bot.model.busy_until < last_sweep or not self._runs_the_model(health):
            return health
        findings = [
            replace(each, severity="unknown")
            if each.check == "cpu" and each.severity != "ok"
            else each
            for each in health.findings
        ]
        return replace(health, findings=findings)

    def _runs_the_model(self, health: HostHealth) -> bool:
        if not health.is_host:
            return False
        host, server = self._bot.fleet.get(health.name), self._bot.model.server.host
        model_address = urlsplit(server if "//" in server else f"//{server}").hostname
        address = "localhost" if host.local else (host.settings.address or host.name).lower()
        return address == model_address or {address, model_address} <= set(_THIS_MACHINE)

    def _poll(self, source: Source) -> None:
        try:
            problems = source.problems()
            finding = Finding("source", "", "ok", f"{source.name} answers")
        except ToolError as error:
            problems = None
            finding = Finding("source", "", "warning", f"Its alerts cannot be read. {error}")
        now = self._clock.now()
        with self._by_itself():
            self._ledger.mirror(source.name, problems, now)
            health = HostHealth(source.name, Reading(), [finding], now, is_host=False)
            self._observe(f"connection to {source.name}", health)
            self._report()

    def _is_watched(self, incident: Incident) -> bool:
        bot = self._bot
        if incident.source or incident.check == "source":
            return (incident.source or incident.host) in {each.name for each in bot.alert_sources}
        if labels_of(bot.fleet, incident.host):
            return bot.fleet.get(incident.host).name == incident.host
        if incident.host == NO_HOST:
            return NO_HOST in self._being_read or NO_HOST in bot.monitor.latest
        # A discovered host is missing from the fleet for as long as its source is down.
        return bool(bot.monitor.sources) and self._clock.now() - incident.seen_at < DAY

    def _report_unless(self, done: threading.Event) -> None:
        if not done.wait(GATHER_SECONDS):
            self._report()

    @contextmanager
    def _by_itself(self, sweep: Sweep | None = None) -> Iterator[None]:
        """A step whose failure holds up no other. Pass the sweep if its alerts need that step."""
        try:
            yield
            return
        except StoreError as error:
            self._on_store_error(error)
        except Exception:
            log.exception("A step of the sweep failed")
        if sweep:
            sweep.is_recorded = False
