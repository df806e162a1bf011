"""Slack as a front end. Cards go through the outbox, so that none is lost and no caller waits."""

import logging
from contextlib import suppress

from slack_sdk import WebClient

from bot.cards import redacted
from bot.delivery.outbox import Outbox, Outgoing
from bot.delivery.sender import Refused, TryLater
from bot.request import Place
from bot.slack.alerts_channel import AlertsChannel
from bot.slack.blocks import fit
from bot.slack.directory import Directory
from bot.slack.queueing import queue_card
from bot.slack.sender import SlackSender
from bot.store import StoreError
from policies.live import LivePolicy
from tools.card import Card, Person

log = logging.getLogger(__name__)


class SlackFront:
    is_terminal = False

    def __init__(
        self,
        client: WebClient,
        directory: Directory,
        alerts_channel: str | None,
        outbox: Outbox,
        policy: LivePolicy,
    ) -> None:
        self._outbox = outbox
        self.sender = SlackSender(client, directory, outbox)
        self.channel = AlertsChannel(alerts_channel, self.sender, directory, outbox, policy)

    def show(self, place: Place, card: Card, key: str) -> None:
        try:
            queue_card(self._outbox, place, card, key)
        except StoreError as error:
            if self._outbox.in_transaction:
                raise  # the card is one half of something that must happen whole
            if not card.draft:
                self._send_now(place, card, key, error)

    def whisper(self, place: Place, person: Person, text: str) -> None:
        try:
            self.sender.whisper(place, person.id, redacted(Card(text=text)))
        except (Refused, TryLater) as error:
            log.warning("Could not tell %s privately: %s", person.name, error)

    def _send_now(self, place: Place, card: Card, key: str, cause: StoreError) -> None:
        """Sends a card past the outbox, with no second try, while the store cannot be used."""
        if str(cause) not in card.text:
            card = card.model_copy(update={"footer": f"{card.footer}\n{cause}".strip()})
        message = Outgoing(key, place)
        with suppress(StoreError):
            message = Outgoing(key, place, posted=self._outbox.posted(key))
        try:
            self.channel.send(message, fit(redacted(card))[0])
        except (Refused, TryLater, StoreError) as error:
            log.error("A message could be neither stored nor sent: %s", error)
