"""Temperatures from the kernel's sensors. Each chip is judged by its hottest input."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tools.health.cpu import LXC_FILES, is_lxc
from tools.health.findings import Finding, is_clear
from tools.health.kind import Kind, Look
from tools.health.probe import Sample, whole

# Asking drivetemp can keep a disk from spinning down, so it is left alone.
SCRIPT = f"""may '/sys/class/hwmon' && may '/sys/class/thermal' && {{
set -- {" ".join(LXC_FILES)}
for chip in /sys/class/hwmon/hwmon*; do
  name=; [ -r "$chip/name" ] && read -r name <"$chip/name"
  [ "$name" = drivetemp ] || set -- "$@" "$chip/name" "$chip"/temp*_input "$chip"/temp*_label
done
files "$@" /sys/class/thermal/thermal_zone*/type /sys/class/thermal/thermal_zone*/temp
}}"""

_INPUT = re.compile(r"(/sys/class/hwmon/\w+)/(temp\w+)_input")
_ZONE = re.compile(r"(/sys/class/thermal/\w+)/temp")
_BOARD_CHIP = re.compile(r"nct[0-9]|it8[0-9]|w83|f71")
_PROCESSOR = re.compile(r"coretemp|k10temp|zenpower")


@dataclass(slots=True)
class Sensor:
    chip: str
    label: str
    celsius: float
    suspect: bool = False
    """It shows what an input with nothing attached shows."""

    def __post_init__(self) -> None:
        # No running machine is outside this range. A board's spare inputs float a little lower.
        spare = self.label.startswith("AUXTIN") and self.celsius >= 80
        self.suspect = spare or not -40 < self.celsius < 125


def parse(sample: Sample) -> list[Sensor] | None:
    files = sample.files
    if is_lxc(files):
        return None
    chips: dict[str, str] = {}
    taken: Counter[str] = Counter()

    def chip_at(folder: str, name: str) -> str:
        if folder not in chips:
            taken[name] += 1
            chips[folder] = name if taken[name] == 1 else f"{name} {taken[name]}"
        return chips[folder]

    sensors, zones = [], []
    for path, text in files.items():
        if (thousandths := whole(text)) is None:
            continue
        if match := _INPUT.fullmatch(path):
            folder, label = match.groups()
            chip = chip_at(folder, files.get(f"{folder}/name", "sensor").strip())
            label = files.get(f"{folder}/{label}_label", label).strip()
            sensors.append(Sensor(chip, label, thousandths / 1000))
        elif match := _ZONE.fullmatch(path):
            zones.append((match[1], files.get(f"{match[1]}/type", "zone").strip(), thousandths))
    # Most thermal zones repeat a chip.
    repeated = {*taken, *(["x86_pkg_temp"] if "coretemp" in taken else [])}
    for folder, name, thousandths in zones:
        if name not in repeated and name.replace("-", "_") not in repeated:
            sensors.append(Sensor(chip_at(folder, name), "", thousandths / 1000))
    _doubt_the_board(sensors)
    return sensors or None


def _doubt_the_board(sensors: list[Sensor]) -> None:
    """A board's unwired inputs read 100 °C and more, whatever their label, beside a cool CPU."""
    processor = [each.celsius for each in sensors if _PROCESSOR.match(each.chip)]
    for sensor in sensors if processor else ():
        if _BOARD_CHIP.match(sensor.chip) and sensor.celsius >= max(100, max(processor) + 20):
            sensor.suspect = True


def check(sensors: list[Sensor], look: Look) -> Iterator[Finding]:
    limit = look.rules.limits.temperature
    hottest: dict[str, Sensor] = {}
    for sensor in sorted(sensors, key=lambda each: (not each.suspect, each.celsius)):
        if not look.rules.ignores("temperature", _name(sensor)):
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


def describe(sensors: list[Sensor]) -> str:
    believable = sorted((each for each in sensors if not each.suspect), key=lambda e: -e.celsius)
    parts = [f"{each.celsius:.0f} °C ({each.chip})" for each in believable[:1]]
    parts += [f"{_name(each)} is suspect" for each in sensors if each.suspect][:3]
    return "; ".join(parts)


def _name(sensor: Sensor) -> str:
    return f"{sensor.chip} {sensor.label}".strip()


KIND = Kind(("temperature",), "Temperature", SCRIPT, parse, check, describe)
