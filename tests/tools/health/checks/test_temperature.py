"""Written samples, laid out as the kernel's hwmon and thermal classes. The guest has no sensors."""

from tests.tools.health.machine import context, run_with_empty
from tools.facts import sections
from tools.facts.temperature import sensors as fact
from tools.health.checks import temperature


def read(files, **settings):
    """Runs the snippet on a /sys/class that holds these files."""
    setup = [
        f"mkdir -p /sys/class/{path.rpartition('/')[0]}; echo '{text}' >/sys/class/{path}"
        for path, text in files.items()
    ]
    output = run_with_empty("/sys/class", "\n".join([*setup, sections.script([fact().script])]))
    sensors = fact().parse(output)
    shown = [
        each for each in temperature.judge(sensors or [], context(**settings)) if not each.quiet
    ]
    return sensors, [each.message for each in shown if each.severity != "ok"]


def board(core):
    return {
        "hwmon/hwmon0/name": "it8728",
        "hwmon/hwmon0/temp2_input": 127000,
        "hwmon/hwmon1/name": "coretemp",
        "hwmon/hwmon1/temp1_input": core,
        "hwmon/hwmon1/temp1_label": "Package id 0",
        "hwmon/hwmon1/temp2_input": core - 1000,
        "thermal/thermal_zone0/type": "x86_pkg_temp",
        "thermal/thermal_zone0/temp": core,
    }


def test_a_stuck_sensor_is_suspect_and_raises_nothing():
    sensors, problems = read(board(41000))
    assert (temperature.describe(sensors), problems) == (
        "41 °C (coretemp); it8728 temp2 is suspect",
        [],
    )


def test_a_hot_chip_is_one_problem():
    assert read(board(91000))[1] == ["coretemp Package id 0 is at 91 °C; the limit is 85 °C"]


def test_one_input_can_be_ignored():
    assert read(board(85000), ignore="coretemp Package*")[1] == []


def test_a_board_with_only_a_thermal_zone_is_read():
    zone = {"thermal/thermal_zone0/type": "cpu-thermal", "thermal/thermal_zone0/temp": 97000}
    assert read(zone)[1] == ["cpu-thermal is at 97 °C; the limit is 85 °C"]


def test_a_disks_own_sensor_is_left_alone():
    assert read({"hwmon/hwmon0/name": "drivetemp", "hwmon/hwmon0/temp1_input": 30000})[0] is None


def test_a_boards_boiling_input_is_believed_only_beside_a_hot_cpu():
    systin = {"hwmon/hwmon0/name": "nct6779", "hwmon/hwmon0/temp2_input": 109000}
    assert read(board(41000) | systin)[1] == []
    assert len(read(board(99000) | systin)[1]) == 2


def test_the_die_counts_and_not_the_figure_for_the_fans():
    inputs = {"1_input": 88000, "1_label": "Tctl", "2_input": 61000, "2_label": "Tdie"}
    files = {f"hwmon/hwmon0/temp{name}": text for name, text in inputs.items()}
    sensors, problems = read(files | {"hwmon/hwmon0/name": "k10temp"})
    assert (temperature.describe(sensors), problems) == ("61 °C (k10temp)", [])


def test_an_input_that_cannot_be_read_hides_no_later_one():
    opens_but_fails = {"hwmon/hwmon0/temp1_input/folder": ""}
    assert len(read(opens_but_fails | board(91000))[1]) == 1
