"""A CPU that stays busy with anything but the model."""

from policies.settings import Duration
from tools.facts.readings import Cpu
from tools.health import evidence
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding, is_clear
from tools.health.limits import Limit, Percent

CPU = Limit("cpu", Percent, 80.0, "Default 80.")
CPU_FOR = Limit(
    "cpu_for", Duration, 300.0, "How long the CPU must stay over its limit. Default 5m."
)


def judge(cpu: Cpu, context: CheckContext) -> list[Finding]:
    limit, lasting = context.rules.limit(CPU), context.rules.limit(CPU_FOR)
    own = cpu.percent - cpu.model_percent
    message = f"CPU is {cpu.percent:.0f}% busy"
    if cpu.model_percent >= 1:
        message += f", {cpu.model_percent:.0f} points of it for Ollama"
    if own > limit:
        message += f", over the limit of {limit:g}%"
        return [Finding("cpu", "", "warning", message, cpu.percent, hold_seconds=lasting)]
    return [Finding("cpu", "", "ok", message, cpu.percent, is_clear(own, limit))]


CHECK = Check(
    names={"cpu": "CPU"},
    title="CPU",
    judge=judge,
    limits=[CPU, CPU_FOR],
    evidence=evidence.busiest_processes,
)
