"""When a disk will be full.

History is cut into blocks and each block's lowest level is taken, which drops whatever comes and
goes within one. Growth must then show from block to block, which one large copy does not.
"""

from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from bot.reports.samples import Points
from bot.timing.clock import DAY, HOUR

HISTORY = 35 * DAY
WARN_DAYS = 7
CLEAR_DAYS = 14

_TURNING_BELOW = 90  # from a higher level, it was more likely an owner who freed the space


@dataclass(frozen=True)
class Forecast:
    days: float
    """Until it is full, at the usual rate."""
    days_at_most: float
    """The same, at the lowest rate that it has kept up."""
    percent_a_day: float

    @property
    def words(self) -> str:
        if self.days < 1.5:
            return "full within a day" if self.days <= 1 else "full in about a day"
        return f"full in about {round(self.days)} days"


def forecast(points: Points, now: float) -> Forecast | None:
    """When the disk will be full. None if it is not filling, or its history is too short."""
    days = _blocks(points, now, DAY)
    if not days[0]:
        return None
    quarters = _blocks([point for point in points if point[0] > now - 3 * DAY], now, 6 * HOUR)
    level, trends = days[0][-1], []
    if rises := _rises(quarters, 8):  # a runaway: two days without a pause
        trends.append((level, 4 * median(rises), 4 * min(rises)))
    # A nightly backup needs its room on top of the floor.
    if rises := _rises(days, 4):
        trends.append((_peak(days, rises), median(rises), min(rises)))
    if rises := _rises(days, 8):  # growth that rests at weekends
        trends.append((_peak(days, rises), median(rises), sorted(rises)[3]))
    if rises := _rises(_blocks(points, now, 3 * DAY), 4):  # a step every two or three days
        trends.append((level, median(rises) / 3, min(rises) / 3))
    forecasts = [
        Forecast(max(0, 100 - top) / usual, max(0, 100 - top) / least, usual)
        for top, usual, least in trends
        if least > 0
    ]
    if not forecasts or _has_fallen_from_here_before(days):
        return None
    return min(forecasts, key=lambda each: each.days_at_most)


def can_tell(points: Points, now: float) -> bool:
    """Whether the history is long and unbroken enough to show that a disk is not filling."""
    return all(_blocks(points, now, 6 * HOUR)[:9]) or all(_blocks(points, now, DAY)[:5])


def _blocks(points: Points, now: float, length: int) -> list[list[float]]:
    """The levels in each block, newest block first."""
    blocks: list[list[float]] = [[] for _ in range(HISTORY // length)]
    for at, percent in points:
        if 0 <= (index := int((now - at) // length)) < len(blocks):
            blocks[index].append(percent)
    return blocks


def _rises(blocks: list[list[float]], count: int) -> list[float]:
    """How far the floor rose into each of the newest blocks. Empty after a gap or a cleanup."""
    if not all(blocks[: count + 1]):
        return []
    rises = [min(newer) - min(older) for newer, older in pairwise(blocks[: count + 1])]
    return rises if min(rises) > -2 * abs(median(rises)) else []


def _peak(days: list[list[float]], rises: list[float]) -> float:
    swing = median(max(day) - min(day) for day in days[: len(rises)])
    return min(days[0]) + swing


def _has_fallen_from_here_before(days: list[list[float]]) -> bool:
    """Whether it fell from this level before, as it does when weekly backups are pruned."""
    floor, level = min(days[0]), days[0][-1]
    lowest_since = floor
    for age, day in enumerate(days):
        if not day:
            continue
        low, high = min(day), max(day)
        fell_after = age >= 2 and lowest_since < low - 5
        if fell_after and floor <= low + 3 and level <= high + 3 and high < _TURNING_BELOW:
            return True
        lowest_since = min(lowest_since, low)
    return False
