"""Keeps open alerts in the alerts channel, and says so elsewhere while none can get there."""

import logging
from collections.abc import Callable, Sequence

from bot.courier import Courier, TryLater
from bot.notices import Notices
from bot.request import new_id
from bot.slack.alerts_channel import AlertsChannel
from bot.slack.client import BadToken
from bot.watch.alerts import Alerts
from tools.card import Card

log = logging.getLogger(__name__)

FAILED_CHECKS = 2
"""In a row, before the other notifiers hear of it."""


def check_seconds(sweep_seconds: float) -> float:
    """With each sweep, but within what Slack allows for looking a channel up."""
    return min(max(sweep_seconds, 2), 60)


def any_works(notifiers: Sequence[Courier]) -> bool:
    """For a labhand without Slack. With no notifier either, its log is all that is wanted."""
    return not notifiers or any(not courier.failure for courier in notifiers)


class SlackDelivery:
    def __init__(
        self,
        channel: AlertsChannel,
        courier: Courier,
        alerts: Alerts,
        notices: Notices,
        is_connected: Callable[[], bool],
    ) -> None:
        self._channel = channel
        self._courier = courier
        self._alerts = alerts
        self._notices = notices
        self._is_connected = is_connected
        self._channel_id = ""
        self._look_failure: TryLater | None = None
        self._failed_checks = 0

    def works(self) -> bool:
        return self._is_connected() and not self._trouble()

    def check(self) -> None:
        try:
            self._follow_the_channel()
            self._look_failure = None
        except TryLater as error:
            self._look_failure = error
        before, trouble = self._failed_checks, self._trouble()
        self._failed_checks = before + 1 if trouble else 0
        if self._failed_checks == FAILED_CHECKS:
            log.error("No alert can be delivered: %s", trouble)
            text = f"{trouble} Alerts are kept until they can be posted."
            self._tell(Card(title="labhand cannot post to Slack", state="critical", text=text))
        elif before >= FAILED_CHECKS and not trouble:
            self._tell(Card(title="labhand can post to Slack again", state="ok"))

    def _follow_the_channel(self) -> None:
        channel = self._channel.look()
        if channel and channel != self._channel_id:
            self._alerts.show_again(lambda key: not self._channel.shows(key, channel))
            self._channel_id = channel

    def _trouble(self) -> str:
        for failure in (self._look_failure, self._courier.failure):
            if isinstance(failure, BadToken):
                return f"Slack does not accept SLACK_BOT_TOKEN ({failure}). Replace it and restart."
            if isinstance(failure, TryLater) and not failure.seconds:  # a rate limit passes
                return f"Slack is failing ({failure})."
        return self._channel.trouble

    def _tell(self, card: Card) -> None:
        self._notices.tell_notifiers(card, f"delivery:{new_id()}")
