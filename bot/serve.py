"""`labhand serve`: Slack, the sweeps and the outbox, until a signal ends them."""

import logging
import signal
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

from bot.allocator import give_freed_memory_back
from bot.app import Bot
from bot.config import Config
from bot.courier import Courier
from bot.delivery import SlackDelivery, any_works, check_seconds
from bot.environment import Environment
from bot.extensions.install import Extensions
from bot.outbox import Outbox
from bot.request import Place
from bot.scheduler import Scheduler
from bot.slack.alerts_channel import AlertsChannel
from bot.slack.client import web_client
from bot.slack.connection import Connection
from bot.slack.directory import Directory
from bot.slack.front import SlackFront
from bot.slack.queueing import ROUTE
from bot.slack.sender import SlackSender
from bot.state import open_store
from bot.store import StoreError
from bot.watch.clock import HOUR
from bot.watch.watch import Watch
from tools.card import Card, Person

log = logging.getLogger(__name__)

SECONDS_FOR_WORK = 20
SECONDS_FOR_OUTBOX = 5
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
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        # The handler may interrupt this thread while it holds the event's lock.
        signal.signal(number, lambda *_: threading.Thread(target=stop.set).start())
    store = open_store(config)
    store.claim()
    outbox = Outbox(store)
    client = web_client(environment)
    directory = Directory(client)
    sender = SlackSender(client, directory, outbox)
    channel = AlertsChannel(
        config.slack.alerts_channel,
        sender,
        directory,
        outbox,
        lambda: bot.policy.current().approvers,
    )
    front = SlackFront(outbox, sender, channel) if environment.has_slack else NoSlack()
    with ExitStack() as running:
        bot: Bot = Bot(config, environment, store, outbox, front)
        running.callback(bot.fleet.close)
        watch = Watch(bot)
        extensions = Extensions(bot)
        running.callback(extensions.close)
        extensions.start_serving()
        bot.policy.report_mistakes()
        _recover(bot)
        scheduler = _scheduler(bot)
        slack = None
        if environment.has_slack:
            app_token = environment.slack_app_token.get_secret_value()
            slack = Connection(bot, client, directory, app_token)
            courier = Courier(outbox, ROUTE, channel)
            courier.start()
            running.callback(courier.stop, SECONDS_FOR_OUTBOX)
            running.callback(slack.close, SECONDS_FOR_WORK)
            delivery = SlackDelivery(channel, courier, watch.alerts, bot.notices, slack.is_up)
            check = partial(watch.jobs.start, "delivery", delivery.check)
            scheduler.every(check_seconds(config.sweep.every), check)
            watch.schedule(scheduler, delivery.works, slack.is_up)
        else:
            watch.schedule(scheduler, partial(any_works, extensions.couriers), None)
        running.callback(bot.switches.shut_down)
        watch.store_watch.start(stop)
        scheduler.start()
        running.callback(scheduler.stop)
        if slack:
            bot.warm_up()
            slack.keep_open(stop)
        else:
            log.info("Sweeping without Slack: %s not set", " and ".join(environment.missing_tokens))
        stop.wait()
        log.info("Stopping")
    if watch.store_watch.fatal:
        raise watch.store_watch.fatal


def _recover(bot: Bot) -> None:
    """Owns up to what the last run left unfinished."""
    try:
        bot.desk.recover()
        for request_id, place in bot.inbox.unanswered().items():
            key = bot.outbox.draft_for(request_id) or f"{request_id}/apology"
            with bot.store.transaction():
                bot.front.show(place, Card(text=APOLOGY, state="warning"), key)
                bot.inbox.finish(request_id)
    except StoreError as error:
        log.error("%s", error)


def _scheduler(bot: Bot) -> Scheduler:
    def prune() -> None:
        for table in (bot.inbox, bot.outbox, bot.memory, bot.desk.approvals):
            table.prune()

    def tidy(job: Callable[[], None]) -> None:
        with suppress(StoreError):  # the sweeps report it, and the next turn makes up for it
            job()

    scheduler = Scheduler()
    scheduler.every(min(10, bot.config.approval_lasts), partial(tidy, bot.desk.expire))
    scheduler.every(6 * HOUR, partial(tidy, prune))
    return scheduler
