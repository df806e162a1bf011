"""The owner's Slack app, as `init` and `doctor` see it. Nothing here posts a message."""

import difflib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import quote

from ruamel.yaml import YAML
from slack_sdk import WebClient

from bot.slack.client import BadToken, SlackRefused, identify, slack_errors
from bot.slack.directory import Directory
from tools.errors import ToolError

APPS_PAGE = "https://api.slack.com/apps"
WHERE_TOKENS_ARE = {
    "SLACK_BOT_TOKEN": "Under Install App, install it to your workspace and copy the "
    "Bot User OAuth Token (xoxb-…).",
    "SLACK_APP_TOKEN": "Under Basic Information, App-Level Tokens, generate a token with the "
    "scope connections:write and copy it (xapp-…).",
}


@dataclass(frozen=True)
class Identity:
    name: str
    workspace: str
    missing_scopes: list[str]


@cache
def manifest() -> dict[str, Any]:
    return dict(YAML(typ="safe").load((files("bot.slack") / "manifest.yaml").read_text()))


def creation_link() -> str:
    compact = json.dumps(manifest(), separators=(",", ":"))
    return f"{APPS_PAGE}?new_app=1&manifest_json={quote(compact, safe='')}"


def check_bot_token(client: WebClient) -> Identity:
    with _refusal_explained("SLACK_BOT_TOKEN"):
        answer = identify(client)
    needed = manifest()["oauth_config"]["scopes"]["bot"]
    headers = {name.lower(): value for name, value in answer.headers.items()}
    granted = headers.get("x-oauth-scopes", ",".join(needed)).replace(" ", "").split(",")
    missing = [scope for scope in needed if scope not in granted]
    return Identity(answer.get("user", "labhand"), answer.get("team", "Slack"), missing)


def check_app_token(client: WebClient, token: str) -> None:
    """Asks for a socket's address and leaves it unused, so a running bot loses no event."""
    with _refusal_explained("SLACK_APP_TOKEN"):
        client.apps_connections_open(app_token=token)


def scopes_remedy(missing: list[str]) -> str:
    return (
        f"The app lacks {', '.join(missing)}. At {APPS_PAGE}, add that under OAuth & Permissions, "
        "Bot Token Scopes, then click Reinstall."
    )


def find_channel(client: WebClient, wanted: str, bot_name: str) -> dict[str, Any]:
    channels = Directory(client).channels()
    name = wanted.lstrip("#").lower()
    for channel in channels:
        if name == channel["name"] or wanted == channel["id"]:
            return channel
    likely = difflib.get_close_matches(name, [channel["name"] for channel in channels], n=1)
    raise ToolError(
        f"Slack shows no channel #{name}. "
        + (f"Did you mean #{likely[0]}? " if likely else "")
        + f"If it is private, first type `/invite @{bot_name}` in it."
    )


def invitation(channel: dict[str, Any], bot_name: str) -> str:
    return f"The bot is not in #{channel['name']}. Type `/invite @{bot_name}` there."


@contextmanager
def _refusal_explained(token: str) -> Iterator[None]:
    try:
        with slack_errors():
            yield
    except (BadToken, SlackRefused) as error:
        code = error.code if isinstance(error, SlackRefused) else error
        raise ToolError(
            f"Slack does not accept {token} ({code}). Open your app at {APPS_PAGE}. "
            + WHERE_TOKENS_ARE[token]
        ) from None
    except ValueError:  # its text would quote the header that holds the token
        raise ToolError(f"{token} has characters that no token has. Copy it again.") from None
