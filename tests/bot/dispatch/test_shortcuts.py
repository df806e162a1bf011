from dataclasses import fields
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.dispatch.shortcut_syntax import Shortcut, Shortcuts
from bot.dispatch.shortcuts import BuiltinShortcuts
from policies.yamlfile import SettingsError
from tools.hosts.fleet import Fleet
from tools.hosts.settings import HostSettings, SshSettings

FLEET = Fleet({"nas": HostSettings(tags=["storage"]), "web1": HostSettings()}, SshSettings())
BUILTIN = BuiltinShortcuts(*(Mock() for _ in fields(BuiltinShortcuts))).all()
SHORTCUTS = Shortcuts(BUILTIN, [], FLEET)


def match(text):
    found = SHORTCUTS.find(text)
    return found and (found[0].name, found[1])


@pytest.mark.parametrize(
    ("text", "name", "values"),
    [
        ("status", "status", {}),
        ("  Status   NAS?", "status", {"target": "NAS"}),
        ("`status mars`", "status", {"target": "mars"}),
        ("restart Plex on storage.", "restart", {"name": "Plex", "host": "storage"}),
        ("restart plex on web", "restart", {"name": "plex", "host": "web"}),
        ("CLEAN Journal ON all", "clean", {"choice": "journal", "host": "all"}),
        ("space nas /var/lib", "space", {"host": "nas", "path": "/var/lib"}),
        (
            "ssh nas `grep -c  . /etc/hosts`",
            "ssh",
            {"host": "nas", "command": "grep -c  . /etc/hosts"},
        ),
    ],
)
def test_an_exact_short_command_is_a_shortcut(text, name, values):
    assert match(text) == (name, values)


@pytest.mark.parametrize(
    "text",
    [
        "clean up",
        "status of the nas",
        "don't clean nas",
        "stop plex on nas",
        "help me with nas",
        "restart plex on nas tomorrow",
        "space on nas",
        "space nas please",
    ],
)
def test_anything_else_is_left_to_the_model(text):
    assert match(text) is None


@given(st.text())
def test_a_shortcut_is_only_ever_found_by_its_first_word(text):
    found = match(text)
    assert not found or text.strip().strip("`").lower().split()[0].startswith(found[0])


def test_help_shows_the_owners_own_host():
    labels = [row.label for row in SHORTCUTS.help_card().rows]
    assert {"status nas", "restart nginx on nas", "ssh nas df -h"} <= set(labels)


@pytest.mark.parametrize("name", ["status", "mute", "help"])
def test_a_runbook_cannot_take_a_shortcuts_name(name):
    with pytest.raises(SettingsError, match=f"The runbook {name} has a shortcut's name"):
        Shortcuts(BUILTIN, [Shortcut(f"{name} on HOST", "", print)], FLEET)
