"""Whatever the sweeps see, an incident keeps to its rules."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.alerts.incident import advance, suspect
from tests.bot.world import World
from tools.health.findings import Finding

FINDINGS = {
    "warning": Finding("disk", "/", "warning", "full"),
    "critical": Finding("disk", "/", "critical", "fuller"),
    "easing": Finding("disk", "/", "ok", "close", cleared=False),
    "clear": Finding("disk", "/", "ok", "well"),
    "unknown": Finding("disk", "/", "unknown", "unread"),
    "absent": None,
    "gone": None,
}
BAD = {"warning", "critical"}


@settings(max_examples=300)
@given(st.lists(st.sampled_from(list(FINDINGS)), max_size=30))
def test_two_in_a_row_open_it_and_only_two_in_a_row_end_it(sights):
    incident, is_open = None, False
    for now, (before, observed) in enumerate(zip([None, *sights], sights, strict=False)):
        if not incident and observed in BAD:
            incident = suspect("nas", FINDINGS[observed], now)
        if incident:
            incident = advance(incident, FINDINGS[observed], now, gone=observed == "gone")
        ends = is_open and before == observed and observed in ("clear", "gone")
        is_open = (is_open or {before, observed} <= BAD) and not ends
        assert ends == bool(incident and incident.ended_at is not None)
        if ends:
            assert incident.is_resolved == (observed == "clear")
            assert incident.since < incident.ended_at == now - 1
            incident = None
        assert is_open == bool(incident and incident.confirmed)


STEPS = st.sampled_from([50, 50, 88, 92, 92, 97, None, "restart", "mute nas 3m", "unmute"])


@settings(max_examples=15)
@given(st.lists(st.tuples(STEPS, st.integers(1, 3)), max_size=12))
def test_every_alert_is_announced_once_and_resolved_once(tmp_path_factory, steps):
    world = World(tmp_path_factory.mktemp("world"), ignore=["mount"])
    for step, sweeps in [*steps, ("unmute", 0), (50, 15)]:
        if step == "restart":
            world.restart()
        elif isinstance(step, str):
            world.say(step)
        else:
            world["nas"].disks["/"] = step
        world.sweep(sweeps)
    world.close()
    threads = [post.under or post.key for post in world.posts]
    assert threads == sorted(threads, key=threads.index), "two alerts were open at once"
    for key in set(threads):
        words = [post.title.split()[0] for post in world.posts if post.under == key]
        assert words[-1] == "Resolved"
        assert [word for word in words[:-1] if word != "Still"] in ([], ["Now"])
    woken = [title for title in world.titles if title.startswith("Still open after its mute")]
    assert len(woken) <= sum(step == "mute nas 3m" for step, _ in steps)
