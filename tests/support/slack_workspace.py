"""The people, channels and messages of the stand-in Slack workspace."""

import itertools
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path

from ruamel.yaml import YAML

from tests.support.slack_blocks import code, links, parts, pings, unescape, visible_text

MANIFEST = YAML(typ="safe").load(Path(__file__).parents[2] / "bot" / "slack" / "manifest.yaml")

BOT_TOKEN, APP_TOKEN = "xoxb-stand-in-bot-token", "xapp-1-stand-in-app-token"
USER_TOKEN = "xoxp-stand-in-user-token"
TEAM, OTHER_TEAM, APP, BOT_ID = "T00000HOME", "T0000OTHER", "A00LABHAND", "B00LABHAND"

BOT = "U00LABHAND"
OWNER = "U0000OWNER"
PARTNER = "U00PARTNER"
MEMBER = "U000MEMBER"
GUEST = "U0000GUEST"
OUTSIDER = "U0OUTSIDER"
GRID_MEMBER = "W00000GRID"
"""A member whose first workspace is another one of the same Enterprise Grid."""


@dataclass
class Channel:
    id: str
    name: str
    kind: str = "channel"
    """`channel`, `group` (private) or `im`, as Slack's events name them."""
    joined: bool = True
    """Whether the bot is a member."""
    archived: bool = False


@dataclass
class Version:
    """A message as it was posted, or after one update."""

    fallback: str = ""
    """The `text` argument, which only a notification shows when there are blocks."""
    blocks: list = field(default_factory=list)
    arguments: dict = field(default_factory=dict, repr=False)
    at: float = field(default_factory=time.monotonic)

    @property
    def text(self):
        return visible_text(self.blocks) if self.blocks else unescape(self.fallback)

    @property
    def buttons(self):
        """Each button's element, by label."""
        found = [part for part in parts(self.blocks) if part.get("type") == "button"]
        return {unescape(button["text"]["text"]): button for button in found}

    @property
    def pings(self):
        return pings(self.fallback, self.blocks)

    @property
    def links(self):
        return links(self.blocks or {"type": "mrkdwn", "text": self.fallback})

    @property
    def code(self):
        return code(self.blocks)


@dataclass
class File:
    id: str
    name: str
    data: bytes | None = field(default=None, repr=False)
    shared: bool = False


@dataclass(eq=False, repr=False)
class Message:
    """Has the attributes of its latest Version too: text, blocks, buttons, pings and so on."""

    channel: Channel
    ts: str
    user: str
    history: list[Version]
    thread_ts: str | None = None
    only_for: str | None = None
    """The one user who sees an ephemeral message."""
    files: list[File] = field(default_factory=list)
    envelopes: list = field(default_factory=list)
    """What was sent to the app about a person's message."""

    def __getattr__(self, name):
        return getattr(self.history[-1], name)

    def __repr__(self):
        place = f"#{self.channel.name} {self.thread_ts or self.ts}"
        private = f" only for {self.only_for}" if self.only_for else ""
        extras = [*self.buttons, *(file.name for file in self.files)]
        return f"<{place} {self.user}{private}: {self.text[:1500]!r} {extras or ''}>"

    @property
    def root(self):
        return self.thread_ts or self.ts

    def as_json(self):
        data = {"type": "message", "ts": self.ts, "user": self.user, "text": self.fallback}
        data["team"] = OTHER_TEAM if self.user == OUTSIDER else TEAM
        if self.blocks:
            data["blocks"] = self.blocks
        if self.thread_ts:
            data["thread_ts"] = self.thread_ts
        if self.user == BOT:
            data |= {"bot_id": BOT_ID, "app_id": APP}
        return data


def _user(id, name, **differences):
    return {
        "id": id,
        "team_id": TEAM,
        "name": name,
        "real_name": name.title(),
        "profile": {"display_name": name, "real_name": name.title()},
        "deleted": False,
        "is_bot": False,
        "is_restricted": False,
        "is_ultra_restricted": False,
    } | differences


class Workspace:
    def __init__(self):
        users = [
            _user("USLACKBOT", "slackbot"),  # Slack does not mark this one as a bot.
            _user(BOT, "labhand", is_bot=True),
            _user(GUEST, "guest", is_restricted=True),
            _user(MEMBER, "member"),
            _user(PARTNER, "partner"),
            _user(OWNER, "owner", is_admin=True, is_owner=True),
            _user(OUTSIDER, "outsider", team_id=OTHER_TEAM),
            _user(GRID_MEMBER, "grid", team_id="T000SISTER", enterprise_user={"teams": [TEAM]}),
        ]
        self.users = {user["id"]: user for user in users}
        self.channels = [
            Channel("C00GENERAL", "general", joined=False),
            Channel("C000RANDOM", "random"),
            Channel("G00PRIVATE", "private", kind="group"),
            Channel("C000ALERTS", "alerts"),
            Channel("C000000OPS", "ops"),
        ]
        self.messages = []
        self.files = {}
        self.homes = {}
        self.lock = threading.RLock()
        self._by_ts = {}
        self._serial = itertools.count(1)

    def channel(self, name):
        """The channel with this ID or name, or the direct messages with this user ID."""
        if name in self.users:
            with self.lock:
                if not any(channel.name == name for channel in self.channels):
                    self.channels.append(Channel(f"D{name[1:]}", name, kind="im"))
        wanted = name.removeprefix("#")
        return next((each for each in self.channels if wanted in (each.id, each.name)), None)

    def message(self, channel, ts):
        return self._by_ts.get((channel.id, ts))

    def next_ts(self):
        return f"{int(time.time())}.{next(self._serial):06}"

    def add(self, channel, user, version, thread_ts=None, ts=None, **details):
        with self.lock:
            parent = self.message(channel, thread_ts)
            root = parent.root if parent else None
            message = Message(channel, ts or self.next_ts(), user, [version], root, **details)
            self.messages.append(message)
            if not message.only_for:
                self._by_ts[channel.id, message.ts] = message
        return message
