"""The stored incidents."""

from collections.abc import Callable

from bot.alerts.incident import Incident
from bot.store import Store
from bot.timing.clock import DAY

KEEP_SECONDS = 90 * DAY


class IncidentStore:
    """An incident's origin is what finds it: a host's sweep, its forecast or an outside source."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def drop(self, is_watched: Callable[[Incident], bool], now: float) -> None:
        """Ends the incidents of whatever left the configuration, without calling them healed."""
        with self._store.transaction():
            for incident in self.live():
                if not is_watched(incident):
                    incident.observed, incident.ended_at = "gone", now
                    self.save(incident)

    def live(self) -> list[Incident]:
        """All that have not ended, also those that are only suspected, oldest first."""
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
        """Stores a change. Call it in the transaction that read the incident."""
        self._store.write(
            "UPDATE incidents SET alert = ?, ended_at = ?, incident = ? WHERE id = ?",
            (incident.alert, incident.ended_at, incident.model_dump_json(), incident.id),
        )

    def forget_lost_alerts(self) -> None:
        """Has an open incident announced again if a damaged store has lost its alert."""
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

    def live_from(self, origin: str) -> dict[tuple[str, str], Incident]:
        """That origin's incidents which have not ended, by check and subject."""
        found = self._select("ended_at IS NULL AND origin = ?", origin)
        return {(each.check, each.subject): each for each in found}

    def times_ended(self, origin: str, incident: Incident, since: float) -> int:
        recent = self._select("ended_at >= ? AND origin = ?", since, origin)
        name = (incident.check, incident.subject)
        return sum((each.check, each.subject) == name for each in recent)

    def delete(self, incident: Incident) -> None:
        self._store.write("DELETE FROM incidents WHERE id = ?", (incident.id,))

    def put(self, origin: str, incident: Incident) -> None:
        self._store.write(
            "INSERT INTO incidents VALUES (?,?,?,?,?) ON CONFLICT (id)"
            " DO UPDATE SET ended_at = excluded.ended_at, incident = excluded.incident",
            (incident.id, origin, incident.alert, incident.ended_at, incident.model_dump_json()),
        )

    def _select(self, condition: str, *values: object) -> list[Incident]:
        query = f"SELECT incident FROM incidents WHERE {condition} ORDER BY rowid"
        return self._store.load(Incident.model_validate_json, query, *values)
