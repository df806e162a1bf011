"""What happens at set times: the owner's schedules, and the digest."""

import logging
from collections.abc import Callable
from functools import partial

from bot.app import Bot
from bot.request import Request, new_id
from bot.watch.clock import DAY, HOUR, Clock, Marks
from bot.watch.cron import parse_cron
from bot.watch.jobs import Jobs
from bot.watch.settings import Schedule
from tools.card import Card, Person
from tools.words import shorten

log = logging.getLogger(__name__)

LATE_AT_MOST = HOUR
"""What fell due while labhand was down is made up for within this time, and skipped after."""


class Schedules:
    def __init__(self, bot: Bot, clock: Clock, jobs: Jobs, digest: Callable[[], Card]) -> None:
        self._bot = bot
        self._clock = clock
        self._jobs = jobs
        self._digest = digest
        self._marks = Marks(bot.store)

    def tick(self) -> None:
        for schedule in self._bot.config.schedules:
            name = f"schedule {schedule.cron} {schedule.run}"
            if self._is_due(name, schedule.cron):
                self._marks.set(name, self._clock.now())  # first, so that it runs at most once
                self._jobs.start(name, partial(self._run, schedule))
        hour, _, minute = self._bot.config.digest.partition(":")
        if minute and self._is_due("digest", f"{minute} {hour} * * *"):
            self._jobs.start("digest", self._post_digest)

    def _is_due(self, name: str, cron: str) -> bool:
        now, last = self._clock.now(), self._marks.get(name)
        if last is None or last > now + DAY:  # a mark from a clock that was far ahead
            self._marks.set(name, now)
            return False
        return bool(parse_cron(cron).between(max(last, now - LATE_AT_MOST), now, self._clock.zone))

    def _post_digest(self) -> None:
        card = self._digest()
        with self._bot.store.transaction():
            self._marks.set("digest", self._clock.now())
            self._bot.notices.announce(card, f"digest:{new_id()}")

    def _run(self, schedule: Schedule) -> None:
        bot = self._bot
        person = Person(id="", name=f"the schedule “{shorten(schedule.run, 200)}”")
        if self._has_a_card_open(person):
            log.info("Skipped %s: its last card is still waiting", person.name)
            return
        key = f"schedule:{new_id()}"
        heading = Card(title="Scheduled", text=schedule.run)
        bot.front.show(bot.notices.place(), heading, key)
        place = bot.notices.place(key)
        went_well = bot.handle(Request(person=person, place=place, text=schedule.run))
        if self._has_a_card_open(person):
            heading.footer = "It asked for approval in the thread."
        elif not went_well:
            heading.state, heading.footer = "warning", "It did not go well. See the thread."
        if heading.footer:
            bot.notices.revise(heading, key)

    def _has_a_card_open(self, person: Person) -> bool:
        approvals = self._bot.desk.approvals
        waiting = approvals.in_state("pending") + approvals.in_state("running")
        return any(approval.request.person == person for approval in waiting)
