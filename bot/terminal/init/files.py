"""The files that `init` writes: all of them whole, or none."""

import io
import json
import os
import re
import shutil
import signal
import tempfile
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from bot.terminal.init.hosts import Entries
from policies.redact import printable
from policies.yamlfile import SettingsError
from tools.card import Person
from tools.secret import SECRETS_FILE

_CONFIG = """\
# yaml-language-server: $schema={schema}
# Every key is optional. After an edit, run `labhand doctor` and restart labhand.

# The Ollama model that answers questions.
model: {model}

# labhand answers every message in these channels. Alerts go to the first.
slack:
  channels: {channels}

# Keys: address, port, user, key, tags, sudo, local, sometimes_off.
# What is left out comes from ~/.ssh/config.
hosts:
{hosts}
"""
_POLICY = """\
# yaml-language-server: $schema={schema}
# Your rules decide first, and the default policy judges the rest. Edits count at once.
# Try one with: labhand policy check "systemctl restart nginx"
extends: default

# Only these people can click Approve.
approvers:
  - {id}  # {name}

# allow: [zpool iostat]                       # runs at once
# approve: [/usr/local/bin/rotate-backups]    # runs after a click
# deny: [reboot]                              # never runs
"""


def config_text(model: str, channel: str | None, hosts: Entries) -> str:
    lines = (f"  {_inline(name)}: {_inline(_tidy(entry))}" for name, entry in hosts.items())
    return _CONFIG.format(
        schema=files("bot") / "schemas" / "labhand.schema.json",
        model=_inline(model),
        channels=_inline([channel] if channel else []),
        hosts="\n".join(lines),
    )


def policy_text(approver: Person) -> str:
    schema = files("bot") / "schemas" / "policy.schema.json"
    name = " ".join(printable(approver.name).split())
    return _POLICY.format(schema=schema, id=approver.id, name=name)


def secrets_text(earlier: str, variables: Mapping[str, str]) -> str:
    """The earlier file with these variables set, and its other lines kept."""
    replaced = re.compile(rf"\s*(?:export\s+)?(?:{'|'.join(variables)})\s*=", re.IGNORECASE)
    kept = [line for line in earlier.splitlines() if not replaced.match(line)]
    added = [
        f"{name}={value if re.fullmatch(r'[A-Za-z0-9_.:/@-]+', value) else json.dumps(value)}"
        for name, value in variables.items()
    ]
    return "\n".join([*kept, *added]) + "\n"


def check_place(path: Path) -> None:
    """Raises SettingsError if it cannot be written, before any answer could be lost."""
    if os.path.isdir(path) or path.name in ("policy.yaml", SECRETS_FILE):
        raise SettingsError(
            f"{path} cannot be the configuration. Name a file such as labhand.yaml."
        )
    nearest = next(each for each in path.parents if os.path.exists(each))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise SettingsError(
            f"This account cannot write in {nearest}. Choose another place with --config."
        )


def write_all(folder: Path, texts: Mapping[str, str]) -> None:
    """Writes each file, private from its first byte. One that it replaces stays as NAME.old."""
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".init-") as drafts:
            for name, text in texts.items():
                Path(drafts, name).touch(mode=0o600)
                Path(drafts, name).write_text(text, "utf-8")
                if (folder / name).exists():
                    Path(drafts, f"{name}.old").touch(mode=0o600)
                    shutil.copyfile(folder / name, Path(drafts, f"{name}.old"))
            for draft in list(Path(drafts).iterdir()):
                draft.replace(folder / draft.name)
    except OSError as error:
        raise SettingsError(f"Cannot write in {folder}: {error.strerror}.") from None
    finally:
        signal.signal(signal.SIGINT, on_interrupt)


def _tidy(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: int(value) if key == "port" else value for key, value in entry.items()}


def _inline(value: object) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.default_flow_style, yaml.width = True, 1_000_000
    yaml.dump({"key": value}, text)
    return text.getvalue().removeprefix("{key: ").removesuffix("}\n")
