"""The log of a unit or a container."""

from dataclasses import replace

from tools.facts.fact import Command, Fact, fact
from tools.hosts.output import Output
from tools.subject import SYSTEMD, Subject

_MAX_BYTES = 100_000


def log_command(of: Subject, lines: int) -> Command:
    runtime = of.runtime or SYSTEMD
    if of.kind == "unit":
        journal = Command(f"journalctl{' --user' * runtime.user} -u *", root=not runtime.user)
        return journal.of(of.name, "-n", str(lines), "--no-pager")
    return Command(f"{runtime.program} logs --tail *", runtime.root).of(str(lines), of.name)


@fact
def log_tail(of: Subject, lines: int = 15) -> Fact[str]:
    """Redacted. Empty if there is none to read."""

    def parse(output: Output) -> str:
        text = replace(output, stderr=b"").shown() if output.status == 0 else ""
        return text.removesuffix("-- No entries --").strip()

    if of.name.startswith("-") or not (
        of.kind == "unit" or (of.kind == "container" and of.runtime)
    ):
        return Fact([], "", parse)
    command = log_command(of, lines)
    script = f"command -v {command.program} >/dev/null && {command}"
    return Fact([command], script + " 2>&1" * (of.kind == "container"), parse, max_bytes=_MAX_BYTES)
