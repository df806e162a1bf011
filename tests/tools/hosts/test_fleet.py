"""Hosts are listed, found by name or tag, and worked on side by side."""

import threading
import time

import pytest
from pydantic import TypeAdapter, ValidationError

from tests.support.waiting import wait_until
from tools.hosts.fleet import Fleet, UnknownTarget
from tools.hosts.host import HostError
from tools.hosts.settings import MAX_HOSTS, Hosts, SshSettings
from tools.hosts.throttle import POOL_SIZE

LAB = {"NAS": {"tags": "Storage"}, "web": None, "web-2": {"user": "ops"}, "box": {"local": True}}


def fleet_of(hosts):
    return Fleet(TypeAdapter(Hosts).validate_python(hosts), SshSettings(user="lab"))


def names(hosts):
    return " ".join(host.name for host in hosts)


@pytest.mark.parametrize(
    ("target", "found"),
    [
        (" nas ", "NAS"),
        ("STORAGE", "NAS"),
        ("All", "NAS web web-2 box"),
        ("web, nas,web", "NAS web"),
        ("localhost", "box"),
    ],
)
def test_a_target_selects_hosts(target, found):
    assert names(fleet_of(LAB).select(target)) == found


@pytest.mark.parametrize("target", ["nass", "", ",", "x" * 10_000])
def test_an_unknown_target_lists_the_choices(target):
    with pytest.raises(UnknownTarget, match="Hosts: NAS, web") as caught:
        fleet_of(LAB).select(target)
    assert caught.value.likely == (["NAS"] if target == "nass" else [])
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize(
    ("text", "found"),
    [("is nas's disk ok?", "NAS"), ("nasの状態", "NAS"), ("web-2.", "web-2"), ("all nasty", "")],
)
def test_hosts_are_mentioned_as_whole_words(text, found):
    assert names(fleet_of(LAB).mentioned(text)) == found


def test_a_host_overrides_the_defaults():
    assert [host.settings.user for host in fleet_of(LAB).select("web web-2")] == ["lab", "ops"]


def test_short_forms_are_accepted():
    hosts = fleet_of(["nas", {"pi": "192.0.2.7"}]).hosts
    assert [host.settings.address for host in hosts] == [None, "192.0.2.7"]
    assert [host.local for host in fleet_of(None).hosts] == [True]


@pytest.mark.parametrize(
    ("hosts", "said"),
    [
        (["nas", "NAS"], "twice"),
        (["all"], "every host"),
        (["my nas"], "one word"),
        ({"nas": "root@nas:22"}, "own keys"),
        ({"nas": "$(id)"}, "IP address"),
        ({"nas": {"local": True, "address": "nas"}}, "no address"),
        (list(range(MAX_HOSTS + 1)), "at most"),
    ],
)
def test_a_bad_list_is_explained(hosts, said):
    with pytest.raises(ValidationError, match=said):
        fleet_of(hosts)


def test_hung_hosts_delay_no_other():
    fleet, released = fleet_of([*range(POOL_SIZE + 5), "live"]), threading.Event()

    def work(host):
        if host.name != "live" and released.wait(30):
            raise HostError("timeout", "silent")
        return host.name

    results = fleet.each(fleet.hosts, work)
    assert next(results)[1] == "live"
    released.set()
    assert [error.kind for _, error in results] == ["timeout"] * (POOL_SIZE + 5)


def test_hosts_past_the_limit_wait_for_a_place(monkeypatch):
    monkeypatch.setattr("tools.hosts.throttle.FIRST_WAIT_SECONDS", 30)
    fleet, started, released = fleet_of(list(range(3 * POOL_SIZE))), [], threading.Event()

    def work(host):
        started.append(host)
        released.wait(30)

    results = fleet.each(fleet.hosts, work)
    wait_until(lambda: len(started) >= POOL_SIZE)
    time.sleep(0.1)
    assert len(started) == POOL_SIZE
    released.set()
    assert len(list(results)) == 3 * POOL_SIZE
