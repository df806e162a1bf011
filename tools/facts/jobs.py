"""A command that was left running on a host, in a folder of its own."""

import shlex

from tools.facts.fact import Fact, fact
from tools.hosts.output import Output


@fact
def job_state(folder: str) -> Fact[str]:
    """Its exit status, `running`, or nothing when it has gone without one."""
    script = f"""(cd {shlex.quote(folder)} || exit
if kill -0 "$(cat pid)" 2>/dev/null && [ ! -s status ]; then echo running; else cat status; fi)"""
    return Fact([], script, lambda output: output.text.strip())


@fact
def job_log(folder: str, max_bytes: int) -> Fact[Output]:
    return Fact([], f"cat {shlex.quote(folder)}/log", lambda output: output, max_bytes=max_bytes)
