"""Schedules and self-repair, with a real program on this machine as the work."""

from dataclasses import replace

import pytest

from bot.cards import as_text
from tests.bot.world import DAY
from tests.support.programs import write_program


class Program:
    def __init__(self, folder):
        self.path, self._record = folder / "mend", folder / "mend.runs"
        write_program(self.path, 'echo ran >>"$0.runs"')
        self._record.touch()

    @property
    def runs(self):
        return len(self._record.read_text().split())


@pytest.fixture
def mend(tmp_path):
    return Program(tmp_path)


@pytest.fixture
def failing(make_world, mend):
    def make(decision="approve", **grant):
        grant = {"problem": "memory", "fix": f"ssh HOST {mend.path}", "hosts": "box", **grant}
        policy = {decision: [str(mend.path)], "repairs": [grant]}
        world = make_world(["box", "nas"], policy=policy, digest="off")
        world["box"].memory = 95
        return world

    return make


def cards_waiting(world):
    return [post for post in world.posts if "Approve" in post.buttons]


def test_a_schedule_asks_for_approval_and_does_not_pile_up_cards(make_world, mend):
    schedule = {"cron": "*/5 * * * *", "run": f"ssh box {mend.path}"}
    world = make_world(["box"], policy={"approve": [str(mend.path)]}, schedules=schedule)
    world.sweep(18)
    [card] = cards_waiting(world)
    assert (mend.runs, world.titles.count("Scheduled")) == (0, 1)
    assert "approval" in world.posts[0].card.footer
    world.click("Approve", card)
    world.sweep(3)
    assert (mend.runs, len(cards_waiting(world))) == (1, 1)


def test_a_restart_does_not_repeat_a_schedule(make_world, mend):
    schedule = {"cron": "2 9 * * *", "run": f"ssh box {mend.path}"}
    world = make_world(["box"], policy={"allow": [str(mend.path)]}, schedules=schedule)
    for _ in range(5):
        world.sweep()
        world.restart()
    assert mend.runs == 1


def test_a_granted_repair_is_announced_run_and_audited(failing, mend):
    world = failing()
    world.sweep(2)
    alert, start, _result = world.posts
    assert mend.runs == 1
    assert (start.title, start.under) == (f"Self-repair: ssh box {mend.path}", alert.key)
    for event in ("approved", "start", "result"):
        assert [entry.user for entry in world.audited(event)] == ["self-repair"]


@pytest.mark.parametrize("decision", ["approve", "allow"])
def test_past_its_cap_it_stops_and_asks_even_after_a_restart(failing, mend, decision):
    world = failing(decision)
    for _ in range(4):
        world.sweep(8)
        world.restart()
    assert mend.runs == 2
    assert world.titles.count("Self-repair has stopped: box: memory") == 1
    [card] = cards_waiting(world)
    world.click("Approve", card)
    assert mend.runs == 3


def test_the_cap_counts_across_incidents_and_lapses_after_a_day(failing, mend):
    world = failing(per_day=1)

    def fail_and_recover():
        for memory in (95, 20):
            world["box"].memory = memory
            world.sweep(2)

    fail_and_recover()
    fail_and_recover()
    assert mend.runs == 1
    world.now += DAY
    fail_and_recover()
    assert mend.runs == 2


def test_a_deny_binds_a_repair(failing, mend):
    world = failing("deny")
    world.sweep(20)
    assert mend.runs == 0
    assert world.titles.count("Denied by the policy") == 1


@pytest.mark.parametrize("grant", [{"problem": "disk"}, {"hosts": "nas"}, {"subject": "other"}])
def test_a_grant_covers_only_its_own_problem(failing, mend, grant):
    world = failing(**grant)
    world.sweep(3)
    assert (mend.runs, world.titles) == (0, ["box: memory"])


def test_a_muted_host_is_not_repaired(failing, mend):
    world = failing()
    world.say("mute box")
    world.sweep(3)
    assert mend.runs == 0


@pytest.mark.parametrize("fix", ["please mend it", "ssh all {}", "ssh nas {}"])
def test_a_fix_that_is_no_shortcut_for_that_host_is_refused_once(failing, mend, fix):
    world = failing(fix=fix.format(mend.path))
    world.sweep(10)
    [refusal] = [post for post in world.posts if post.under]
    assert "is not a shortcut that acts on box" in as_text(refusal.card)
    assert mend.runs == 0


@pytest.mark.parametrize(
    ("grant", "explanation"),
    [
        ({"problem": "memroy"}, "'memroy' is no check"),
        ({"fix": "restrat plex"}, "'restrat plex' is not a shortcut"),
    ],
)
def test_a_misspelt_grant_is_reported_once_before_it_is_needed(failing, grant, explanation):
    world = failing(**grant)
    world["box"].memory = 20
    for _ in range(2):
        world.sweep(2)
        world.restart()
    [warning] = world.posts
    assert explanation in as_text(warning.card)


def test_a_grant_for_no_host_is_a_mistake_unless_hosts_are_discovered(failing):
    bot = failing(hosts="bx").bot
    [grant] = bot.policy.current().repairs
    grants = bot.repairs.grants
    assert list(grants.mistakes(grant)) == ["No host has the name or tag bx."]
    assert not list(replace(grants, discovers_hosts=True).mistakes(grant))


def test_a_repair_is_judged_once(failing):
    world = failing()
    world.sweep(2)
    assert [entry.user for entry in world.audited("verdict")] == ["self-repair"]


def test_a_grant_does_not_cover_a_runbook_that_acts_on_another_host(make_world, mend):
    runbook = {"description": "Mend", "host": "box", "commands": [str(mend.path)]}
    grant = {"problem": "memory", "fix": "mend", "hosts": "nas"}
    policy = {"approve": [str(mend.path)], "repairs": [grant]}
    world = make_world(["box", "nas"], policy=policy, runbooks={"mend": runbook})
    world["nas"].memory = 95
    world.sweep(2)
    assert "is not confined to nas" in world.posts[-1].card.text
    assert (mend.runs, world.audited("approved")) == (0, [])
