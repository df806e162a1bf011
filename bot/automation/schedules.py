"""What happens at set times: the owner's schedules, and the digest."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.config.automation import AutomationSettings, Schedule
from bot.delivery.notices import Notices
from bot.gate.approval_store import ApprovalStore
from bot.request import Request, new_id
from bot.store import Store
from bot.store.timestamps import read_timestamp, write_timestamp
from bot.timing.clock import DAY, HOUR, Clock
from bot.timing.cron import parse_cron
from bot.timing.jobs import Jobs
from tools.card import Card, Person
from tools.words import shorten

log = logging.getLogger(__name__)

MAX_LATE_SECONDS = HOUR
"""What fell due while labhand was down is made up for within this time, and skipped after."""


@dataclass
class Schedules:
    store: Store
    clock: Clock
    settings: AutomationSettings
    jobs: Jobs
    notices: Notices
    approvals: ApprovalStore
    handle: Callable[[Request], bool]
    digest: Callable[[], Card]

    def tick(self) -> None:
        for schedule in self.settings.schedules:
            name = f"schedule {schedule.cron} {schedule.run}"
            if self._is_due(name, schedule.cron):
                write_timestamp(self.store, name, self.clock.now())  # first, so that it runs once
                self.jobs.start(name, partial(self._run, schedule))
        hour, _, minute = self.settings.digest.partition(":")
        if minute and self._is_due("digest", f"{minute} {hour} * * *"):
            self.jobs.start("digest", self._post_digest)

    def _is_due(self, name: str, cron: str) -> bool:
        now, last = self.clock.now(), read_timestamp(self.store, name)
        if last is None or last > now + DAY:  # written by a clock that was far ahead
            write_timestamp(self.store, name, now)
            return False
        start = max(last, now - MAX_LATE_SECONDS)
        return bool(parse_cron(cron).between(start, now, self.clock.zone))

    def _post_digest(self) -> None:
        card = self.digest()
        with self.store.transaction():
            write_timestamp(self.store, "digest", self.clock.now())
            self.notices.announce(card, f"digest:{new_id()}")

    def _run(self, schedule: Schedule) -> None:
        person = Person(id="", name=f"the schedule “{shorten(schedule.run, 200)}”")
        if self._has_a_card_open(person):
            log.info("Skipped %s: its last card is still waiting", person.name)
            return
        key = f"schedule:{new_id()}"
        heading = Card(title="Scheduled", text=schedule.run)
        self.notices.front.show(self.notices.place(), heading, key)
        place = self.notices.place(key)
        went_well = self.handle(Request(person=person, place=place, text=schedule.run))
        if self._has_a_card_open(person):
            heading.footer = "It asked for approval in the thread."
        elif not went_well:
            heading.state, heading.footer = "warning", "It did not go well. See the thread."
        if heading.footer:
            self.notices.revise(heading, key)

    def _has_a_card_open(self, person: Person) -> bool:
        waiting = self.approvals.in_state("pending") + self.approvals.in_state("running")
        return any(approval.request.person == person for approval in waiting)
