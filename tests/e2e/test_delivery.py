"""An open alert reaches a person, whatever has become of its channel, its token or its text."""

import math

import pytest

from tests.support.slack import OWNER, PARTNER
from tests.support.slack_workspace import Channel


def test_after_a_typo_in_the_channels_name_is_corrected_its_open_alerts_are_there(watching, slack):
    watching.start({"approvers": []}, slack={"alerts": "alrets"})
    title = watching.shut()
    watching.lab.wait_for_log("refused a message")
    watching.start()
    alert = slack.wait_for(title, channel="alerts")
    watching.mend()
    slack.wait_for("Resolved", thread=alert)


def test_open_alerts_move_to_the_channel_that_is_configured_now(watching, slack):
    watching.start()
    old = slack.wait_for(title := watching.shut(), channel="alerts")
    watching.start(slack={"alerts": "random"})
    alert = slack.wait_for(title, channel="random", button="Mute")
    slack.wait(lambda: "Moved to #random" in old.text and not old.buttons)
    watching.mend()
    slack.wait_for("Resolved", thread=alert)


def test_a_new_channel_that_takes_an_archived_ones_name_gets_its_open_alerts(watching, slack):
    watching.start()
    old = slack.wait_for(title := watching.shut(), channel="alerts")
    old.channel.name, old.channel.archived = "alerts-old", True
    slack.workspace.channels.append(Channel("C00ALERTS2", "alerts"))
    alert = slack.wait_for(title, channel="alerts")
    watching.mend()
    slack.wait_for("Resolved", thread=alert)


@pytest.mark.parametrize(
    ("field", "closed", "remedy"), [("joined", False, "/invite"), ("archived", True, "Unarchive")]
)
def test_approvers_get_what_the_channel_refuses_until_it_is_back(
    watching, slack, field, closed, remedy
):
    watching.start()
    channel = slack.workspace.channel("alerts")
    setattr(channel, field, closed)
    title = watching.shut()
    copy = slack.wait_for(title, channel=OWNER)
    assert remedy in copy.text
    other_copy = slack.wait_for(title, channel=PARTNER)
    watching.wait_for_beat()
    slack.say("mute 1d", thread=copy)
    slack.wait_for(f"Muted box: {title} for 1 day", thread=copy)

    setattr(channel, field, not closed)
    alert = slack.wait_for(title, channel="alerts")
    watching.mend()
    for head in (alert, copy, other_copy):
        slack.wait_for("Resolved", thread=head)
    assert len(slack.posts("Resolved")) == 3
    assert not watching.notified


def test_with_nobody_to_tell_the_heartbeat_stops_and_the_notifiers_say_why(watching, slack):
    watching.start({"approvers": []})
    watching.wait_for_beat()
    slack.workspace.channel("alerts").joined = False
    assert "/invite" in watching.wait_for_notifier("cannot post to Slack")
    watching.wait_for_silence()


def test_a_revoked_token_stops_the_heartbeat_until_it_works_again(watching, slack):
    watching.start()
    watching.wait_for_beat()
    slack.fail("*", "token_revoked", times=math.inf)
    assert "SLACK_BOT_TOKEN" in watching.wait_for_notifier("cannot post to Slack")
    title = watching.shut()
    watching.wait_for_silence()
    slack.faults.clear()
    slack.wait_for(title, channel="alerts")
    watching.wait_for_beat()
    watching.wait_for_notifier("can post to Slack again")
    assert len(watching.notified) == 2


@pytest.mark.parametrize("error", ["internal_error", "too_many_attachments"])
def test_a_message_whose_blocks_always_fail_goes_as_plain_text(bot, error):
    bot.slack.poison['"type": "context"'] = error
    answer = bot.slack.wait_for(f"full form of this message: {error}", thread=bot.slack.say("help"))
    assert "status nas" in answer.text
    assert not answer.blocks


def test_a_message_that_is_too_long_goes_as_plain_text(own_bot):
    slack = own_bot.start().slack
    slack.fail("chat.postMessage", "msg_too_long")
    assert "status nas" in slack.wait_for("msg_too_long", thread=slack.say("help")).text
    slack.calls.clear()  # the stand-in counts that error as the app's own


def test_an_alert_that_slack_never_takes_holds_up_no_other_and_is_not_silent(watching, slack):
    slack.poison[str(watching.ports[0])] = "internal_error"
    watching.start()
    watching.shut(0)
    watching.lab.wait_for_log("has to wait")
    slack.wait_for(watching.shut(1), channel="alerts")
    slack.wait_for("`alerts` lists what is open", channel="alerts")
    watching.wait_for_beat()
