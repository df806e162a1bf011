"""Alertmanager's alerts as a source of incidents. It is polled, so labhand opens no port."""

import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from bot.alerts.sources import Problem
from tools.card import Person
from tools.errors import ToolError
from tools.hosts.fleet import Fleet
from tools.prometheus.api import Api, matchers
from tools.prometheus.discovery import address_of, short_and_long
from tools.prometheus.settings import ApiSettings
from tools.prometheus.source import Prometheus
from tools.words import shorten

RESEND_SECONDS = 180
"""Alertmanager forgets its alerts when it restarts, until Prometheus sends them again."""

_CRITICAL = ("critical", "page", "error", "emergency", "fatal", "high")


@dataclass(frozen=True)
class _Alert:
    problem: Problem
    labels: dict[str, str]
    seen_at: float
    server_started: str


class Alertmanager:
    name = "Alertmanager"

    def __init__(self, settings: ApiSettings, fleet: Fleet, prometheus: Prometheus | None) -> None:
        self._api = Api(self.name, settings)
        self._settings = settings
        self._fleet = fleet
        self._prometheus = prometheus
        self._alerts: dict[str, _Alert] = {}

    def problems(self) -> list[Problem]:
        chosen = {"filter": matchers(self._settings.labels)}
        listed = self._api.call("GET", "/api/v2/alerts", params=chosen)
        status = self._api.call("GET", "/api/v2/status")
        now, names = time.monotonic(), self._host_names()
        with self._api.understanding():
            started = status["uptime"]
            firing = {
                alert["fingerprint"]: _Alert(_problem(alert, names), alert["labels"], now, started)
                for alert in listed
                if alert["labels"].get("severity") != "none"  # such as Watchdog, which always fires
            }
        self._alerts = {
            fingerprint: alert
            for fingerprint, alert in self._alerts.items()
            if alert.server_started != started and now - alert.seen_at < RESEND_SECONDS
        } | firing
        return [alert.problem for alert in self._alerts.values()]

    def silence(self, problem_id: str, until: float, by: Person) -> str:
        if problem_id not in self._alerts:
            self.problems()
        if not (alert := self._alerts.get(problem_id)):
            raise ToolError(
                "Alertmanager no longer has that alert, so there is nothing to silence."
            )
        silence = {
            "matchers": [
                {"name": name, "value": value, "isRegex": False, "isEqual": True}
                for name, value in alert.labels.items()
            ],
            "startsAt": datetime.now(UTC).isoformat(),
            "endsAt": datetime.fromtimestamp(until, UTC).isoformat(),
            "createdBy": by.name or "labhand",
            "comment": "Muted in labhand",
        }
        answer = self._api.call("POST", "/api/v2/silences", json=silence)
        with self._api.understanding():
            return str(answer["silenceID"])

    def unsilence(self, silence_id: str) -> None:
        path = f"/api/v2/silence/{quote(silence_id, safe='')}"
        silence = self._api.call("GET", path, may_be_gone=True)
        with self._api.understanding():
            if silence and silence["status"]["state"] != "expired":
                self._api.call("DELETE", path)

    def _host_names(self) -> dict[str, str]:
        """The fleet's names, by all that an `instance` label may call a host."""
        hosts = self._fleet.hosts
        addresses = Counter(host.settings.address for host in hosts)
        names = {
            address.lower(): host.name
            for host in hosts
            if (address := host.settings.address) and addresses[address] == 1
        }
        names |= {host.name.lower(): host.name for host in hosts}
        discovered = self._prometheus.hosts if self._prometheus else {}
        return names | {instance.lower(): host.name for instance, host in discovered.items()}


def _problem(alert: Mapping[str, Any], host_names: Mapping[str, str]) -> Problem:
    labels, notes = alert["labels"], alert.get("annotations") or {}
    name = labels.get("alertname", "alert")
    said = [notes[key] for key in ("summary", "description", "message") if notes.get(key)]
    others = [
        f"{key}={value}"
        for key, value in labels.items()
        if key not in ("alertname", "severity", "instance", "job")
    ]
    details = " ".join((" · ".join(said) or ", ".join(others)).split())
    return Problem(
        id=alert["fingerprint"],
        name=shorten(name, 100),
        host=_host(labels, host_names),
        severity="critical" if labels.get("severity", "").lower() in _CRITICAL else "warning",
        message=shorten(f"{name}: {details}" if details else name, 600),
        since=datetime.fromisoformat(alert["startsAt"]).timestamp(),
        silenced=alert["status"]["state"] == "suppressed",
    )


def _host(labels: Mapping[str, str], host_names: Mapping[str, str]) -> str:
    instance = labels.get("instance") or labels.get("host") or labels.get("node", "")
    spellings = (instance.lower(), *reversed(short_and_long(address_of(instance))))
    known = (host_names[spelling] for spelling in spellings if spelling in host_names)
    return next(known, shorten(instance, 100))
