"""Simulated months of hourly disk levels, and what the forecast makes of them.

A shape gives the level on a day. The forecast was tuned with those in TUNED, and never with
those in HELD_OUT.
"""

import itertools
import math
import random
from dataclasses import dataclass

from bot.reports.forecast import WARN_DAYS, forecast

HOURS = 30 * 24


def ramp(day, start, length):
    return min(1, max(0, (day - start) / length))


def nightly(rng, height):
    start, stays = rng.random(), rng.uniform(0.05, 0.7)
    return lambda day: height * ((day - start) % 1 < stays)


def walk(steps):
    totals = [0, *itertools.accumulate(steps)]
    return lambda day: totals[round(day * 24)]


def steady(rng):
    base, full_on = rng.uniform(20, 80), rng.uniform(14, 29)
    return lambda day: base + (100 - base) * day / full_on


def steady_under_backups(rng):
    height, growth = rng.uniform(3, 15), steady(rng)
    backup = nightly(rng, height)
    return lambda day: growth(day) - height + backup(day)


def runaway_log(rng):
    base, start, lasts = rng.uniform(20, 70), rng.uniform(8, 18), rng.uniform(3, 10)
    return lambda day: base + (100 - base) * max(0, day - start) / lasts


def nightly_backups(rng):
    base, backup = rng.uniform(40, 70), nightly(rng, rng.uniform(5, 19))
    return lambda day: base + backup(day)


def one_large_copy(rng):
    base, start, lasts = rng.uniform(20, 50), rng.uniform(1, 28), rng.uniform(0.02, 0.5)
    height = rng.uniform(15, 88 - base)
    return lambda day: base + height * ramp(day, start, lasts)


def slow_growth(rng):
    base, rate = rng.uniform(40, 75), rng.uniform(0.05, 0.4)
    return lambda day: base + rate * day


def weekly_pruning(rng):
    base, rate, shift = rng.uniform(35, 60), rng.uniform(1, 4), rng.uniform(0, 7)
    return lambda day: base + rate * int((day + shift) % 7)


def office_hours(rng):
    base, full_on, shift = rng.uniform(30, 70), rng.uniform(16, 27), rng.randrange(7)
    rate = (100 - base) / full_on * 7 / 5 / 8
    busy = (9 <= hour % 24 < 17 and (hour // 24 + shift) % 7 < 5 for hour in range(HOURS))
    grown = walk(rate * each for each in busy)
    return lambda day: base + grown(day)


def random_downloads(rng):
    base, mean = rng.uniform(45, 70), rng.uniform(0.8, 1.4)
    grown = walk(rng.expovariate(1 / mean) * (rng.random() < 0.1) for _ in range(HOURS))
    return lambda day: base + grown(day)


def accelerating(rng):
    base, full_on = rng.uniform(20, 70), rng.uniform(18, 29)
    return lambda day: base + (100 - base) * (day / full_on) ** 2.5


def refilling_after_a_cleanup(rng):
    cleaned, rate, drop = rng.uniform(2, 5), rng.uniform(1.8, 2.3), rng.uniform(15, 22)
    return lambda day: 72 + rate * day - drop * (day > cleaned)


def copy_among_backups(rng):
    copy, backup = one_large_copy(rng), nightly(rng, rng.uniform(3, 10))
    return lambda day: copy(day) + backup(day)


def day_long_copy(rng):
    base, start, lasts = rng.uniform(20, 45), rng.uniform(3, 26), rng.uniform(0.6, 1.5)
    return lambda day: base + 35 * ramp(day, start, lasts)


def wandering_cache(rng):
    base, swing, period = rng.uniform(50, 70), rng.uniform(3, 12), rng.uniform(0.5, 6)
    return lambda day: base + swing * math.sin(2 * math.pi * day / period)


def recorder_at_its_quota(rng):
    base, rate, quota = rng.uniform(55, 70), rng.uniform(0.5, 1.5), rng.uniform(75, 88)
    return lambda day: min(quota, base + rate * day)


def nightly_dumps_never_pruned(rng):
    base, full_on, shift = rng.uniform(25, 75), rng.uniform(15, 28), rng.random()
    return lambda day: base + (100 - base) / full_on * int(day + shift)


def motion_recordings(rng):
    base = rng.uniform(30, 60)
    rate = (100 - base) / rng.uniform(15, 25) / 24
    days = [rng.lognormvariate(-0.18, 0.6) for _ in range(31)]
    grown = walk(rate * days[hour // 24] * rng.uniform(0, 2) for hour in range(HOURS))
    return lambda day: base + grown(day)


def dumps_every_third_day(rng):
    base, full_on = rng.uniform(40, 75), rng.uniform(18, 28)
    return lambda day: base + (100 - base) / full_on * 3 * int(day / 3)


def dumps_every_other_day(rng):
    base, full_on, shift = rng.uniform(40, 75), rng.uniform(18, 28), rng.uniform(0, 2)
    return lambda day: base + (100 - base) / full_on * 2 * int((day + shift) / 2)


def copy_then_a_leak(rng):
    base, start, lasts = rng.uniform(20, 40), rng.uniform(8, 14), rng.uniform(6, 14)
    return lambda day: base + 25 * ramp(day, 4, 0.3) + (75 - base) * max(0, day - start) / lasts


def three_copies(rng):
    base, starts = rng.uniform(25, 45), [rng.uniform(1, 28) for _ in range(3)]
    return lambda day: base + sum(13 * ramp(day, start, 0.2) for start in starts)


def weekly_full_and_nightly(rng):
    base, shift, backup = rng.uniform(40, 55), rng.uniform(0, 7), nightly(rng, 5)
    return lambda day: base + backup(day) + 25 * ((day + shift) % 7 < 1.5)


def build_cache(rng):
    base, rate, pruned_every = rng.uniform(40, 55), rng.uniform(2, 6), rng.uniform(2, 5)
    return lambda day: base + rate * (day % pruned_every)


def random_walk(rng):
    base, drift = rng.uniform(45, 70), walk(rng.gauss(0, 0.3) for _ in range(HOURS))
    return lambda day: min(88, base + drift(day))


TUNED = {
    "fills": [
        *(steady, steady_under_backups, runaway_log, office_hours),
        *(random_downloads, accelerating, refilling_after_a_cleanup, dumps_every_third_day),
    ],
    "stays": [
        *(nightly_backups, one_large_copy, slow_growth, weekly_pruning),
        *(copy_among_backups, day_long_copy, wandering_cache, recorder_at_its_quota),
    ],
}
HELD_OUT = {
    "fills": [
        nightly_dumps_never_pruned,
        motion_recordings,
        dumps_every_other_day,
        copy_then_a_leak,
    ],
    "stays": [three_copies, weekly_full_and_nightly, build_cache, random_walk],
}


@dataclass
class Month:
    full_on: float | None
    warned_on: float | None

    @property
    def days_ahead(self):
        both = self.full_on is not None and self.warned_on is not None
        return self.full_on - self.warned_on if both else 0

    @property
    def is_hit(self):
        return 1 <= self.days_ahead <= 14


def simulate(shape, seed):
    """As in a sweep, a warning takes two hourly forecasts in a row."""
    rng = random.Random(f"{shape.__name__} {seed}")
    level, points = shape(rng), []
    warned_on, in_a_row = None, 0
    for hour in range(HOURS):
        percent = level(hour / 24) + rng.gauss(0, 0.05)
        if percent >= 100:
            return Month(hour / 24, warned_on)
        points.append((hour * 3600, percent))
        if warned_on is None:
            ahead = forecast(points, hour * 3600)
            in_a_row = in_a_row + 1 if ahead and ahead.days_at_most <= WARN_DAYS else 0
            warned_on = hour / 24 if in_a_row == 2 else None
    return Month(None, warned_on)
