"""Judging and previewing. Nothing here runs a command."""

import psutil
import pytest

from tests.support.context import make_context, preview_of
from tools import gate
from tools.command.execute import deadline
from tools.command.plan import CommandPlan
from tools.command.tool import run_command
from tools.errors import ToolError

HOSTS = {"box": {"local": True}, "nas": {"sudo": True}, "pi": {}}


def plan(command, context):
    return run_command.call(context, {"host": "all", "command": command})


def test_the_preview_shows_what_each_host_will_run():
    context = make_context(HOSTS)
    card = preview_of(plan("sudo apt-get upgrade", context), context)
    scripts = {code.caption: code.text for code in card.code}
    assert scripts["On nas"] == "sudo -n " + scripts["On pi, box"]
    assert scripts["On pi, box"].startswith("apt-get upgrade -y")
    assert "--force-confold" in scripts["On nas"]


def test_this_machine_goes_last():
    context = make_context(HOSTS)
    assert preview_of(plan("reboot", context), context).rows[0].text.endswith("nas, pi, box.")


def test_a_denial_on_one_host_denies_all_and_names_it():
    context = make_context(HOSTS, {"deny": [{"rule": "uptime", "hosts": ["pi"]}]})
    verdict = plan("uptime", context).judge(context)
    assert verdict.decision == "deny"
    assert verdict.reason.startswith("On pi: ")


def test_a_denied_plan_refuses_to_run():
    context = make_context(HOSTS)
    with pytest.raises(ToolError):
        gate.run(gate.judge(plan("no-such-program", context), context), context)


def test_judging_leaves_a_plan_as_it_is():
    context = make_context(HOSTS)
    made = plan("systemctl restart plex", context)
    before = made.model_dump_json()
    assert gate.judge(made, context).plan.scripts.keys() == HOSTS.keys()
    assert made.model_dump_json() == before


@pytest.mark.parametrize("hosts", [{**HOSTS, "pi": {"sudo": True}}, {"nas": {"sudo": True}}])
def test_a_stored_plan_is_denied_once_its_hosts_have_changed(hosts):
    context = make_context(HOSTS)
    stored = gate.judge(plan("systemctl restart plex", context), context).plan.model_dump_json()
    restored = CommandPlan.model_validate_json(stored)
    assert restored.judge(make_context(HOSTS)).decision == "approve"
    assert restored.judge(make_context(hosts)).decision == "deny"


def test_a_reboot_of_this_machine_is_reported_after_it():
    context = make_context(HOSTS)
    reboot, restart = plan("reboot", context), plan("systemctl restart plex", context)
    assert reboot.after_crash(context) is None
    reboot.planned_at = restart.planned_at = psutil.boot_time() - 60
    assert restart.after_crash(context) is None
    assert reboot.after_crash(context).summary.splitlines() == [
        "box: rebooted, and labhand is running on it again",
        "The results for nas, pi were lost in the reboot.",
    ]


@pytest.mark.parametrize(
    ("box", "is_this_machine"),
    [
        ({"address": "127.0.0.1"}, True),
        ({"address": "host.docker.internal"}, True),
        ({"address": "127.0.0.1", "port": 2222}, False),
    ],
)
def test_this_machine_may_be_reached_over_ssh(box, is_this_machine):
    context = make_context({"box": box, "nas": {}})
    reboot = plan("reboot", context)
    reboot.planned_at = psutil.boot_time() - 60
    assert ("first failure: nas, box." in str(preview_of(reboot, context))) == is_this_machine
    assert bool(reboot.after_crash(context)) == is_this_machine


@pytest.mark.parametrize(
    ("command", "minutes"),
    [
        ("uptime", 0.5),
        ("systemctl restart plex", 5),
        ("docker image prune", 30),
        ("/usr/local/bin/rotate-backups", 30),
        ("apt-get upgrade", 60),
    ],
)
def test_each_kind_of_command_has_its_deadline(command, minutes):
    policy = make_context(HOSTS, {"approve": ["/usr/local/bin/rotate-backups"]}).policy
    assert deadline(policy.judge(command)) == minutes * 60
