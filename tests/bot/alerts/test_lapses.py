"""Readings that used to work, and things that used to be there."""

import pytest

from tools.facts.fact import Unreadable
from tools.facts.raid import Array
from tools.facts.smart import Drive
from tools.facts.zfs import Pool

POOL = Pool("tank", "ONLINE")


def reads(world, sweeps=2, **details):
    world["nas"].details |= details
    world.sweep(sweeps)


@pytest.mark.parametrize("expected", [False, True])
def test_a_reading_that_stays_unknown_is_an_alert_after_three_sweeps(world, expected):
    reads(world, zfs=[POOL])
    world.restart()
    reads(world, zfs=Unreadable("zpool failed.", expected=expected))
    assert world.titles == []
    world.sweep()
    [alert] = world.posts
    assert alert.title == "nas: no reading of zfs"
    assert alert.card.text == "ZFS pools could not be read: zpool failed."
    reads(world, zfs=[POOL])
    assert world.titles[1] == "Resolved after 3 minutes: nas: no reading of zfs"


def test_one_that_never_worked_is_not(world):
    reads(world, zfs=Unreadable("zpool failed."), sweeps=5)
    assert world.titles == []


def test_one_drive_can_lapse_and_a_sleeping_one_has_not(world):
    reads(world, smart=[Drive("/dev/sda", "passed"), Drive("/dev/sdb", "passed")])
    closed = [Drive(f"/dev/sd{each}", "unreadable", "closed", expected=True) for each in "bc"]
    reads(world, smart=[Drive("/dev/sda", "asleep"), *closed], sweeps=4)
    assert world.titles == ["nas: no reading of smart /dev/sdb"]


def test_a_program_that_is_removed_is_news_until_that_was_me(world):
    reads(world, smart=[Drive("/dev/sda", "passed")])
    reads(world, smart=None, sweeps=3)
    [alert] = world.posts
    assert "the host no longer offers it" in alert.card.text
    world.click("That was me", alert)
    world.sweep(5)
    assert (len(world.posts), world.say("status nas").title) == (2, "nas: healthy")


def test_ignoring_a_lapsed_reading_does_not_resolve_it(world):
    reads(world, zfs=[POOL])
    reads(world, zfs=Unreadable("zpool failed."), sweeps=3)
    world.config["ignore"] = ["zfs"]
    world.restart()
    world.sweep(3)
    assert [post.card.title for post in world.posts] == [
        "No longer watched: nas: no reading of zfs"
    ]


def test_a_degraded_pool_that_vanishes_stays_open_as_gone(world):
    reads(world, zfs=[Pool("tank", "DEGRADED")])
    reads(world, zfs=None, sweeps=12)
    [alert] = world.posts
    assert alert.card.state == "critical"
    assert alert.card.text == "Pool tank is gone: it is no longer imported"
    assert world.say("status nas").state == "critical"
    world.click("That was me", alert)
    world.sweep(3)
    assert world.say("status nas").state == "ok"
    reads(world, zfs=[POOL])
    reads(world, zfs=None)
    assert world.titles[-1] == "nas: ZFS pool tank"


def test_one_array_of_two_is_missed_unless_it_is_sometimes_off(make_world):
    world = make_world(sometimes_off=["md2"])
    arrays = [Array(f"md{n}", True, 2, 2, []) for n in range(3)]
    reads(world, raid=arrays)
    reads(world, raid=arrays[:1])
    assert world.titles == ["nas: RAID array md1"]
