"""What Slack does besides the plain case, and the requests that must survive it."""

import math

import pytest

from tests.support.model import hang
from tests.support.slack import APP_TOKEN, MEMBER, OWNER, PARTNER
from tests.support.slack_workspace import GRID_MEMBER, USER_TOKEN


@pytest.mark.parametrize("token", [APP_TOKEN, USER_TOKEN, "xoxb-…"])
def test_another_kind_of_token_is_named_as_the_fault(lab, token):
    done = lab.run("serve", env={"SLACK_BOT_TOKEN": token})
    assert done.returncode == 2
    assert "SLACK_BOT_TOKEN" in done.output
    assert not lab.slack.sockets.opened


def test_oauth_variables_in_the_environment_change_nothing(own_bot):
    own_bot.env |= {"SLACK_CLIENT_ID": "1.2", "SLACK_CLIENT_SECRET": "abc"}
    own_bot.start().settle()


def test_a_member_from_elsewhere_on_the_grid_is_served(bot):
    bot.slack.wait_for("status nas", thread=bot.slack.say("help", user=GRID_MEMBER))


def test_slackbots_reminders_are_no_requests(bot):
    reminder = bot.slack.say("help", user="USLACKBOT")
    bot.slack.wait_for_ack(*reminder.envelopes)
    bot.settle()
    assert not bot.slack.posts(thread=reminder)


def test_whoever_attaches_a_file_is_told_that_it_is_not_read(bot):
    said = bot.slack.say("help", subtype="file_share", files=[{"id": "F1"}])
    bot.slack.wait_for("does not read files", to=OWNER, after=said)
    bot.slack.wait_for("status nas", thread=said)


def test_a_message_that_comes_while_channels_cannot_be_listed_is_answered_later(own_bot):
    bot = own_bot
    bot.slack.fail("conversations.list", 500, times=math.inf)
    question = bot.start().slack.say("help")
    bot.wait_for_log("A message waits")
    assert not question.envelopes[0].acked_at
    bot.slack.faults.clear()
    bot.slack.redeliver(*question.envelopes)
    bot.slack.wait_for("status nas", thread=question)


def test_a_failing_look_up_of_the_asker_is_waited_out_and_then_owned_up_to(own_bot):
    slack = own_bot.start().slack
    slack.fail("users.info", 500, times=2)
    slack.wait_for("status nas", thread=slack.say("help", user=MEMBER))
    slack.fail("users.info", 429, times=math.inf)
    assert not slack.wait_for("nothing ran", thread=slack.say("help", user=GRID_MEMBER)).only_for


def test_a_private_channel_is_served_as_soon_as_the_bot_is_invited(own_bot):
    private = own_bot.slack.workspace.channel("private")
    private.joined = False
    bot = own_bot.start(own_bot.config | {"slack": {"channels": ["private"]}})
    private.joined = True
    bot.slack.wait_for("status nas", thread=bot.slack.say("help", channel="private"))


def test_a_slash_command_is_shown_with_who_asked_and_without_its_secret(bot, job):
    bot.slack.command(f"ssh nas {job} TOKEN=persimmon64", user=PARTNER)
    echo = bot.slack.wait_for(f"/labhand ssh nas {job}", channel="ops")
    assert PARTNER in echo.text
    assert "persimmon64" not in echo.text
    bot.slack.wait_for("Denied", after=echo)


def test_a_refused_slash_command_is_audited(bot, job):
    bot.slack.wait_for_ack(bot.slack.command(f"status {job}", user=MEMBER))
    assert f"status {job}" in [entry["detail"] for entry in bot.audit("--event", "refused")]


def test_a_card_with_no_thread_refuses_where_it_is_seen_and_can_be_stopped(bot, job):
    bot.slack.command(f"ssh nas {bot.rotate} {job}")
    card = bot.slack.wait_for(job, button="Approve")
    bot.slack.click("Approve", card, user=MEMBER)
    assert not bot.slack.wait_for("Only approvers", to=MEMBER, after=card).thread_ts
    bot.slack.say("stop", thread=card)
    bot.wait_until_spent(card)


def test_a_card_that_was_posted_twice_runs_once_and_both_copies_lose_their_buttons(bot, job):
    bot.settle()
    bot.slack.fail("chat.postMessage", "no reply")
    bot.slack.say(f"ssh nas {bot.rotate} {job}")
    bot.slack.wait(lambda: len(bot.slack.posts(job, button="Approve")) == 2, "two copies")
    first, second = bot.slack.posts(job, button="Approve")
    bot.slack.click("Approve", first)
    bot.wait_until_spent(first)
    bot.wait_until_spent(second)
    assert bot.runs(job) == 1


def test_a_layout_that_slack_refuses_still_leaves_an_answer(bot):
    bot.settle()
    bot.slack.fail("chat.postMessage", "invalid_blocks_format")
    assert "status nas" in bot.slack.wait_for("refused", thread=bot.slack.say("help")).text


def test_an_update_is_not_parsed_and_is_posted_anew_once_editing_has_closed(bot, job):
    card = bot.propose(job, then=[])
    bot.settle()
    bot.slack.fail("chat.update", "edit_window_closed")
    bot.slack.click("Deny", card)
    bot.slack.wait_for("It did not run", thread=card, after=card)
    updates = [each for each in bot.slack.calls if each.method == "chat.update"]
    assert {each.arguments["parse"] for each in updates} == {"none"}


def test_a_file_that_cannot_be_uploaded_does_not_hold_up_its_channel(own_bot):
    bot = own_bot.start()
    bot.slack.fail("files.getUploadURLExternal", "hang up", times=math.inf)
    (bot.programs / "long").write_text("".join(f"{'abcdefg'[n % 7] * n}\n" for n in range(200)))
    bot.slack.wait_for("attached", thread=bot.slack.say(f"ssh nas {bot.show} long"))
    bot.settle()


def test_a_host_is_chosen_once_and_a_second_click_is_told_so(bot, job):
    card = bot.slack.wait_for(thread=bot.slack.say(f"ssh naz {bot.rotate} {job}"), button="nas")
    bot.slack.click("nas", card)
    bot.wait_until_spent(card)
    bot.slack.click("nas", card, user=PARTNER, stale=True)
    bot.slack.wait_for("already chosen", to=PARTNER, after=card)
    bot.slack.wait_for(thread=card, button="Approve")
    assert len(bot.slack.posts(thread=card, button="Approve")) == 1


def test_a_chosen_host_gets_the_whole_command_and_its_secret_is_never_shown(bot):
    secret = "persimmon65"
    bot.configure(policy={"approve": [f"{bot.rotate} TEXT"]})
    question = bot.slack.say(f"ssh naz {bot.rotate} TOKEN={secret}")
    bot.slack.click("nas", bot.slack.wait_for(thread=question, button="nas"))
    bot.slack.click("Approve", bot.slack.wait_for(thread=question, button="Approve"))
    bot.slack.wait_for("rotated", thread=question)
    bot.settle()
    assert bot.runs(f"TOKEN={secret}") == 1
    shown = [post.history for post in bot.slack.posts(thread=question)]
    assert secret not in f"{shown} {bot.log} {bot.audit()} {bot.stored()}"


def test_a_secret_is_not_revealed_by_cutting_a_long_command(bot):
    question = bot.slack.say(f"ssh nas frob {'a ' * 135}ftp://me:persimmon64persimmon64@box/")
    assert "persimmon" not in bot.slack.wait_for("Denied", thread=question).text


def test_stop_leaves_one_message_in_the_thread(bot):
    bot.model.script(hang())
    question = bot.slack.say("think hard")
    bot.model.wait_for_requests(1)
    bot.slack.say("stop", thread=question)
    bot.slack.wait_for("Stopped.", thread=question)
    bot.settle()
    assert len([each for each in bot.slack.posts(thread=question) if not each.only_for]) == 1
