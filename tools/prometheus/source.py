"""Prometheus as a source of hosts and of their readings."""

import logging
import threading
import time
from collections.abc import Mapping, Sequence

from tools.errors import ToolError
from tools.facts.readings import Reading
from tools.health.findings import Finding
from tools.health.monitor import Monitor, Source
from tools.hosts.fleet import Fleet
from tools.hosts.host import Host, HostError
from tools.prometheus.api import Api
from tools.prometheus.discovery import add_to_fleet, find_nodes, match_listed
from tools.prometheus.readings import read_instances
from tools.prometheus.settings import PrometheusSettings
from tools.words import plural

log = logging.getLogger(__name__)

REDISCOVER_SECONDS = 300.0
RETRY_SECONDS = 5.0


class Prometheus:
    def __init__(self, settings: PrometheusSettings, fleet: Fleet) -> None:
        self.hosts: dict[str, Host] = {}
        """By their `instance` label."""
        self._settings = settings
        self._fleet = fleet
        self._listed = fleet.hosts
        self._api = Api("Prometheus", settings)
        self._trouble = ""
        self._covered: dict[Host, str] = {}
        """The hosts that are read from it, with their label."""
        self._next_discovery = 0.0
        self._discovering = threading.Lock()

    def attach(self, monitor: Monitor) -> None:
        """Adds its hosts to the fleet now, and later ones as they appear."""
        monitor.sources.append(Source(self.covers, self.read))
        monitor.own_checks.append(self.finding)
        self.discover()
        if self._trouble:
            log.warning("%s", self._trouble)

    def discover(self) -> None:
        try:
            self._api.ping()
            nodes = find_nodes(self._api, self._settings)
        except ToolError as error:
            self._trouble = str(error)
        else:
            unmatched = set(self._listed).difference(self.hosts.values())
            listed = match_listed(nodes, [host for host in self._listed if host in unmatched])
            known = listed | self.hosts
            self.hosts = known | add_to_fleet(self._fleet, nodes, known)
            on_ssh = {
                host for host in self._listed if host.local or not self._settings.read_listed_hosts
            }
            self._covered = {host: at for at, host in self.hosts.items() if host not in on_ssh}
            none = f"{self._api.title} has no node_uname_info. Have it scrape node_exporter."
            self._trouble = "" if nodes else none
            self._fleet.is_complete |= bool(nodes)
        wait = RETRY_SECONDS if self._trouble else REDISCOVER_SECONDS
        self._next_discovery = time.monotonic() + wait

    def covers(self, host: Host) -> bool:
        return host in self._covered

    def read(self, hosts: Sequence[Host]) -> Mapping[str, Reading | HostError]:
        self._discover_again_if_due()
        names = {self._covered[host]: host.name for host in hosts}
        if not names:
            return {}
        try:
            self._api.ping()
            readings = read_instances(self._api, self._settings, names)
        except ToolError as error:
            self._trouble, self._next_discovery = str(error), 0
            return {n: Reading.unknown(self._trouble, source_is_down=True) for n in names.values()}
        self._trouble = ""
        return {names[instance]: reading for instance, reading in readings.items()}

    def finding(self) -> Finding:
        """How the last request went."""
        if self._trouble:
            return Finding("prometheus", "Prometheus", "warning", self._trouble)
        message = f"{self._api.title} has {plural(len(self.hosts), 'host')}"
        return Finding("prometheus", "Prometheus", "ok", message)

    def _discover_again_if_due(self) -> None:
        """In the background, so that no reading waits for it."""

        def work() -> None:
            try:
                self.discover()
            finally:
                self._discovering.release()

        if time.monotonic() >= self._next_discovery and self._discovering.acquire(blocking=False):
            threading.Thread(target=work, name="discovery", daemon=True).start()
