"""Sweeps and what follows from them: the parts, and when each one runs."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from bot.app import Bot
from bot.cards import scrubbed
from bot.request import new_id
from bot.watch.alerts import Alerts
from bot.watch.clock import HOUR, Clock
from bot.watch.commands import Commands
from bot.watch.graph import Graphs
from bot.watch.heartbeat import Heartbeat
from bot.watch.incident import Incident
from bot.watch.jobs import Jobs, wait_for
from bot.watch.ledger import Ledger
from bot.watch.mute_commands import MuteCommands
from bot.watch.mutes import Mutes
from bot.watch.network import OwnNetwork
from bot.watch.overview import Overview
from bot.watch.repair import Repairs
from bot.watch.samples import Samples
from bot.watch.schedules import Schedules
from bot.watch.store_watch import StoreWatch
from bot.watch.sweeper import Sweeper
from tools.card import Evidence
from tools.health.alerts import evidence_for
from tools.health.findings import HostHealth
from tools.hosts.fleet import UnknownTarget

if TYPE_CHECKING:
    from bot.scheduler import Scheduler

EVIDENCE_WAIT = 1.0
"""Evidence that takes longer is added to its alert afterwards."""


class Watch:
    def __init__(self, bot: Bot, now: Callable[[], float] = time.time) -> None:
        config = bot.config
        self._bot = bot
        self._clock = clock = Clock(config.timezone, now)
        self.jobs = jobs = Jobs()
        self._ledger = ledger = Ledger(bot.store, config.sweep.every)
        self._mutes = mutes = Mutes(bot, clock)
        self._graphs = graphs = Graphs(Samples(bot.store), clock)
        self.alerts = alerts = Alerts(bot, clock, ledger, mutes, graphs)
        self.network = OwnNetwork(bot, clock, ledger, alerts)
        self._repairs = Repairs(bot, clock, ledger, mutes, alerts, jobs)
        self.store_watch = StoreWatch(bot, clock, ledger.forget_lost_alerts)
        self._sweeper = Sweeper(
            bot, clock, ledger, mutes, graphs, jobs, self._report, self.store_watch.report
        )
        self._heartbeat = Heartbeat(config.heartbeat) if config.heartbeat else None
        overview = Overview(bot, clock, ledger, mutes, alerts, graphs)
        self.schedules = Schedules(bot, clock, jobs, overview.digest)

        commands = Commands(bot, clock, ledger, alerts, graphs, overview)
        for part in (commands, MuteCommands(bot, clock, ledger, mutes, alerts)):
            bot.shortcuts.extend(part.shortcuts())
            bot.buttons.update(part.buttons())
        bot.background = commands.background
        bot.expect_downtime = mutes.expect_downtime
        bot.home = overview.home

    def schedule(
        self,
        scheduler: Scheduler,
        can_deliver: Callable[[], bool],
        slack_is_up: Callable[[], bool] | None,
    ) -> None:
        """Each job only starts a thread, so that none can use up the scheduler's own."""
        self.network.slack_is_up = slack_is_up
        self.recover()
        scheduler.every(self._bot.config.sweep.every, partial(self._start_sweep, can_deliver))
        scheduler.on_each_minute(partial(self.jobs.start, "tick", self.schedules.tick))
        scheduler.every(6 * HOUR, partial(self.jobs.start, "prune", self._prune))

    def recover(self) -> None:
        """For `serve` alone, before its first sweep."""
        self.jobs.start("recover", self._repairs.report_interrupted)
        self.jobs.finish()

    def sweep(self) -> list[HostHealth]:
        """One whole sweep, to the end of the evidence and the repairs that it leads to."""
        healths = self._sweeper.sweep(wait=True).healths
        self.jobs.finish()
        return healths

    def _start_sweep(self, can_deliver: Callable[[], bool]) -> None:
        self.jobs.start(f"sweep {new_id()}", partial(self._sweep_and_beat, can_deliver))

    def _sweep_and_beat(self, can_deliver: Callable[[], bool]) -> None:
        sweep = self._sweeper.sweep(wait=False)
        went_well = sweep.healths and sweep.is_recorded and not self.alerts.is_stuck
        if self._heartbeat and went_well and can_deliver():
            self.jobs.start("heartbeat", self._heartbeat.beat)

    def _report(self) -> None:
        self.network.review()
        alone = [group[0] for group in self.alerts.news() if len(group) == 1]
        searches = [
            self.jobs.start(f"evidence {incident.id}", partial(self._add_evidence, incident))
            for incident in alone
            if not (incident.evidence or incident.source)
        ]
        wait_for(searches, EVIDENCE_WAIT)
        with self._bot.store.transaction():
            self.network.review()
            self.alerts.tell()
        self._repairs.start_due()

    def _add_evidence(self, incident: Incident) -> None:
        evidence = None
        with suppress(UnknownTarget):
            evidence = evidence_for(self._bot.fleet.get(incident.host), incident.about)
        with self._bot.store.transaction():
            if evidence and (current := self._ledger.find(incident.id)):
                current.evidence = Evidence.model_validate(scrubbed(evidence.model_dump()))
                self._ledger.save(current)
                self.alerts.follow_up()

    def _prune(self) -> None:
        for table in (self._ledger, self._mutes, self._repairs, self._graphs.samples):
            table.prune(self._clock.now())
