"""The guest's drives cannot sleep or wear out. What smartctl says then is written, in the words of
the messages in smartctl 7.4, and takes the place of a recorded answer.
"""

import pytest

from tests.tools.health.machine import prints, problems
from tools.health.checks import smart

ASLEEP = prints("Device is in STANDBY mode, exit(2)", 2)


@pytest.fixture
def nas(machine):
    machine.configure({"sudo": True})
    return machine


def replace_answers(machine, **drives):
    """Any other way of asking such a drive is not in the recording, and so fails."""
    sudo = machine.server.bin / "sudo"
    cases = "".join(
        f"'-n smartctl -n standby -H -A {'-d nvme ' * ('nvme' in name)}/dev/{name}') {answer} ;;\n"
        for name, answer in drives.items()
    )
    machine.programs(sudo=f'case "$*" in {cases}esac\n{sudo.read_text()}')


def described(health):
    return smart.describe(health.reading.details["smart"])


def test_sata_and_nvme_drives_are_read(nas):
    nas.replay("smart/passed")
    health = nas.sweep()
    assert (problems(health), described(health)) == ([], "sda, sdb, nvme0 passed")


def test_no_disk_is_woken_and_each_is_accounted_for(nas):
    nas.replay("smart/passed")
    denied = prints("Smartctl open device: /dev/sdb failed: Permission denied", 2)
    replace_answers(nas, sda=ASLEEP, sdb=denied)
    health = nas.sweep()
    assert described(health) == "sda asleep; sdb unreadable; nvme0 passed"
    assert (health.state, problems(health)) == ("ok", [("smart", "/dev/sdb", "unknown")])


def test_a_failing_disk_is_not_mended_by_falling_asleep(nas):
    nas.replay("smart/nvme-failing")
    assert problems(nas.sweep()) == [("smart", "/dev/nvme0", "critical")]
    replace_answers(nas, nvme0=ASLEEP)
    health = nas.sweep(after=3600)
    assert "nvme0 asleep" in described(health)
    assert problems(health) == [("smart", "/dev/nvme0", "critical")]


def test_unreadable_sectors_are_a_warning_on_a_disk_that_passes(nas):
    nas.replay("smart/passed", (r"  3 Spin_Up_Time( .*) \d+", r"197 Current_Pending_Sector\1 16"))
    assert nas.sweep().problems[0].message == "/dev/sda has 16 unreadable sectors"


def test_an_account_that_may_read_no_disk_is_told_so_once(machine):
    machine.replay("smart/no-access")
    health = machine.sweep()
    assert (health.state, problems(health)) == ("ok", [("smart", "", "unknown")])


@pytest.mark.parametrize(
    "no_smart",
    [
        prints("Read Device Identity failed: scsi error unsupported scsi opcode", 2),
        prints("SMART support is:     Unavailable - device lacks SMART capability.", 4),
    ],
    ids=["USB stick", "virtual disk"],
)
def test_a_disk_without_smart_and_a_resting_sas_disk_are_no_problem(nas, no_smart):
    nas.replay("smart/passed")
    replace_answers(nas, sda=no_smart, sdb=prints("Device is in LOW POWER mode, exit(2)", 2))
    health = nas.sweep()
    assert (problems(health), described(health)) == ([], "sdb asleep; nvme0 passed")


def reallocated(count):
    return "smart/passed", (r"(Reallocated_Sector_Ct .*) \d+", rf"\g<1> {count}")


def test_a_handful_of_reallocated_sectors_is_a_note_until_it_grows(nas):
    nas.replay(*reallocated(8))
    health = nas.sweep()
    assert (health.state, health.notes[0].message) == ("ok", "/dev/sda has 8 reallocated sectors")
    nas.replay(*reallocated(16))
    for after in (3600, 6 * 86400):
        assert nas.sweep(after).problems[0].message.endswith("16 reallocated sectors, up from 8")
    assert nas.sweep(2 * 86400).state == "ok"


def test_many_faults_are_a_warning_at_first_sight(nas):
    nas.replay(*reallocated(5912), (r"  3 Spin_Up_Time( .*) \d+", r"187 Reported_Uncorrect\1 212"))
    sas = "SMART Health Status: OK\nElements in grown defect list: 1473"
    replace_answers(nas, sdb=prints(sas))
    assert [each.message for each in nas.sweep().urgent] == [
        "/dev/sda has 212 failed reads; 5,912 reallocated sectors",
        "/dev/sdb has 1,473 grown defects",
    ]


def test_an_nvme_drive_that_is_only_too_hot_is_not_to_be_replaced(nas):
    nas.replay("smart/nvme-failing", (r"(Critical Warning: +)0x04", r"\g<1>0x02"))
    assert nas.sweep().problems[0].message == "/dev/nvme0 reports that it is too hot"


def test_a_scan_that_fails_with_status_0_is_unknown_unless_the_bays_are_a_synologys(machine):
    """The scan's words are from AnalogJ/scrutiny#751."""
    scan = prints("scan_smart_devices: glob(3) aborted matching pattern /dev/discs/disc*")
    passed = prints("SMART overall-health self-assessment test result: PASSED")
    machine.programs(
        smartctl=f'case "$*" in --scan) {scan} ;; *"-d sat /dev/sata1") {passed} ;; esac'
    )
    assert problems(machine.sweep()) == [("smart", "", "unknown")]
    machine.programs(ls='case $1 in /dev/sata*) echo /dev/sata1 ;; *) exec /bin/ls "$@" ;; esac')
    assert described(machine.sweep()) == "sata1 passed"
