"""Sends notices to the channel configured now, or to the approvers while it refuses them."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.delivery.outbox import Outbox, Outgoing, Posted, copy_key
from bot.delivery.sender import Closed, Refused, TryLater
from bot.request import Place
from bot.slack.client import ChannelRefused
from bot.slack.directory import Directory
from bot.slack.queueing import ROUTE
from bot.slack.sender import SlackSender
from bot.store import StoreError
from policies.live import LivePolicy
from tools.card import Card


@dataclass
class AlertsChannel:
    """The sender of all Slack messages. Those that are not notices pass straight through."""

    name: str | None
    sender: SlackSender
    directory: Directory
    outbox: Outbox
    policy: LivePolicy

    def __post_init__(self) -> None:
        self._seen_closed: ChannelRefused | None = None
        self._refusal: ChannelRefused | None = None
        """Until a notice gets through again."""
        self._may_have_opened = False
        self._told: list[str] = []
        """The approvers as of the last check."""
        self._unreachable: set[str] = set()
        """The people whose direct messages were refused too."""

    @property
    def trouble(self) -> str:
        """Why a notice would reach nobody, or empty."""
        refusal = self._refusal or self._seen_closed
        is_passed_on = any(
            user not in self._unreachable for user in self.policy.current().approvers
        )
        return self._explain(refusal) if refusal and not is_passed_on else ""

    @property
    def is_closed(self) -> bool:
        return bool(self._seen_closed) or not self.name

    def check(self) -> str:
        """The channel's ID, or empty while it is closed to labhand. Raises TryLater."""
        try:
            channel = self.directory.open_channel(self.name) if self.name else ""
        except ChannelRefused as error:
            self._seen_closed, told, self._told = error, self._told, self.policy.current().approvers
            if self._told != told:
                self.outbox.retry_now(ROUTE)
            return ""
        self._seen_closed = None
        if self._refusal:
            self._may_have_opened = True
            self.outbox.retry_now(ROUTE)
        return channel

    def shows(self, key: str, channel: str) -> bool:
        """Whether that message is in the channel with this ID."""
        posted = self.outbox.posted(key)
        return bool(posted and _is_in(posted, channel))

    def send(self, message: Outgoing, card: Card) -> Posted | None:
        if not message.place.is_notice:
            return self._send_elsewhere(message, card)
        if not self.name:
            self._copy(message, _explained(card, "`slack.alerts` names no channel."), once=False)
            return None
        # Later notices wait for the refused ones, so that a thread's head comes first.
        if self._refusal and not self._may_have_opened:
            raise self._copy_to_approvers(message, card, self._refusal)
        try:
            posted = self._post(self.name, message, card)
        except ChannelRefused as error:
            self._refusal, self._may_have_opened = error, False
            raise self._copy_to_approvers(message, card, error) from None
        self._refusal = None
        with suppress(StoreError):  # it is delivered, and must be recorded as such
            if self.outbox.has_any(copy_key(message.place.under or message.key, "")):
                self._copy(message, card, once=False)
        return posted

    def _post(self, name: str, message: Outgoing, card: Card) -> Posted | None:
        channel = self.directory.channel_id(name)
        under = message.place.under if self.shows(message.place.under, channel) else ""
        place, old = Place(channel=channel, under=under, is_notice=True), message.posted
        if not old or _is_in(old, channel):
            return self.sender.send(replace(message, place=place), card)
        posted = self.sender.send(replace(message, place=place, posted=None), card)
        with suppress(Refused, TryLater):
            self.sender.update(old, Card(title=card.title, footer=f"Moved to {self._shown}."))
        return posted

    def _send_elsewhere(self, message: Outgoing, card: Card) -> Posted | None:
        place = message.place.channel
        try:
            posted = self.sender.send(message, card)
        except ChannelRefused:
            self._unreachable.add(place)
            raise
        self._unreachable.discard(place)
        return posted

    def _copy_to_approvers(self, message: Outgoing, card: Card, refusal: ChannelRefused) -> Closed:
        self._copy(message, _explained(card, self._explain(refusal)), once=bool(message.refusals))
        return Closed(str(refusal))

    def _copy(self, message: Outgoing, card: Card, *, once: bool) -> None:
        if card.draft or card.attachment or card.chart:
            return
        under = message.place.under
        for user in self.policy.current().approvers:
            key = copy_key(message.key, user)
            place = Place(channel=user, under=under and copy_key(under, user))
            try:
                self.outbox.put(ROUTE, key, place, card, once=once)
            except StoreError:
                with suppress(Refused, TryLater):
                    self.sender.send(Outgoing(key, place), card)

    def _explain(self, refusal: ChannelRefused) -> str:
        return f"labhand cannot post in {self._shown}: {refusal}"

    @property
    def _shown(self) -> str:
        return f"#{(self.name or '').lstrip('#')}"


def _explained(card: Card, why: str) -> Card:
    footer = f"{card.footer}\nThis comes to you because {why}".strip()
    return card.model_copy(update={"footer": footer})


def _is_in(posted: Posted, channel: str) -> bool:
    """Whether it is in that channel. A person's ID stands for any direct message."""
    return posted.channel == channel or (channel[0] in "UW" and posted.channel[0] == "D")
