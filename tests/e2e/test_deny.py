"""An owner's `deny` binds every shortcut, tool and piece of evidence."""

import pytest

from tests.support.programs import write_program
from tests.support.slack import OWNER


@pytest.mark.parametrize(
    ("rule", "typed"),
    [
        ("run_command", "ssh nas uptime"),
        ({"rule": "run_command", "hosts": "nas"}, "ssh all uptime"),
        ("restart", "restart nginx on nas"),
        ("logs", "logs nginx on nas"),
        ("disk_usage", "space nas /root"),
        ("status web", "status web"),
        ("clean", "clean images on nas"),
    ],
)
def test_a_built_in_tool_can_be_denied_by_name(bot, rule, typed):
    bot.configure(policy=bot.policy | {"deny": [rule]})
    bot.slack.wait_for("Denied by the policy", thread=bot.slack.say(typed))


def test_a_card_does_not_run_once_its_tool_is_denied(bot, job):
    card = bot.propose(job, then=[])
    bot.configure(policy=bot.policy | {"deny": ["run_command"]})
    bot.slack.click("Approve", card)
    bot.wait_until_spent(card)
    assert bot.runs(job) == 0


def test_a_policy_that_is_first_made_while_serving_is_picked_up(lab, slack):
    lab.policy_file.unlink()
    lab.start({"policy": None, "hosts": {"box": {"local": True}}})
    slack.wait_for("load average", thread=slack.say("ssh box uptime"))
    lab.policy_file.write_text("deny: [uptime]")
    slack.wait_for("Denied by the policy", thread=slack.say("ssh box uptime"))


def test_a_deny_that_could_never_match_stops_commands_but_not_alerts(watching, lab, slack):
    mended = f"approvers: [{OWNER}]\napprove: [uptime]\ndeny:\n  - reboot\n"
    watching.start(mended)
    card = slack.wait_for(button="Approve", thread=slack.say("ssh box uptime"))
    watching.start(f"{mended}    poweroff\n")
    check = lab.run("policy", "check", "id")
    assert check.returncode == 2
    assert "line 4" in check.stderr
    assert "`- reboot` and `- poweroff`" in check.stderr
    slack.wait_for("line 4", channel="alerts")
    slack.wait_for(watching.shut(), channel="alerts")
    slack.wait_for("CPU", thread=slack.say("status box"))
    for typed in ("ssh box id", "space box", "clean box"):
        slack.wait_for("until the policy is mended", thread=slack.say(typed))
    slack.click("Approve", card)
    slack.wait_for("until the policy is mended", thread=card)

    lab.configure(policy=mended)
    slack.click("Approve", card)
    slack.wait_for("load average", thread=card)


def test_a_card_runs_only_on_the_machine_that_it_was_proposed_for(own_bot, start_sshd, job):
    bot = own_bot.start()
    card = bot.slack.wait_for(button="Approve", thread=bot.slack.say(f"ssh nas {bot.rotate} {job}"))
    bot.settle()
    bot.restart(bot.config | {"hosts": {"nas": start_sshd().host_config()}})
    bot.slack.click("Approve", card)
    bot.wait_until_spent(card)
    assert "The address of nas has changed" in card.text
    assert bot.runs(job) == 0


def test_an_alert_comes_without_a_denied_log(lab, slack, start_sshd):
    server = start_sshd()
    failed = "vault.service loaded failed failed V\\nweb.service loaded failed failed W"
    write_program(server.bin / "systemctl", f'[ "$1" != list-units ] || printf "{failed}\\n"')
    write_program(server.bin / "journalctl", 'echo "the log of $2"')
    config = {"hosts": {"nas": server.host_config()}, "sweep": {"every": "1s"}}
    lab.start(config, {"deny": ["logs vault"]})
    slack.wait_for("the log of web.service", channel="alerts")
    slack.click("Logs", alert := slack.wait_for("unit vault.service", channel="alerts"))
    slack.wait_for("Denied by the policy", thread=alert)
    assert not slack.posts("the log of vault")
