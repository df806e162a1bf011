"""What the bot refuses or cuts, so that nobody can fill its memory or its store."""

import pytest

from bot.gate import approvals


@pytest.fixture
def world(make_world):
    return make_world(["box"], policy={"approve": ["/bin/true"]})


def test_a_message_past_the_limit_is_refused(world):
    assert "nothing to stop" in world.say("stop".ljust(8000)).text
    assert "limit of 8,000 characters" in world.say("stop".ljust(8001)).text


def test_no_card_is_added_while_too_many_wait(world, monkeypatch):
    monkeypatch.setattr(approvals, "MAX_PENDING", 2)
    *cards, refusal = [world.say("ssh box /bin/true") for _ in range(3)]
    assert all(card.buttons for card in cards)
    assert "2 cards are already waiting" in refusal.text
    assert len(world.bot.approvals.records.in_state("pending")) == 2
