"""Reads many hosts at once, each reading at its own pace."""

import logging
import queue
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from tools.health import processes
from tools.health.endpoints import NO_HOST, Endpoints
from tools.health.findings import Finding, HostHealth, misreading
from tools.health.readings import Reading
from tools.health.settings import HealthSettings
from tools.health.watcher import Watcher
from tools.hosts.fleet import Fleet, UnknownTarget
from tools.hosts.host import Host, HostError
from tools.hosts.settings import HostSettings

COSTLY_WORKERS = 2


class Source(NamedTuple):
    covers: Callable[[Host], bool]
    read: Callable[[Sequence[Host]], Mapping[str, Reading | HostError]]
    """Reads in one batch hosts that it covers, and gives them back by name."""


class Monitor:
    def __init__(
        self, fleet: Fleet, settings: HealthSettings, clock: Callable[[], float] = time.time
    ) -> None:
        self.sources: list[Source] = []
        """Hosts that a source covers are not read over SSH."""
        self.own_checks: list[Callable[[], Finding]] = []
        """Asked after the sources, whenever the whole fleet is read."""
        self.latest: dict[str, HostHealth] = {}
        self._fleet = fleet
        self._settings = settings
        self._clock = clock
        self._endpoints = Endpoints(fleet, settings)
        self._watchers: dict[str, Watcher] = {}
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

        Without `wait`, the costly readings that are due are taken in the background, a few hosts
        at a time, and show in a later sweep. `unowned` says whether to run the checks that belong
        to no host, which otherwise run with the whole fleet.
        """
        self._sweeping = True
        return self._read(hosts, partial(self._read_all, wait=wait), unowned)

    def remembered(self, host: str) -> str:
        """What the checks compare against, as JSON to give to `restore` after a restart."""
        return self._watchers[host].remembered() if host in self._watchers else "{}"

    def restore(self, host: str, saved: str) -> None:
        """Does nothing for a host that is no longer in the fleet."""
        with suppress(UnknownTarget):
            self._watcher(self._fleet.get(host)).restore(saved)

    def _read(
        self, hosts: Sequence[Host], work: Callable[[Watcher], Reading], unowned: bool | None = None
    ) -> Iterator[HostHealth]:
        if unowned is None:
            unowned = len(hosts) == len(self._fleet.hosts)
        endpoints = self._endpoints.start(hosts, unowned=unowned)
        watchers = {host.name: self._watcher(host) for host in hosts}
        sources = {host: each for each in self.sources for host in hosts if each.covers(host)}
        sources_were_read = threading.Event()

        # These two take their turn beside the hosts, so that whatever hangs delays no other.
        batch, no_host = (Host(NO_HOST, HostSettings(local=True)) for _ in range(2))

        def judged(name: str, reading: Reading | HostError) -> HostHealth:
            if isinstance(reading, HostError):
                return watchers[name].unreachable(reading, self._clock())
            return watchers[name].judge(reading, endpoints.findings(name), self._clock())

        def read(host: Host) -> Mapping[str, Reading | HostError] | HostHealth | None:
            if host is batch:
                try:
                    return self._read_sources(sources)
                finally:
                    sources_were_read.set()
            if host is no_host:
                sources_were_read.wait()
                own = [check() for check in self.own_checks if unowned]
                return endpoints.without_a_host(own, self._clock())
            return judged(host.name, work(watchers[host.name]))

        down = {name for name, health in self.latest.copy().items() if health.error}
        unsupplied = [host for host in hosts if host not in sources]
        unsupplied.sort(key=lambda host: host.name in down)  # so that they delay no live one
        for host, answer in self._fleet.each([batch, no_host, *unsupplied], read):
            if isinstance(answer, Mapping):
                for name, reading in answer.items():
                    if isinstance(reading, Reading):
                        watchers[name].accept_details(reading, self._clock())
                    yield self._keep(judged(name, reading))
            elif answer:
                yield self._keep(
                    judged(host.name, answer) if isinstance(answer, HostError) else answer
                )

    def _read_sources(self, sources: Mapping[Host, Source]) -> dict[str, Reading | HostError]:
        readings: dict[str, Reading | HostError] = {}
        for source in self.sources:
            hosts = [host for host, each in sources.items() if each is source]
            try:
                readings |= source.read(hosts)
            except Exception as error:
                unread = dict.fromkeys(("cpu", "memory", "disk"), misreading(error))
                readings |= {host.name: Reading(unread=unread) for host in hosts}
        return readings

    def _read_briefly(self, watcher: Watcher) -> Reading:
        reading = watcher.read_quickly()
        # With no sweep to take the rest from, a degraded pool would pass for a healthy host.
        if not self._sweeping or watcher.details.read_at is None:
            watcher.details.read_cheap(self._clock())
        return reading

    def _read_closely(self, watcher: Watcher) -> Reading:
        reading = watcher.read_quickly()
        cpu, memory, limits = reading.cpu, reading.memory, watcher.rules.limits
        busy = (cpu and cpu.percent > limits.cpu) or (memory and memory.percent >= limits.memory)
        top = self._fleet.each([watcher.host] if busy else [], processes.top)
        watcher.details.read_cheap(self._clock())
        for _, found in top:
            reading.processes = [] if isinstance(found, HostError) else found
        return reading

    def _read_all(self, watcher: Watcher, *, wait: bool) -> Reading:
        reading = watcher.read_quickly()
        details = watcher.details
        details.read_cheap(self._clock())
        if kinds := details.claim_costly(self._clock()):
            if wait:
                details.read_costly(kinds, self._clock())
            else:
                self._in_background(lambda: details.read_costly(kinds, self._clock()))
        return reading

    def _in_background(self, job: Callable[[], None]) -> None:
        def work() -> None:
            while True:
                try:
                    self._costly.get()()
                except HostError:
                    pass  # the next sweep says that the host is down
                except Exception:
                    logging.getLogger(__name__).exception("A costly reading failed")

        self._costly.put(job)
        if self._workers.acquire(blocking=False):
            threading.Thread(target=work, name="costly readings", daemon=True).start()

    def _watcher(self, host: Host) -> Watcher:
        if host.name not in self._watchers:
            self._watchers.setdefault(host.name, Watcher(host, self._settings))
        return self._watchers[host.name]

    def _keep(self, health: HostHealth) -> HostHealth:
        self.latest[health.name] = health
        return health
