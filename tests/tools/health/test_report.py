import json

from tests.support.context import make_context
from tests.tools.health.machine import GIB, make_monitor
from tools.facts.readings import Cpu, Disk, Memory, Reading
from tools.health.monitor import Source
from tools.health.report import MAX_DISKS, MAX_PROBLEMS, health_card, status_json
from tools.health.summary import health_summary
from tools.health.tool import check_health


def healths(*disks_of_each):
    """A host for each list of how full its disks are."""
    readings = {
        f"host{number}": Reading(
            Cpu(12, 4, (0.5, 0.4, 0.3)),
            Memory(8 * GIB, 6 * GIB),
            [
                Disk(f"/d{index}", used * GIB, (100 - used) * GIB)
                for index, used in enumerate(disks)
            ],
        )
        for number, disks in enumerate(disks_of_each)
    }
    fleet, monitor = make_monitor({name: {} for name in readings})
    monitor.sources.append(Source(lambda host: True, lambda hosts: readings))
    return monitor.status(fleet.hosts)


def test_one_hosts_card_has_problems_and_then_bars():
    card = health_card(healths([40, 92]))
    assert (card.title, card.state) == ("host0: 1 problem", "warning")
    assert card.rows[0].text == "/d1 is 92% full, 8.0 GB free; the limit is 90%"
    assert [(row.label, row.percent, row.state) for row in card.rows[1:]] == [
        ("CPU", 12, "ok"),
        ("Memory", 25, "ok"),
        ("/d0", 40, "ok"),
        ("/d1", 92, "warning"),
    ]


def test_the_worst_host_is_on_top_and_healthy_ones_take_a_line():
    card = health_card(healths([40], [92], [99]))
    assert card.title == "3 hosts: 1 critical, 1 warning, 1 healthy"
    assert [row.label for row in card.rows if row.state] == ["host2", "host1", "host0"]
    assert card.rows[-1].text == "CPU 12% · memory 25% · /d0 40%"


def test_five_hundred_hosts_make_a_short_card_that_hides_nothing():
    card = health_card(healths(*[[99, 92]] * 250, *[[40]] * 249, [70]))
    assert len(card.rows) == MAX_PROBLEMS + 2
    assert "disk 70% (host499 /d0)" in card.rows[-1].text
    assert len(card.attachment.text.splitlines()) == 500


def test_a_host_with_many_disks_makes_a_short_card():
    card = health_card(healths([91] * 200))
    assert len(card.rows) == MAX_PROBLEMS + MAX_DISKS + 4
    assert len(card.attachment.text.splitlines()) == 200


def test_the_summary_makes_the_comparisons():
    assert health_summary(healths([40, 92])) == (
        "host0 has 1 problem.\n"
        "WARNING: /d1 is 92% used, 8% free, 8.0 GB free; the limit is 90%.\n"
        "CPU 12% used. Memory 25% used (6.0 GB free). Disk /d1 92% used, 8% free (8.0 GB). "
        "Disk /d0 40% used, 60% free (60.0 GB)."
    )


def test_the_summary_of_500_hosts_is_about_as_long_as_that_of_10():
    for disks in ([40], [99]):
        assert len(health_summary(healths(*[disks] * 500))) < 1.2 * len(
            health_summary(healths(*[disks] * 10))
        )


def test_the_json_has_the_promised_fields(machine):
    machine.disks(("/dev/sdb", "/srv", "ext4", "rw", 924, 76))
    machine.replay("units/failed")
    (host,) = json.loads(json.dumps(status_json([machine.status()])))["hosts"]
    assert (host["name"], host["state"]) == ("nas", "warning")
    srv = {"mount": "/srv", "percent": 92.4, "free_bytes": 76 * 1024, "inode_percent": None}
    assert srv.items() <= host["disks"][1].items()
    assert host["problems"][0].keys() == {"check", "subject", "severity", "message"}
    phases = {unit["subject"]["name"]: unit["phase"] for unit in host["details"]["unit"]}
    assert (phases["backup.service"], phases["nginx.service"]) == ("failed", "running")


def test_the_tool_reads_what_it_is_asked_for(machine):
    context = make_context(machine.fleet, monitor=machine.monitor)
    result = check_health.call(context, {"host": "NAS"})
    assert (result.ran, result.hosts) == ("check_health on nas", ["nas"])
    assert result.card.title == "nas: healthy"
    assert result.summary.startswith("nas has no problems.")


def test_every_critical_problem_is_above_every_warning():
    card = health_card(healths([99, 91, 92, 93], [96]))
    assert [row.state for row in card.rows if row.state] == ["critical"] * 2 + ["warning"] * 3
    assert card.attachment is None


def test_a_disk_is_not_rounded_across_its_limit():
    both = healths([89.6], [90.4])
    assert "10.4% free" in health_summary(both) and "9.6% free (" in health_summary(both)
    assert health_card(both).rows[-1].text.endswith("/d0 89.6%")
