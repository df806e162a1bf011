"""The buttons "That was me" and "Always at this hour"."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.alerts.baselines import Baselines
from bot.alerts.cards import daily_hours, title_of
from bot.alerts.incident import Incident, hosts_of, still_open
from bot.alerts.incident_store import IncidentStore
from bot.alerts.mute_store import Mute, MuteStore, Scope
from bot.alerts.threads import AlertThreads
from bot.gate.audit import Audit
from bot.request import Click, Front, Reply
from bot.store import Store
from bot.timing.clock import HOUR, Clock
from tools.card import Button, Card

MARGIN = HOUR // 2
"""A daily quiet time starts this much before the stop, and ends this much after its end."""
MAX_DAILY_SECONDS = 12 * HOUR


@dataclass
class MeantButtons:
    store: Store
    clock: Clock
    front: Front
    audit: Audit
    baselines: Baselines
    incidents: IncidentStore
    mutes: MuteStore
    threads: AlertThreads

    def that_was_me(self, click: Click, reply: Reply) -> Card | None:
        now = self.clock.now()
        with self.store.transaction(urgent=True):
            if not (incidents := self._of(click)):
                reply.whisper("That alert is over, or is about something else by now.")
                return None
            remaining, title = still_open(incidents), title_of(incidents)
            for incident in remaining:
                self.baselines.mark_meant(incident.host, [incident.subject], now)
                incident.observed, incident.ended_at = "meant", now
                self.incidents.save(incident)
            self.audit.record(click, "acknowledged", f"on purpose: {title}", hosts_of(incidents))
            self.threads.follow_up()
        card = Card(title=f"On purpose: {title}", people={"Said by": click.person})
        card.text = "labhand says no more of it until it is back." if remaining else "It is back."
        if incidents[0].check == "stopped":
            card.buttons = [Button(label="Always at this hour", action="daily", value=click.text)]
        return card

    def always_at_this_hour(self, click: Click, reply: Reply) -> None:
        if not (incidents := self._of(click)):
            reply.whisper("labhand no longer has that alert.")
            return
        cron, lasts = self._hours_of(incidents)
        person = click.person
        mutes = [
            Mute(Scope.of(i), math.inf, person.name, cron=cron, lasts=lasts) for i in incidents
        ]
        title = f"Muted {title_of(incidents)}, {daily_hours(mutes[0])}"
        with self.store.transaction(urgent=True):
            self.mutes.mute(mutes)
            self.audit.record(click, "muted", title, hosts_of(incidents))
        text = "Whatever is still stopped by then is announced. `unmute` in this thread ends this."
        card = Card(title=title, text=text, people={"Muted by": person})
        if click.key:
            self.front.show(click.place, card, click.key)
        else:
            reply.show(card)

    def _of(self, click: Click) -> list[Incident]:
        return [each for each in self.incidents.of_alert(click.text) if each.may_be_meant]

    def _hours_of(self, incidents: Sequence[Incident]) -> tuple[str, float]:
        start = min(each.since for each in incidents)
        # One that is still stopped says nothing of how long that usually lasts.
        end = max(each.ended_at or 0 if each.is_resolved else 0 for each in incidents)
        opens = datetime.fromtimestamp(start - MARGIN, self.clock.zone)
        lasts = min(max(end - start, HOUR) + 2 * MARGIN, MAX_DAILY_SECONDS)
        return f"{opens.minute} {opens.hour} * * *", lasts
