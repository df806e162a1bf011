import re

import pytest

from tests.support.recordings import FACTS
from tools.command import aliases
from tools.facts.fact import Fact


@pytest.fixture
def guarded(make_rig):
    rig = make_rig({"deny": ["stop db", "stop nginx"]})
    rig.replay("names/aliases")
    return rig


def test_a_denied_thing_is_not_stopped_under_a_name_that_only_the_host_knows(guarded):
    short_id = re.search(r" ([0-9a-f]{8})$", (FACTS / "names/aliases.yaml").read_text(), re.M)[1]
    for command, known_as in {
        "systemctl stop web": "web is nginx.service",
        "docker stop postgres": "postgres is db",
        f"docker stop {short_id}": f"{short_id} is db",
    }.items():
        assert known_as in guarded.run(command).summary
    assert not [call for call in guarded.calls("") if " stop " in call]


def test_its_neighbour_is_stopped(guarded):
    assert "cache has exited" in guarded.run("docker stop cache").summary


def test_a_name_that_cannot_be_looked_up_in_time_is_not_stopped(guarded, monkeypatch):
    monkeypatch.setattr(aliases, "named_units", lambda *_: Fact([], "sleep 20", list, seconds=0.3))
    assert "could not check what web is: no answer" in guarded.run("systemctl stop web").summary
    assert not [call for call in guarded.calls("") if " stop " in call]


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("pct stop 105", 0, "105 is db"),
        ("pct stop 105", 2, "could not check what 105 is"),
        ("systemctl stop pve-container@105", 0, "105 is db"),
    ],
)
def test_a_denied_guest_is_not_stopped_by_its_number(make_rig, command, status, said):
    """Written, in the format of Proxmox's PVE/CLI/pct.pm."""
    rig = make_rig({"deny": ["stop db"]})
    rig.program("pct", f"echo '105 running db'; exit {status}")
    assert said in rig.run(command).summary
    assert not [call for call in rig.calls("") if " stop " in call]
