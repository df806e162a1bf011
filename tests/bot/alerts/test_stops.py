"""What was running and no longer is."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards import as_text
from tests.bot.world import HOUR, World
from tools.facts.containers import Containers
from tools.facts.fact import Unreadable
from tools.facts.guests import Guests
from tools.facts.service import Service
from tools.subject import SYSTEMD, Runtime, Subject

BLOG = {"stack": "blog", "stack_options": ("-p", "blog", "-f", "/srv/my blog/compose.yaml")}


def container(name, up=True, **fields):
    state = ("running", "running") if up else ("stopped", "exited")
    fields = {"starts_itself": True, "seconds": 60, "id": name} | fields
    return Service(Subject("container", name, Runtime("docker")), *state, **fields)


def unit(name, phase="running", status="active", **fields):
    return Service(Subject("unit", name, SYSTEMD), phase, status, starts_itself=True, **fields)


def runs(world, *containers, sweeps=2, engine="up"):
    unread = None if engine == "up" else Unreadable("no daemon.", expected=engine == "down")
    world["nas"].details["container"] = Containers(list(containers), unread, {"docker": engine})
    world.sweep(sweeps)


def command_of(world, alert):
    return world.call_behind("Start", alert).arguments["command"]


def test_a_stop_is_a_warning_until_it_runs_again(world):
    runs(world, container("plex"))
    runs(world, container("plex", up=False))
    [alert] = world.posts
    assert (alert.title, alert.card.state) == ("nas: plex stopped", "warning")
    assert command_of(world, alert) == "docker start plex"
    assert world.say("status nas").title == "nas: 1 problem"
    runs(world, container("plex"))
    assert world.titles[1] == "Resolved after 2 minutes: nas: plex stopped"


def test_stops_seen_together_share_a_warning_and_a_button(world):
    apps = [container(f"app{n}", seconds=100 - n) for n in range(24)]
    world["nas"].details["unit"] = [unit("nginx.service", seconds=500)]
    runs(world, *apps, container("blog-db-1", aliases=("db",), **BLOG), container("lone"))
    world["nas"].details["unit"] = []
    stopped = [replace(each, phase="stopped", status="exited") for each in apps]
    runs(world, *stopped[:5], *apps[5:], sweeps=1)
    runs(world, *stopped)
    [alert] = world.posts
    assert alert.title == "nas: 27 services stopped"
    assert command_of(world, alert).split(" && ") == [
        "systemctl start nginx.service",
        f"docker start {' '.join(each.name for each in apps)}",
        "docker compose -p blog -f '/srv/my blog/compose.yaml' up -d db",
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([container("job", starts_itself=False)], []),
        ([container("once", lifetime="job", seconds=9 * HOUR)], []),
        ([container("old", up=False)], [container("old", up=False)]),
        ([container("old", up=False)], []),
        ([container("plex", run="1")], [container("plex", run="2", id="new")]),
        ([container("plex")], [container("renamed", id="plex")]),
        (
            [container("blog_db_1", aliases=("db",), **BLOG)],
            [container("blog-db-1", aliases=("db",), **BLOG)],
        ),
    ],
    ids=["young", "--rm", "stopped", "pruned", "recreated", "renamed", "made anew"],
)
def test_what_is_no_news(world, before, after):
    runs(world, *before)
    runs(world, *after, sweeps=4)
    assert world.titles == []


def test_an_hour_of_uptime_shows_that_it_is_meant_to_run(world):
    def guest(status):
        subject = Subject("guest", "100", Runtime("qm", root=True))
        return Guests([Service(subject, status, status, aliases=("router",))])

    world["nas"].details["guest"] = guest("running")
    runs(world, container("plex", starts_itself=False, seconds=HOUR), sweeps=61)
    world["nas"].details["guest"] = guest("stopped")
    runs(world, container("plex", up=False, starts_itself=False))
    assert command_of(world, world.posts[0]) == "docker start plex && qm start 100"


def test_a_stop_while_labhand_was_down_is_noticed(world):
    runs(world, container("plex"))
    world.restart()
    runs(world)
    [alert] = world.posts
    assert alert.card.text == "Container plex has been removed"
    assert "Start" not in alert.buttons


def test_that_was_me_quiets_it_until_it_runs_again(world):
    runs(world, container("plex"))
    runs(world, container("plex", up=False))
    [alert] = world.posts
    world.click("That was me", alert)
    assert (alert.card.title, alert.buttons) == ("On purpose: nas: plex stopped", {})
    assert world.say("status nas").state == "ok"
    world.restart()
    world.sweep(5)
    assert len(world.posts) == 2
    runs(world, container("plex"))
    runs(world, container("plex", up=False))
    assert world.titles[2:] == ["nas: plex stopped"]


def test_a_nightly_stop_is_quiet_at_its_hour_unless_it_lasts(make_world):
    world = make_world(start="2027-01-04 02:40", sweep={"every": "10m"}, digest="off")

    def night(day, back):
        runs(world, container("db"), sweeps=0)
        world.run_until(f"2027-01-{day} 03:00")
        runs(world, container("db", up=False), sweeps=0)
        world.run_until(f"2027-01-{day} {back}")
        runs(world, container("db"))

    night("04", "03:30")
    alert = world.posts[0]
    world.click("That was me", alert)
    world.click("Always at this hour", world.posts[-1])
    assert "nas: db stopped muted each day from 02:30 to 04:30" in as_text(world.say("alerts"))
    count = len(world.posts)
    night("05", "04:10")
    assert len(world.posts) == count
    night("06", "05:00")
    assert world.posts[count].title == "nas: db stopped"
    assert world.say("unmute", under=alert.key).title == "Unmuted nas: db stopped"


def test_a_grant_to_repair_a_crash_does_not_restart_what_was_stopped(make_world):
    grant = {"problem": "container", "fix": "restart plex", "hosts": ["nas"]}
    world = make_world(policy={"repairs": [grant]})
    runs(world, container("plex"))
    runs(world, container("plex", up=False), sweeps=4)
    assert world.titles == ["nas: plex stopped"]


def test_a_crash_is_not_also_a_stop_and_a_stop_does_not_resolve_it(world):
    runs(world, container("plex"))
    runs(world, replace(container("plex", up=False), phase="failed", exit_status=3), sweeps=3)
    assert world.titles == ["nas: container plex"]
    runs(world, container("plex", up=False), sweeps=3)
    assert world.titles == ["nas: container plex", "nas: plex stopped"]


def test_nothing_is_missed_while_the_host_boots(world):
    runs(world, container("plex"))
    world["nas"].details["unit"] = [unit("multi-user.target", "starting", "inactive")]
    runs(world, engine="down", sweeps=5)
    assert world.titles == []
    world["nas"].details["unit"] = []
    runs(world, container("plex", up=False))
    assert world.titles == ["nas: plex stopped"]


@pytest.mark.parametrize(
    ("engine", "units", "text"),
    [
        ("down", [], "Docker has stopped, and took along 2 containers: db, plex"),
        ("down", [unit("docker.service", "failed", "failed")], "has failed, and took along 2"),
        ("unread", [], "no daemon. Last seen running were 2 containers: db, plex"),
    ],
)
def test_an_engine_that_is_down_is_one_alert_that_counts_what_it_took(world, engine, units, text):
    runs(world, container("plex"), container("db"))
    world["nas"].details["unit"] = units
    runs(world, engine=engine, sweeps=6)
    [alert] = world.posts
    assert text in alert.card.text
    world["nas"].details["unit"] = []
    runs(world, container("plex"), container("db"))
    assert world.titles[1:] == [f"Resolved after 6 minutes: {alert.title}"]


def test_a_docker_that_was_stopped_on_purpose_is_a_note(world):
    runs(world, container("plex"))
    runs(world, engine="down", sweeps=3)
    world.click("That was me", world.posts[0])
    world.sweep(5)
    assert world.say("status nas").title == "nas: no problems in what could be read"
    runs(world, container("plex", up=False))
    assert len(world.posts) == 2
    runs(world, engine="down", sweeps=3)
    assert world.posts[2].card.text == "Docker has stopped"


@pytest.mark.parametrize("ignored", ["stopped", "plex", {"check": "container", "subject": "pl*"}])
def test_it_can_be_ignored(make_world, ignored):
    world = make_world(ignore=[ignored])
    runs(world, container("plex"))
    runs(world, sweeps=3)
    assert world.titles == []


@settings(max_examples=10)
@given(st.lists(st.sampled_from(["up", "stopped", "removed", "down", "restart"]), max_size=6))
def test_whatever_came_before_an_open_alert_says_that_it_is_not_running(tmp_path_factory, steps):
    world, state = World(tmp_path_factory.mktemp("world")), "up"
    for step in ["up", *steps]:
        if step == "restart":
            world.restart()
            continue
        state = step
        found = [container("plex", up=step == "up")] * (step in ("up", "stopped"))
        # A problem that keeps coming back must stay away for longer.
        runs(world, *found, engine="down" if step == "down" else "up", sweeps=16)
    is_quiet = world.say("alerts").title == "No open alerts"
    world.close()
    assert is_quiet == (state == "up")
