"""A program that reads a chart as JSON and writes it as a PNG. It imports nothing of labhand."""

import json
import math
import sys
import unicodedata
from collections.abc import Iterator
from datetime import datetime, timedelta, tzinfo
from itertools import pairwise
from zoneinfo import ZoneInfo

from PIL import Image, ImageDraw, ImageFont

Points = list[tuple[float, float]]

WIDTH, HEIGHT = 1800, 840  # halved at the end, which smooths the lines
LEFT, TOP, RIGHT, BOTTOM = 120, 110, 1350, 760
INK, FAINT, GRID = "#1d1c1d", "#616061", "#e4e4e4"
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#6b4c9a", "#555555")
TICK_MINUTES = (1, 5, 15, 30, 60, 180, 360, 720, 1440, 2880, 7200, 20160, 43200, 86400)
MAX_TICKS = 8


def draw_chart(title: str, series: dict[str, Points], zone: tzinfo | None) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), "white")
    pen = ImageDraw.Draw(image)
    small, large = ImageFont.load_default(28), ImageFont.load_default(38)
    pen.text((LEFT, 34), _in_ascii(title), INK, large)
    times = [at for points in series.values() for at, _ in points]
    end = max(times, default=0)
    start = min([*times, end - 60])

    def x(at: float) -> float:
        return LEFT + (at - start) / (end - start) * (RIGHT - LEFT)

    def y(percent: float) -> float:
        return BOTTOM - max(0, min(100, percent)) / 100 * (BOTTOM - TOP)

    for percent in range(0, 101, 25):
        pen.line([(LEFT, y(percent)), (RIGHT, y(percent))], GRID, 2)
        pen.text((LEFT - 16, y(percent)), f"{percent}%", FAINT, small, "rm")
    for at, label in _ticks(start, end, zone):
        pen.line([(x(at), TOP), (x(at), BOTTOM + 10)], GRID, 2)
        pen.text((x(at), BOTTOM + 22), label, FAINT, small, "mt")
    for index, (label, points) in enumerate(series.items()):
        colour, row = COLOURS[index % len(COLOURS)], TOP + 14 + 52 * index
        for run in _runs(points):
            line = [(x(at), y(percent)) for at, percent in run]
            pen.line(line, colour, 4, joint="curve")
            pen.circle(line[-1], 6, colour)
        pen.circle((RIGHT + 50, row), 10, colour)
        name = _in_ascii(label if len(label) <= 20 else f"...{label[-18:]}")
        pen.text((RIGHT + 74, row), f"{name}  {points[-1][1]:.0f}%", INK, small, "lm")
    return image.reduce(2)


def _in_ascii(text: str) -> str:
    """The text in ASCII, since Pillow's own font has little else."""
    letters = (
        each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each)
    )
    return "".join(each if " " <= each <= "~" else "?" for each in letters)


def _ticks(start: float, end: float, zone: tzinfo | None) -> Iterator[tuple[float, str]]:
    least = (end - start) / 60 / MAX_TICKS
    minutes = next((each for each in TICK_MINUTES if each >= least), math.ceil(least))
    moment = datetime.fromtimestamp(start, zone).replace(hour=0, minute=0, second=0, microsecond=0)
    while (at := moment.timestamp()) <= end:
        if at >= start:
            is_midnight = not (moment.hour or moment.minute)
            yield at, f"{moment.day} {moment:%b}" if is_midnight else f"{moment:%H:%M}"
        moment += timedelta(minutes=minutes)


def _runs(points: Points) -> Iterator[Points]:
    """The points in runs, with a break where there were no readings."""
    gaps = sorted(later[0] - earlier[0] for earlier, later in pairwise(points))
    longest = max(3 * gaps[len(gaps) * 3 // 4], (points[-1][0] - points[0][0]) / 30) if gaps else 0
    run = points[:1]
    for earlier, later in pairwise(points):
        if later[0] - earlier[0] > longest:
            yield run
            run = []
        run.append(later)
    yield run


if __name__ == "__main__":
    chart = json.load(sys.stdin.buffer)
    drawn = {label: points for label, points in chart["series"].items() if points}
    owner_zone = ZoneInfo(chart["timezone"]) if chart["timezone"] else None
    draw_chart(chart["title"], drawn, owner_zone).save(sys.stdout.buffer, "PNG")
