"""Slack's Web API, with its failures sorted into those that pass and those that do not."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException
from json import JSONDecodeError

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web import SlackResponse

from bot.config.environment import Environment
from bot.delivery.sender import Refused, TryLater

TIMEOUT_SECONDS = 15

BAD_TOKEN = {
    "invalid_auth",
    "not_authed",
    "account_inactive",
    "token_revoked",
    "token_expired",
    "not_allowed_token_type",
}
_PASSING = {
    "ratelimited",
    "rate_limited",
    "internal_error",
    "fatal_error",
    "service_unavailable",
    "request_timeout",
    "team_added_to_org",
}
_CHANNEL_REMEDIES = {
    "not_in_channel": "Invite labhand to the channel with `/invite @labhand`.",
    "channel_not_found": "Check its name in labhand.yaml, and invite labhand if it is private.",
    "is_archived": "Unarchive the channel, or name another in labhand.yaml.",
    "restricted_action": "Let apps post there, in the channel's posting permissions.",
    "restricted_action_read_only_channel": "Name a channel that is not read-only in labhand.yaml.",
    "restricted_action_thread_only_channel": "Name a channel that takes new messages.",
    "cannot_dm_bot": "Name a person or a channel.",
    "user_disabled": "Name a person whose account is active.",
}
_REMEDIES = {
    **_CHANNEL_REMEDIES,
    "messages_tab_disabled": "Update the Slack app from labhand's manifest.",
    "missing_scope": "Update the Slack app from labhand's manifest, then reinstall it.",
}


class BadToken(TryLater):
    """Slack does not accept the token. Messages are kept, since the owner can replace it."""


class SlackFailed(TryLater):
    """Slack failed or hung up, which a message's content can provoke."""

    def __init__(self, code: str, cause: str = "") -> None:
        super().__init__(cause or code)
        self.code = code


class SlackRefused(Refused):
    def __init__(self, code: str) -> None:
        super().__init__(f"{code}. {_REMEDIES.get(code, '')}".strip())
        self.code = code


class ChannelRefused(SlackRefused):
    """The channel would take no other message either."""


def web_client(environment: Environment) -> WebClient:
    return WebClient(
        token=environment.slack_bot_token.get_secret_value(),
        base_url=environment.slack_api_url,
        timeout=TIMEOUT_SECONDS,
        retry_handlers=[],  # the worker retries; a second retry here could post twice
    )


def identify(client: WebClient) -> SlackResponse:
    """Who the bot is. Raises BadToken for the other kinds of token, which `auth.test` accepts."""
    if (client.token or "").startswith("xoxp-"):
        raise BadToken("it is a person's token")
    with slack_errors():
        identity = client.auth_test()
    if not identity.get("user_id"):
        raise BadToken("it is an app-level token")
    return identity


@contextmanager
def slack_errors() -> Iterator[None]:
    """Turns whatever a call raises into TryLater or SlackRefused."""
    try:
        yield
    except SlackApiError as error:
        response = error.response
        status = getattr(response, "status_code", 500)
        data = getattr(response, "data", None)
        code = str(data.get("error")) if isinstance(data, dict) else f"HTTP {status}"
        if code in BAD_TOKEN:
            raise BadToken(code) from None
        if status == 429 or status >= 500 or code in _PASSING or " " in code:
            headers = {
                key.lower(): value for key, value in getattr(response, "headers", {}).items()
            }
            wait = str(headers.get("retry-after", ""))
            if status == 429 or wait.isdigit() or "limited" in code:
                raise TryLater(code[:100], max(1, int(wait)) if wait.isdigit() else 1) from None
            raise SlackFailed(code[:100]) from None
        raise (ChannelRefused if code in _CHANNEL_REMEDIES else SlackRefused)(code) from None
    except (OSError, HTTPException, JSONDecodeError, SlackClientError) as error:
        raise SlackFailed("no answer", f"Slack cannot be reached: {error}") from None
