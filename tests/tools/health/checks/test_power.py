"""Written samples, after the kernel's raspberrypi-hwmon driver and Raspberry Pi's vcgencmd."""

from tests.tools.health.machine import prints, problems, run_with_empty
from tools.facts import sections
from tools.health.checks.power import power


def test_the_kernels_alarm_is_read_without_the_firmwares_program():
    chip = "/sys/class/hwmon/hwmon1"
    setup = f"mkdir -p {chip}; echo rpi_volt >{chip}/name; echo 1 >{chip}/in0_lcrit_alarm"
    output = run_with_empty("/sys/class", f"{setup}\n{sections.script([power().script])}")
    assert power().parse(output).is_low


def test_a_dip_between_two_sweeps_is_a_problem_for_an_hour(machine):
    machine.programs(vcgencmd=prints("throttled=0x0"))
    assert problems(machine.sweep()) == []
    machine.programs(vcgencmd=prints("throttled=0x50000"))
    assert problems(machine.sweep()) == problems(machine.sweep()) == [("power", "", "warning")]
    assert problems(machine.sweep(after=3600)) == []


def test_a_dip_of_unknown_age_is_a_note(machine):
    machine.programs(vcgencmd=prints("throttled=0x50000"))
    health = machine.status()
    assert (health.state, [note.check for note in health.notes]) == ("ok", ["power"])
