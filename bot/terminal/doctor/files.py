"""Checks of labhand's own files: the configuration, the policy and the data folder."""

import difflib
import os
import shlex
import shutil
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from pathlib import Path

from bot.config import Config
from bot.config.environment import Environment
from bot.config.fleet import discover, open_fleet
from policies.yamlfile import SettingsError
from tools.card import Row, State
from tools.secret import SECRETS_FILE
from tools.words import plural, size

LITTLE_ROOM = 100 * 1024**2


def check_settings(path: Path, mistakes: list[str]) -> Iterator[Row]:
    yield from (Row(state="critical", text=mistake) for mistake in mistakes)
    if not mistakes and os.path.exists(path):
        yield Row(state="ok", text=f"{path} loads.")
    elif not mistakes:
        text = f"There is no {path}, so labhand looks after this machine. `labhand init` writes it."
        yield Row(state="ok", text=text)
    secrets = path.with_name(SECRETS_FILE)
    if os.path.exists(secrets) and secrets.stat().st_mode & 0o044:
        text = f"Other accounts can read the tokens. Run `chmod 600 {shlex.quote(str(secrets))}`."
        yield Row(state="warning", text=text)


def check_policy(config: Config, environment: Environment | None) -> Iterator[Row]:
    try:
        fleet, live = open_fleet(config)
    except SettingsError as error:
        yield from (Row(state="critical", text=line) for line in str(error).splitlines())
        return
    discover(config, fleet)
    policy = live.current()
    yield Row(state="ok", text=f"{config.policy or 'The default policy'} loads.")
    yield from (Row(state="critical", text=mistake) for mistake in policy.mistakes)
    if policy.approvers:
        yield Row(state="ok", text=f"It has {plural(len(policy.approvers), 'approver')}.")
    elif environment and environment.has_slack:
        yield Row(
            state="warning",
            text="There are no approvers, so nobody can approve a change in Slack. In your Slack "
            "profile choose Copy member ID, and add `approvers: [THE_ID]` to policy.yaml.",
        )
    known = {"all", *(label for host in fleet.hosts for label in host.labels)}
    yield from _unknown_hosts("A rule or repair", policy.hosts_named, known, "critical")
    for key in ("thresholds", "checks", "ignore", "sometimes_off"):
        named = (label for entry in getattr(config, key) for label in entry.host)
        yield from _unknown_hosts(f"An entry of `{key}`", named, known, "warning")
    windows = (label for window in config.maintenance for label in window.hosts)
    yield from _unknown_hosts("A `maintenance` window", windows, known, "warning")


def _unknown_hosts(
    what: str, named: Iterable[str], known: Collection[str], state: State
) -> Iterator[Row]:
    for label in sorted(set(named).difference(known)):
        likely = difflib.get_close_matches(label, known, n=1)
        step = f"Did you mean {likely[0]}?" if likely else "Correct it, or add it under `hosts`."
        text = f"{what} names '{label}', which is no host or tag, so it never applies there."
        yield Row(state=state, text=f"{text} {step}")


def check_data(folder: Path) -> Iterator[Row]:
    """Checks the data folder, and changes nothing: another labhand may be using it."""
    database = folder / "labhand.db"
    nearest = next(each for each in (folder, *folder.parents) if os.path.exists(each))
    closed = os.path.exists(database) and not os.access(database, os.R_OK | os.W_OK)
    if closed or not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        text = f"This account cannot keep its state in {database if closed else nearest}."
        yield Row(state="critical", text=f"{text} Give it to the account, or set `data_dir`.")
        return
    if damage := _damage(database):
        text = f"{database} is damaged ({damage}). Stop labhand, then restore it or move it away."
        yield Row(state="critical", text=text)
    free = shutil.disk_usage(nearest).free
    if free < LITTLE_ROOM:
        text = f"{folder} has only {size(free)} free. Make room, or set `data_dir`."
        yield Row(state="warning", text=text)
    else:
        yield Row(state="ok", text=f"{folder} can be written, with {size(free)} free.")


def _damage(database: Path) -> str:
    if not database.exists():
        return ""
    try:
        with closing(sqlite3.connect(database)) as connection:
            verdict = str(connection.execute("PRAGMA quick_check(1)").fetchone()[0])
    except sqlite3.DatabaseError as error:
        return str(error)
    return "" if verdict == "ok" else verdict
