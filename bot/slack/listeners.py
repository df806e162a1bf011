"""Bolt's listeners. Each notes what came and hands it to a thread, so Slack is answered at once."""

import logging
import re
import time
from contextlib import suppress
from typing import Any

from slack_bolt import Ack, App, BoltResponse
from slack_sdk import WebClient

from bot.app import Bot
from bot.cards import redacted
from bot.courier import Refused, TryLater
from bot.outbox import Posted
from bot.request import Click, Place, Reply, Request, new_id
from bot.slack.access import Access
from bot.slack.blocks import blocks, fit
from bot.slack.client import slack_errors
from bot.slack.directory import Directory
from bot.slack.queueing import ROUTE
from bot.slack.sender import SlackSender
from bot.slack.text import as_typed, mentioned
from bot.slack.workers import Workers
from bot.store import StoreError
from tools.card import Card, Person

log = logging.getLogger(__name__)

Payload = dict[str, Any]

LOOK_UP_PAUSES = (0.5, 2, 5)
LONGEST_PAUSE = 30
SLACKBOT = "USLACKBOT"  # its reminders bear no mark of a bot
FROM_A_PERSON = (None, "thread_broadcast", "file_share")


class Listeners:
    def __init__(
        self, bot: Bot, client: WebClient, directory: Directory, access: Access, bot_user: str
    ) -> None:
        self._bot = bot
        self._client = client
        self._directory = directory
        self._access = access
        self._bot_user = bot_user
        self._sender = SlackSender(client, directory, bot.outbox)
        self.workers = Workers()

    def register(self, app: App) -> None:
        app.event("message")(self.on_message)
        app.event("app_mention")(self.on_message)
        app.event("app_home_opened")(self.on_home)
        app.command(re.compile(".*"))(self.on_command)
        app.action(re.compile(".*"))(self.on_click)
        app.event(re.compile(".*"))(lambda: None)  # or Slack would keep sending it again

    def on_message(self, event: Payload) -> BoltResponse | None:
        user, text = event.get("user", SLACKBOT), as_typed(event.get("text", ""), self._bot_user)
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
            **_whereabouts(event["channel"], event),
        )
        self._accept(request, has_files=bool(event.get("files")))
        return None

    def on_command(self, ack: Ack, command: Payload) -> None:
        user = command["user_id"]
        request = Request(
            id=command.get("trigger_id") or new_id(),
            person=Person(id=user, name=command.get("user_name") or user),
            place=Place(channel=command["channel_id"], user=user),
            text=as_typed(command.get("text", ""), self._bot_user),
        )
        if not self._access.is_listed(user):
            ack(text=self._access.refusal(user, channel_id=""))
            self._bot.audit.note(request, "refused", request.text)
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
        if name not in self._bot.buttons:
            return
        moment = f"{user['id']}:{action.get('action_ts') or new_id()}:{action['action_id']}"
        click = Click(
            # A question is answered once, however many of its buttons are pressed.
            id=f"{channel}:{clicked.ts}:chosen" if name == "call" else moment,
            person=Person(id=user["id"], name=user.get("username") or user["id"]),
            text=action.get("value", ""),
            action=name,
            **_whereabouts(channel, message),
        )
        self.workers.start(user["id"], lambda: self._serve_click(click, clicked))

    def on_home(self, event: Payload) -> None:
        if event.get("tab", "home") == "home":
            self.workers.start(event["user"], lambda: self._publish_home(event["user"]))

    def _is_for_the_bot(self, event: Payload) -> bool:
        text = event.get("text", "")
        addressed = mentioned(text)
        if self._bot_user in addressed or event.get("channel_type") == "im":
            return True
        if addressed or not text.strip():
            return False
        return self._access.is_home_channel(event["channel"]) or bool(
            self._bot.outbox.key_at(event["channel"], event.get("thread_ts", ""))
        )

    def _accept(self, request: Request, *, has_files: bool = False) -> None:
        """Stores the request before Slack gets its acknowledgement, so a crash cannot lose it."""
        if not self._bot.inbox.accept(request):
            return
        user = request.person.id
        if request.text.lower() != "stop" and (refusal := self.workers.refusal(user)):
            self._bot.front.show(request.place, Card(text=refusal, state="warning"), request.id)
            self._bot.inbox.finish(request.id)
        else:
            self.workers.start(user, lambda: self._serve(request, has_files))

    def _serve(self, request: Request, has_files: bool) -> None:
        with suppress(Refused, TryLater):
            request.person.name = self._directory.member(request.person.id).name
        if self._admit(request):
            if request.place.user:  # Slack shows nobody a slash command, not even its author
                echo = Card(text=f"/labhand {request.text}", people={"Asked by": request.person})
                self._bot.front.show(request.place, echo, request.id)
            if has_files:
                self._whisper(request, "labhand does not read files. Paste the lines that matter.")
            self._bot.handle(request)
        self._bot.inbox.finish(request.id)

    def _serve_click(self, click: Click, clicked: Posted) -> None:
        if not self._admit(click):
            return
        with suppress(StoreError):  # the click is still answered
            click.key = self._bot.outbox.key_once_recorded(ROUTE, clicked) if clicked.ts else ""
        if click.action in ("approve", "deny"):  # an approval has its own record of both
            self._bot.handle(click)
            self._retire_stray_copy(click, clicked)
        elif self._bot.inbox.accept(click):
            self._bot.handle(click)
            self._bot.inbox.finish(click.id)
        elif click.action == "call":
            self._whisper(click, "A host was already chosen. For another, ask again.")

    def _retire_stray_copy(self, click: Click, clicked: Posted) -> None:
        """A card whose posting was not confirmed is posted again, and only that copy is updated."""
        found = self._bot.desk.approvals.find(click.text)
        is_open = found and found[1] == "pending"
        if clicked.ts and not is_open and not self._bot.outbox.key_at(clicked.channel, clicked.ts):
            text = f"{found[0].action}: this copy of the card" if found else "This card"
            with suppress(Refused, TryLater):
                self._sender.update(clicked, Card(text=f"{text} is spent."))

    def _admit(self, request: Request) -> bool:
        try:
            refusal = self._patient_refusal(request)
        except TryLater as error:  # said through the outbox, since a whisper would fail too
            text = f"Sorry, Slack would not say who asked ({error}), so nothing ran. Ask again."
            self._bot.front.show(request.place, Card(text=text, state="warning"), new_id())
            return False
        if refusal:
            self._bot.audit.note(request, "refused", request.text)
            self._whisper(request, refusal)
        return not refusal

    def _patient_refusal(self, request: Request) -> str:
        for pause in LOOK_UP_PAUSES:
            try:
                return self._access.refusal(request.person.id, request.place.channel)
            except TryLater as error:
                time.sleep(min(error.seconds or pause, LONGEST_PAUSE))
        return self._access.refusal(request.person.id, request.place.channel)

    def _whisper(self, request: Request, text: str) -> None:
        Reply(self._bot.front, request).whisper(text)

    def _publish_home(self, user: str) -> None:
        refusal = self._access.refusal(user, channel_id="")
        card = Card(text=refusal) if refusal else self._bot.home()
        view = {"type": "home", "blocks": blocks(fit(redacted(card))[0])}
        try:
            with slack_errors():
                self._client.views_publish(user_id=user, view=view)
        except (Refused, TryLater) as error:
            log.warning("The Home tab was not updated: %s", error)


def _whereabouts(channel: str, message: Payload) -> Payload:
    """A request's place. A thread's first message has `thread_ts` too, once it has replies."""
    own = message.get("ts", "")
    thread = message.get("thread_ts") or own
    return {"place": Place(channel=channel, thread=thread), "in_thread": thread != own}
