"""An alert's message and its thread: edits, reminders and "Resolved".

What has been said is stored in the transaction that queues it, so this may run at any time and
from any process, and a crash neither loses a message nor repeats one.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from bot.alerts import cards
from bot.alerts.incident import Incident, Severity, hosts_of, still_open, worst
from bot.alerts.incident_store import IncidentStore
from bot.alerts.mute_store import UNTIL_WORSE, MuteStore, labels_of
from bot.delivery.notices import Notices
from bot.gate.audit import Audit
from bot.request import Place, Request, new_id
from bot.store import Store, StoreError
from bot.timing.clock import DAY, Clock
from policies.live import LivePolicy
from tools.card import Button, Card, Chart, Data, Person
from tools.hosts.fleet import Fleet

log = logging.getLogger(__name__)

T = TypeVar("T")

SWEEPS_BETWEEN_UPDATES = 10


class Alert(Data):
    """A message about one incident, or about many of one kind."""

    key: str
    severity: Severity
    """The worst that has lately been announced."""
    raised_at: float
    """When it last asked for attention."""
    acknowledged_by: Person | None = None
    muted_until: float = 0
    """The end of its mute, if that has one."""
    shown_at: float = 0
    shown_standing: str = ""
    shown_figures: str = ""


@dataclass
class AlertThreads:
    store: Store
    clock: Clock
    fleet: Fleet
    policy: LivePolicy
    notices: Notices
    audit: Audit
    incidents: IncidentStore
    mutes: MuteStore
    is_muted: Callable[[Incident], bool]

    def start(self, incidents: list[Incident], chart: Chart | None) -> str:
        """Queues a new alert, and returns its key."""
        key = f"alert:{new_id()}"
        alert = Alert(key=key, severity=worst(incidents), raised_at=self.clock.now())
        self.say(self._card(alert, incidents).model_copy(update={"chart": chart}), key, incidents)
        self._record_shown(alert, incidents)
        return key

    def follow_up(self) -> bool:
        """Brings each alert in line with its incidents. False if one could not be written."""
        with self.store.transaction():
            return try_each(self._follow_up, self.open())

    def show_again(self, is_missing: Callable[[str], bool]) -> None:
        """Queues those open alerts whose message, by its key, is not where it belongs."""
        with self.store.transaction():
            for alert in self.open():
                if is_missing(alert.key) and (incidents := self.incidents.of_alert(alert.key)):
                    self.notices.revise(self._card(alert, incidents), alert.key)

    def incidents_at(self, place: Place) -> list[Incident]:
        """Those of the alert whose thread this is."""
        key = place.under or self.notices.outbox.key_at(place.channel, place.thread)
        return self.incidents.of_alert(key)

    def describe(self, place: Place) -> str:
        """For the model: the alert whose thread this is, or empty."""
        incidents = self.incidents_at(place)
        return cards.for_the_model(incidents, self.clock) if incidents else ""

    def open(self) -> list[Alert]:
        return self.store.load(Alert.model_validate_json, "SELECT alert FROM alerts ORDER BY rowid")

    def acknowledge(self, key: str, by: Request) -> bool:
        """Notes who has taken it on. False if it is over, or was acknowledged already."""
        with self.store.transaction(urgent=True):
            alert = next((alert for alert in self.open() if alert.key == key), None)
            if not alert or alert.acknowledged_by:
                return False
            alert.acknowledged_by = by.person
            self._follow_up(alert)
            incidents = self.incidents.of_alert(key)
            self.audit.record(by, "acknowledged", cards.title_of(incidents), hosts_of(incidents))
        return True

    def say(self, card: Card, key: str, incidents: Sequence[Incident], under: str = "") -> None:
        tags = {label for host in hosts_of(incidents) for label in labels_of(self.fleet, host)}
        self.notices.announce(card, key, under=under, tags=tags)

    def say_worse(self, incident: Incident) -> None:
        """Says that a critical problem has got worse. For a warning, "Now critical" follows."""
        for alert in self.open():
            is_muted = self.is_muted(incident)
            if alert.key == incident.alert and alert.severity == "critical" and not is_muted:
                card = cards.follow_up_card("Getting worse", [incident], self.clock)
                self._ping(alert, card, [incident])
                self._save(alert)

    def _ping(self, alert: Alert, card: Card, incidents: list[Incident]) -> None:
        card.mentions = self.policy.current().approvers
        self.say(card, f"{alert.key}/{new_id()}", incidents, under=alert.key)
        alert.severity, alert.raised_at, alert.acknowledged_by = "critical", self.clock.now(), None

    def _follow_up(self, alert: Alert) -> None:
        incidents = self.incidents.of_alert(alert.key)
        now, remaining = self.clock.now(), still_open(incidents)
        if not remaining:
            self._close(alert, incidents)
            return
        if alert.severity != worst(remaining) == "warning" and now - alert.raised_at >= DAY:
            alert.severity = "warning"  # so that turning critical is news again
            self._save(alert)
        raised = self._raise_again(alert, incidents) or self._say_mute_ended(alert, remaining)
        standing, figures = self._outline(alert, incidents)
        may_edit = alert.shown_at <= self.clock.sweeps_ago(SWEEPS_BETWEEN_UPDATES)
        if (
            raised
            or standing != alert.shown_standing
            or (may_edit and figures != alert.shown_figures)
        ):
            self.notices.revise(self._card(alert, incidents), alert.key)
            self._record_shown(alert, incidents)

    def _raise_again(self, alert: Alert, incidents: list[Incident]) -> bool:
        now = self.clock.now()
        is_worse = alert.severity != "critical"
        if not is_worse and (alert.acknowledged_by or now - alert.raised_at < DAY):
            return False
        critical = (each for each in still_open(incidents) if each.severity == "critical")
        if all(self.is_muted(incident) for incident in critical):
            return False
        now_critical = partial(cards.follow_up_card, "Now critical")
        card = (now_critical if is_worse else cards.reminder_card)(incidents, self.clock)
        self._ping(alert, card, incidents)
        return True

    def _say_mute_ended(self, alert: Alert, incidents: list[Incident]) -> bool:
        """Says that it is still open when its mute has run out."""
        now = self.clock.now()
        if not 0 < alert.muted_until <= now or alert.acknowledged_by:
            return False
        if all(map(self.is_muted, incidents)):
            return False
        card = cards.follow_up_card("Still open after its mute", incidents, self.clock)
        self.say(card, f"{alert.key}/{new_id()}", incidents, under=alert.key)
        alert.raised_at = now
        return True

    def _close(self, alert: Alert, incidents: list[Incident]) -> None:
        if resolved := cards.resolved_card(incidents):
            self.say(resolved, f"{alert.key}/resolved", incidents, under=alert.key)
        if incidents:  # a damaged store may have lost them
            self.notices.revise(self._card(alert, incidents), alert.key)
        self.store.write("DELETE FROM alerts WHERE key = ?", (alert.key,))

    def _card(self, alert: Alert, incidents: list[Incident]) -> Card:
        card = cards.alert_card(incidents, self.clock)
        if alert.acknowledged_by:
            card.people = {"Acknowledged by": alert.acknowledged_by}
        # A nightly stop is over by the time that its owner reads of it.
        could_be_meant = (
            each.may_be_meant and (each.ended_at is None or each.check == "stopped")
            for each in incidents
        )
        if any(could_be_meant) and not any(each.observed == "meant" for each in incidents):
            card.buttons.append(Button(label="That was me", action="meant", value=alert.key))
        if not still_open(incidents):
            return card
        if not alert.acknowledged_by:
            card.buttons.append(Button(label="Acknowledge", action="acknowledge", value=alert.key))
            if card.state == "critical":
                card.mentions = self.policy.current().approvers
        if until := self._muted_until(incidents):
            card.footer += f" · Muted {cards.mute_end(until, self.clock)}"
            card.buttons.append(Button(label="Unmute", action="unmute", value=alert.key))
        else:
            card.buttons.append(Button(label="Mute", action="mute", value=alert.key))
        return card

    def _muted_until(self, incidents: list[Incident]) -> float:
        mutes = ([m for m in self.mutes.of(each) if not m.cron] for each in still_open(incidents))
        return min((max((mute.until for mute in each), default=0) for each in mutes), default=0)

    def _outline(self, alert: Alert, incidents: list[Incident]) -> tuple[str, str]:
        """Two digests of the card: what is edited at once when it changes, and what can wait."""
        remaining = still_open(incidents)
        has_evidence = any(incident.evidence for incident in incidents)
        standing = (len(incidents), len(remaining), has_evidence, bool(alert.acknowledged_by))
        figures = [
            (
                each.severity,
                each.is_unread,
                each.latest if each.value is None else round(each.value),
            )
            for each in remaining[: cards.MAX_ROWS]
        ]
        return repr((*standing, self._muted_until(incidents))), repr(figures)

    def _record_shown(self, alert: Alert, incidents: list[Incident]) -> None:
        alert.shown_standing, alert.shown_figures = self._outline(alert, incidents)
        alert.shown_at = self.clock.now()
        until = self._muted_until(incidents)
        alert.muted_until = 0 if until == UNTIL_WORSE else until
        self._save(alert)

    def _save(self, alert: Alert) -> None:
        self.store.write("REPLACE INTO alerts VALUES (?, ?)", (alert.key, alert.model_dump_json()))


def try_each(write: Callable[[T], None], alerts: Sequence[T]) -> bool:
    """Writes each alert, and goes on past one that fails. False if there was one."""
    went_well = True
    for alert in alerts:
        try:
            write(alert)
        except StoreError:
            raise
        except Exception:
            log.exception("An alert could not be written")
            went_well = False
    return went_well
