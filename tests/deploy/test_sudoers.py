"""deploy/sudoers, as sudo's own parser reads it, against what labhand runs as root."""

import json
import re
import shlex
import subprocess
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from policies.policy import Policy
from tests import sudoers
from tests.support.recordings import FACTS, Recording
from tests.support.sshd import program
from tools.command.detached import QUIET_ENVIRONMENT

ROOT = Path(__file__).parents[2]
SUDOERS = ROOT / "deploy" / "sudoers"
RELEASED = Path(__file__).with_name("sudoers-0.1.0")


def parse(file):
    command = [program("cvtsudoers"), "--output-format=json", "--expand-aliases", file]
    return json.loads(subprocess.check_output(command))


@pytest.fixture(scope="module")
def grants():
    return grants_of(SUDOERS)


def grants_of(file):
    """Each grant's commands, without their folders."""
    return [
        [
            " ".join([Path(path).name, *arguments])
            for spec in grant["Cmnd_Specs"]
            for path, *arguments in (each["command"].split() for each in spec["Commands"])
        ]
        for grant in parse(file)["User_Specs"]
    ]


def refused(commands, grants):
    rules = [rule for grant in grants for rule in grant]
    return [
        command
        for command in commands
        if not any(fnmatchcase(command, rule) or rule == command.split()[0] for rule in rules)
    ]


def test_visudo_accepts_it():
    subprocess.run([program("visudo"), "--check", "--strict", "--file", SUDOERS], check=True)


def test_it_is_up_to_date():
    assert SUDOERS.read_text() == sudoers.render(), "Run: python -m tests.sudoers"


def test_it_has_the_seven_grants_of_the_release():
    ours, released = (re.findall(r"NOPASSWD: (\w+)", f.read_text()) for f in (SUDOERS, RELEASED))
    assert ours == released and len(ours) == 7


def test_the_first_grant_allows_no_fix(grants):
    fixes = ["docker run --rm x", "systemctl restart x", "rm -f x", "qm stop 100", "grep x /etc/x"]
    fixes += ["dmsetup remove x"]
    assert refused(fixes, grants[:1]) == fixes


def test_the_released_file_allows_every_reading_that_the_release_took():
    commands = [command.pattern for command in sudoers.sweep_commands()]
    new = refused(commands, grants_of(RELEASED)[:1])
    assert [line for line in new if not re.search("^dmsetup |--full|lock", line)] == []


def test_it_covers_all_that_ran_as_root_on_the_real_machine(grants):
    names = [str(file.relative_to(FACTS).with_suffix("")) for file in FACTS.rglob("*.yaml")]
    calls = [shlex.split(call["command"]) for name in names for call in Recording(name).calls]
    as_root = {" ".join(words[2:]) for words in calls if words[0] == "sudo"}
    assert len(as_root) > 40
    assert not refused(as_root, grants)


def test_it_covers_everyday_commands_as_they_are_rendered(grants):
    lines = (ROOT / "tests" / "policies" / "everyday.jsonl").read_text().splitlines()
    verdicts = [Policy().judge(json.loads(line)["command"]) for line in lines]
    as_root = [
        " ".join([step.command.program, *(word.text for word in step.command.arguments)])
        for verdict in verdicts
        for step in verdict.steps
        if step.root
    ]
    assert len(as_root) > 50
    assert not refused(as_root, grants)


def test_it_keeps_the_variables_that_silence_an_upgrade():
    options = [option for entry in parse(SUDOERS)["Defaults"] for option in entry["Options"]]
    assert {name for option in options for name in option["env_keep"]} == set(QUIET_ENVIRONMENT)
