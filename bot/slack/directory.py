"""What Slack knows about channels and people, fetched when needed and kept for a while."""

import re
import threading
import time
from dataclasses import dataclass
from typing import Any

from slack_sdk import WebClient

from bot.slack.client import ChannelRefused, SlackRefused, slack_errors

CHANNELS_FRESH_SECONDS = 10
MEMBERS_FRESH_SECONDS = 300

_ID = re.compile(r"[CGDUW][A-Z0-9]{2,}")


@dataclass(frozen=True)
class Member:
    name: str
    teams: frozenset[str]
    """On Enterprise Grid, a person can be a member of several workspaces."""
    is_guest: bool


class Directory:
    def __init__(self, client: WebClient) -> None:
        self._client = client
        self._lock = threading.Lock()
        self._channels: dict[str, str] = {}
        self._listed_at = float("-inf")
        self._heard_in: set[str] = set()
        self._members: dict[str, tuple[float, Member]] = {}

    def note_message_in(self, channel_id: str) -> None:
        """Expires the list at a channel's first message: labhand may have only just joined it."""
        if channel_id not in self._heard_in:
            self._heard_in.add(channel_id)
            self._listed_at = float("-inf")

    def channel_id(self, channel: str) -> str:
        """The ID for a name or an ID. Raises ChannelRefused if there is none, or TryLater."""
        name = channel.lstrip("#").lower()
        looks_like_id = _ID.fullmatch(channel)
        if looks_like_id and not channel.isalpha():
            return channel
        if name not in self._channels:
            self._list_again()
        if name not in self._channels and not looks_like_id:
            raise ChannelRefused("channel_not_found")
        return self._channels.get(name, channel)

    def open_channel(self, channel: str) -> str:
        """As `channel_id`, but asks Slack whether labhand can still post there."""
        try:
            return self._if_open(self.channel_id(channel))
        except ChannelRefused:
            self._list_again()  # its name may have gone to a new channel
            return self._if_open(self.channel_id(channel))
        except SlackRefused:  # Slack will not say, so only a message can tell
            return ""

    def _if_open(self, channel_id: str) -> str:
        if not channel_id.startswith(("C", "G")):
            return channel_id
        with slack_errors():
            found = self._client.conversations_info(channel=channel_id)["channel"]
        if found.get("is_archived"):
            raise ChannelRefused("is_archived")
        if not found.get("is_member", True):
            raise ChannelRefused("not_in_channel")
        return channel_id

    def _list_again(self) -> None:
        with self._lock:
            if time.monotonic() - self._listed_at > CHANNELS_FRESH_SECONDS:
                self._channels |= {found["name"]: found["id"] for found in self.channels()}
                self._listed_at = time.monotonic()

    def channels(self) -> list[dict[str, Any]]:
        with slack_errors():
            pages = self._client.conversations_list(
                types="public_channel,private_channel", exclude_archived=True, limit=999
            )
            return [channel for page in pages for channel in page["channels"]]

    def member(self, user_id: str) -> Member:
        fetched_at, member = self._members.get(user_id, (0.0, None))
        if member and time.monotonic() - fetched_at < MEMBERS_FRESH_SECONDS:
            return member
        with slack_errors():
            user = self._client.users_info(user=user_id)["user"]
        limits = ("is_restricted", "is_ultra_restricted", "is_stranger", "is_bot", "deleted")
        on_grid = user.get("enterprise_user") or {}
        member = Member(
            name=user.get("name") or user_id,
            teams=frozenset([user.get("team_id", ""), *on_grid.get("teams", [])]),
            is_guest=any(user.get(limit) for limit in limits),
        )
        self._members[user_id] = (time.monotonic(), member)
        return member
