"""Keeps open alerts in the alerts channel, and says so elsewhere while none can get there."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from bot.alerts.threads import AlertThreads
from bot.delivery.notices import Notices
from bot.delivery.sender import TryLater
from bot.delivery.worker import OutboxWorker
from bot.request import new_id
from bot.slack.alerts_channel import AlertsChannel
from bot.slack.client import BadToken
from tools.card import Card

log = logging.getLogger(__name__)

FAILED_CHECKS = 2
"""In a row, before the other notifiers hear of it."""


def check_seconds(sweep_seconds: float) -> float:
    """How often to check: with each sweep, but within Slack's limit on looking a channel up."""
    return min(max(sweep_seconds, 2), 60)


@dataclass
class DeliveryCheck:
    channel: AlertsChannel
    worker: OutboxWorker
    threads: AlertThreads
    notices: Notices
    is_connected: Callable[[], bool]

    def __post_init__(self) -> None:
        self._channel_id: str | None = None
        """Where the open alerts were last put. Empty while the channel is closed."""
        self._channel_failure: TryLater | None = None
        self._failed_checks = 0

    def works(self) -> bool:
        return self.is_connected() and not self._trouble()

    def check(self) -> None:
        try:
            self._follow_the_channel()
            self._channel_failure = None
        except TryLater as error:
            self._channel_failure = error
        before, trouble = self._failed_checks, self._trouble()
        self._failed_checks = before + 1 if trouble else 0
        if self._failed_checks == FAILED_CHECKS:
            log.error("No alert can be delivered: %s", trouble)
            text = f"{trouble} Alerts are kept until they can be posted."
            self._tell(Card(title="labhand cannot post to Slack", state="critical", text=text))
        elif before >= FAILED_CHECKS and not trouble:
            self._tell(Card(title="labhand can post to Slack again", state="ok"))

    def _follow_the_channel(self) -> None:
        channel = self.channel.check()
        if self.channel.is_closed and self._channel_id != "":  # so that the approvers get them
            self.threads.show_again(lambda _: True)
            self._channel_id = ""
        elif channel and channel != self._channel_id:
            self.threads.show_again(lambda key: not self.channel.shows(key, channel))
            self._channel_id = channel

    def _trouble(self) -> str:
        for failure in (self._channel_failure, self.worker.failure):
            if isinstance(failure, BadToken):
                return f"Slack does not accept SLACK_BOT_TOKEN ({failure}). Replace it and restart."
            if isinstance(failure, TryLater) and not failure.seconds:  # a rate limit passes
                return f"Slack is failing ({failure})."
        return self.channel.trouble

    def _tell(self, card: Card) -> None:
        self.notices.tell_notifiers(card, f"delivery:{new_id()}")
