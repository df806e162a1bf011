"""The steps of `init`, in order. Nothing is written until the last question is answered."""

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.agent.server import ModelError, Server
from bot.config import Config, config_path, load_config
from bot.config.environment import Environment, load_environment
from bot.delivery.sender import Refused, TryLater
from bot.terminal.init import files
from bot.terminal.init.hosts import choose_hosts
from bot.terminal.init.questions import Questions
from bot.terminal.init.slack import SlackChoice, choose_slack
from bot.terminal.pull import LOOK_SECONDS, offer_pull
from bot.terminal.render import say, show
from bot.terminal.trust import trust
from policies.policy import load_policy
from policies.yamlfile import SettingsError
from tools.card import Card, Row
from tools.errors import ToolError
from tools.secret import SECRETS_FILE
from tools.words import listing

FAILED, INTERRUPTED = 1, 130


@dataclass(frozen=True, kw_only=True)
class Flags:
    """Answers from the command line. None leaves a question open."""

    yes: bool
    force: bool
    slack: bool | None
    channel: str | None
    approver: str | None
    hosts: Sequence[str]
    inventory: Path | None
    local: bool | None
    sudo: bool | None
    model: str | None


def init(given: Path | None, flags: Flags) -> int:
    path = config_path(given).absolute()
    questions = Questions(interactive=sys.stdin.isatty() and not flags.yes)
    files.check_place(path)
    environment = load_environment(path)
    try:
        if os.path.exists(path) and not _may_replace(path, questions, flags):
            say(f"{path} exists, and stays as it is. `labhand init --force` replaces it.")
            return FAILED
        texts = _interview(path, environment, questions, flags)
    except (KeyboardInterrupt, EOFError):
        say("\nStopped. Nothing was written.")
        return INTERRUPTED
    except (TryLater, Refused) as error:
        say(f"Nothing was written, because Slack failed: {error}", "critical")
        return FAILED
    files.write_all(path.parent, texts)
    for name in texts:
        say(f"Wrote {path.with_name(name)}", "ok")
    config = load_config(path)
    if questions.interactive:
        _offer_last_steps(config, environment, questions)
    _show_next_steps(config, given, trusted=questions.interactive)
    return 0


def _may_replace(path: Path, questions: Questions, flags: Flags) -> bool:
    question = f"{path} exists. Replace it, and keep a copy as {path.name}.old?"
    return flags.force or questions.confirm(question, default=False)


def _interview(
    path: Path, environment: Environment, questions: Questions, flags: Flags
) -> dict[str, str]:
    """The text of each file to write, by name."""
    questions.heading("1. Slack")
    slack = None
    expected = len(environment.missing_tokens) < 2 or bool(flags.channel or flags.approver)
    question = "Set up Slack now? Without it, labhand chats in the terminal."
    if questions.confirm(question, default=questions.interactive or expected, given=flags.slack):
        slack = choose_slack(questions, environment, flags.channel, flags.approver)
    questions.heading("2. Hosts")
    hosts = choose_hosts(questions, flags.hosts, flags.inventory, flags.local, flags.sudo)
    questions.heading("3. Model")
    model = _choose_model(questions, environment, flags.model)

    texts = {path.name: files.config_text(model, slack.channel if slack else None, hosts)}
    if policy := _policy(path.with_name("policy.yaml"), slack):
        texts["policy.yaml"] = policy
    if secrets := _secrets(path.with_name(SECRETS_FILE), environment, slack, questions, flags):
        texts[SECRETS_FILE] = secrets
    return texts


def _choose_model(questions: Questions, environment: Environment, given: str | None) -> str:
    def accept(name: str) -> str:
        if not re.fullmatch(r"\w[\w.:/-]{2,200}", name) or name.lower() == "yes":
            raise ToolError(f"Give a model's name as Ollama spells it, such as {default}.")
        return name

    default = Config().model
    if questions.interactive and given is None:
        try:
            server = Server(environment.ollama_host, default)
            listed = server.call(lambda client: client.list(), LOOK_SECONDS).models
            say(f"Ollama has: {listing([str(each.model) for each in listed]) or 'no model yet'}.")
        except ModelError as error:
            say(str(error), "warning")
    return questions.ask("Model", accept, given=given, default=default) or default


def _policy(path: Path, slack: SlackChoice | None) -> str:
    """A new policy's text. An owner's is never replaced, since that could lift a `deny`."""
    approver = slack.approver if slack else None
    if not path.exists():
        if slack and not approver:
            say(f"Nobody can approve a change in Slack until {path} has `approvers`.", "warning")
        return files.policy_text(approver) if approver else ""
    with suppress(SettingsError):
        if not approver or approver.id in load_policy(path).approvers:
            return ""
    if approver:
        say(f"{path} stays as it is. Add {approver.id} to its `approvers`.", "warning")
    return ""


def _secrets(
    path: Path,
    environment: Environment,
    slack: SlackChoice | None,
    questions: Questions,
    flags: Flags,
) -> str:
    """The secrets file's text, with addresses too: a service lacks this shell's variables."""
    addresses = environment.model_dump(include={"ollama_host"}, exclude_unset=True)
    if slack:
        addresses |= environment.model_dump(include={"slack_api_url"}, exclude_unset=True)
    variables = {name.upper(): value for name, value in addresses.items()}
    if slack:
        variables["SLACK_BOT_TOKEN"] = slack.bot_token.get_secret_value()
        variables["SLACK_APP_TOKEN"] = slack.app_token.get_secret_value()
    earlier = path.read_text("utf-8-sig") if path.exists() else ""
    if all(value in earlier for value in variables.values()):
        return ""
    if earlier and not _may_replace(path, questions, flags):
        say(f"{path} stays as it is. `labhand init --force` updates it.", "warning")
        return ""
    return files.secrets_text(earlier, variables)


def _offer_last_steps(config: Config, environment: Environment, questions: Questions) -> None:
    """Offers to trust the host keys and pull the model. Both can be done later."""
    with suppress(KeyboardInterrupt, EOFError):
        if not all(host.local for host in config.hosts.values()):
            questions.heading("4. Host keys")
            trust(config, "all", False, None)
        offer_pull(Server(environment.ollama_host, config.model))


def _show_next_steps(config: Config, given: Path | None, *, trusted: bool) -> None:
    command = f"labhand -c {given}" if given and "LABHAND_CONFIG" not in os.environ else "labhand"
    rows = [Row(label=f"{command} doctor", text="checks every part")]
    if not trusted and not all(host.local for host in config.hosts.values()):
        rows.insert(0, Row(label=f"{command} trust", text="shows each host's key, to accept"))
    where = f"in #{config.slack.channels[0]}" if config.slack.channels else "to it"
    rows.append(Row(label=command, text=f"starts the bot. Then say `status` {where}."))
    print()
    show(Card(title="Next", rows=rows))
