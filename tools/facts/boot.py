"""Uptime, reboots, and whether an update is waiting for one."""

from dataclasses import dataclass

from tools.facts.fact import Command, Fact, fact
from tools.facts.sections import numbers, split
from tools.hosts.output import Output

_BOOT_ID = "/proc/sys/kernel/random/boot_id"
_REQUIRED = ("/var/run/reboot-required", "/run/reboot-needed")
_UPTIME = Command("/proc/uptime")


@dataclass(slots=True)
class Boot:
    uptime_seconds: float
    id: str = ""
    reboot_required: bool = False


@fact
def boot() -> Fact[Boot | None]:
    script = f"{_UPTIME.may} && files {_UPTIME} {_BOOT_ID} {' '.join(_REQUIRED)}"
    return Fact([_UPTIME], script, _parse)


@fact
def boot_id() -> Fact[str]:
    """Differs after each reboot. Empty on a system that has none."""
    script = f"cat {_BOOT_ID} 2>/dev/null || sysctl -n kern.boottime"
    return Fact([], script, lambda output: output.text.strip())


def _parse(output: Output) -> Boot | None:
    sample = split(output)
    if not (uptime := numbers(sample.files.get("/proc/uptime", ""))):
        return None
    required = any(path in sample.files for path in _REQUIRED)
    return Boot(uptime[0], sample.files.get(_BOOT_ID, "").strip(), required)
