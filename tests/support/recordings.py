"""Replays what real programs printed on the guest of tests/real. `make record` renews it.

for name, script in Recording("zfs/degraded").programs(folder).items(): ...
"""

import re
import shlex
import tempfile
from collections import defaultdict
from pathlib import Path

from ruamel.yaml import YAML

FACTS = Path(__file__).parents[1] / "facts"


class Recording:
    """Each edit is a pattern and its replacement, for a state that the guest cannot be put in."""

    def __init__(self, name, *edits):
        text = (FACTS / f"{name}.yaml").read_text()
        for pattern, replacement in edits:
            text, count = re.subn(pattern, replacement, text)
            assert count, f"{name} does not have {pattern!r}"
        recorded = YAML(typ="safe").load(text)
        self.time = recorded["time"]
        self.calls = recorded.get("calls", [])
        self.files = recorded.get("files", {})

    def programs(self, folder):
        """Shell scripts by program. A command gets its answers in turn, then keeps to the last."""
        answers = defaultdict(list)
        for call in self.calls:
            answers[call["command"]].append(call)
        turns = Path(tempfile.mkdtemp(prefix="turns-", dir=folder))
        cases = defaultdict(str)
        for number, (command, calls) in enumerate(answers.items()):
            program, *arguments = shlex.split(command)
            answer = _in_turn(calls, turns / str(number))
            cases[program] += f"{shlex.quote(' '.join(arguments))})\n{answer};;\n"
        if "-n docker " in cases.get("sudo", ""):
            cases.setdefault("docker", "")  # on the guest, the account has no Docker of its own
        unrecorded = 'echo "${0##*/} $* is not in the recording" >&2; exit 127'
        scripts = {name: f'case "$*" in\n{each}esac\n' for name, each in cases.items()}
        # What sudo was not recorded with goes on to the test's other stand-ins.
        sudo = scripts.pop("sudo", "") + 'shift; exec "$@"'
        return {name: script + unrecorded for name, script in scripts.items()} | {"sudo": sudo}


def _in_turn(calls, counter):
    counter = shlex.quote(str(counter))
    once = [
        f"[ -e {counter}.{turn} ] || {{ : >{counter}.{turn}; {_answer(call)}; }}\n"
        for turn, call in enumerate(calls[:-1])
    ]
    return "".join(once) + _answer(calls[-1])


def _answer(call):
    stdout, stderr = (shlex.quote(call.get(stream, "")) for stream in ("stdout", "stderr"))
    return f"printf %s {stdout}; printf %s {stderr} >&2; exit {call['status']}"
