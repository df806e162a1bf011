"""Under-voltage on a Raspberry Pi, which corrupts its SD card."""

import re
from dataclasses import dataclass

from tools.facts.fact import Command, Fact, fact
from tools.facts.sections import split
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.hosts.output import Output
from tools.words import duration

RECENT_SECONDS = 3600
"""A dip lasts seconds, so it stays a problem for this long."""

_CHIPS, _FIRMWARE = Command("/sys/class/hwmon"), Command("vcgencmd get_throttled")
# Any account can read the kernel's alarm. The firmware also remembers, but needs the group video.
_SCRIPT = f"""for chip in /sys/class/hwmon/hwmon*; do
  name=; [ -r "$chip/name" ] && read -r name <"$chip/name"
  [ "$name" = rpi_volt ] && {_CHIPS.may} && first_lines "$chip/in0_lcrit_alarm"
done
{_FIRMWARE.part("firmware")}"""
_LOW_NOW, _LOW_SINCE_BOOT = 1, 1 << 16


@dataclass(slots=True)
class Power:
    is_low: bool
    has_been_low: bool


@fact
def power() -> Fact[Power | None]:
    def parse(output: Output) -> Power | None:
        sections = split(output)
        throttled = re.search("throttled=(0x[0-9a-f]{1,8})", sections.text("firmware"))
        if not (throttled or sections.files):
            return None
        bits = int(throttled[1], 16) if throttled else 0
        alarm = "1" in map(str.strip, sections.files.values())
        return Power(alarm or bool(bits & _LOW_NOW), bool(bits & _LOW_SINCE_BOOT))

    return Fact([_CHIPS, _FIRMWARE], _SCRIPT, parse)


def judge(power: Power, context: CheckContext) -> list[Finding]:
    history = context.history
    if power.is_low or (power.has_been_low and history.get("has_been_low") is False):
        history["at"] = context.now
    history["has_been_low"] = power.has_been_low
    remedy = "Check its power supply and cable."
    if "at" in history and (ago := context.now - history["at"]) < RECENT_SECONDS:
        when = f" {duration(ago)} ago" if ago else ""
        return [Finding("power", "", "warning", f"Under-voltage{when}. {remedy}")]
    if power.has_been_low and "at" not in history:
        message = f"Under-voltage at some time since the boot. {remedy}"
        return [Finding("power", "", "warning", message, digest_only=True)]
    return [Finding("power", "", "ok", "No under-voltage was seen within the last hour")]


CHECK = Check(names={"power": "power supply"}, title="Power", fact=lambda _: power(), judge=judge)
