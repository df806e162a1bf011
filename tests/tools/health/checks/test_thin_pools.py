import pytest

from policies.policy import Policy
from tests.tools.health.machine import finding, problems
from tools.health.alerts import evidence_for, fixes_for, topic_of
from tools.subject import Subject

POOL = Subject("thin-pool", "vg/pool")


@pytest.fixture
def nas(machine):
    machine.configure({"sudo": True})
    return machine


def test_a_filling_pool_has_its_title_evidence_and_fix(nas):
    nas.replay("thin-pools/filling")
    health = nas.sweep()
    assert problems(health) == [("thin-pool", "vg/pool", "warning")]
    assert topic_of("thin-pool", "vg/pool") == "thin pool vg/pool"
    assert "guests" in evidence_for(nas.fleet.hosts[0], POOL).code[0].text
    [trim] = fixes_for(POOL, health, Policy())
    assert Policy().judge(trim.call.arguments["command"]).decision == "approve"


def test_its_limit_can_be_set(nas):
    nas.replay("thin-pools/filling")
    nas.configure({"sudo": True}, thresholds={"thin_pool": "97%"})
    assert finding(nas.sweep(), "thin-pool", "vg/pool").cleared


@pytest.mark.parametrize(
    ("recording", "edits", "subject", "said"),
    [
        ("full", [], "vg/pool", "takes no more writes: 100% of its data space"),
        ("full", [("vg-pool", "my--vg-a--pool")], "my-vg/a-pool", "takes no more writes"),
        ("full", [(r"(?<=tpool: 0 262144 thin-pool ).*", "Fail")], "vg/pool", "no more writes"),
        ("filling", [(r"(thin-pool \d+) \d+/\d+", r"\1 99/100")], "vg/pool", "99% of its metadata"),
    ],
)
def test_what_is_critical(nas, recording, edits, subject, said):
    nas.replay(f"thin-pools/{recording}", *edits)
    found = finding(nas.sweep(), "thin-pool", subject)
    assert found.severity == "critical" and said in found.message


def test_a_sudoers_file_without_it_gets_a_note_with_the_line(nas):
    nas.replay("thin-pools/refused")
    health = nas.sweep()
    assert health.state == "ok"
    assert "NOPASSWD: /usr/sbin/dmsetup status --target thin-pool" in health.problems[0].message


def test_a_host_without_thin_pools_is_not_asked_for_root(nas):
    nas.replay("thin-pools/refused", ("_tdata", "-swap"))
    assert problems(nas.sweep()) == []
