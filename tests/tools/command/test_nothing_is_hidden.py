"""These commands are judged and previewed, and never run."""

import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cards import redacted
from tests.support.context import make_context, preview_of
from tools.command.showable import MAX_CHARACTERS
from tools.command.tool import run_command


def shown(command):
    """The command on its approval card, or why there is no card."""
    context = make_context({"nas": {"address": "127.0.0.1"}}, {"approve": ["/opt/job ..."]})
    plan = run_command.call(context, {"host": "nas", "command": command})
    verdict = plan.judge(context)
    return verdict.reason or redacted(preview_of(plan, context)).code[0].text


@pytest.mark.parametrize(
    "command",
    [
        """echo 'password="x'; rm -r /tmp/a""",
        "echo 'Cookie: a=b' && echo Cookie: a=hunter2Xq9 && reboot",
        "echo mysql -px; reboot",
        "echo '-----BEGIN PRIVATE KEY-----'; reboot; echo '-----END PRIVATE KEY-----'",
        "pkill -f 'token=abc|.'",
        "docker pull secret:5000/other/image",
        "rm -r /tmp/token=abc/important",
        "/opt/job --password 'two words'",
    ],
)
def test_a_mask_that_would_hide_more_than_a_secret_stops_the_command(command):
    assert "would hide from the approver" in shown(command)


def test_a_plain_secret_is_masked_and_the_rest_is_shown():
    command = "/opt/job --password=§ https://bob:§@nas/a && rm /tmp/a"
    assert shown(command.replace("§", "hunter2Xq9")) == command.replace("§", "[redacted]")


def test_a_command_too_long_for_its_card_is_refused():
    longest = "rm /tmp/" + "a" * (MAX_CHARACTERS - 8)
    assert shown(longest) == longest
    assert "2,000 characters" in shown(longest + "a")


PIECES = [
    *"'\" =:,\\",
    "password",
    "--token",
    "mysql -p",
    "Cookie: a",
    "://a:",
    "@",
    "<secret>",
    "x",
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=5).map("".join), max_size=3))
def test_no_text_before_a_step_can_hide_it(words):
    text = shown(f"echo {shlex.join(words)}; rm -r /tmp/a /tmp/b; echo {shlex.join(words)}")
    assert "; rm -r /tmp/a /tmp/b; " in text or "would hide" in text
