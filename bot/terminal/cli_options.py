"""What the commands share: options, examples in the help, and the files that `--config` names."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.config import Config
    from bot.config.environment import Environment


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  labhand {line}" for line in lines)  # \b: no rewrap


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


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


Target = Annotated[
    str, typer.Argument(help="A host, a tag or all.", autocompletion=_complete_target)
]


def config_of(context: typer.Context) -> "Config":
    from bot.config import load_config

    return load_config(context.obj)


def environment_of(context: typer.Context) -> "Environment":
    from bot.config import config_path
    from bot.config.environment import load_environment

    return load_environment(config_path(context.obj))


def start(context: typer.Context, level: int = logging.WARNING) -> tuple["Config", "Environment"]:
    from bot.terminal.log import start_logging

    start_logging(level)
    return config_of(context), environment_of(context)
