"""Checks of the Slack app: tokens, scopes, channels and people."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from slack_sdk import WebClient

from bot.config import Config
from bot.config.environment import Environment
from bot.delivery.sender import Refused, TryLater
from bot.slack.client import SlackRefused, web_client
from bot.slack.directory import Directory
from bot.terminal import slack_app
from policies.policy import load_policy
from policies.yamlfile import SettingsError
from tools.card import Row, State
from tools.errors import ToolError
from tools.secret import SECRETS_FILE


def check_slack(config: Config | None, environment: Environment) -> Iterator[Row]:
    client = web_client(environment)
    if missing := environment.missing_tokens:
        intended = len(missing) == 1 or bool(config and config.slack.alerts_channel)
        state: State = "critical" if intended else "warning"
        text = f"Without {' and '.join(missing)}, labhand stays out of Slack."
        yield Row(state=state, text=f"{text} Run `labhand init`, or add that to {SECRETS_FILE}.")
    if environment.slack_app_token:
        yield _attempt("App token", partial(_app_token, client, environment))
    if not environment.slack_bot_token:
        return
    try:
        identity = slack_app.check_bot_token(client)
    except (ToolError, TryLater) as error:
        yield _failure("Bot token", error)
        return
    yield Row(state="ok", label="Bot token", text=f"@{identity.name} in {identity.workspace}")
    if identity.missing_scopes:
        yield _failure("Scopes", ToolError(slack_app.scopes_remedy(identity.missing_scopes)))
    else:
        yield Row(state="ok", label="Scopes", text="All that the manifest asks for.")
    if config:
        yield from _check_places(config, client, identity.name)


def _check_places(config: Config, client: WebClient, bot_name: str) -> Iterator[Row]:
    settings = config.slack
    if not settings.alerts_channel:
        text = "None is set, so alerts go nowhere in Slack. Set `slack.channels` in labhand.yaml."
        yield Row(state="warning", label="Channel", text=text)
    for channel in dict.fromkeys(filter(None, [*settings.channels, settings.alerts])):
        yield _attempt("Channel", partial(_channel, client, channel, bot_name))
    roles = dict.fromkeys(map(str.upper, settings.users), "User")
    with suppress(SettingsError):  # reported under Policy
        roles |= dict.fromkeys(load_policy(config.policy).approvers, "Approver")
    for user, role in roles.items():
        yield _attempt(role, partial(_person, client, user))


def _app_token(client: WebClient, environment: Environment) -> str:
    slack_app.check_app_token(client, environment.slack_app_token.get_secret_value())
    return "It can open Socket Mode."


def _channel(client: WebClient, wanted: str, bot_name: str) -> str:
    channel = slack_app.find_channel(client, wanted, bot_name)
    if not channel.get("is_member"):
        raise ToolError(slack_app.invitation(channel, bot_name))
    return f"The bot is in #{channel['name']}."


def _person(client: WebClient, user: str) -> str:
    try:
        return f"{user} is {Directory(client).member(user).name}."
    except SlackRefused as error:
        if error.code != "user_not_found":
            raise
        raise ToolError(
            f"Slack does not know {user}. In the person's profile, choose Copy member ID."
        ) from None


def _attempt(label: str, check: Callable[[], str]) -> Row:
    try:
        return Row(state="ok", label=label, text=check())
    except (ToolError, TryLater, Refused) as error:
        return _failure(label, error)


def _failure(label: str, error: Exception) -> Row:
    step = (
        ". Check the network and any proxy, then try again." if isinstance(error, TryLater) else ""
    )
    return Row(state="critical", label=label, text=f"{error}{step}")
