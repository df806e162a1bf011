import pytest

from bot.cards import as_text

HOSTS = [f"web{number}" for number in range(6)]


@pytest.fixture
def world(make_world):
    return make_world(HOSTS)


def switch(world, hosts, up):
    for name in hosts:
        world[name].up = up


def test_many_hosts_at_once_are_one_alert_and_one_recovery(world):
    switch(world, HOSTS[:4], False)
    world.sweep()
    switch(world, HOSTS[4:5], False)
    world.sweep(3)
    [alert] = world.posts
    assert (alert.title, alert.card.title) == ("4 hosts unreachable", "5 hosts unreachable")
    switch(world, HOSTS[:2], True)
    world.sweep(2)
    assert [row.state for row in alert.card.rows] == ["critical"] * 3 + ["ok"] * 2
    assert [row.text for row in alert.card.rows[2:4]] == [
        "unreachable. Timed out.",
        "back after 4 minutes",
    ]
    switch(world, HOSTS, True)
    world.sweep(2)
    assert world.titles[1:] == ["Resolved after 6 minutes: 5 hosts unreachable"]


def test_an_outage_that_begins_in_the_middle_of_a_sweep_is_still_one_alert(world):
    switch(world, HOSTS[:2], False)
    world.sweep()
    switch(world, HOSTS, False)
    world.sweep(2)
    assert world.titles == ["6 hosts unreachable"]


def test_blips_elsewhere_delay_an_alert_by_one_sweep_at_most(world):
    for blipping in ([], HOSTS[1:3], HOSTS[3:5]):
        switch(world, HOSTS, True)
        switch(world, [HOSTS[0], *blipping], False)
        world.sweep()
    assert world.titles == ["web0 unreachable"]


def test_a_later_failure_gets_its_own_alert(world):
    switch(world, HOSTS[:3], False)
    world.sweep(10)
    switch(world, HOSTS[3:4], False)
    world.sweep(2)
    assert world.titles == ["3 hosts unreachable", "web3 unreachable"]


def test_the_bots_own_outage_is_one_summary_and_leaves_other_alerts_open(world):
    world["web0"].disks["/"] = 92
    world.sweep(2)
    switch(world, HOSTS, False)
    world.slack_is_up = False
    world.sweep(3)
    world.slack_is_up = True
    switch(world, HOSTS[:3], True)
    world.sweep()
    switch(world, HOSTS, True)
    world.sweep(5)
    assert world.titles == ["web0: disk /", "labhand's own network was down for 3 minutes"]
    assert world.say("alerts").title == "1 open alert"


def test_hosts_that_stay_down_once_slack_is_back_are_really_down(world):
    switch(world, HOSTS, False)
    world.slack_is_up = False
    world.sweep(3)
    world.slack_is_up = True
    world.sweep(3)
    switch(world, HOSTS, True)
    world.sweep(2)
    assert [title.partition(" after")[0] for title in world.titles] == [
        "6 hosts unreachable",
        "Resolved",
    ]


def test_a_host_that_is_down_during_a_slack_outage_is_announced(world):
    world.slack_is_up = False
    switch(world, HOSTS[:1], False)
    world.sweep(2)
    assert world.titles == ["web0 unreachable"]


def test_a_large_group_stays_a_short_message(make_world):
    world = make_world([f"web{number}" for number in range(200)])
    for machine in world.machines.values():
        machine.disks["/"] = 92
    world.sweep(2)
    [alert] = world.posts
    assert len(alert.card.rows) == 21
    assert "And 180 more" in as_text(alert.card)
