"""A week in which clocks go back, with everything that an owner would be sent."""

from datetime import datetime

from tests.bot.world import BERLIN, moment

HOSTS = ["nas", "web1", "web2", "web3"]
EXPECTED = """\
Mon 10:40 nas: disk /srv
Tue 08:00 Daily digest: 4 hosts, 1 open alert
Tue 09:10   Now critical: nas: disk /srv
Wed 08:00 Daily digest: 4 hosts, 1 open alert
Wed 09:10   Still critical after 47 hours: nas: disk /srv
Wed 15:10 3 hosts unreachable
Wed 16:10   Resolved after 1 hour: 3 hosts unreachable
Thu 03:10 labhand's own network was down for 1 hour
Thu 08:00 Daily digest: 4 hosts, 1 open alert
Thu 12:10   Resolved after 3 days: nas: disk /srv
Fri 08:30 Daily digest: 4 hosts, no open alerts
Fri 14:00 web1: memory
Fri 18:10   Resolved after 6 hours: web1: memory
Sat 02:30 Scheduled
Sat 02:30   No open alerts
Sun 02:30 Scheduled
Sun 02:30   No open alerts
Sun 08:00 Daily digest: 4 hosts, no open alerts
Mon 08:00 Daily digest: 4 hosts, no open alerts
"""


def test_a_week_gives_exactly_the_expected_messages(make_world):
    world = make_world(
        HOSTS,
        start="2027-10-25 09:00",
        sweep={"every": "10m"},
        schedules=[{"cron": "30 2 * * 6,0", "run": "alerts"}],
        maintenance=[{"hosts": "nas", "cron": "0 22 * * fri", "lasts": "2h"}],
    )
    nas, webs = world["nas"], [world[name] for name in HOSTS[1:]]

    def at(day, time):
        world.run_until(f"2027-10-{day} {time}")

    def switch(machines, up):
        for machine in machines:
            machine.up = up

    def switched_off_until(day, time):
        world.now = moment(f"2027-10-{day} {time}")
        world.restart()

    nas.disks["/srv"] = 89
    at(25, "10:00")
    for percent in (89, 91, 89, 91, 92, 88, 91, 86, 91, 89):  # hovers at the limit
        nas.disks["/srv"] = percent
        world.sweep()
    webs[0].up = False  # one missed sweep
    world.sweep()
    webs[0].up = True
    at(26, "09:00")
    nas.disks["/srv"] = 96
    at(26, "20:00")
    world.restart()
    at(27, "10:00")
    world.click("Acknowledge", world.posts[0])
    at(27, "15:00")
    switch(webs, False)
    at(27, "15:30")
    world.restart()
    at(27, "16:00")
    switch(webs, True)
    at(28, "02:00")
    switch([nas, *webs], False)
    world.slack_is_up = False
    at(28, "03:00")
    switch([nas, *webs], True)
    world.slack_is_up = True
    at(28, "12:00")
    nas.disks["/srv"] = 60
    at(29, "07:00")
    switched_off_until(29, "08:30")  # still the digest's hour
    at(29, "12:00")
    world.say("mute webs 2h")
    webs[0].memory = webs[1].memory = 95
    at(29, "13:00")
    webs[1].memory = 40
    at(29, "18:00")
    webs[0].memory = 40
    at(29, "22:10")
    nas.up = False  # in its window
    at(29, "23:30")
    nas.up = True
    at(30, "07:00")
    switched_off_until(30, "11:00")  # too late for the digest
    world.run_until("2027-11-01 09:00")

    def line(post):
        indent = "  " if post.under else ""
        return f"{datetime.fromtimestamp(post.at, BERLIN):%a %H:%M} {indent}{post.title}\n"

    assert "".join(map(line, world.posts)) == EXPECTED
    assert sum(len(post.versions) - 1 for post in world.posts) <= 12
