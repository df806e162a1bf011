import pytest

from tests.support.disks import write_old
from tests.tools.health.machine import Machine, finding


@pytest.mark.parametrize("busybox", [False, True])
def test_a_backup_is_judged_by_its_newest_file(start_sshd, tmp_path, busybox):
    ages = {"fresh $(x) it's": [9, 0.5], "stale": [9, 3], "empty": []}
    for name, days in ages.items():
        (tmp_path / name).mkdir()
        for age in days:
            write_old(tmp_path / name, f"deep/{age}.tar", days=age)
    paths = [str(tmp_path / name) for name in (*ages, "absent")]
    machine = Machine(start_sshd(busybox=busybox))
    machine.configure(checks=[{"backup": path, "max_age": "1d"} for path in paths])
    health = machine.status()
    machine.close()
    found = [finding(health, "backup", path) for path in paths]
    assert [(each.severity, each.message.replace(each.subject, "it")) for each in found] == [
        ("ok", "The newest backup in it is 12 hours old"),
        ("warning", "The newest backup in it is 3 days old; the limit is 1 day"),
        ("warning", "No backup: it holds no file"),
        ("warning", "No backup: it does not exist"),
    ]
