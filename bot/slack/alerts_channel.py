"""Sends notices to the channel configured now, or to the approvers while it refuses them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.courier import Closed, Refused, TryLater
from bot.outbox import Outbox, Outgoing, Posted, copy_key
from bot.request import Place
from bot.slack.client import ChannelRefused
from bot.slack.directory import Directory
from bot.slack.queueing import ROUTE
from bot.slack.sender import SlackSender
from bot.store import StoreError
from tools.card import Card


class AlertsChannel:
    """A sender. What is no notice passes straight through."""

    def __init__(
        self,
        name: str | None,
        sender: SlackSender,
        directory: Directory,
        outbox: Outbox,
        approvers: Callable[[], list[str]],
    ) -> None:
        self.name = name
        self._sender = sender
        self._directory = directory
        self._outbox = outbox
        self._approvers = approvers
        self._seen_closed: ChannelRefused | None = None
        self._refusal: ChannelRefused | None = None
        """Until a notice gets through again."""
        self._may_have_opened = False
        self._unreachable: set[str] = set()
        """The people whose direct messages were refused too."""

    @property
    def trouble(self) -> str:
        """Why a notice would reach nobody, or empty."""
        refusal = self._refusal or self._seen_closed
        is_passed_on = any(user not in self._unreachable for user in self._approvers())
        return self._explain(refusal) if refusal and not is_passed_on else ""

    def look(self) -> str:
        """The channel's ID, or empty while it is closed to labhand. Raises TryLater."""
        try:
            channel = self._directory.open_channel(self.name) if self.name else ""
        except ChannelRefused as error:
            self._seen_closed = error
            return ""
        self._seen_closed = None
        if self._refusal:
            self._may_have_opened = True
            self._outbox.retry_now(ROUTE)
        return channel

    def shows(self, key: str, channel: str) -> bool:
        """Whether that message is in the channel with this ID."""
        posted = self._outbox.posted(key)
        return bool(posted and _is_in(posted, channel))

    def send(self, message: Outgoing, card: Card) -> Posted | None:
        if not (message.place.is_notice and self.name):
            return self._send_elsewhere(message, card)
        # Later notices wait for the refused ones, so that a thread's head comes first.
        if self._refusal and not self._may_have_opened:
            raise self._passed_on(message, card, self._refusal)
        try:
            posted = self._post(self.name, message, card)
        except ChannelRefused as error:
            self._refusal, self._may_have_opened = error, False
            raise self._passed_on(message, card, error) from None
        self._refusal = None
        with suppress(StoreError):  # it is delivered, and must be recorded as such
            if self._outbox.has_any(copy_key(message.place.under or message.key, "")):
                self._copy(message, card, once=False)
        return posted

    def _post(self, name: str, message: Outgoing, card: Card) -> Posted | None:
        channel = self._directory.channel_id(name)
        under = message.place.under if self.shows(message.place.under, channel) else ""
        place, old = Place(channel=channel, under=under), message.posted
        if not old or _is_in(old, channel):
            return self._sender.send(replace(message, place=place), card)
        posted = self._sender.send(replace(message, place=place, posted=None), card)
        with suppress(Refused, TryLater):
            self._sender.update(old, Card(title=card.title, footer=f"Moved to {self._shown}."))
        return posted

    def _send_elsewhere(self, message: Outgoing, card: Card) -> Posted | None:
        place = message.place.channel
        try:
            posted = self._sender.send(message, card)
        except ChannelRefused:
            self._unreachable.add(place)
            raise
        self._unreachable.discard(place)
        return posted

    def _passed_on(self, message: Outgoing, card: Card, refusal: ChannelRefused) -> Closed:
        why = self._explain(refusal)
        footer = "\n".join(filter(None, [card.footer, f"This comes to you because {why}"]))
        self._copy(message, card.model_copy(update={"footer": footer}), once=bool(message.refusals))
        return Closed(str(refusal))

    def _copy(self, message: Outgoing, card: Card, *, once: bool) -> None:
        if card.draft or card.attachment or card.chart:
            return
        under = message.place.under
        for user in self._approvers():
            key = copy_key(message.key, user)
            place = Place(channel=user, under=under and copy_key(under, user))
            try:
                self._outbox.put(ROUTE, key, place, card, once=once)
            except StoreError:
                with suppress(Refused, TryLater):
                    self._sender.send(Outgoing(key, place), card)

    def _explain(self, refusal: ChannelRefused) -> str:
        return f"labhand cannot post in {self._shown}: {refusal}"

    @property
    def _shown(self) -> str:
        return f"#{(self.name or '').lstrip('#')}"


def _is_in(posted: Posted, channel: str) -> bool:
    """What is sent to a person's ID lands in a conversation with an ID of its own."""
    return posted.channel == channel or (channel[0] in "UW" and posted.channel[0] == "D")
