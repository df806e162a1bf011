"""The command line. Each command imports what it needs, so that the others start fast."""

import io
import json
import logging
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tools.hosts.open_file_limit import raise_open_file_limit

if TYPE_CHECKING:
    from bot.config import Config
    from bot.config.environment import Environment

FAILED = 1
BAD_INPUT = 2


def _examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  labhand {line}" for line in lines)  # \b: no rewrap


def _complete_target(context: typer.Context, incomplete: str) -> list[str]:
    from bot.config import load_config
    from policies.yamlfile import SettingsError

    given = context.find_root().params.get("config")
    try:
        hosts = load_config(Path(given) if given else None).hosts
    except SettingsError:
        return []
    labels = {"all", *hosts, *(tag for host in hosts.values() for tag in host.tags)}
    return sorted(label for label in labels if label.startswith(incomplete))


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Target = Annotated[
    str, typer.Argument(help="A host, a tag or all.", autocompletion=_complete_target)
]


app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=_examples(
        "init                      set up Slack, hosts and the model",
        "doctor                    check every part",
        "status nas",
        "ask 'why is nas slow?'",
        "policy check 'systemctl restart nginx'",
    )
    + "\n\nExit status: 0 fine, 1 a problem was found or the request failed, 2 bad input.",
)
policy_app = typer.Typer(help="Try commands against the policy.", no_args_is_help=True)
app.add_typer(policy_app, name="policy")


def main() -> None:
    raise_open_file_limit()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Unflushed at exit, a closed pipe would be reported past Typer's quiet handling of it.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        app()
    except Exception as error:
        from bot.store import StoreError
        from policies.redact import redact
        from policies.yamlfile import SettingsError
        from tools.errors import ToolError

        if not isinstance(error, SettingsError | StoreError | ToolError):
            raise
        print(redact(str(error)), file=sys.stderr)
        sys.exit(FAILED if isinstance(error, StoreError) else BAD_INPUT)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"labhand {version('labhand')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def labhand(
    context: typer.Context,
    config: Annotated[
        Path | None,
        typer.Option("--config", "-c", envvar="LABHAND_CONFIG", help="The labhand.yaml to use."),
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Looks after a homelab, from Slack or this terminal.

    With no command, it serves Slack if both tokens are set, and otherwise opens a chat here.
    """
    context.obj = config
    if context.invoked_subcommand is None:
        missing = _environment_of(context).missing_tokens
        if len(missing) == 1:
            print(f"{missing[0]} is not set, so labhand chats here, not in Slack.", file=sys.stderr)
        (chat if missing else serve)(context)


@app.command(
    epilog=_examples(
        "init",
        "init --yes --no-slack --host nas=admin@192.0.2.7 --local",
        "init --yes --channel ops --approver U012ABCDEF --inventory hosts.ini",
    )
)
def init(
    context: typer.Context,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Ask nothing.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
    slack: Annotated[bool | None, typer.Option(help="Set up Slack, or leave it out.")] = None,
    channel: Annotated[str | None, typer.Option(help="The bot's Slack channel.")] = None,
    approver: Annotated[str | None, typer.Option(help="A Slack name or member ID.")] = None,
    host: Annotated[
        list[str] | None, typer.Option(help="[NAME=][USER@]ADDRESS[:PORT]. Can be repeated.")
    ] = None,
    inventory: Annotated[Path | None, typer.Option(help="An Ansible inventory file.")] = None,
    local: Annotated[bool | None, typer.Option(help="Look after this machine too.")] = None,
    sudo: Annotated[bool | None, typer.Option(help="Use sudo on the hosts.")] = None,
    model: Annotated[str | None, typer.Option(help="The Ollama model.")] = None,
) -> None:
    """Set up Slack, hosts and the model.

    Flags answer its questions. It takes SLACK_BOT_TOKEN and SLACK_APP_TOKEN from the environment
    if they are set.
    """
    from bot.terminal.init.wizard import Flags, init

    flags = Flags(
        yes=yes,
        force=force,
        slack=slack,
        channel=channel,
        approver=approver,
        hosts=host or (),
        inventory=inventory,
        local=local,
        sudo=sudo,
        model=model,
    )
    raise typer.Exit(init(context.obj, flags))


@app.command()
def doctor(context: typer.Context) -> None:
    """Check every part, and say how to fix what fails.

    It posts nothing and changes no host. Its output holds no secrets, so it can go into a bug
    report. The exit status is 1 if a check fails.
    """
    from bot.terminal.doctor.report import doctor

    raise typer.Exit(doctor(context.obj))


@app.command()
def serve(context: typer.Context) -> None:
    """Run the Slack bot and the sweeps."""
    from bot import serve
    from bot.agent.server import Server
    from bot.terminal.pull import offer_pull

    config, environment = _start(context, logging.INFO)
    if environment.has_slack:
        offer_pull(Server(environment.ollama_host, config.model))
    serve.serve(config, environment)


@app.command()
def chat(context: typer.Context) -> None:
    """Talk to the bot in this terminal."""
    from bot.terminal.chat import open_chat

    with open_chat(*_start(context)) as opened:
        opened.converse()


@app.command(
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False},
    epilog=_examples("ask 'why is nas slow?'", "ask restart nginx on web1"),
)
def ask(
    context: typer.Context,
    text: Annotated[list[str], typer.Argument(help="A question, or a shortcut.")],
) -> None:
    """Ask one question, or run one shortcut."""
    from bot.terminal.chat import open_chat

    with open_chat(*_start(context)) as opened:
        went_well = opened.ask_once(" ".join(text))
    raise typer.Exit(0 if went_well else FAILED)


@app.command(
    epilog=_examples("status", "status nas --json", "status storage --check || echo trouble")
)
def status(
    context: typer.Context,
    target: Target = "all",
    as_json: AsJson = False,
    check: Annotated[
        bool, typer.Option("--check", help="Exit with 1 unless every host is ok.")
    ] = False,
) -> None:
    """Read health now."""
    from bot.terminal.status import status

    all_ok = status(_config_of(context), target, as_json)
    raise typer.Exit(FAILED if check and not all_ok else 0)


@app.command()
def sweep(context: typer.Context) -> None:
    """Run one sweep. `serve` delivers its alerts."""
    from bot.terminal.chat import open_chat
    from bot.terminal.render import show
    from tools.health.report import health_card

    with open_chat(*_start(context)) as opened:
        show(health_card(opened.bot.sweeps.run_to_the_end()))


@app.command(epilog=_examples("trust", "trust nas --fingerprint SHA256:…"))
def trust(
    context: typer.Context,
    target: Target = "all",
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Accept new keys without asking.")
    ] = False,
    fingerprint: Annotated[str | None, typer.Option(help="Accept only this SHA256:… key.")] = None,
) -> None:
    """Accept a host's SSH key."""
    from bot.terminal.trust import trust

    raise typer.Exit(trust(_config_of(context), target, yes, fingerprint))


@app.command(epilog=_examples("audit --since 7d --host nas", "audit --event approved --json"))
def audit(
    context: typer.Context,
    since: Annotated[str | None, typer.Option(help="Such as 2h, 7d or 2027-01-31.")] = None,
    host: Annotated[str | None, typer.Option(help="Only this host.")] = None,
    user: Annotated[str | None, typer.Option(help="Only this name or Slack ID.")] = None,
    event: Annotated[list[str] | None, typer.Option(help="Such as approved or result.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many of the newest entries.")] = 100,
    as_json: AsJson = False,
) -> None:
    """Read who asked for what, and what ran."""
    from bot.gate.audit import Audit, audit_card, parse_since
    from bot.store.upgrade import open_store
    from bot.terminal.render import show

    entries = Audit(open_store(_config_of(context))).entries(
        limit=limit, since=parse_since(since), host=host, user=user, events=event or ()
    )
    if as_json:
        sys.stdout.writelines(json.dumps(vars(entry)) + "\n" for entry in entries)
    else:
        show(audit_card(entries))


@app.command("eval")
def evaluate(
    context: typer.Context,
    model: Annotated[str | None, typer.Option(help="Instead of the configured model.")] = None,
    only: Annotated[str | None, typer.Option(help="One kind of task.")] = None,
    split: Annotated[Literal["tuning", "held-out", "all"], typer.Option()] = "all",
    as_json: AsJson = False,
) -> None:
    """Score a model on a simulated fleet. No real host is touched."""
    from bot.terminal.evaluate import evaluate

    config, environment = _start(context)
    raise typer.Exit(
        evaluate(config, environment, model=model, as_json=as_json, only=only, split=split)
    )


@policy_app.command("check", epilog=_examples("policy check 'docker restart plex' --host nas"))
def policy_check(
    context: typer.Context,
    command: Annotated[str, typer.Argument(help="A command line, in quotes. It is not run.")],
    host: Annotated[str | None, typer.Option(help="Judge it for this host.")] = None,
) -> None:
    """Show a command's verdict, and the rule that gave it."""
    from bot.terminal import policy

    raise typer.Exit(policy.check(_config_of(context), command, host))


@policy_app.command("test", epilog=_examples("policy test cases.jsonl --json"))
def policy_test(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="JSON lines with `command` and `expect`.")],
    as_json: AsJson = False,
) -> None:
    """Judge each line's command against what it expects."""
    from bot.terminal import policy

    raise typer.Exit(policy.test(_config_of(context), file, as_json))


def _config_of(context: typer.Context) -> "Config":
    from bot.config import load_config

    return load_config(context.obj)


def _environment_of(context: typer.Context) -> "Environment":
    from bot.config import config_path
    from bot.config.environment import load_environment

    return load_environment(config_path(context.obj))


def _start(context: typer.Context, level: int = logging.WARNING) -> tuple["Config", "Environment"]:
    from bot.terminal.log import start_logging

    start_logging(level)
    return _config_of(context), _environment_of(context)
