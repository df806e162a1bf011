"""Slack as an app sees it: the Web API, Socket Mode, and their failures on demand."""

import json
import time
import uuid
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit

from tests.support.slack_api import Refusal, WebApi, version_of
from tests.support.slack_socket import Envelope, Sockets
from tests.support.slack_workspace import APP, APP_TOKEN, BOT, BOT_TOKEN, MANIFEST, TEAM, Workspace
from tests.support.web import WebServer

MESSAGE_EVENTS = {"channel": "message.channels", "group": "message.groups", "im": "message.im"}
EVENT_SCOPES = {
    "app_home_opened": None,
    "app_mention": "app_mentions:read",
    "message.channels": "channels:history",
    "message.groups": "groups:history",
    "message.im": "im:history",
}


@dataclass
class Call:
    method: str
    arguments: dict
    reply: dict
    at: float = field(default_factory=time.monotonic)


@dataclass
class Fault:
    method: str
    how: int | str
    times: float
    retry_after: int


class SlackServer:
    def __init__(self):
        self.workspace = Workspace()
        self.scopes = list(MANIFEST["oauth_config"]["scopes"]["bot"])
        self.events = list(MANIFEST["settings"]["event_subscriptions"]["bot_events"])
        self.page_size = 2
        self.calls = []
        self.faults = []
        self.poison = {}
        """By some text: the error for every call whose arguments hold it."""
        self.sockets = Sockets(self.workspace.lock, self._acknowledged)
        self.web = WebServer(self._respond)
        self.web.start()
        self._api = WebApi(self)
        self._response_urls = {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.web.stop()
        self.sockets.close()

    @property
    def url(self):
        return f"{self.web.url}/api/"

    @property
    def env(self):
        return {
            "SLACK_API_URL": self.url,
            "SLACK_BOT_TOKEN": BOT_TOKEN,
            "SLACK_APP_TOKEN": APP_TOKEN,
        }

    def fail(self, method, how, times=1, retry_after=1):
        """Spoil the next calls of a method, or of any with `*`. `times` may be `math.inf`.

        `how` is an HTTP status such as 429 or 500, an error such as `is_archived`,
        `hang up` (nothing is done) or `no reply` (it is done, but the caller never hears).
        """
        self.faults.append(Fault(method, how, times, retry_after))

    def go_down(self):
        """Refuse connections until `recover()`."""
        self.web.stop()
        self.sockets.drop()

    def recover(self):
        self.faults.clear()
        self.web.stop()
        self.web.start()

    def send_event(self, event, subscription):
        """The envelopes sent: none unless the manifest subscribes and has the scope."""
        if subscription not in self.events or EVENT_SCOPES[subscription] not in (
            None,
            *self.scopes,
        ):
            return []
        payload = {
            "type": "event_callback",
            "team_id": TEAM,
            "api_app_id": APP,
            "event": {"event_ts": event.get("ts") or self.workspace.next_ts()} | event,
            "event_id": f"Ev{uuid.uuid4().hex[:10].upper()}",
            "event_time": int(time.time()),
            "authorizations": [{"team_id": TEAM, "user_id": BOT, "is_bot": True}],
        }
        return [self.sockets.deliver(Envelope("events_api", payload))]

    def announce(self, message, **fields):
        """Tell the app of a new message, as Slack does even for the app's own."""
        event = message.as_json() | fields
        message.envelopes += self._message_event(message.channel, event)
        self._mention_event(message, event)

    def change(self, message, version):
        before = message.as_json()
        message.history.append(version)
        ts = self.workspace.next_ts()
        after = message.as_json() | {"edited": {"user": message.user, "ts": ts}}
        event = {"type": "message", "subtype": "message_changed", "hidden": True, "ts": ts}
        event |= {"message": after, "previous_message": before}
        message.envelopes += self._message_event(message.channel, event)
        self._mention_event(message, after)

    def response_url(self, channel, user, message=None):
        key = uuid.uuid4().hex
        self._response_urls[key] = [(channel, user, message)] * 5
        return f"{self.web.url}/respond/{key}"

    def _message_event(self, channel, event):
        event = event | {"channel": channel.id, "channel_type": channel.kind}
        return self.send_event(event, MESSAGE_EVENTS[channel.kind]) if channel.joined else []

    def _mention_event(self, message, event):
        channel = message.channel
        if f"<@{BOT}>" in message.fallback and channel.joined and channel.kind != "im":
            mention = event | {"type": "app_mention", "channel": channel.id}
            message.envelopes += self.send_event(mention, "app_mention")

    def _respond(self, exchange):
        url = urlsplit(exchange.path)
        route, _, name = url.path.strip("/").partition("/")
        if route == "upload" and name in self.workspace.files:
            self.workspace.files[name].data = exchange.body
            exchange.reply("OK")
        elif route == "respond" and self._response_urls.get(name):
            reply = self._answer_in_place(
                json.loads(exchange.body), *self._response_urls[name].pop()
            )
            exchange.reply(reply, 200 if reply["ok"] else 400)
        elif route == "api":
            self._call(exchange, name, dict(parse_qsl(url.query)) | _body_arguments(exchange))
        else:
            exchange.reply({"ok": False, "error": "not_found"}, 404)

    def _call(self, exchange, method, arguments):
        fault = self._next_fault(method)
        content = json.dumps(arguments)
        poisoned = (error for text, error in self.poison.copy().items() if text in content)
        how = fault.how if fault else next(poisoned, None)
        token = exchange.headers.get("Authorization", "").removeprefix("Bearer ")
        if how in (None, "no reply"):
            reply = self._api.call(method, token or arguments.get("token"), arguments)
        else:
            reply = {
                "ok": False,
                "error": {429: "ratelimited", 500: "fatal_error"}.get(how, str(how)),
            }
        self.calls.append(Call(method, arguments, reply))
        if isinstance(how, int):
            exchange.reply(reply, how, {"retry-after": fault.retry_after} if how == 429 else {})
        elif how not in ("hang up", "no reply"):
            exchange.reply(reply, headers={"x-oauth-scopes": ",".join(self.scopes)})

    def _next_fault(self, method):
        with self.workspace.lock:
            for fault in self.faults:
                if fault.times and fault.method in (method, "*"):
                    fault.times -= 1
                    return fault
        return None

    def _acknowledged(self, envelope):
        if envelope.type == "slash_commands" and envelope.response:
            channel = self.workspace.channel(envelope.payload["channel_id"])
            self._answer_in_place(envelope.response, channel, envelope.payload["user_id"], None)

    def _answer_in_place(self, arguments, channel, user, clicked):
        """A reply to a command or click, which needs no membership of the channel."""
        try:
            version, reply = version_of(arguments), {"ok": True}
        except Refusal as refusal:
            reply = refusal.reply
        else:
            if clicked and arguments.get("replace_original", True):
                clicked.history.append(version)
            else:
                only_for = None if arguments.get("response_type") == "in_channel" else user
                self.workspace.add(
                    channel, BOT, version, arguments.get("thread_ts"), only_for=only_for
                )
        self.calls.append(Call("response_url", arguments, reply))
        return reply


def _body_arguments(exchange):
    if "json" in exchange.headers.get("Content-Type", ""):
        return json.loads(exchange.body or "{}")
    return dict(parse_qsl(exchange.body.decode()))
