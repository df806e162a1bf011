"""Runs the checks side by side, and prints them so that they are safe to paste."""

import logging
import platform
import queue
import re
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from importlib.metadata import version
from pathlib import Path

from bot.config import Config, config_path, load_config
from bot.config.environment import Environment, load_environment
from bot.terminal.doctor.files import check_data, check_policy, check_settings
from bot.terminal.doctor.hosts import check_hosts
from bot.terminal.doctor.model import check_model
from bot.terminal.doctor.slack import check_slack
from bot.terminal.render import console, show
from policies.redact import MASK
from policies.yamlfile import SettingsError
from tools.card import Card, Row, State
from tools.words import plural

Check = Callable[[], Iterable[Row]]

_CREDENTIALS = re.compile(r"(?:.*://)?(.+)@")


def doctor(given: Path | None) -> int:
    """Prints every check, and returns 1 if one failed. Warnings leave it at 0."""
    logging.disable()  # what a library logs is neither a finding nor redacted
    path = config_path(given).absolute()
    config = environment = None
    mistakes = []
    try:
        config = load_config(given)
    except SettingsError as error:
        mistakes += str(error).splitlines()
    try:
        environment = load_environment(path)
    except SettingsError as error:
        mistakes.append(str(error))

    print(f"labhand {version('labhand')}, Python {platform.python_version()}, {platform.system()}")
    checks: dict[str, Check] = {"Configuration": lambda: check_settings(path, mistakes)}
    checks |= _checks(config, environment)
    running = {title: _start(check) for title, check in checks.items()}
    states: Counter[State | None] = Counter()
    for title, result in running.items():
        print(flush=True)
        show(Card(title=title))
        with console.status("Checking…") if console.is_terminal else nullcontext():
            rows = result.get()
        states.update(row.state for row in rows)
        show(Card(rows=[_without_secrets(row, environment) for row in rows]))
    failed, warned = states["critical"], states["warning"]
    print()
    summary = f"{plural(failed, 'failure')}, {plural(warned, 'warning')}."
    show(Card(text=summary, state="critical" if failed else "warning" if warned else "ok"))
    return 1 if failed else 0


def _checks(config: Config | None, environment: Environment | None) -> dict[str, Check]:
    """The checks by title. A file that does not load stops only those that need it."""

    def waiting() -> Iterator[Row]:
        yield Row(state="unknown", text="Not checked until the configuration is put right.")

    return {
        "Policy": (lambda: check_policy(config, environment)) if config else waiting,
        "Data": (lambda: check_data(config.data_dir)) if config else waiting,
        "Slack": (lambda: check_slack(config, environment)) if environment else waiting,
        "Hosts": (lambda: check_hosts(config)) if config else waiting,
        "Extensions": (lambda: _check_extensions(config)) if config else waiting,
        "Model": (lambda: check_model(config, environment)) if environment else waiting,
    }


def _check_extensions(config: Config) -> Iterator[Row]:
    from bot.terminal.doctor.extensions import check_extensions

    yield from check_extensions(config) or [Row(state="ok", text="None are configured.")]


def _start(check: Check) -> queue.SimpleQueue[list[Row]]:
    result: queue.SimpleQueue[list[Row]] = queue.SimpleQueue()

    def work() -> None:
        rows: list[Row] = []
        try:
            rows.extend(check())
        except Exception as error:
            rows.append(Row(state="critical", text=f"The check itself failed: {error!r}"))
        finally:
            result.put(rows)

    threading.Thread(target=work, daemon=True).start()  # so that Ctrl-C waits for none
    return result


def _without_secrets(row: Row, environment: Environment | None) -> Row:
    """Masks the tokens and passwords that are known, whatever they look like."""
    text = row.text
    if environment:
        tokens = (environment.slack_bot_token, environment.slack_app_token)
        addresses = (environment.ollama_host, environment.slack_api_url)
        secrets = [token.get_secret_value() for token in tokens]
        secrets += [found[1] for each in addresses if (found := _CREDENTIALS.match(each))]
        for secret in secrets:
            text = text.replace(secret, MASK) if len(secret) > 3 else text
    text = re.sub(rf"(?<![\w/]){re.escape(str(Path.home()))}/", "~/", text)
    return row.model_copy(update={"text": text})
