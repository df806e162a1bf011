"""A locked, damaged or deleted store is named for what it is, and nothing runs unaudited."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from tests.support.damage import zero_a_page
from tests.support.waiting import wait_until


@pytest.mark.parametrize("table", ["samples", "incidents", "alerts", "outbox"])
def test_with_a_damaged_table_alerts_go_on_and_the_rest_is_kept(watching, lab, slack, table):
    watching.start()
    first = slack.wait_for(title := watching.shut(0), channel="alerts")
    slack.wait_for("status", thread=slack.say("help"))
    assert lab.stop() == 0
    zero_a_page(lab.data_dir / "labhand.db", table)
    watching.start()
    second = watching.shut(1)
    notice = slack.wait_for("store is damaged", channel="alerts")
    assert "restore a backup" in notice.text
    assert "disk has room" not in notice.text
    slack.wait_for(second, channel="alerts", button="Mute")
    if table in ("incidents", "alerts"):  # what had been said is lost, so it is said again
        slack.wait_for(title, channel="alerts", button="Mute", after=first)
    watching.wait_for_beat()
    assert "help" in lab.run("audit").output
    assert list(lab.data_dir.glob("labhand.db.old-*"))


def test_under_another_programs_lock_slack_is_acknowledged_and_told_why(own_bot, job):
    bot, slack = own_bot.start(), own_bot.slack
    card = slack.wait_for(button="Approve", thread=slack.say(f"ssh nas {bot.rotate} {job}"))
    bot.settle()
    with closing(sqlite3.connect(bot.data_dir / "labhand.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        question = slack.say("help")
        slack.wait_for_ack(*question.envelopes)
        assert not slack.posts(thread=question)  # acknowledged before the wait for the lock ends
        assert "Another program holds" in slack.wait_for("status nas", thread=question).text
        slack.click("Approve", card)
        slack.wait_for("Another program holds", thread=card)
        assert bot.runs(job) == 0
        slack.wait_for("Nothing ran", thread=slack.say("space nas"))
    slack.click("Approve", card)
    slack.wait_for(f"rotated {job}", thread=card)


def test_while_the_store_is_locked_the_heartbeat_stops_and_one_notice_says_so(watching, lab, slack):
    watching.start()
    watching.wait_for_beat()
    with closing(sqlite3.connect(lab.data_dir / "labhand.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        title = watching.shut()
        slack.wait_for("locked by another program", channel="alerts")
        watching.wait_for_silence()
    slack.wait_for(title, channel="alerts", button="Mute")
    assert len(slack.posts("locked by another program")) == 1


def test_a_deleted_folder_is_written_back_with_its_audit_log_and_its_lock(own_bot, job):
    bot, slack = own_bot.start(), own_bot.slack
    card = slack.wait_for(button="Approve", thread=slack.say(f"ssh nas {bot.rotate} {job}"))
    bot.settle()
    shutil.rmtree(bot.data_dir)
    slack.wait_for("store was deleted", channel="alerts")
    slack.click("Approve", card)
    slack.wait_for(f"rotated {job}", thread=card)
    events = [entry["event"] for entry in bot.audit() if job in entry["detail"]]
    assert {"request", "approved", "start"} <= set(events)
    assert "already running" in bot.run("serve").output


def test_a_store_that_another_took_the_place_of_ends_serve(own_bot, tmp_path):
    bot = own_bot.start()
    bot.settle()
    sqlite3.connect(tmp_path / "other.db").execute("PRAGMA user_version = 0").connection.close()
    (tmp_path / "other.db").replace(bot.data_dir / "labhand.db")
    bot.slack.wait_for("store was replaced", channel="alerts")
    wait_until(lambda: bot.process.poll() is not None)
    assert bot.process.returncode == 1
    [kept] = bot.data_dir.glob("labhand.db.old-*")
    with closing(sqlite3.connect(kept)) as db:
        assert db.execute("SELECT at FROM audit WHERE detail = 'stop'").fetchone()[0] < time.time()
