"""A clock that is minutes off, which breaks certificates, one-time codes and backups' ages."""

import time

from tools.facts.fact import Command, Fact, fact
from tools.facts.sections import split, whole
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.hosts.output import Output
from tools.words import duration

MAX_SECONDS = 120
"""More than the longest that the answer can be under way."""

_DATE = Command("date -u +%s")


@fact
def seconds_ahead() -> Fact[float | None]:
    def parse(output: Output) -> float | None:
        now = whole(split(output).text("clock"))
        return None if now is None else float(round(now - time.time()))

    return Fact([_DATE], _DATE.part("clock"), parse)


def judge(ahead: float, context: CheckContext) -> list[Finding]:
    if abs(ahead) < MAX_SECONDS:
        return [Finding("clock", "", "ok", "The clock agrees with labhand's")]
    offset = f"{duration(abs(ahead))} {'ahead of' if ahead > 0 else 'behind'}"
    message = f"The clock is {offset} labhand's. Check that both keep time by NTP."
    return [Finding("clock", "", "warning", message, abs(ahead) / 60)]


CHECK = Check(names={"clock": "clock"}, title="Clock", fact=lambda _: seconds_ahead(), judge=judge)
