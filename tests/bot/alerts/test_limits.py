"""Messages stay short, however much is wrong."""

from bot.cards import as_text
from tools.facts.raid import Array


def test_a_section_of_the_digest_counts_what_it_leaves_out(world):
    world["nas"].disks = {f"/disk{number}": 91 for number in range(15)}
    world.sweep(2)
    assert "And 3 more" in as_text(world.say("digest"))


def test_a_long_description_is_cut(world):
    world["nas"].details["raid"] = [Array("md0", True, 1, 2, [], "word " * 400)]
    world.sweep(2)
    [alert] = world.posts
    assert len(alert.card.text) == 1000
