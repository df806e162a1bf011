"""A fault in labhand's own reading of one thing costs that reading, and no other."""

from dataclasses import replace

import pytest

from tests.support.waiting import free_port
from tests.support.web import WebServer
from tests.tools.health.machine import problems
from tools.health import runner
from tools.health.checks import all_checks, network


def broken(*_):
    raise IndexError


@pytest.mark.parametrize("part", ["parse", "judge", "describe"])
def test_a_check_that_raises_is_unknown(machine, monkeypatch, part):
    if part == "parse":
        monkeypatch.setattr("tools.facts.boot._parse", broken)
    else:
        checks = [replace(c, **{part: broken}) if c.name == "reboot" else c for c in all_checks()]
        monkeypatch.setattr(runner, "all_checks", lambda: checks)
    machine.disks(("/dev/sda1", "/", "ext4", "rw", 990, 10))
    assert problems(machine.sweep()) == [("disk", "/", "critical"), ("reboot", "", "unknown")]


@pytest.mark.parametrize(
    "name", ["tools.facts.df.parse", "tools.health.checks.disks._judge_mounts"]
)
def test_the_basic_figures_are_unknown_and_the_rest_is_read(machine, monkeypatch, name):
    monkeypatch.setattr(name, broken)
    health = machine.sweep()
    assert ("disk", "", "unknown") in problems(health)
    assert not health.gone("disk", "/")
    assert "reboot" in health.reading.details


def test_a_port_check_that_raises_is_unknown(machine, monkeypatch):
    monkeypatch.setitem(network.CHECKERS, "tcp", broken)
    machine.configure(checks=[{"tcp": (address := f"127.0.0.1:{free_port()}")}])
    assert problems(machine.sweep()) == [("tcp", address, "unknown")]


def test_two_urls_that_differ_only_in_their_query_are_two_subjects_in_any_order(machine):
    server = WebServer(lambda each: each.reply({}, 503 if each.path.endswith("a") else 200))
    server.start()
    failing = []
    try:
        for order in ("ab", "ba"):
            machine.configure(checks=[{"http": f"{server.url}/up?of={name}"} for name in order])
            health = machine.sweep()
            assert len({each.subject for each in health.findings if each.check == "http"}) == 2
            failing += health.problems
    finally:
        server.stop()
    first, second = failing
    assert first.subject == second.subject
    assert first.message.endswith("(number 1 of `checks`)")
    assert second.message.endswith("(number 2 of `checks`)")
