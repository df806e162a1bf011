"""Chips that are too hot. Each is judged by its hottest input."""

from collections.abc import Iterator

from tools.facts.temperature import Sensor, sensors
from tools.health import evidence
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding, is_clear
from tools.health.limits import Celsius, Limit

TEMPERATURE = Limit("temperature", Celsius, 85.0, "In °C. Default 85.")


def judge(found: list[Sensor], context: CheckContext) -> Iterator[Finding]:
    limit = context.rules.limit(TEMPERATURE)
    hottest: dict[str, Sensor] = {}
    for sensor in sorted(found, key=lambda each: (not each.suspect, each.celsius)):
        if not context.rules.ignores("temperature", _name(sensor)):
            hottest[sensor.chip] = sensor
    for chip, sensor in hottest.items():
        degrees = sensor.celsius
        message = f"{_name(sensor)} is at {degrees:.0f} °C"
        if sensor.suspect:
            yield Finding("temperature", chip, "unknown", f"{message}: suspect", quiet=True)
        elif degrees >= limit:
            message += f"; the limit is {limit:g} °C"
            yield Finding("temperature", chip, "warning", message, degrees)
        else:
            yield Finding("temperature", chip, "ok", message, degrees, is_clear(degrees, limit))


def describe(found: list[Sensor]) -> str:
    believable = sorted((each for each in found if not each.suspect), key=lambda e: -e.celsius)
    parts = [f"{each.celsius:.0f} °C ({each.chip})" for each in believable[:1]]
    parts += [f"{_name(each)} is suspect" for each in found if each.suspect][:3]
    return "; ".join(parts)


def _name(sensor: Sensor) -> str:
    return f"{sensor.chip} {sensor.label}".strip()


CHECK = Check(
    names={"temperature": "temperature"},
    title="Temperature",
    fact=lambda _: sensors(),
    judge=judge,
    describe=describe,
    limits=[TEMPERATURE],
    evidence=evidence.busiest_processes,
)
