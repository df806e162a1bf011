"""A fault in labhand's own reading of one thing costs that reading, and no other."""

import dataclasses

import pytest

from tests.support.waiting import free_port
from tests.support.web import WebServer
from tests.tools.health.machine import problems
from tools.health import details, network
from tools.health.kind import all_kinds


def broken(*_):
    raise IndexError


@pytest.mark.parametrize("part", ["parse", "check", "describe"])
def test_a_kind_that_raises_is_unknown(machine, monkeypatch, part):
    kinds = [
        dataclasses.replace(kind, **{part: broken}) if kind.name == "reboot" else kind
        for kind in all_kinds()
    ]
    monkeypatch.setattr(details, "all_kinds", lambda: kinds)
    machine.disks(("/dev/sda1", "/", "ext4", "rw", 990, 10))
    assert problems(machine.sweep()) == [("disk", "/", "critical"), ("reboot", "", "unknown")]


@pytest.mark.parametrize("name", ["tools.health.df.parse", "tools.health.disk_checks.check"])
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


@pytest.mark.parametrize(("failing", "suffix"), [("a", ""), ("b", " (2)")])
def test_two_urls_that_differ_only_in_their_query_are_two_subjects(machine, failing, suffix):
    server = WebServer(lambda each: each.reply({}, 503 if each.path.endswith(failing) else 200))
    server.start()
    try:
        machine.configure(checks=[{"http": f"{server.url}/up?of={name}"} for name in "ab"])
        health = machine.sweep()
    finally:
        server.stop()
    assert problems(health) == [("http", f"{server.url}/up{suffix}", "critical")]
    assert len({each.subject for each in health.findings if each.check == "http"}) == 2
