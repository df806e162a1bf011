"""Plugins and runbooks, from a Slack message to the host."""

import subprocess
import sys

import pytest

from tests.support.model import call

PLUGIN = '''
from tools.plugins import Lab, tool

@tool
def rotate_job(lab: Lab, host: str, job: str) -> str:
    """Rotate one job's backups."""
    return lab.run(host, ["{rotate}", job]) + f" because: {{lab.thread[0][1]}}"
'''


@pytest.fixture
def bot(own_bot):
    (own_bot.folder / "mine.py").write_text(PLUGIN.format(rotate=own_bot.rotate))
    runbook = {
        "description": "Rotate two jobs",
        "parameters": {"first": "string", "second": {"default": "spare"}},
        "commands": [f"{own_bot.rotate} {{first}}", f"{own_bot.rotate} {{second}}"],
    }
    own_bot.configure(own_bot.config | {"plugins": "mine.py", "runbooks": {"rotate-two": runbook}})
    return own_bot


def test_cards_outlive_a_crash_and_are_judged_again_at_the_click(bot):
    bot.start()
    bot.model.script(call("rotate_job", host="nas", job="one"), "All finished.")
    question = bot.slack.say("rotate job one please")
    plugin_card = bot.slack.wait_for('job: "one"', thread=question, button="Approve")
    runbook_card = bot.slack.wait_for(
        thread=bot.slack.say("Rotate-Two second=three two on NAS"), button="Approve"
    )
    late_card = bot.slack.wait_for(thread=bot.slack.say("rotate-two late on web"), button="Approve")
    assert f"{bot.rotate} two\n{bot.rotate} three" in runbook_card.text
    bot.settle()
    bot.restart()
    assert not list(bot.programs.glob("*.runs"))

    bot.slack.click("Approve", plugin_card)
    bot.slack.wait_for("All finished.", thread=question)
    assert "rotated one because: rotate job one please" in bot.model.heard("tool")
    assert bot.model.requests[0]["tools"] == bot.model.requests[1]["tools"]
    bot.slack.click("Approve", runbook_card)
    bot.slack.wait_for("Ran 2 commands on nas", thread=runbook_card)

    bot.configure(policy=bot.policy | {"deny": [f"{bot.rotate} spare"]})
    bot.slack.click("Approve", late_card)
    bot.slack.wait_for("Denied by the policy", thread=late_card)
    assert [bot.runs(job) for job in ("one", "two", "three", "late")] == [1, 1, 1, 0]
    started = [entry["detail"] for entry in bot.audit("--event", "start")]
    assert f"{bot.rotate} one on nas" in started
    help_card = bot.slack.wait_for("Rotate two jobs", thread=bot.slack.say("help"))
    assert "rotate-two FIRST [SECOND] on nas" in help_card.text


@pytest.mark.parametrize(
    ("config", "named"),
    [
        ({"plugins": ["gone.py"]}, "gone.py cannot be read"),
        ({"runbooks": {"status": {"description": "x", "commands": "df"}}}, "a shortcut's name"),
        ({"notify": ["nope://hunter2"]}, "Entry 1 of `notify` (nope)"),
        ({"mcp": {"wiki": {"url": "htp:/hunter2"}}}, "mcp.wiki.url: write a whole URL"),
        ({"prometheus": "me:hunter2@nas:9090"}, "prometheus.url: write a whole URL"),
    ],
)
def test_a_mistake_stops_the_start_and_shows_no_secret(lab, config, named):
    lab.configure(config)
    done = lab.run("serve")
    assert done.returncode == 2
    assert named in done.output
    assert "hunter2" not in done.output


def test_what_is_not_configured_is_not_imported(lab):
    script = "import sys; from bot.terminal.cli import app\n"
    script += "app(['ask', 'help'], standalone_mode=False); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], env=lab.environment(), capture_output=True, text=True
    )
    modules = set(done.stdout.split())
    assert "bot.extensions.load" in modules
    unused = {"mcp", "apprise", "jsonschema", "tools.plugins", "tools.prometheus.source"}
    assert not modules & unused
