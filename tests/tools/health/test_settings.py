import pytest
from pydantic import ValidationError

from tests.tools.health.machine import GIB, finding, problems
from tools.health.checks.cpu import CPU
from tools.health.checks.memory import MEMORY
from tools.health.checks.temperature import TEMPERATURE
from tools.health.limits import Space
from tools.health.settings import MAX_CHECKS, HealthSettings


def rules(**settings):
    return HealthSettings(**settings).rules_for("NAS", {"nas", "storage"})


def test_the_most_specific_threshold_counts_in_any_order():
    found = rules(
        thresholds=[
            {"mount": "/srv/", "disk": "50 GB"},
            {"host": "Nas", "disk": "97%"},
            {"host": "storage", "disk": 70, "cpu": 95},
            {"disk": 60, "cpu": 50, "temperature": "70 °C"},
            {"host": "web", "memory": 10},
        ]
    )
    limits = found.disk_limits(["/"])
    assert (limits.disk, limits.disk_critical) == (Space(97), Space(98.5))
    assert [found.limit(each) for each in (CPU, TEMPERATURE, MEMORY)] == [95, 70, 90]
    assert found.disk_limits(["/srv"]).disk == Space(free_bytes=50 * GIB)


def test_a_limit_in_bytes_goes_by_free_space(machine):
    machine.configure(thresholds={"disk": "100GB"})
    conditions = []
    for free in (200, 105, 99, 49):
        machine.disks(("/dev/sda1", "/", "ext4", "rw", 9000 * 2**20, free * 2**20))
        disk = finding(machine.sweep(), "disk", "/")
        conditions.append((disk.severity, disk.cleared))
    assert conditions == [("ok", True), ("ok", False), ("warning", False), ("critical", False)]


@pytest.mark.parametrize(
    ("ignore", "ignored"),
    [
        ("unit", True),
        ("FWUPD", True),
        ("fw*", True),
        ({"host": "storage", "check": "unit"}, True),
        ({"host": "web", "check": "unit"}, False),
        ({"check": "container", "subject": "fw*"}, False),
        ("fw", False),
        (100, False),
    ],
)
def test_what_is_ignored(ignore, ignored):
    assert rules(ignore=[ignore]).ignores("unit", "fwupd.service") is ignored


def test_an_ignored_reading_is_not_taken(machine):
    machine.programs(docker='touch "$ROOT/asked"; exit 1')
    machine.configure(ignore="container")
    assert problems(machine.sweep()) == []
    assert not (machine.root / "asked").exists()


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"thresholds": {"disk": 120}}, "percentage used"),
        ({"thresholds": {"disk": True}}, "percentage used"),
        ({"thresholds": {"cpu": 0}}, "greater than 0"),
        ({"thresholds": {"disk": 95, "disk_critical": 90}}, "fuller disk"),
        ({"thresholds": {"mount": "/srv", "cpu": 90}}, "not about a mount"),
        ({"checks": {"http": "nas.example"}}, "full URL"),
        ({"checks": {"tcp": "nas.example"}}, "address and a port"),
        ({"checks": {"tcp": "nas.example:99999"}}, "address and a port"),
        ({"checks": {"unit": "a; reboot"}}, "only letters"),
        ({"checks": {"backup": "-delete"}}, "full path"),
        ({"checks": {"unit": "a", "container": "b"}}, "exactly one"),
        ({"checks": [{"unit": "a"}] * (MAX_CHECKS + 1)}, "at most 500"),
        ({"ignore": " "}, "a check, a subject"),
        ({"ignore": {"host": "nas"}}, "a check, a subject"),
        ({"ignore": {"check": "units"}}, "no such check.*smart"),
    ],
)
def test_a_mistake_is_explained(settings, complaint):
    with pytest.raises(ValidationError, match=complaint):
        HealthSettings(**settings)
