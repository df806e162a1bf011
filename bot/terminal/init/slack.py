"""The Slack part of `init`: the app, its tokens, a channel and the first approver."""

import difflib
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import SecretStr
from slack_sdk import WebClient

from bot.config.environment import Environment
from bot.slack.client import slack_errors, web_client
from bot.slack.directory import Directory
from bot.terminal import slack_app
from bot.terminal.init.questions import Questions
from bot.terminal.render import say
from tools.card import Person
from tools.errors import ToolError
from tools.words import listing

_LIMITED = ("deleted", "is_bot", "is_restricted", "is_ultra_restricted")


@dataclass(frozen=True)
class SlackChoice:
    bot_token: SecretStr
    app_token: SecretStr
    channel: str | None
    approver: Person | None


def choose_slack(
    questions: Questions, environment: Environment, channel: str | None, approver: str | None
) -> SlackChoice | None:
    """Asks for the tokens, a channel and an approver. None if the owner gives no tokens."""
    if environment.missing_tokens and not questions.interactive:
        raise ToolError(
            f"Set {' and '.join(environment.missing_tokens)} in the environment, "
            "or leave Slack out with --no-slack."
        )
    if not environment.slack_bot_token:
        say("Open this link, choose your workspace, and create the app:")
        print(f"\n{slack_app.creation_link()}\n")  # unwrapped, so that it can be clicked
    client = web_client(environment)
    ask_token = partial(_ask_token, questions)
    bot = ask_token("SLACK_BOT_TOKEN", environment.slack_bot_token, partial(_log_in, client))
    app = bot and ask_token("SLACK_APP_TOKEN", environment.slack_app_token, partial(_open, client))
    if not app:
        return None
    return SlackChoice(
        SecretStr(client.token or ""),
        SecretStr(app),
        _ask_channel(questions, client, bot, channel),
        _ask_approver(questions, client, approver),
    )


def _ask_token(
    questions: Questions, name: str, known: SecretStr, accept: Callable[[str], str]
) -> str:
    if not known:
        say(slack_app.WHERE_TOKENS_ARE[name])
    question = f"Paste {name} (hidden; Enter skips Slack)"
    given = known.get_secret_value() or None
    return questions.ask(question, accept, given=given, secret=True) or ""


def _log_in(client: WebClient, pasted: str) -> str:
    """Gives the client its token, and returns the bot's name."""
    client.token = _token_in(pasted, "xoxb", "SLACK_BOT_TOKEN")
    identity = slack_app.check_bot_token(client)
    if identity.missing_scopes:
        raise ToolError(slack_app.scopes_remedy(identity.missing_scopes))
    say(f"The bot token works: @{identity.name} in {identity.workspace}.", "ok")
    return identity.name


def _open(client: WebClient, pasted: str) -> str:
    token = _token_in(pasted, "xapp", "SLACK_APP_TOKEN")
    slack_app.check_app_token(client, token)
    say("The app token works.", "ok")
    return token


def _token_in(pasted: str, prefix: str, name: str) -> str:
    """The token, without the quotes and `NAME=` that people paste along with it."""
    if found := re.search(rf"{prefix}-[A-Za-z0-9-]+", pasted):
        return found[0]
    raise ToolError(f"{name} starts with {prefix}-. {slack_app.WHERE_TOKENS_ARE[name]}")


def _ask_channel(
    questions: Questions, client: WebClient, bot_name: str, given: str | None
) -> str | None:
    joined = [each["name"] for each in Directory(client).channels() if each.get("is_member")]
    if given is None:
        questions.explain(
            "labhand answers every message in its channel, so give it one of its own. "
            f"Create it, and type `/invite @{bot_name}` there."
            + (f" It is already in: {listing(joined)}." if joined else "")
        )
    channel = questions.ask(
        "Channel",
        lambda wanted: slack_app.find_channel(client, wanted, bot_name),
        given=given,
        default=joined[0] if len(joined) == 1 and questions.interactive else "",
    )
    if not channel:
        say("With no channel, alerts go nowhere in Slack. Set `slack.channels` later.", "warning")
        return None
    if not channel.get("is_member"):
        say(slack_app.invitation(channel, bot_name), "warning")
    return str(channel["name"])


def _ask_approver(questions: Questions, client: WebClient, given: str | None) -> Person | None:
    with slack_errors():
        people = [
            user
            for page in client.users_list(limit=999)
            for user in page["members"]
            if user["id"] != "USLACKBOT" and not any(map(user.get, _LIMITED))
        ]
    if given is None:
        questions.explain(f"People in the workspace: {listing([_label(each) for each in people])}.")
    approver = questions.ask(
        "Who may approve changes",
        partial(_find_person, people),
        given=given,
        default=people[0]["name"] if len(people) == 1 and questions.interactive else "",
    )
    if approver:
        say(f"{approver.name} ({approver.id}) approves changes.", "ok")
    return approver


def _find_person(people: list[dict[str, Any]], wanted: str) -> Person:
    """The one person with that whole name. A guess would hand out root."""
    text = " ".join(wanted.lstrip("@").casefold().split())
    found = [person for person in people if text in _names(person)]
    if len(found) == 1:
        return Person(id=found[0]["id"], name=found[0].get("real_name") or found[0]["name"])
    if found:
        choices = listing([f"{_label(person)} is {person['id']}" for person in found])
        raise ToolError(f"Several people have that name, so give the ID: {choices}.")
    likely = [
        _label(person)
        for person in people
        if any(text in name for name in _names(person))
        or difflib.get_close_matches(text, _names(person), cutoff=0.75)
    ]
    hint = f"Did you mean {listing(likely, 3)}?" if likely else "Give a name or a member ID."
    raise ToolError(f"No full member of the workspace is called '{wanted}'. {hint}")


def _names(person: dict[str, Any]) -> list[str]:
    display = person.get("profile", {}).get("display_name")
    names = (person["id"], person["name"], person.get("real_name"), display)
    return [name.casefold() for name in names if name]


def _label(person: dict[str, Any]) -> str:
    name, real = str(person["name"]), person.get("real_name")
    return f"{name} ({real})" if real and real.casefold() != name.casefold() else name
