import pytest

from tests.support.disks import write_old
from tests.tools.health.machine import Machine, finding


@pytest.mark.parametrize("programs", ["GNU", "BusyBox"])
def test_a_backup_is_judged_by_its_newest_file(start_sshd, tmp_path, programs):
    ages = {"fresh $(x) it's": [9, 0.5], "stale": [9, 3], "empty": []}
    for name, days in ages.items():
        (tmp_path / name).mkdir()
        for age in days:
            write_old(tmp_path / name, f"deep/{age}.tar", days=age)
    paths = [str(tmp_path / name) for name in (*ages, "absent")]
    machine = Machine(start_sshd(busybox=programs != "GNU"))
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


@pytest.fixture
def judged(machine, tmp_path):
    """Adds files, each as (name, size, age in days), and gives the finding of one more sweep."""
    machine.configure(checks={"backup": str(tmp_path)})

    def judge(*files):
        for file in files:
            write_old(tmp_path, *file)
        return finding(machine.sweep(), "backup", str(tmp_path))

    return judge


def test_a_file_from_the_future_is_no_backup(judged):
    found = judged(("db-1.sql", 100, 90), ("stray", 100, -3000))
    assert found.severity == "warning"
    assert "90 days old" in found.message and "stray is dated in the future" in found.message


def test_an_empty_backup_is_none_whatever_its_log_says(judged):
    found = judged(("db.sql", 0, 0.1), ("backup.log", 300, 0.1))
    assert (found.severity, found.message.endswith("db.sql, is empty")) == ("warning", True)


def test_a_shrunken_backup_stays_a_problem_when_the_next_is_as_small(judged):
    assert judged(("db-0101.sql", 90_000, 3), ("db-0102.sql", 91_000, 0.9)).severity == "ok"
    assert "has only 700 bytes; usual is 88" in judged(("db-0103.sql", 700, 0.5)).message
    assert judged(("db-0104.sql", 700, 0.3)).severity == "warning"
    assert judged(("db-0105.sql", 92_000, 0.1)).cleared


def test_a_backup_that_is_overwritten_is_compared_with_itself(judged):
    judged(("db.sql", 90_000, 0.5))
    assert judged(("db.sql", 20, 0.1)).severity == "warning"


def test_a_backup_that_is_still_growing_is_not_judged(judged):
    judged(("db-0101.sql", 90_000, 0.9))
    growing = judged(("db-0102.sql", 10, 0))
    assert (growing.severity, growing.cleared) == ("ok", False)
    assert judged().severity == "warning"


@pytest.mark.parametrize(
    "files",
    [
        [("full-0101.tar", 90_000, 0.1), (".done", 0, 0.1), ("last_success", 0, 0.1)],
        [("data/0/41", 90_000, 0.11), ("data/0/42", 17, 0.1), ("lock.roster", 0, 0.1)],
        [("b-0101.tar", 90_000, 2), ("b-0102.tar", 900, 1), ("b-0103.tar", 700, 0.1)],
    ],
    ids=["marks", "Borg", "incremental"],
)
def test_what_is_small_by_nature_is_no_problem(judged, files):
    assert judged(*files).severity == "ok"
