"""Day to day: a socket that goes quiet, a stop, a full disk, the log and the ways in."""

import os
import re
import signal
import socket
from contextlib import suppress

import psutil

from tests.support.model import hang
from tests.support.slack import APP_TOKEN, BOT_TOKEN, OWNER


def test_it_reconnects_when_slack_asks_and_when_the_socket_goes_silent(own_bot):
    slack = own_bot.start().slack
    slack.sockets.ask_to_reconnect()
    slack.wait(lambda: slack.sockets.opened == 2, "a second connection")
    own_bot.settle()
    slack.sockets.go_silent()
    question = slack.say("help")
    slack.wait(lambda: slack.sockets.opened == 3, "a third connection", timeout=60)
    slack.redeliver(*question.envelopes)
    slack.wait_for("status", thread=question)
    own_bot.settle()
    assert len(slack.posts(thread=question)) == 1


def test_sigterm_during_a_question_ends_it_with_a_word_in_its_thread(own_bot):
    bot = own_bot.start()
    bot.model.script(hang())
    question = bot.slack.say("why is it slow?")
    bot.model.wait_for_requests(1)
    assert bot.stop() == 0
    bot.start().settle()
    assert len(bot.slack.posts("ask again", thread=question)) == 1


def test_sigterm_while_slack_is_down_still_stops_it(own_bot):
    own_bot.slack.go_down()
    own_bot.start(wait=False).wait_for_log("keeps trying")
    assert own_bot.stop() == 0


def test_sigterm_is_heard_whichever_thread_it_reaches(lab, slack):
    lab.start()
    slack.wait_for("status", thread=slack.say("help"))
    threads = sorted(each.id for each in psutil.Process(lab.process.pid).threads())
    os.kill(next(each for each in threads if each != lab.process.pid), signal.SIGTERM)
    assert lab.process.wait(60) == 0


def test_sigterm_does_not_wait_for_a_slack_that_never_answers(own_bot):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        own_bot.env["SLACK_API_URL"] = f"http://127.0.0.1:{silent.getsockname()[1]}/"
        own_bot.start(wait=False)
        with silent.accept()[0]:
            assert own_bot.stop() == 0
    assert "keeps trying" not in own_bot.log


def test_with_its_own_disk_full_it_still_says_so_in_slack(small_disk, own_bot):
    disk = small_disk("state", 8)
    own_bot.start({"hosts": {"box": {"local": True}}, "data_dir": disk, "sweep": {"every": "1s"}})
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(8 * 1024**2))
    own_bot.slack.wait_for(str(disk), channel="alerts")
    own_bot.slack.wait_for(str(disk), thread=own_bot.slack.say("status box"))


def test_the_log_has_one_line_an_event_and_no_secret(own_bot):
    bot = own_bot.start()
    bot.ask("first line\nsecond line, password=hunter2secret", bot.showing("one\ntwo\n"))
    bot.slack.fail("chat.postMessage", 500)
    bot.settle()
    assert bot.stop() == 0
    for line in bot.log.splitlines():
        assert re.match(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d (info|warning|error) \S", line)
    assert "second line" in bot.log
    assert not [secret for secret in ("hunter2", BOT_TOKEN, APP_TOKEN) if secret in bot.log]


def test_help_uses_the_owners_host_names_in_a_direct_message(bot):
    question = bot.slack.say("Help", channel=OWNER)
    assert "status nas" in bot.slack.wait_for("status", channel=OWNER, after=question).text


def test_a_bare_slash_command_gives_help(bot):
    before = bot.slack.say("stop")
    bot.slack.command("")
    bot.slack.wait_for("status nas", channel="ops", after=before)


def test_a_slash_command_where_the_bot_is_no_member_is_answered_directly(bot):
    before = bot.slack.say("stop")
    bot.slack.command("status web", channel="general")
    bot.slack.wait_for("%", channel=OWNER, after=before)
