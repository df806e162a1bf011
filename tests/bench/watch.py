"""A year of samples for 50 hosts, and the forecast's record on shapes that it was not tuned to."""

import random
import statistics
import tempfile
import time
from pathlib import Path

from bot.reports.samples import CPU, MEMORY, TIERS, Samples
from bot.slack.chart import draw
from tests.bench.figures import Figure
from tests.bot.reports.series import HELD_OUT, TUNED, simulate
from tests.bot.world import World

HOSTS = [f"host{number}" for number in range(50)]
MOUNTS = ("/", "/boot/efi", "/var/lib/docker", "/home", "/mnt/media", "/mnt/backup")
FRESH_SEEDS = range(1000, 1015)


def run():
    with tempfile.TemporaryDirectory() as folder:
        world = World(Path(folder), HOSTS)
        try:
            figures = _a_year(world)
        finally:
            world.close()
    return figures + _forecast("tuned shapes", TUNED) + _forecast("held-out shapes", HELD_OUT)


def _a_year(world):
    _fill(world)
    world.sweep()
    store = world.bot.store
    store.scrub()
    chart = world.say("graph host7 400d").chart
    return [
        Figure("Store, 50 hosts of 6 disks, 400 days", store.path.stat().st_size / 1e6, "MB", 200),
        Figure("`graph` of a day", _seconds(lambda: world.say("graph host7"))),
        Figure("`graph` of 400 days", _seconds(lambda: world.say("graph host7 400d"))),
        Figure("Drawing that picture", _seconds(lambda: draw(chart))),
        Figure("Digest of 50 hosts", _seconds(lambda: world.say("digest"))),
        Figure("Judging and storing a sweep of 50 hosts", _seconds(world.sweep)),
    ]


def _fill(world):
    """Adds only the samples that thinning would have left, in the order of their times."""
    rng, samples = random.Random(1), Samples(world.bot.store)
    times = {
        at - at % step
        for step, kept in ((max(tier.step, 60), tier.kept) for tier in TIERS)
        for at in range(int(world.now) - kept + step, int(world.now), step)
    }
    for at in sorted(times):
        with world.bot.store.transaction():
            for host in HOSTS:
                percents = {label: rng.uniform(39, 41) for label in (CPU, MEMORY, *MOUNTS)}
                samples.add(host, at + rng.random(), percents)


def _seconds(work):
    def once():
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return statistics.median(once() for _ in range(5))


def _forecast(name, shapes):
    def months(kind):
        return [simulate(shape, seed) for shape in shapes[kind] for seed in FRESH_SEEDS]

    filled = [month for month in months("fills") if month.full_on is not None]
    hits = [month.days_ahead for month in filled if month.is_hit]
    steady = months("stays")
    alarms = sum(month.warned_on is not None for month in steady)
    return [
        Figure(f"Forecast, {name}: warned 1 to 14 days ahead", len(hits), f"of {len(filled)}"),
        Figure(f"Forecast, {name}: median notice", statistics.median(hits), "days"),
        Figure(f"Forecast, {name}: false alarms", alarms, f"of {len(steady)} months"),
    ]
