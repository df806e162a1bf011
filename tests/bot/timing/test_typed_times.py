import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.timing.clock import Clock
from bot.timing.typed_times import moment_ahead
from tests.bot.world import DAY, HOUR, moment


def ahead(text, now):
    return moment_ahead(text, Clock("Europe/Berlin", 60, lambda: now))


@pytest.mark.parametrize(
    ("text", "now", "then"),
    [
        ("12am", "2027-01-04 09:00", "2027-01-05 00:00"),
        ("12 PM", "2027-01-04 09:00", "2027-01-04 12:00"),
        ("9:30pm", "2027-01-04 09:00", "2027-01-04 21:30"),
        ("mon 10am", "2027-01-04 09:00", "2027-01-04 10:00"),
        ("9am next Monday", "2027-01-04 09:00", "2027-01-11 09:00"),
        ("2027-01-20", "2027-01-04 09:00", "2027-01-20 00:00"),
        ("an hour", "2027-01-04 09:00", "2027-01-04 10:00"),
        ("monday", "2027-03-27 09:00", "2027-03-29 00:00"),  # across a change of the clocks
    ],
)
def test_a_time_is_its_next_occurrence(text, now, then):
    assert ahead(text, moment(now)) == moment(then)


WORDS = "until for at next mon friday tomorrow 3am 13pm 03:00 24:00 noon 2h 0h 2027-02-30 x 7"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=4), st.integers(0, 400 * DAY))
def test_any_words_give_a_time_within_a_week_or_a_value_error(words, offset):
    now = moment("2027-01-01 00:00") + offset
    try:
        assert now < ahead(" ".join(words), now) <= now + 7 * DAY + HOUR
    except ValueError as error:
        assert str(error)
