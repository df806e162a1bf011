"""A process that the kernel killed for want of memory within the last hour."""

from collections.abc import Iterator

from tools.facts.oom import RECENT_SECONDS, Kills, oom_kills
from tools.health import evidence
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.words import duration, listing


def judge(kills: Kills, context: CheckContext) -> Iterator[Finding]:
    history, count = context.history, kills.since_boot or 0
    # At first sight, the counter's kills are known to be recent only if the boot is.
    before = history.get("count", 0 if kills.uptime_seconds < RECENT_SECONDS else count)
    if count != before and count:
        history["noticed"] = context.now
    history["count"] = count

    if kills.seconds_since_last is not None:
        # To the minute, so that what is stored does not change with each sweep.
        history["noticed"] = (context.now - kills.seconds_since_last) // 60 * 60
        victims, ago = listing(kills.recent_victims, 3), duration(kills.seconds_since_last)
        yield Finding("oom", "", "warning", f"Out of memory: the kernel killed {victims} {ago} ago")
    elif "noticed" in history and context.now - history["noticed"] < RECENT_SECONDS:
        message = "Out of memory: the kernel killed a process within the last hour"
        yield Finding("oom", "", "warning", message)
    elif kills.uptime_seconds < RECENT_SECONDS and "noticed" not in history:
        yield Finding("oom", "", "ok", "No out-of-memory kill since the boot", cleared=False)
    else:
        yield Finding("oom", "", "ok", "No out-of-memory kill within the last hour")


CHECK = Check(
    names={"oom": "out of memory"},
    title="Out-of-memory kills",
    fact=lambda _: oom_kills(),
    judge=judge,
    evidence=evidence.largest_processes,
)
