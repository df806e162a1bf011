"""A package change runs so that nothing can interrupt it: no question, deadline or lost link."""

import shlex
import time
from contextlib import suppress
from dataclasses import replace

from policies.verdict import Effect
from tools.command import limits
from tools.command.outcome import Outcome, outcome_of
from tools.facts.fact import Fact, Unreadable, fact
from tools.facts.read import read_one
from tools.hosts import sudo
from tools.hosts.host import Host, HostError
from tools.hosts.output import Output
from tools.words import duration

QUIET_ENVIRONMENT = {
    "DEBIAN_FRONTEND": "noninteractive",
    "APT_LISTCHANGES_FRONTEND": "none",
    "NEEDRESTART_MODE": "l",
    "UCF_FORCE_CONFFOLD": "1",
}
"""sudo drops these unless sudoers has them in `env_keep`, or allows `--preserve-env`."""

# Memory is the last resort, for the full disk that the change is meant to relieve.
_START = """\
for parent in "${{TMPDIR:-/var/tmp}}" /dev/shm; do
  folder=$(mktemp -d "$parent/labhand.XXXXXX") || continue
  printf '%s\\n' {job} >"$folder/job" && break
  rm -rf "$folder"
done
[ -s "$folder/job" ] || exit 1
$(command -v setsid) nohup /bin/sh -c 'echo $$ >"$1/pid"; /bin/sh "$1/job"; echo $? >"$1/status"' \\
  labhand "$folder" </dev/null >"$folder/log" 2>&1 &
while [ ! -s "$folder/pid" ] && kill -0 $!; do sleep 0.05; done
echo "$folder"
"""


def start_script(host: Host, script: str, effect: Effect) -> str:
    """Prints the job's folder."""
    lines = [f"export {name}={value}" for name, value in QUIET_ENVIRONMENT.items()]
    if host.sudo and effect.root:
        lines.append(sudo.keeping(QUIET_ENVIRONMENT, effect.program))
    return _START.format(job=shlex.quote("\n".join([*lines, script])))


@fact
def job_state(folder: str) -> Fact[str]:
    """Its exit status, `running`, or nothing when it has gone without one."""
    script = f"""(cd {shlex.quote(folder)} || exit
if kill -0 "$(cat pid)" 2>/dev/null && [ ! -s status ]; then echo running; else cat status; fi)"""
    return Fact([], script, lambda output: output.text.strip())


@fact
def job_log(folder: str, max_bytes: int) -> Fact[Output]:
    return Fact([], f"cat {shlex.quote(folder)}/log", lambda output: output, max_bytes=max_bytes)


def await_job(host: Host, folder: str) -> tuple[Outcome, bool]:
    """With whether it has ended and its log was read, so that its folder can go."""
    state, log = _wait(host, folder), Output(None)
    with suppress(HostError):
        log = read_one(host, job_log(folder, limits.OUTPUT_BYTES))
    if state.isdigit():
        finished = replace(log, status=int(state), timed_out=False)
        return outcome_of(host, finished, changes=True), log.status == 0
    headline = "outcome unknown: it ended without an exit status, or the host went away"
    if state == "running":
        headline = f"still running after {duration(limits.PACKAGES_SECONDS)}, and left to finish"
    return Outcome("unknown", f"{headline}. Its log is {folder}/log", log.shown()), False


def _wait(host: Host, folder: str) -> str:
    deadline, pause = time.monotonic() + limits.PACKAGES_SECONDS, limits.POLL_SECONDS / 4
    while True:
        state = ""
        with suppress(HostError, Unreadable):  # an upgrade may well restart sshd or the network
            if (state := read_one(host, job_state(folder))) != "running":
                return state
        if time.monotonic() > deadline:
            return state
        time.sleep(pause)
        pause = min(pause * 2, limits.POLL_SECONDS * 5)
