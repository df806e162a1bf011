"""Bolt's listeners. Each notes what came and hands it to a thread, so Slack is answered at once."""

import logging
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from slack_bolt import Ack, App, BoltResponse
from slack_sdk import WebClient

from bot.cards import redacted
from bot.delivery.inbox import Inbox
from bot.delivery.outbox import Outbox, Posted
from bot.delivery.sender import Refused, TryLater
from bot.dispatch.dispatcher import Dispatcher
from bot.gate.approval_store import ApprovalStore
from bot.gate.audit import Audit
from bot.request import HOST_CHOICES, Click, Place, Reply, Request, new_id
from bot.slack.access import Access
from bot.slack.blocks import blocks, fit
from bot.slack.client import slack_errors
from bot.slack.directory import Directory
from bot.slack.front import SlackFront
from bot.slack.queueing import ROUTE
from bot.slack.request_pool import RequestPool
from bot.slack.text import as_typed, mentioned
from bot.store import StoreError
from tools.card import Card, Person

log = logging.getLogger(__name__)

Payload = dict[str, Any]

LOOK_UP_PAUSES = (0.5, 2, 5)
MAX_PAUSE_SECONDS = 30
SLACKBOT = "USLACKBOT"  # its reminders bear no mark of a bot
FROM_A_PERSON = (None, "thread_broadcast", "file_share")


@dataclass(kw_only=True)
class Listeners:
    client: WebClient
    directory: Directory
    access: Access
    bot_user: str
    pool: RequestPool
    front: SlackFront
    inbox: Inbox
    outbox: Outbox
    audit: Audit
    approvals: ApprovalStore
    dispatcher: Dispatcher
    home: Callable[[], Card]

    def register(self, app: App) -> None:
        app.event("message")(self.on_message)
        app.event("app_mention")(self.on_message)
        app.event("app_home_opened")(self.on_home)
        app.command(re.compile(".*"))(self.on_command)
        app.action(re.compile(".*"))(self.on_click)
        app.event(re.compile(".*"))(lambda: None)  # or Slack would keep sending it again

    def on_message(self, event: Payload) -> BoltResponse | None:
        user, text = event.get("user", SLACKBOT), as_typed(event.get("text", ""), self.bot_user)
        from_a_person = event.get("subtype") in FROM_A_PERSON and user != SLACKBOT
        if not from_a_person or event.get("bot_id") or "edited" in event:
            return None
        try:
            if not self._is_for_the_bot(event):
                return None
        except TryLater as error:
            log.warning("A message waits, since the channels cannot be looked up: %s", error)
            return BoltResponse(status=503)  # with no acknowledgement, Slack sends it again
        request = Request(
            id=f"{event['channel']}:{event['ts']}",
            person=Person(id=user, name=user),
            text=text,
            **_place_of(event["channel"], event),
        )
        self._accept(request, has_files=bool(event.get("files")))
        return None

    def on_command(self, ack: Ack, command: Payload) -> None:
        user = command["user_id"]
        request = Request(
            id=command.get("trigger_id") or new_id(),
            person=Person(id=user, name=command.get("user_name") or user),
            place=Place(channel=command["channel_id"], user=user),
            text=as_typed(command.get("text", ""), self.bot_user),
        )
        if not self.access.is_listed(user):
            ack(text=self.access.refusal(user, channel_id=""))
            self.audit.note(request, "refused", request.text)
            return
        ack()
        self._accept(request)

    def on_click(self, ack: Ack, body: Payload, action: Payload) -> None:
        ack()
        user = body["user"]
        message = body.get("message") or {}
        channel = (body.get("channel") or {}).get("id") or user["id"]  # the Home tab has none
        clicked = Posted(channel, message.get("ts", ""))
        name = action["action_id"].partition(":")[0]
        if name not in self.dispatcher.buttons:
            return
        label = (action.get("text") or {}).get("text", name)
        moment = f"{user['id']}:{action.get('action_ts') or new_id()}:{action['action_id']}"
        click = Click(
            # A question is answered once, however many of its buttons are pressed.
            id=f"{channel}:{clicked.ts}:chosen" if name in HOST_CHOICES else moment,
            person=Person(id=user["id"], name=user.get("username") or user["id"]),
            text=action.get("value", ""),
            action=name,
            **_place_of(channel, message),
        )
        self.pool.start(user["id"], lambda: self._serve_click(click, clicked, label))

    def on_home(self, event: Payload) -> None:
        if event.get("tab", "home") == "home":
            self.pool.start(event["user"], lambda: self._publish_home(event["user"]))

    def _is_for_the_bot(self, event: Payload) -> bool:
        text = event.get("text", "")
        addressed = mentioned(text)
        if self.bot_user in addressed or event.get("channel_type") == "im":
            return True
        if addressed or not text.strip():
            return False
        return self.access.is_home_channel(event["channel"]) or bool(
            self.outbox.key_at(event["channel"], event.get("thread_ts", ""))
        )

    def _accept(self, request: Request, *, has_files: bool = False) -> None:
        """Stores the request before Slack gets its acknowledgement, so a crash cannot lose it."""
        if not self.inbox.accept(request):
            return
        user = request.person.id
        if request.text.lower() != "stop" and (refusal := self.pool.refusal(user)):
            self.front.show(request.place, Card(text=refusal, state="warning"), request.id)
            self.inbox.finish(request.id)
        else:
            self.pool.start(user, lambda: self._serve(request, has_files))

    def _serve(self, request: Request, has_files: bool) -> None:
        with suppress(Refused, TryLater):
            request.person.name = self.directory.member(request.person.id).name
        if self._admit(request, request.text):
            if request.place.user:  # Slack shows nobody a slash command, not even its author
                echo = Card(text=f"/labhand {request.text}", people={"Asked by": request.person})
                self.front.show(request.place, echo, request.id)
            if has_files:
                self._whisper(request, "labhand does not read files. Paste the lines that matter.")
            self.dispatcher.handle(request)
        self.inbox.finish(request.id)

    def _serve_click(self, click: Click, clicked: Posted, label: str) -> None:
        if not self._admit(click, f"the button {label}"):
            return
        with suppress(StoreError):  # the click is still answered
            click.key = self.outbox.key_once_recorded(ROUTE, clicked) if clicked.ts else ""
        if click.action in ("approve", "deny"):  # an approval has its own record of both
            self.dispatcher.handle(click)
            self._retire_stray_copy(click, clicked)
        elif self.inbox.accept(click):
            self.dispatcher.handle(click)
            self.inbox.finish(click.id)
        elif click.action in HOST_CHOICES:
            self._whisper(click, "A host was already chosen. For another, ask again.")

    def _retire_stray_copy(self, click: Click, clicked: Posted) -> None:
        """Takes the buttons off a card that was posted twice, since updates reach only one."""
        found = self.approvals.find(click.text)
        is_open = found and found[1] == "pending"
        if clicked.ts and not is_open and not self.outbox.key_at(clicked.channel, clicked.ts):
            text = f"{found[0].action}: this copy of the card" if found else "This card"
            with suppress(Refused, TryLater):
                self.front.sender.update(clicked, Card(text=f"{text} is spent."))

    def _admit(self, request: Request, asked_for: str) -> bool:
        try:
            refusal = self._refusal_with_retries(request)
        except TryLater as error:  # said through the outbox, since a whisper would fail too
            text = f"Sorry, Slack would not say who asked ({error}), so nothing ran. Ask again."
            self.front.show(request.place, Card(text=text, state="warning"), new_id())
            return False
        if refusal:
            self.audit.note(request, "refused", asked_for)
            self._whisper(request, refusal)
        return not refusal

    def _refusal_with_retries(self, request: Request) -> str:
        for pause in LOOK_UP_PAUSES:
            try:
                return self.access.refusal(request.person.id, request.place.channel)
            except TryLater as error:
                time.sleep(min(error.seconds or pause, MAX_PAUSE_SECONDS))
        return self.access.refusal(request.person.id, request.place.channel)

    def _whisper(self, request: Request, text: str) -> None:
        Reply(self.front, request).whisper(text)

    def _publish_home(self, user: str) -> None:
        refusal = self.access.refusal(user, channel_id="")
        card = Card(text=refusal) if refusal else self.home()
        view = {"type": "home", "blocks": blocks(fit(redacted(card))[0])}
        try:
            with slack_errors():
                self.client.views_publish(user_id=user, view=view)
        except (Refused, TryLater) as error:
            log.warning("The Home tab was not updated: %s", error)


def _place_of(channel: str, message: Payload) -> Payload:
    """A request's place. A thread's first message has `thread_ts` too, once it has replies."""
    own = message.get("ts", "")
    thread = message.get("thread_ts") or own
    return {"place": Place(channel=channel, thread=thread), "in_thread": thread != own}
