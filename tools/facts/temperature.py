"""Temperatures from the kernel's sensors."""

import re
from collections import Counter
from dataclasses import dataclass

from tools.facts.cpu import LXC_FILES, is_lxc
from tools.facts.fact import Command, Fact, fact
from tools.facts.sections import split, whole
from tools.hosts.output import Output

_CHIPS, _ZONES = Command("/sys/class/hwmon"), Command("/sys/class/thermal")
# Asking drivetemp can keep a disk from spinning down, so it is left alone.
_SCRIPT = f"""{_CHIPS.may} && {_ZONES.may} && {{
files {" ".join(LXC_FILES)}; set --
for chip in /sys/class/hwmon/hwmon*; do
  name=; [ -r "$chip/name" ] && read -r name <"$chip/name"
  [ "$name" = drivetemp ] || set -- "$@" "$chip/name" "$chip"/temp*_input "$chip"/temp*_label
done
first_lines "$@" /sys/class/thermal/thermal_zone*/type /sys/class/thermal/thermal_zone*/temp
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


@fact
def sensors() -> Fact[list[Sensor] | None]:
    return Fact([_CHIPS, _ZONES], _SCRIPT, _parse)


def _parse(output: Output) -> list[Sensor] | None:
    sample = split(output)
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

    found, zones = [], []
    for path, text in files.items():
        if (thousandths := whole(text)) is None:
            continue
        if match := _INPUT.fullmatch(path):
            folder, label = match.groups()
            chip = chip_at(folder, files.get(f"{folder}/name", "sensor").strip())
            label = files.get(f"{folder}/{label}_label", label).strip()
            found.append(Sensor(chip, label, thousandths / 1000))
        elif match := _ZONE.fullmatch(path):
            zones.append((match[1], files.get(f"{match[1]}/type", "zone").strip(), thousandths))
    # Most thermal zones repeat a chip.
    repeated = {*taken, *(["x86_pkg_temp"] if "coretemp" in taken else [])}
    for folder, name, thousandths in zones:
        if name not in repeated and name.replace("-", "_") not in repeated:
            found.append(Sensor(chip_at(folder, name), "", thousandths / 1000))
    # Some AMD processors add an offset to Tctl, for the fans' sake.
    with_die = {each.chip for each in found if each.label == "Tdie"}
    found = [each for each in found if each.label != "Tctl" or each.chip not in with_die]
    _doubt_the_board(found)
    return found or None


def _doubt_the_board(found: list[Sensor]) -> None:
    """A board's unwired inputs read 100 °C and more, whatever their label, beside a cool CPU."""
    processor = [each.celsius for each in found if _PROCESSOR.match(each.chip)]
    for sensor in found if processor else ():
        if _BOARD_CHIP.match(sensor.chip) and sensor.celsius >= max(100, max(processor) + 20):
            sensor.suspect = True
