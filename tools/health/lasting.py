"""Which of a host's services are meant to keep running, and how they all stand now."""

from collections.abc import Mapping
from typing import Any

from tools.facts.containers import Containers
from tools.facts.guests import Guests
from tools.facts.service import Service
from tools.health.check import ANY_STOP, CheckContext, CheckResult
from tools.subject import SYSTEMD, Runtime, Subject

KINDS = ("unit", "container", "guest")
LASTING_SECONDS = 3600
"""Whatever has been up for this long is meant to run."""
BOOT_SECONDS = 900
"""The longest that a boot excuses what has not started yet. Without systemd, a third of it."""
MAX_REMEMBERED = 2000

Record = dict[str, Any]
"""A service as it was last seen running. It is stored as JSON."""


class Services:
    """From the latest results of the host's checks. It brings the records up to date."""

    def __init__(self, results: Mapping[str, CheckResult], context: CheckContext) -> None:
        self.results, self.context = results, context
        self.records: dict[str, Record] = context.history.setdefault("services", {})
        values = {kind: each.value for kind, each in results.items()}
        units: list[Service] | None = values.get("unit")
        self.containers: Containers = values.get("container") or Containers([])
        guests: Guests = values.get("guest") or Guests([])
        found = [*(units or ()), *self.containers.found, *guests.found]
        self._found = {_key(each.subject): each for each in found}
        findings = (each for kind in KINDS if kind in results for each in results[kind].findings)
        self.problems = {
            (f.check, f.subject): f for f in findings if f.severity != "ok" and not f.digest_only
        }
        self.has_systemd = units is not None
        self._is_booting = self._boots(
            boot.uptime_seconds if (boot := values.get("reboot")) else None
        )
        for key, service in self._found.items():
            is_new = service.lifetime == "lasting" and not self._is_booting
            if service.lifetime in ("job", "on-demand"):
                self.records.pop(key, None)
            elif is_up(service) and (is_new or key in self.records):
                self._remember(key, service)

    def find(self, subject: Subject) -> Service | None:
        return self._found.get(_key(subject))

    def forget(self, record: Record) -> None:
        self.records.pop(_key(subject_of(record)), None)

    def is_unsettled(self) -> bool:
        """Whether the host is booting or going down, or labhand is changing it."""
        return self._is_booting or self.context.was_meant(ANY_STOP, self.context.now)

    def has_read(self, subject: Subject) -> bool:
        """Whether it would have been found, if it were there."""
        result = self.results.get(subject.kind)
        if subject.runtime and (engine := self.containers.engines.get(subject.runtime.label)):
            return engine in ("up", "idle")
        return bool(result and result.value is not None and result.is_complete)

    def is_watched(self, record: Record) -> bool:
        subject, rules = subject_of(record), self.context.rules
        result = self.results.get(subject.kind)
        is_off = result and result.value is None and not result.findings
        is_denied = result and result.not_watched and not self.find(subject)
        names = [subject.name, *([record["alias"]] if subject.kind == "guest" else ())]
        is_ignored = any(
            rules.ignores(c, name) for c in (subject.kind, "stopped") for name in names
        )
        return not (is_off or is_denied or is_ignored)

    def has_successor(self, record: Record) -> bool:
        """Whether a container has been renamed, or made anew under another name."""
        role = (record["stack"], record["alias"])
        return any(
            (each.id and each.id == record["id"])
            or (each.stack and (each.stack, *each.aliases) == role)
            for each in self.containers.found
            if is_up(each)
        )

    def _boots(self, uptime: float | None) -> bool:
        if not self.has_systemd:
            return uptime is not None and uptime < BOOT_SECONDS / 3
        # A target is among the units only until it is reached.
        is_starting = "unit multi-user.target" in self._found and (uptime or 0) < BOOT_SECONDS
        return is_starting or "unit shutdown.target" in self._found

    def _remember(self, key: str, service: Service) -> None:
        now, record = self.results[service.subject.kind].read_at, self.records.get(key)
        if not record and len(self.records) >= MAX_REMEMBERED:
            return
        if not record or record["run"] != service.run or record.get("was_down"):
            runtime = service.subject.runtime or SYSTEMD
            record = self.records[key] = {
                "kind": service.subject.kind,
                "name": service.name,
                "runtime": [runtime.program, runtime.root],
                "run": service.run,
                "seen": now,
                "started": round(now - (service.seconds or 0)),
                "is_lasting": bool(record and record["is_lasting"]),
                "id": service.id,
                "alias": next(iter(service.aliases), ""),
                "stack": service.stack,
                "stack_options": list(service.stack_options),
            }
        uptime = max(service.seconds or 0, now - record["started"])
        record["is_lasting"] |= service.starts_itself or uptime >= LASTING_SECONDS


def is_up(service: Service) -> bool:
    return service.status in ("running", "active")


def subject_of(record: Record) -> Subject:
    return Subject(record["kind"], record["name"], Runtime(*record["runtime"]))


def _key(subject: Subject) -> str:
    return f"{subject.kind} {subject.full_name}"
