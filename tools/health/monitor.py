"""Reads many hosts at once, each reading at its own pace."""

import json
import logging
import queue
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import starmap
from typing import NamedTuple

from tools.facts.fact import Unreadable
from tools.facts.processes import top_processes
from tools.facts.read import misreading, read_one
from tools.facts.readings import Process, Reading
from tools.health.checks.cpu import CPU
from tools.health.checks.memory import MEMORY
from tools.health.endpoints import Endpoints
from tools.health.findings import Finding, HostHealth
from tools.health.host_monitor import HostMonitor, Records
from tools.health.settings import HealthSettings
from tools.hosts.fleet import Fleet
from tools.hosts.host import Host, HostError

COSTLY_WORKERS = 2


class Source(NamedTuple):
    covers: Callable[[Host], bool]
    read: Callable[[Sequence[Host]], Mapping[str, Reading | HostError]]
    """Reads in one batch hosts that it covers, and gives them back by name."""


class Monitor:
    def __init__(
        self,
        fleet: Fleet,
        settings: HealthSettings,
        clock: Callable[[], float] = time.time,
        records: Records | None = None,
    ) -> None:
        self.sources: list[Source] = []
        """Hosts that a source covers are not read over SSH."""
        self.own_checks: list[Callable[[], Finding]] = []
        """Asked after the sources, whenever the whole fleet is read."""
        self.latest: dict[str, HostHealth] = {}
        self._fleet = fleet
        self._settings = settings
        self._clock = clock
        self._records = records or Records()
        self._endpoints = Endpoints(fleet, settings)
        self._monitors: dict[str, HostMonitor] = {}
        self._sweeping = False
        self._costly: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._workers = threading.Semaphore(COSTLY_WORKERS)

    def status(self, hosts: Sequence[Host]) -> list[HostHealth]:
        """Rereads all that is cheap. Of many hosts that are swept, only CPU, memory and disks."""
        work = self._read_closely if len(hosts) == 1 else self._read_briefly
        order = {host.name: place for place, host in enumerate(hosts)}
        return sorted(self._read(hosts, work), key=lambda each: order.get(each.name, len(order)))

    def sweep(
        self, hosts: Sequence[Host], *, wait: bool = True, unowned: bool | None = None
    ) -> Iterator[HostHealth]:
        """Yields hosts as they answer.

        Without `wait`, slow and costly readings are taken in the background, and show in a later
        sweep. `unowned` says whether to run the checks that belong to no host, which otherwise run
        with the whole fleet.
        """
        self._sweeping = True
        return self._read(hosts, partial(self._read_all, wait=wait), unowned)

    def remembered(self, host: str) -> str:
        """What the checks compare against, as JSON to be stored as the host's baseline."""
        history = self._monitors[host].checks.history if host in self._monitors else {}
        return json.dumps(history, sort_keys=True)

    def _read(
        self,
        hosts: Sequence[Host],
        work: Callable[[HostMonitor], Reading],
        unowned: bool | None = None,
    ) -> Iterator[HostHealth]:
        if unowned is None:
            unowned = len(hosts) == len(self._fleet.hosts)
        endpoints = self._endpoints.start(hosts, unowned=unowned)
        monitors = {host.name: self._monitor_of(host) for host in hosts}
        sources = {host: each for each in self.sources for host in hosts if each.covers(host)}
        sources_were_read = threading.Event()

        def judged(name: str, reading: Reading | HostError) -> HostHealth:
            if isinstance(reading, HostError):
                return monitors[name].unreachable(reading, self._clock())
            return monitors[name].judge(reading, endpoints.findings(name), self._clock())

        def from_sources() -> Iterable[HostHealth]:
            try:
                readings = self._read_sources(sources)
            finally:
                sources_were_read.set()
            for name, reading in readings.items():
                if isinstance(reading, Reading):
                    monitors[name].accept_details(reading, self._clock())
            return starmap(judged, readings.items())

        def without_a_host() -> Iterable[HostHealth]:
            sources_were_read.wait()
            own = [check() for check in self.own_checks if unowned]
            return filter(None, [endpoints.without_a_host(own, self._clock())])

        def from_host(name: str) -> Iterable[HostHealth]:
            try:
                return [judged(name, work(monitors[name]))]
            except HostError as error:
                return [judged(name, error)]

        down = {name for name, health in self.latest.copy().items() if health.error}
        unsupplied = [host.name for host in hosts if host not in sources]
        unsupplied.sort(key=down.__contains__)  # so that they delay no live one
        # All run side by side, so that whatever hangs delays no other.
        jobs: list[Callable[[], Iterable[HostHealth]]] = [from_sources, without_a_host]
        jobs += [partial(from_host, name) for name in unsupplied]
        for _, healths in self._fleet.each(jobs, lambda job: job()):
            for health in () if isinstance(healths, HostError) else healths:
                self.latest[health.name] = health
                yield health

    def _read_sources(self, sources: Mapping[Host, Source]) -> dict[str, Reading | HostError]:
        readings: dict[str, Reading | HostError] = {}
        for source in self.sources:
            hosts = [host for host, each in sources.items() if each is source]
            try:
                readings |= source.read(hosts)
            except Exception as error:
                cause = str(misreading(error))
                readings |= {host.name: Reading.unknown(cause) for host in hosts}
        return readings

    def _read_briefly(self, monitor: HostMonitor) -> Reading:
        reading = monitor.resources.read()
        # With no sweep to take the rest from, a degraded pool would pass for a healthy host.
        if not self._sweeping or monitor.checks.read_at is None:
            monitor.checks.read_cheap(self._clock())
        return reading

    def _read_closely(self, monitor: HostMonitor) -> Reading:
        reading, limit = monitor.resources.read(), monitor.rules.limit
        is_busy = reading.cpu and reading.cpu.percent > limit(CPU)
        is_short = reading.memory and reading.memory.percent >= limit(MEMORY)
        wanted = (is_busy or is_short) and not monitor.host.denials.refusal
        top = self._fleet.each([monitor.host] if wanted else [], _top_processes)
        monitor.checks.read_cheap(self._clock())
        for _, found in top:
            reading.processes = [] if isinstance(found, HostError) else found
        return reading

    def _read_all(self, monitor: HostMonitor, *, wait: bool) -> Reading:
        reading = monitor.resources.read()
        runner = monitor.checks
        runner.read_cheap(self._clock())
        for check in runner.claim_slow(self._clock()):
            read_slow = partial(_unless_down, partial(runner.read_slow, check, self._clock()))
            if wait:
                read_slow()
            else:
                threading.Thread(target=read_slow, name="slow reading", daemon=True).start()
        if checks := runner.claim_costly(self._clock()):
            if wait:
                runner.read_costly(checks, self._clock())
            else:
                self._in_background(lambda: runner.read_costly(checks, self._clock()))
        return reading

    def _in_background(self, job: Callable[[], None]) -> None:
        """A few at a time."""

        def work() -> None:
            while True:
                _unless_down(self._costly.get())

        self._costly.put(job)
        if self._workers.acquire(blocking=False):
            threading.Thread(target=work, name="costly readings", daemon=True).start()

    def _monitor_of(self, host: Host) -> HostMonitor:
        if host.name not in self._monitors:
            self._monitors.setdefault(host.name, HostMonitor(host, self._settings, self._records))
        return self._monitors[host.name]


def _unless_down(read: Callable[[], None]) -> None:
    try:
        read()
    except HostError:
        pass  # the next sweep says that the host is down
    except Exception:
        logging.getLogger(__name__).exception("A reading failed")


def _top_processes(host: Host) -> list[Process]:
    with suppress(Unreadable):
        return read_one(host, top_processes())
    return []
