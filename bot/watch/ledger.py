"""The stored incidents, and how each sweep's findings move them on."""

from collections.abc import Callable, Collection, Sequence

from bot.store import Store
from bot.watch.clock import DAY
from bot.watch.incident import Incident, advance, sight_of, suspect
from bot.watch.sources import Problem
from tools.card import RANK, Button
from tools.health.findings import Finding, HostHealth

KEEP_SECONDS = 90 * DAY

# A problem that came and went this often within so many sweeps must stay away for longer.
FLAPS, FLAP_SWEEPS, CALM_SWEEPS = 3, 60, 15


class Ledger:
    def __init__(self, store: Store, sweep_seconds: float) -> None:
        self._store = store
        self._flap_seconds = FLAP_SWEEPS * sweep_seconds

    def observe(
        self,
        origin: str,
        health: HostHealth,
        now: float,
        fixes: Callable[[Incident], list[Button]] = lambda _: [],
    ) -> bool:
        """Counts one sweep for the incidents of an origin. True if one of them is now news."""
        worst_last = sorted(health.findings, key=lambda each: RANK[each.severity])
        findings = {(each.check, each.subject): each for each in worst_last}
        with self._store.transaction():
            known = self._known(origin)
            for name, finding in findings.items():
                if name not in known and sight_of(finding) == "bad":
                    known[name] = suspect(health.name, finding, now)
            news = False
            for name, before in known.items():
                after = advance(before, findings.get(name), now, gone=name[0] in health.checked)
                if after is None:
                    self._store.write("DELETE FROM incidents WHERE id = ?", (before.id,))
                    continue
                if after.confirmed and not before.confirmed:
                    after.fixes = fixes(after)
                    if self._flaps(origin, after, now) >= FLAPS:
                        after.clears_after = CALM_SWEEPS
                self._put(origin, after)
                news = news or after.is_due
        return news

    def mirror(self, source: str, problems: Sequence[Problem] | None, now: float) -> None:
        """Follows an outside source, which confirms and clears for itself. None: it is unread."""
        origin = f"alerts of {source}"
        with self._store.transaction():
            known = self._known(origin)
            for problem in problems or ():
                finding = Finding(problem.name, problem.id, problem.severity, problem.message)
                before = known.pop((problem.name, problem.id), None)
                before = before or suspect(problem.host or source, finding, min(problem.since, now))
                before.source, before.silenced = source, problem.silenced
                before.confirmed, before.clears_after = True, 1
                self._put(origin, advance(before, finding, now) or before)
            for before in known.values():
                over = Finding(before.check, before.subject, "ok", f"{source} no longer reports it")
                self._put(
                    origin, advance(before, None if problems is None else over, now) or before
                )

    def drop(self, is_watched: Callable[[Incident], bool], now: float) -> None:
        """Ends the incidents of whatever left the configuration, without calling them healed."""
        with self._store.transaction():
            for incident in self.live():
                if not is_watched(incident):
                    incident.sight, incident.ended_at = "gone", now
                    self.save(incident)

    def live(self) -> list[Incident]:
        """Oldest first, with those that are only suspected."""
        return self._select("ended_at IS NULL")

    def open(self) -> list[Incident]:
        """The confirmed ones, worst first."""
        confirmed = (incident for incident in self.live() if incident.confirmed)
        return sorted(confirmed, key=lambda incident: incident.severity != "critical")

    def ended_since(self, start: float) -> list[Incident]:
        return [each for each in self._select("ended_at >= ?", start) if each.confirmed]

    def ended_while_held(self, start: float) -> list[Incident]:
        held = "json_valid(incident) AND json_extract(incident, '$.held_sweeps')"
        return self._select(f"ended_at >= ? AND {held}", start)

    def of_alert(self, key: str) -> list[Incident]:
        return self._select("alert = ?", key) if key else []

    def find(self, incident_id: str) -> Incident | None:
        return next(iter(self._select("id = ?", incident_id)), None)

    def save(self, incident: Incident) -> None:
        """Call it in the transaction that read the incident."""
        self._store.write(
            "UPDATE incidents SET alert = ?, ended_at = ?, incident = ? WHERE id = ?",
            (incident.alert, incident.ended_at, incident.model_dump_json(), incident.id),
        )

    def forget_lost_alerts(self) -> None:
        """An open incident whose alert a damaged store has lost is announced again."""
        with self._store.transaction():
            lost = "ended_at IS NULL AND alert > '' AND alert NOT IN (SELECT key FROM alerts)"
            for incident in self._select(lost):
                incident.alert = ""
                self.save(incident)

    def prune(self, now: float) -> None:
        self._store.write(
            "DELETE FROM incidents WHERE ended_at < ? AND alert NOT IN (SELECT key FROM alerts)",
            (now - KEEP_SECONDS,),
        )

    def _known(self, origin: str) -> dict[tuple[str, str], Incident]:
        found = self._select("ended_at IS NULL AND origin = ?", origin)
        return {(each.check, each.subject): each for each in found}

    def _flaps(self, origin: str, incident: Incident, now: float) -> int:
        recent = self._select("ended_at >= ? AND origin = ?", now - self._flap_seconds, origin)
        name = (incident.check, incident.subject)
        return sum((each.check, each.subject) == name for each in recent)

    def _put(self, origin: str, incident: Incident) -> None:
        self._store.write(
            "INSERT INTO incidents VALUES (?,?,?,?,?) ON CONFLICT (id)"
            " DO UPDATE SET ended_at = excluded.ended_at, incident = excluded.incident",
            (incident.id, origin, incident.alert, incident.ended_at, incident.model_dump_json()),
        )

    def _select(self, condition: str, *values: object) -> list[Incident]:
        query = f"SELECT incident FROM incidents WHERE {condition} ORDER BY rowid"
        rows, parse = self._store.read(query, values), Incident.model_validate_json
        return [incident for (text,) in rows for incident in self._store.parsed(text, parse)]


def hosts_of(incidents: Collection[Incident]) -> list[str]:
    return sorted({incident.host for incident in incidents})
