from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from bot.config.automation import AutomationSettings
from bot.timing.cron import parse_cron
from tests.bot.world import BERLIN, moment


def times(line, start, end):
    found = parse_cron(line).between(moment(start), moment(end), BERLIN)
    return [f"{datetime.fromtimestamp(at, BERLIN):%a %d %H:%M}" for at in found]


@pytest.mark.parametrize(
    ("weekdays", "days"),
    [
        ("0", "Sun"),
        ("7", "Sun"),
        ("1-5", "Mon Tue Wed Thu Fri"),
        ("SUN-tue", "Mon Tue Sun"),
        ("fri-sun", "Fri Sat Sun"),
        ("*/3", "Wed Sat Sun"),
    ],
)
def test_weekdays_are_numbered_as_in_a_crontab(weekdays, days):
    found = times(f"0 3 * * {weekdays}", "2027-01-04", "2027-01-11")
    assert [each[:3] for each in found] == days.split()


def test_either_of_two_restricted_day_fields_is_enough():
    assert times("0 3 5 * fri", "2027-01-04", "2027-01-11") == ["Tue 05 03:00", "Fri 08 03:00"]


def test_a_nickname_is_understood():
    assert times(" @Weekly ", "2027-01-04", "2027-01-11") == ["Sun 10 00:00"]


def test_a_daily_job_runs_once_on_both_nights_that_clocks_change():
    assert times("30 2 * * *", "2027-03-28", "2027-03-29") == ["Sun 28 03:30"]
    assert times("30 2 * * *", "2027-10-31", "2027-11-01") == ["Sun 31 02:30"]


def test_an_hourly_job_runs_every_real_hour():
    assert len(times("30 * * * *", "2027-03-28", "2027-03-29")) == 23
    assert len(times("30 * * * *", "2027-10-31", "2027-11-01")) == 25


@given(st.lists(st.text("0123456789*/,-sunjan²", min_size=1, max_size=6), min_size=5, max_size=5))
def test_any_line_is_either_usable_or_explained(fields):
    try:
        cron = parse_cron(" ".join(fields))
    except ValueError as error:
        assert "must be" in str(error) or "never" in str(error)
    else:
        assert cron.minutes <= set(range(60))
        assert all([cron.minutes, cron.hours, cron.days, cron.months, cron.weekdays])


@pytest.mark.parametrize(
    ("settings", "explanation"),
    [
        ({"schedules": {"cron": "0 25 * * *", "run": "status"}}, "the hour '25'"),
        ({"schedules": {"cron": "daily", "run": "status"}}, "minute, hour, day"),
        ({"schedules": {"cron": "0 0 30 feb *", "run": "status"}}, "never run"),
        ({"schedules": [{"cron": "@daily", "run": "status"}] * 101}, "at most 100"),
        ({"maintenance": [{"cron": "@weekly", "lasts": "1h"}] * 101}, "at most 100"),
        ({"maintenance": {"cron": "@weekly", "lasts": "8d"}}, "at most 7 days"),
        ({"timezone": "Berlin"}, "Europe/Berlin"),
        ({"digest": "8am"}, "24-hour clock"),
        ({"heartbeat": "ping.example/secret"}, "http://"),
        ({"sweep": {"every": "0.1s"}}, "once a second"),
    ],
)
def test_a_bad_setting_is_explained(settings, explanation):
    with pytest.raises(ValidationError, match=explanation):
        AutomationSettings.model_validate(settings)


def test_settings_load_as_people_type_them():
    settings = AutomationSettings.model_validate({"timezone": "america/new york", "digest": False})
    assert (settings.timezone, settings.digest) == ("America/New_York", "off")
