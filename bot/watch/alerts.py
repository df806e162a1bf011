"""Brings the messages in line with the incidents.

What has been said is stored in the transaction that queues it, so `tell` may run at any time and
from any process, and a crash neither loses a message nor repeats one.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from bot.app import Bot
from bot.request import Place, new_id
from bot.store import StoreError
from bot.watch import messages
from bot.watch.clock import DAY, Clock
from bot.watch.graph import Graphs
from bot.watch.incident import SWEEPS_IN_A_ROW, Incident, Severity
from bot.watch.ledger import Ledger, hosts_of
from bot.watch.messages import still_open, worst
from bot.watch.mutes import Mutes, labels_of
from tools.card import Button, Card, Data, Person

log = logging.getLogger(__name__)

MANY_HOSTS = 3
MANY_PROBLEMS = 6
JOINING_SWEEPS = 3
"""A host that fails this soon after many others is added to their message."""
SWEEPS_BETWEEN_UPDATES = 10


class Alert(Data):
    """A message about one incident, or about many of one kind."""

    key: str
    severity: Severity
    """The worst that has lately been announced."""
    raised_at: float
    """When it last asked for attention."""
    acknowledged_by: Person | None = None
    shown_at: float = 0
    shown_standing: str = ""
    shown_figures: str = ""


class Alerts:
    def __init__(
        self, bot: Bot, clock: Clock, ledger: Ledger, mutes: Mutes, graphs: Graphs
    ) -> None:
        self._bot = bot
        self._store = bot.store
        self._clock = clock
        self._ledger = ledger
        self._mutes = mutes
        self._graphs = graphs
        self._every = bot.config.sweep.every

    def tell(self) -> None:
        with self._store.transaction():
            for incident in self._mutes.end_outgrown(self._ledger.live()):
                self._say_worse(incident)
            for incidents in self.news():
                with _by_itself():
                    self._announce(incidents)
            self.follow_up()

    def news(self) -> Iterator[list[Incident]]:
        """The incidents to announce, in the groups that share a message."""
        kinds: dict[tuple[str, str], list[Incident]] = defaultdict(list)
        live = sorted(self._ledger.live(), key=lambda each: each.severity != "critical")
        for incident in live:
            if (incident.is_due or incident.is_new) and not self._mutes.holds(incident):
                kinds[incident.source, incident.check].append(incident)
        for alike in kinds.values():
            due = [incident for incident in alike if incident.is_due]
            if _are_many(due):
                yield due
            # An outage that began in the middle of a sweep shows on some hosts a sweep later.
            elif not (_are_many(alike) and all(each.streak == SWEEPS_IN_A_ROW for each in due)):
                yield from ([incident] for incident in due)

    def follow_up(self) -> None:
        with self._store.transaction():
            for alert in self.open():
                with _by_itself():
                    self._follow_up(alert, self._ledger.of_alert(alert.key))

    def show_again(self, is_missing: Callable[[str], bool]) -> None:
        """Queues those open alerts whose message, by its key, is not where it belongs."""
        with self._store.transaction():
            for alert in self.open():
                if is_missing(alert.key) and (incidents := self._ledger.of_alert(alert.key)):
                    self._bot.notices.revise(self._card(alert, incidents), alert.key)

    def incidents_at(self, place: Place) -> list[Incident]:
        """Those of the alert whose thread this is."""
        key = place.under or self._bot.outbox.key_at(place.channel, place.thread)
        return self._ledger.of_alert(key)

    def open(self) -> list[Alert]:
        rows = self._store.read("SELECT alert FROM alerts ORDER BY rowid")
        return [Alert.model_validate_json(row["alert"]) for row in rows]

    def acknowledge(self, key: str, person: Person) -> bool:
        """False if it is over, or was acknowledged already."""
        with self._store.transaction(urgent=True):
            alert = next((alert for alert in self.open() if alert.key == key), None)
            if not alert or alert.acknowledged_by:
                return False
            alert.acknowledged_by = person
            self._follow_up(alert, self._ledger.of_alert(key))
        return True

    def say(self, card: Card, key: str, incidents: Sequence[Incident], under: str = "") -> None:
        fleet = self._bot.fleet
        tags = {label for host in hosts_of(incidents) for label in labels_of(fleet, host)}
        self._bot.notices.announce(card, key, under=under, tags=tags)

    def _announce(self, incidents: list[Incident]) -> None:
        joined = self._group_to_join(incidents)
        key = joined or f"alert:{new_id()}"
        if not joined:
            alert = Alert(key=key, severity=worst(incidents), raised_at=self._clock.now())
            card = self._card(alert, incidents)
            if len(incidents) == 1 and not self._store.damage:  # the samples may be what is damaged
                card.chart = self._graphs.of_incident(incidents[0])
            self.say(card, key, incidents)
            self._record_shown(alert, incidents)
        for incident in incidents:
            incident.alert = key
            self._ledger.save(incident)

    def _say_worse(self, incident: Incident) -> None:
        """Of a problem whose alert is critical already. For any other, "Now critical" follows."""
        for alert in self.open():
            is_held = self._mutes.holds(incident)
            if alert.key == incident.alert and alert.severity == "critical" and not is_held:
                card = messages.worsened_card(incident, self._clock)
                card.mentions = self._bot.policy.current().approvers
                self.say(card, f"{alert.key}/{new_id()}", [incident], under=alert.key)
                alert.raised_at, alert.acknowledged_by = self._clock.now(), None
                self._save(alert)

    def _group_to_join(self, incidents: list[Incident]) -> str:
        kind = (incidents[0].source, incidents[0].check)
        recent = self._clock.now() - JOINING_SWEEPS * self._every
        for alert in self.open():
            if alert.raised_at >= recent and not alert.acknowledged_by:
                group = still_open(self._ledger.of_alert(alert.key))
                if len(group) >= MANY_HOSTS and (group[0].source, group[0].check) == kind:
                    return alert.key
        return ""

    def _follow_up(self, alert: Alert, incidents: list[Incident]) -> None:
        now, remaining = self._clock.now(), still_open(incidents)
        if not remaining:
            self._close(alert, incidents)
            return
        if alert.severity != worst(remaining) == "warning" and now - alert.raised_at >= DAY:
            alert.severity = "warning"  # so that turning critical is news again
            self._save(alert)
        raised = self._raise_again(alert, incidents)
        standing, figures = self._outline(alert, incidents)
        rested = now - alert.shown_at >= SWEEPS_BETWEEN_UPDATES * self._every
        if (
            raised
            or standing != alert.shown_standing
            or (rested and figures != alert.shown_figures)
        ):
            self._bot.notices.revise(self._card(alert, incidents), alert.key)
            self._record_shown(alert, incidents)

    def _raise_again(self, alert: Alert, incidents: list[Incident]) -> bool:
        now = self._clock.now()
        is_worse = alert.severity != "critical"
        if not is_worse and (alert.acknowledged_by or now - alert.raised_at < DAY):
            return False
        critical = (each for each in still_open(incidents) if each.severity == "critical")
        if all(self._mutes.holds(incident) for incident in critical):
            return False
        card = (messages.worse_card if is_worse else messages.reminder_card)(incidents, self._clock)
        card.mentions = self._bot.policy.current().approvers
        self.say(card, f"{alert.key}/{new_id()}", incidents, under=alert.key)
        alert.severity, alert.raised_at, alert.acknowledged_by = "critical", now, None
        return True

    def _close(self, alert: Alert, incidents: list[Incident]) -> None:
        if resolved := messages.resolved_card(incidents):
            self.say(resolved, f"{alert.key}/resolved", incidents, under=alert.key)
        if incidents:  # a damaged store may have lost them
            self._bot.notices.revise(self._card(alert, incidents), alert.key)
        self._store.write("DELETE FROM alerts WHERE key = ?", (alert.key,))

    def _card(self, alert: Alert, incidents: list[Incident]) -> Card:
        card = messages.alert_card(incidents, self._clock)
        if alert.acknowledged_by:
            card.people = {"Acknowledged by": alert.acknowledged_by}
        if not still_open(incidents):
            return card
        if not alert.acknowledged_by:
            card.buttons.append(Button(label="Acknowledge", action="acknowledge", value=alert.key))
            if card.state == "critical":
                card.mentions = self._bot.policy.current().approvers
        if until := self._muted_until(incidents):
            card.footer += f" · Muted {messages.mute_end(until, self._clock)}"
            card.buttons.append(Button(label="Unmute", action="unmute", value=alert.key))
        else:
            card.buttons.append(Button(label="Mute", action="mute", value=alert.key))
        return card

    def _muted_until(self, incidents: list[Incident]) -> float:
        mutes = map(self._mutes.of, still_open(incidents))
        return min((max((mute.until for mute in each), default=0) for each in mutes), default=0)

    def _outline(self, alert: Alert, incidents: list[Incident]) -> tuple[str, str]:
        """What must show at once when it changes, and what can wait."""
        remaining = still_open(incidents)
        has_evidence = any(incident.evidence for incident in incidents)
        standing = (len(incidents), len(remaining), has_evidence, bool(alert.acknowledged_by))
        figures = [
            (
                each.severity,
                each.is_unread,
                each.latest if each.value is None else round(each.value),
            )
            for each in remaining[: messages.MOST_ROWS]
        ]
        return repr((*standing, self._muted_until(incidents))), repr(figures)

    def _record_shown(self, alert: Alert, incidents: list[Incident]) -> None:
        alert.shown_standing, alert.shown_figures = self._outline(alert, incidents)
        alert.shown_at = self._clock.now()
        self._save(alert)

    def _save(self, alert: Alert) -> None:
        self._store.write("REPLACE INTO alerts VALUES (?, ?)", (alert.key, alert.model_dump_json()))


@contextmanager
def _by_itself() -> Iterator[None]:
    """One alert that cannot be written must not hold up the others."""
    try:
        yield
    except StoreError:
        raise
    except Exception:
        log.exception("An alert could not be written")


def _are_many(incidents: Sequence[Incident]) -> bool:
    return len(hosts_of(incidents)) >= MANY_HOSTS or len(incidents) >= MANY_PROBLEMS
