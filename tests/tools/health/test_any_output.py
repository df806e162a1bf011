"""Whatever a host prints, labhand gives findings or "unknown", and never a crash."""

import json
import re
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tools.health.checks.test_guests import proxmox
from tests.tools.health.machine import context
from tools.facts import cpu, df, disks, memory, mounts, resources, sections
from tools.facts.fact import Unreadable
from tools.facts.processes import top_processes
from tools.facts.readings import Reading
from tools.health.checks import all_checks
from tools.health.checks.disks import judge as judge_disks
from tools.hosts.output import Output

ODD_WORDS = [b"", b"0", b"-1", b"1.5", b"1e999", b"nan", "²".encode(), b"9" * 5000, b"null", b"[]"]
ODD_WORDS += [b"-", b"/", b"\n", b"\t", b"\r", b"\0", b"\xff", b"(", b"0001-01-01T00:00:00+01:00"]
RECORDINGS = {
    "container": "containers/ended",
    "oom": "oom/killed",
    "raid": "raid/rebuilding",
    "smart": "smart/passed",
    "thin-pool": "thin-pools/filling",
    "unit": "units/failed",
    "updates": "updates/pending",
    "zfs": "zfs/checksum-errors",
}
SENSORS = {"name": "coretemp", "temp1_input": "91000", "temp1_label": "Package id 0"}


@st.composite
def mutations(draw, output):
    """A few of its words are swapped for odd ones or for each other. Its marks stay."""
    pieces = re.split(rb"(@@.*|==> .*|[\s,:/=])", output.stdout)
    places = st.sampled_from([place for place in range(0, len(pieces), 2) if pieces[place]])
    for place in draw(st.lists(places, min_size=1, max_size=4)):
        pieces[place] = draw(st.sampled_from(ODD_WORDS) | places.map(pieces.__getitem__))
    return replace(output, stdout=b"".join(pieces))


def printed(machine, script):
    return machine.fleet.hosts[0].run(sections.script([script]), timeout=30)


@pytest.mark.parametrize("check", [c for c in all_checks() if c.fact], ids=lambda check: check.name)
def test_every_check_survives_its_output_mutated(machine, check):
    machine.configure({"sudo": True})
    machine.replay(RECORDINGS.get(check.name, "units/failed"))
    settings = {"checks": [{"backup": str(machine.root)}, {"container": "db"}]}
    fact = check.fact(context(**settings))
    script, reached = fact.script, []
    if check.name == "guest":
        proxmox(machine)
    elif check.name == "power":
        machine.programs(vcgencmd="for _ in 1 2 3 4; do echo throttled=0x50005; done")
    elif check.name == "temperature":
        for name, text in SENSORS.items():
            machine.file(f"/sys/class/hwmon/hwmon0/{name}", text)
        script = "files " + " ".join(f"/sys/class/hwmon/hwmon0/{name}" for name in SENSORS)
    elif check.name == "unit":  # the listing only leads to this question
        fact = fact.parse(printed(machine, script))
        script = fact.script

    @given(mutations(printed(machine, script)))
    def survives(output):
        given, value = context(**settings), None
        with suppress(Unreadable):
            if (value := fact.parse(output)) is not None:
                assert {finding.check for finding in check.judge(value, given)} <= set(check.names)
                assert isinstance(check.describe(value), str)
        json.dumps(given.history, allow_nan=False)
        reached.append(value is not None)

    survives()
    assert sum(reached) >= len(reached) / 5


def test_cpu_memory_and_disks_stay_within_bounds(machine):
    machine.replay("disks/datasets-near-quota")

    @given(mutations(printed(machine, resources._script(resources._WITH_DISKS))))
    def survives(output):
        found = sections.split(output)
        figures = df.parse(found.text("df"), found.text("inodes"))
        df.add_datasets(figures, found)
        stores, mounted = disks.assemble(mounts.parse(found), figures)
        assert judge_disks(Reading(disks=stores, mounts=mounted), context())
        for reading in (cpu.Meter().measure(cpu.parse(found)), memory.parse(found), *stores):
            assert reading is None or 0 <= reading.percent <= 100

    survives()


def test_the_list_of_processes_survives(machine):
    @given(mutations(printed(machine, top_processes().script)))
    def survives(output):
        assert all(each.cpu_percent >= 0 for each in top_processes().parse(output))

    survives()


def test_the_marks_of_another_labhand_start_no_section():
    program = "from tools.facts.sections import script; print(script(['part a :; ended 0']))"
    script = subprocess.check_output([sys.executable, "-c", program])
    output = Output(0, subprocess.run(["sh"], input=script, capture_output=True).stdout)
    assert b" a\n" in output.stdout
    assert sections.split(output).parts == {}
    assert sections.unframe(output, 1) == [Output(None)]
