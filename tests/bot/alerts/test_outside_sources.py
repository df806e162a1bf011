import threading

import pytest

from bot.alerts.sources import Problem
from tools.errors import ToolError


class Pager:
    name = "Pager"

    def __init__(self):
        self.firing, self.silences, self.up = [], {}, True

    def problems(self):
        self._answer()
        return self.firing

    def silence(self, problem_id, until, by):
        self._answer()
        self.silences[f"silence of {problem_id}"] = until
        return f"silence of {problem_id}"

    def unsilence(self, silence_id):
        del self.silences[silence_id]

    def _answer(self):
        if not self.up:
            raise ToolError("It refused the connection.")


@pytest.fixture
def pager(world):
    pager = Pager()
    world.sources.append(pager)
    world.restart()
    problem = {"name": "QueueLong", "severity": "warning", "message": "The queue is long"}
    pager.firing = [Problem(id="a1", host="db", since=world.now - 600, **problem)]
    return pager


def test_an_outside_alert_needs_no_confirmation_and_resolves_at_once(world, pager):
    world.sweep(3)
    pager.firing = []
    world.sweep()
    assert world.titles == ["db: QueueLong", "Resolved after 13 minutes: db: QueueLong"]


def test_an_unreadable_source_is_one_alert_and_resolves_nothing(world, pager):
    world.sweep()
    pager.up = False
    world.sweep(5)
    assert world.titles == ["db: QueueLong", "Pager: connection"]


def test_an_alert_silenced_at_its_source_raises_nothing(world, pager):
    pager.firing[0].silenced = True
    world.sweep(2)
    assert not world.posts
    assert "silenced in Pager" in world.say("alerts").rows[0].text


def test_mute_makes_a_silence_and_unmute_ends_it(world, pager):
    world.sweep()
    world.click("Mute", world.posts[0])
    assert pager.silences == {"silence of a1": world.now + 3600}
    world.restart()
    world.say("unmute")
    assert not pager.silences


def test_a_silence_that_failed_is_owned_up_to(world, pager):
    world.sweep()
    pager.up = False
    assert world.say("mute db").rows[0].text.startswith("Not silenced in Pager")


def test_a_removed_source_closes_its_alerts_quietly(world, pager):
    world.sweep()
    world.sources.clear()
    world.restart()
    world.sweep()
    assert [post.card.title for post in world.posts] == ["No longer watched: db: QueueLong"]


def test_an_unmute_ends_a_silence_that_was_still_being_made(world, pager):
    world.sweep()
    unmuting = threading.Thread(target=world.say, args=["unmute db"])

    def silence(*arguments):
        made = Pager.silence(pager, *arguments)
        unmuting.start()
        unmuting.join(0.5)  # it ends in that time only if it does not wait for the mute
        return made

    pager.silence = silence
    world.say("mute db")
    unmuting.join()
    assert not pager.silences
