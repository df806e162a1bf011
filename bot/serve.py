"""`labhand serve`: Slack, the sweeps and the outbox, until a signal ends them."""

import logging
import signal
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from threading import Event, Thread
from typing import Any

from slack_bolt import App
from slack_sdk.web import SlackResponse

from bot.allocator import give_freed_memory_back
from bot.app import Bot
from bot.automation.heartbeat import Heartbeat
from bot.config import Config
from bot.config.environment import Environment
from bot.delivery.worker import OutboxWorker
from bot.request import Place, new_id
from bot.slack.access import Access
from bot.slack.client import web_client
from bot.slack.connection import Connection
from bot.slack.delivery_check import DeliveryCheck, check_seconds
from bot.slack.directory import Directory
from bot.slack.front import SlackFront
from bot.slack.listeners import Listeners
from bot.slack.queueing import ROUTE
from bot.slack.request_pool import RequestPool
from bot.store import StoreError, logging_store_errors
from bot.store.upgrade import open_store
from bot.timing.clock import HOUR
from bot.timing.timers import Timers
from tools.card import Card, Person

log = logging.getLogger(__name__)

SECONDS_FOR_WORK = 20
SECONDS_FOR_SLACK = 5
SECONDS_FOR_NOTIFIERS = 2
APOLOGY = (
    "Sorry, labhand was restarted before it finished this request. "
    "`audit` shows what had run. Please ask again."
)


class NoSlack:
    """The front of a `serve` that only sweeps. Its notices reach the log and the notifiers."""

    is_terminal = False

    def show(self, place: Place, card: Card, key: str) -> None:
        pass

    def whisper(self, place: Place, person: Person, text: str) -> None:
        pass


def serve(config: Config, environment: Environment) -> None:
    give_freed_memory_back()
    stop = Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        # The handler may interrupt this thread while it holds the event's lock.
        signal.signal(number, lambda *_: Thread(target=stop.set).start())
    store = open_store(config)
    store.claim()
    client = web_client(environment)
    slack = Connection(client, Directory(client), config.slack, environment.slack_app_token)
    make_front = partial(SlackFront, client, slack.directory, config.slack.alerts_channel)
    bot: Bot[Any] = (
        Bot(config, environment, store, make_front, slack_is_up=slack.is_up)
        if environment.has_slack
        else Bot(config, environment, store, lambda *_: NoSlack())
    )
    with closing(bot), ExitStack() as running:
        workers = [OutboxWorker(bot.outbox, to.route, to) for to in bot.notices.destinations]
        for worker in workers:
            running.enter_context(worker.running(SECONDS_FOR_NOTIFIERS))
        bot.policy.report_mistakes()
        _recover(bot)
        if environment.has_slack:
            _serve_slack(bot, slack, running, stop)
        else:
            _start_timers(bot, running, stop, partial(_any_works, workers))
            log.info("Sweeping without Slack: %s not set", " and ".join(environment.missing_tokens))
        _wait_for(stop)
        log.info("Stopping")
    if bot.store_faults.fatal:
        raise bot.store_faults.fatal


def _serve_slack(bot: Bot[SlackFront], slack: Connection, running: ExitStack, stop: Event) -> None:
    config, directory, pool = bot.config, slack.directory, RequestPool()
    worker = OutboxWorker(bot.outbox, ROUTE, bot.front.channel)
    running.enter_context(worker.running(SECONDS_FOR_SLACK))
    running.callback(pool.wait, SECONDS_FOR_WORK)
    running.callback(slack.stop_listening)
    running.callback(bot.switches.shut_down)
    delivery = DeliveryCheck(bot.front.channel, worker, bot.threads, bot.notices, slack.is_up)
    timers = _start_timers(bot, running, stop, delivery.works)
    check = partial(bot.jobs.start, "delivery", delivery.check)
    timers.every(check_seconds(config.sweep.every), check)

    def listen(app: App, identity: SlackResponse) -> None:
        Listeners(
            client=slack.client,
            directory=directory,
            access=Access(config.slack, bot.policy, directory, identity["team_id"]),
            bot_user=identity["user_id"],
            pool=pool,
            front=bot.front,
            inbox=bot.inbox,
            outbox=bot.outbox,
            audit=bot.audit,
            approvals=bot.approvals.records,
            dispatcher=bot.dispatcher,
            home=bot.overview.home,
        ).register(app)

    bot.agent.warm_up()
    failures: list[Exception] = []

    def stay_connected() -> None:
        try:
            slack.keep_open(stop, listen)
        except Exception as error:
            failures.append(error)
            stop.set()

    # On this thread, a Slack that does not answer would use up the time that a stop is given.
    Thread(target=stay_connected, name="slack", daemon=True).start()
    _wait_for(stop)
    if failures:
        raise failures[0]


def _wait_for(stop: Event) -> None:
    """A signal may reach another thread, and its handler then runs only once this one wakes."""
    while not stop.wait(0.5):
        pass


def _any_works(notifiers: list[OutboxWorker]) -> bool:
    """Whether a notice can be delivered. With no notifier, the log is all that is wanted."""
    return not notifiers or any(not worker.failure for worker in notifiers)


def _recover(bot: Bot[Any]) -> None:
    """Reports what the last run left unfinished."""
    with logging_store_errors():
        bot.approvals.recover()
        for request_id, place in bot.inbox.unanswered().items():
            key = bot.outbox.draft_for(request_id) or f"{request_id}/apology"
            with bot.store.transaction():
                bot.front.show(place, Card(text=APOLOGY, state="warning"), key)
                bot.inbox.finish(request_id)
    bot.jobs.start("recover", bot.repairs.report_interrupted)
    bot.jobs.finish()


def _start_timers(
    bot: Bot[Any], running: ExitStack, stop: Event, can_deliver: Callable[[], bool]
) -> Timers:
    """Starts the repeating work. What takes long is a job, which leaves the timers free."""
    config, jobs = bot.config, bot.jobs
    heartbeat = Heartbeat(config.heartbeat) if config.heartbeat else None

    def sweep() -> None:
        result = bot.sweeps.run(wait=False)
        if heartbeat and result.healths and result.is_recorded and can_deliver():
            jobs.start("heartbeat", heartbeat.beat)

    def prune() -> None:
        for prune_table in bot.prunings:
            prune_table(time.time())

    def expire() -> None:
        with suppress(StoreError):  # the sweeps report it, and the next turn makes up for it
            bot.approvals.expire()

    timers = Timers()
    timers.every(min(10, config.approval_lasts), expire)
    timers.every(6 * HOUR, partial(jobs.start, "prune", prune))
    timers.every(config.sweep.every, lambda: jobs.start(f"sweep {new_id()}", sweep))
    timers.on_each_minute(partial(jobs.start, "tick", bot.schedules.tick))
    bot.store_faults.start(stop)
    timers.start()
    running.callback(timers.stop)
    return timers
