"""Memory that is short, and swap that fills while it is."""

from tools.facts.readings import Memory
from tools.health import evidence
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding, is_clear
from tools.health.limits import Limit, Percent
from tools.words import size

MEMORY = Limit("memory", Percent, 90.0, "Default 90.")
SWAP = Limit("swap", Percent, 90.0, "Default 90. It counts only while memory is short too.")
SHORT_WITHIN = 10
"""Memory counts as short, and swap matters, within this many points of memory's limit."""


def judge(memory: Memory, context: CheckContext) -> list[Finding]:
    used, limit = memory.percent, context.rules.limit(MEMORY)
    message = f"Memory is {used:.0f}% used, {size(memory.available)} available"
    if used >= limit:
        findings = [Finding("memory", "", "warning", f"{message}; the limit is {limit:g}%", used)]
    else:
        findings = [Finding("memory", "", "ok", message, used, is_clear(used, limit))]
    if (swap := memory.swap_percent) is not None:
        # Idle pages fill the swap of any machine that runs for long enough.
        short, swap_limit = limit - SHORT_WITHIN, context.rules.limit(SWAP)
        message = f"Swap is {swap:.0f}% used"
        if swap >= swap_limit and used >= short:
            findings.append(Finding("swap", "", "warning", f"{message} and memory is short", swap))
        else:
            cleared = is_clear(swap, swap_limit) or is_clear(used, short)
            findings.append(Finding("swap", "", "ok", message, swap, cleared))
    return findings


CHECK = Check(
    names={"memory": "memory", "swap": "swap"},
    title="Memory",
    judge=judge,
    limits=[MEMORY, SWAP],
    evidence=evidence.largest_processes,
)
