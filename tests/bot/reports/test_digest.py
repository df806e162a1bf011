from bot.cards import as_text
from tools.facts.updates import Updates


def test_the_digest_says_what_is_open_what_changed_and_what_is_coming(make_world):
    window = {"hosts": "web", "cron": "0 22 * * *", "lasts": "1h"}
    world = make_world(["nas", "web"], sweep={"every": "3h"}, digest="off", maintenance=window)
    world["web"].details["updates"] = Updates(12, 0)
    for step in range(48):
        world["nas"].disks["/"] = 20 + step / 2
        world["web"].up = step not in (42, 43)
        world["nas"].memory = 93 if step > 44 else 30
        world.sweep()
    assert as_text(world.say("digest")).splitlines() == [
        "Daily digest: 2 hosts, 1 open alert",
        "Open",
        f"⚠ nas {world.posts[-1].card.text} · since 00:00",
        "Changed in the last 24 hours",
        "✓ web unreachable · 6 hours · over at Sat 9 Jan 21:00",
        "nas / went from 40% to 44%",
        "Coming",
        "nas / full in about 14 days",
        "web 12 updates pending",
        "web maintenance window at 22:00",
    ]
    assert not [title for title in world.titles if "update" in title]


def test_a_first_start_in_the_digests_hour_posts_nothing(make_world):
    world = make_world(start="2027-01-04 08:10")
    world.sweep(2)
    assert not world.posts


def test_a_clock_that_was_years_ahead_does_not_end_the_digests(make_world):
    world = make_world(start="2027-01-04 06:28", digest="6:30")
    true_time = world.now
    world.now += 10 * 365 * 86400
    world.bot.schedules.tick()
    world.now = true_time
    world.sweep(5)
    assert world.titles == ["Daily digest: 1 host, no open alerts"]


def test_a_quiet_day_is_two_lines(make_world):
    world = make_world(start="2027-01-04 06:28", digest="6:30")
    world.sweep(5)
    assert [as_text(post.card) for post in world.posts] == [
        "Daily digest: 1 host, no open alerts\nNothing changed, and nothing is coming up."
    ]


def test_the_home_tab_shows_the_fleet_the_alerts_and_the_approvals(make_world):
    world = make_world(["box", "nas"], policy={"approve": ["true"]})
    assert world.bot.overview.home().title == "No sweep has finished yet"
    world["nas"].memory = 93
    world.sweep(2)
    world.say("ssh box true")
    home = as_text(world.bot.overview.home())
    assert "2 hosts" in home
    assert "since 09:00" in home
    assert home.count(world.posts[0].card.text) == 1
    assert "true on box · asked by owner" in home


def test_what_came_back_or_hit_many_hosts_is_one_row(make_world):
    world = make_world(["nas", "web", "pi"], digest="off")
    for memory in (95, 20, 95, 20):
        world["nas"].memory = memory
        world.sweep(2)
    for slack_is_up in (True, False):
        for up in (False, True):
            world.slack_is_up = slack_is_up or up
            for machine in world.machines.values():
                machine.up = up
            world.sweep(3)
    assert as_text(world.say("digest")).splitlines()[2:] == [
        "✓ nas: memory · 2 times, 4 minutes in all · over at 09:06",
        "✓ 3 hosts unreachable · 3 minutes · over at 09:11",
        "✓ labhand's own network was down · over at 09:17",
    ]


def test_a_disk_is_given_at_the_level_that_it_has_now(make_world):
    world = make_world(digest="off", sweep={"every": "10m"})
    for level, until in ((60, "10:00"), (93, "10:20"), (60, "10:50")):
        world["nas"].disks["/"] = level
        world.run_until(f"2027-01-04 {until}")
    assert "went from" not in as_text(world.say("digest"))
