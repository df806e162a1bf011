"""The one place that makes the bot's parts, and gives each what it needs."""

import time
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Generic, TypeVar

from bot.agent.loop import Agent
from bot.agent.memory import Memory
from bot.agent.model import Model
from bot.agent.prompt import system_prompt, tool_schemas
from bot.agent.queue import StopSwitches
from bot.agent.server import Server
from bot.alerts.baselines import Baselines
from bot.alerts.incident_store import IncidentStore
from bot.alerts.mute_store import MuteStore
from bot.alerts.pipeline import Pipeline, is_muted
from bot.alerts.sources import AlertSource
from bot.alerts.threads import AlertThreads
from bot.automation.repair_grants import RepairGrants
from bot.automation.repairs import Repairs
from bot.automation.schedules import Schedules
from bot.automation.store_faults import StoreFaults
from bot.automation.sweeps import Sweeps
from bot.config import Config
from bot.config.environment import Environment
from bot.config.fleet import open_fleet
from bot.delivery.inbox import Inbox
from bot.delivery.notices import Notices
from bot.delivery.notifiers import notifiers
from bot.delivery.outbox import Outbox
from bot.dispatch.buttons import Buttons
from bot.dispatch.dispatcher import Dispatcher
from bot.dispatch.meant import MeantButtons
from bot.dispatch.mute import MuteCommands
from bot.dispatch.shortcut_syntax import Shortcuts
from bot.dispatch.shortcuts import BuiltinShortcuts
from bot.dispatch.stored_calls import CallStoringFront, StoredCalls
from bot.extensions.load import Extensions
from bot.gate.approvals import Approvals
from bot.gate.audit import Audit, RequestAudit
from bot.gate.gate import Gate
from bot.reports.graphs import Graphs
from bot.reports.overview import Overview
from bot.reports.samples import Samples
from bot.request import Front, Reply, new_id
from bot.store import Store, logging_store_errors
from bot.timing.clock import Clock
from bot.timing.jobs import Jobs
from policies.live import LivePolicy
from tools.card import Card
from tools.context import Context
from tools.health.monitor import Monitor

F = TypeVar("F", bound=Front)


class Bot(Generic[F]):
    """The whole bot. Its attributes are the parts that `serve` and the terminal drive."""

    def __init__(
        self,
        config: Config,
        environment: Environment,
        store: Store,
        make_front: Callable[[Outbox, LivePolicy], F],
        *,
        slack_is_up: Callable[[], bool] = lambda: True,
        more_sources: Sequence[AlertSource] = (),
        now: Callable[[], float] = time.time,
    ) -> None:
        self.config, self.store = config, store
        clock = Clock(config.timezone, config.sweep.every, now)
        self.jobs = jobs = Jobs()
        self.audit = audit = Audit(store)
        self.fleet, self.policy = fleet, policy = open_fleet(config, self._report_bad_policy)
        baselines = Baselines(store)
        self.monitor = monitor = Monitor(fleet, config, now, baselines)

        # Delivery
        self.inbox, self.outbox = inbox, outbox = Inbox(store), Outbox(store)
        self.front = make_front(outbox, policy)
        self.calls = calls = StoredCalls(store)
        front = CallStoringFront(self.front, calls)
        self.notices = notices = _notices(config, environment, outbox, front)

        self._extensions = extensions = Extensions(config, fleet, monitor, notices)
        sources = [*extensions.alert_sources, *more_sources]
        self.mutes = mutes = MuteStore(store, clock, fleet, config.maintenance, sources)

        # The gate and the model
        memory = Memory(store)

        def expect_stops(host: str, names: Collection[str], seconds: float) -> None:
            with logging_store_errors():  # no reason to call off a change
                baselines.mark_meant(host, names, now() + seconds)

        def context_for(reply: Reply) -> Context:
            return Context(
                fleet=fleet,
                monitor=monitor,
                policy=policy.current(),
                asker=reply.request.person,
                conversation=partial(memory.transcript, reply.request),
                progress=reply.draft,
                notify=partial(notices.notify, reply),
                expect_downtime=mutes.expect_downtime,
                expect_stops=expect_stops,
                audit=RequestAudit(audit, reply.request),
                providers=extensions.providers,
            )

        gate = Gate(extensions.tools, audit, context_for)
        self.approvals = approvals = Approvals(
            store, gate, front, policy, config.approval_lasts, memory.save_ending
        )
        records = approvals.records
        self.model = model = Model(
            Server(environment.ollama_host, config.model),
            config.ollama,
            system_prompt([host.name for host in fleet.hosts], fleet.tags),
            tool_schemas(extensions.tools.values()),
            extensions.await_mcp_schemas,
        )
        self.switches = switches = StopSwitches()
        self.agent = agent = Agent(model, gate, approvals, fleet, memory, switches)

        # Alerts and reports
        incidents, samples = IncidentStore(store), Samples(store)
        graphs = Graphs(samples, clock)
        muted = partial(is_muted, mutes)
        self.threads = threads = AlertThreads(
            store, clock, fleet, policy, notices, audit, incidents, mutes, muted
        )
        pipeline = Pipeline(
            store,
            clock,
            fleet,
            policy,
            jobs,
            incidents,
            mutes,
            threads,
            slack_is_up,
            chart_of=graphs.of_incident,
            model_has_worked_on=model.has_worked_on,
        )
        self.overview = overview = Overview(
            clock, fleet, monitor, records, incidents, mutes, threads, graphs
        )

        # Messages and clicks
        mute = MuteCommands(store, clock, fleet, monitor, front, audit, incidents, mutes, threads)
        builtin = BuiltinShortcuts(
            fleet, audit, approvals, switches, notices, overview, graphs, mute
        )
        shortcuts = Shortcuts(builtin.all(), extensions.shortcuts, fleet)
        meant = MeantButtons(store, clock, front, audit, baselines, incidents, mutes, threads)
        buttons = Buttons(
            front, audit, inbox, calls, approvals, agent, threads, mute, meant, shortcuts
        ).by_action()
        self.dispatcher = dispatcher = Dispatcher(
            front, shortcuts, buttons, gate, approvals, agent, threads.describe
        )

        # Automation
        grants = RepairGrants(fleet, shortcuts, bool(sources), bool(monitor.sources))
        self.repairs = repairs = Repairs(
            store, clock, policy, jobs, notices, gate, approvals, grants, incidents, threads
        )
        self.store_faults = faults = StoreFaults(
            store, clock, monitor, policy, notices, incidents.forget_lost_alerts
        )
        self.sweeps = Sweeps(
            store,
            clock,
            config,
            fleet,
            monitor,
            sources,
            jobs,
            baselines,
            incidents,
            pipeline,
            graphs,
            repairs,
            faults,
        )
        self.schedules = Schedules(
            store, clock, config, jobs, notices, records, dispatcher.handle, overview.digest
        )
        tables = inbox, outbox, calls, memory, records, incidents, mutes, repairs, samples
        self.prunings = [table.prune for table in (*tables, baselines)]
        """Each deletes what is too old at the time that it is given."""

    def close(self) -> None:
        self.switches.shut_down()
        self._extensions.close()
        self.fleet.close()

    def _report_bad_policy(self, title: str, mistakes: str) -> None:
        card = Card(title=title, state="warning", text=mistakes)
        card.mentions = self.policy.current().approvers
        self.notices.announce(card, f"policy:{new_id()}")


def _notices(config: Config, environment: Environment, outbox: Outbox, front: Front) -> Notices:
    # A terminal only queues for `serve`, which may have the tokens that this process lacks.
    channel = config.slack.alerts_channel if environment.has_slack or front.is_terminal else None
    in_slack = bool(channel) or (environment.has_slack and not front.is_terminal)
    destinations = notifiers(config.notify)
    for notifier in destinations:
        notifier.check()
    return Notices(outbox, front, channel, in_slack, destinations)
