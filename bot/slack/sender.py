"""Puts one card into Slack: a new message, an update or a file."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from slack_sdk import WebClient
from slack_sdk.web import SlackResponse

from bot.cards import as_text
from bot.delivery.outbox import Outbox, Outgoing, Posted, is_copy
from bot.delivery.sender import Refused, TryLater
from bot.request import Place
from bot.slack import blocks
from bot.slack.client import ChannelRefused, SlackFailed, SlackRefused, slack_errors
from bot.slack.directory import Directory
from tools.card import Card

log = logging.getLogger(__name__)

TRIES = 3
"""After so many failures in a row, the fault may be the message's and not Slack's."""

_CANNOT_UPDATE = ("message_not_found", "edit_window_closed", "cant_update_message")

Method = Callable[..., SlackResponse]


class SlackSender:
    def __init__(self, client: WebClient, directory: Directory, outbox: Outbox) -> None:
        self._client = client
        self._directory = directory
        self._outbox = outbox
        self._failures: dict[str, int] = {}

    def send(self, message: Outgoing, card: Card) -> Posted | None:
        if card.attachment or card.chart:
            self._upload_or_give_up(message, card)
            return None
        try:
            return self._write(message, card)
        except ChannelRefused:
            if not message.place.user:
                raise
            return self._write(Outgoing(message.key, Place(channel=message.place.user)), card)

    def update(self, posted: Posted, card: Card) -> Posted:
        return _call(self._updating(posted), blocks.message(card))

    def whisper(self, place: Place, user_id: str, card: Card) -> None:
        channel, thread = self._locate(place)
        post = partial(self._client.chat_postEphemeral, channel=channel, user=user_id)
        try:
            with slack_errors():
                post(thread_ts=thread, parse="none", **blocks.message(card))
        except SlackRefused:
            _call(self._posting(user_id, None), blocks.message(card))

    def _write(self, message: Outgoing, card: Card) -> Posted:
        tries = self._failures.pop(message.key, 0) + 1
        try:
            return _call(next(self._methods(message)), blocks.message(card))
        except ChannelRefused:
            raise
        except SlackRefused as error:
            if error.code in _CANNOT_UPDATE and message.posted:
                return self._write(Outgoing(message.key, message.place), card)
            return self._write_simpler(message, card, error)
        except SlackFailed as error:
            self._failures[message.key] = tries
            if tries % TRIES:
                raise
            with slack_errors():
                self._client.auth_test()  # if this fails too, the message is not to blame
            posted = self._write_simpler(message, card, error)
        del self._failures[message.key]
        with suppress(Refused, TryLater):  # in case it was an outage, which has just ended
            self.update(posted, card)
        return posted

    def _write_simpler(
        self, message: Outgoing, card: Card, error: SlackRefused | SlackFailed
    ) -> Posted:
        """Sends a refused card as plain text, or in another place, or else says that it failed."""
        if message.draft:
            raise Refused(str(error))
        whole = blocks.message(card)
        note = f"(Slack refused the full form of this message: {error.code}.)"
        plain = {"text": f"{whole['text']}\n{note}", "blocks": []}
        word = {
            "text": f"Slack will not take a message from labhand ({error.code}). "
            "`alerts` lists what is open, and labhand's log has the text."
        }
        first, *others = self._methods(message)
        # An alert is edited again and again, and must not become a new post each time.
        only_edits = message.posted and (message.place.is_notice or is_copy(message.key))
        attempts = [
            (first, plain),
            *((method, form) for method in others for form in (whole, plain)),
        ]
        attempts += [(method, word) for method in self._methods(Outgoing("", message.place))]
        for method, form in attempts[:1] if only_edits else attempts:
            with suppress(SlackRefused, SlackFailed):
                posted = _call(method, form)
                log.error("Slack did not take a message (%s): %s", error.code, as_text(card))
                return posted
        if only_edits:
            raise Refused(str(error))
        raise ChannelRefused(error.code) if isinstance(error, SlackRefused) else error

    def _methods(self, message: Outgoing) -> Iterator[Method]:
        """The ways to put it into Slack, the right one first."""
        if message.posted:
            yield self._updating(message.posted)
        channel, thread = self._locate(message.place)
        yield self._posting(channel, thread)
        if thread:
            yield self._posting(channel, None)

    def _updating(self, posted: Posted) -> Method:
        return partial(self._client.chat_update, channel=posted.channel, ts=posted.ts)

    def _posting(self, channel: str, thread: str | None) -> Method:
        post = partial(self._client.chat_postMessage, unfurl_links=False, unfurl_media=False)
        return partial(post, channel=channel, thread_ts=thread)

    def _locate(self, place: Place) -> tuple[str, str | None]:
        if parent := self._outbox.posted(place.under):
            return parent.channel, parent.ts
        return self._directory.channel_id(place.channel), place.thread or None

    def _upload_or_give_up(self, message: Outgoing, card: Card) -> None:
        """Uploads a file, with few tries: it goes to another server, and alerts wait behind it."""
        tries = self._failures.pop(message.key, 0) + 1
        try:
            self._upload(message.place, card)
        except TryLater as error:
            if tries >= TRIES:
                raise Refused(f"a file could not be uploaded: {error}") from None
            self._failures[message.key] = tries
            raise

    def _upload(self, place: Place, card: Card) -> None:
        if card.attachment:
            name, content = card.attachment.name, card.attachment.text.encode()
        else:
            from bot.slack.chart import draw

            assert card.chart
            name, content = "chart.png", draw(card.chart)
        channel, thread = self._locate(place)
        with slack_errors():
            self._client.files_upload_v2(
                channel=channel, thread_ts=thread, filename=name, title=name, file=content or b"\n"
            )


def _call(method: Method, form: dict[str, Any]) -> Posted:
    with slack_errors():
        response = method(parse="none", **form)  # an update's default is another
    return Posted(response["channel"], response["ts"])
