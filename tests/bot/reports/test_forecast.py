import pytest

from tests.bot.reports.series import TUNED, simulate


@pytest.mark.parametrize("shape", TUNED["fills"])
def test_a_filling_disk_is_warned_of_days_ahead(shape):
    assert simulate(shape, seed=1).is_hit


@pytest.mark.parametrize("shape", TUNED["stays"])
def test_what_comes_and_goes_is_no_warning(shape):
    assert simulate(shape, seed=1).warned_on is None


@pytest.fixture
def world(make_world):
    return make_world(sweep={"every": "3h"}, digest="off")


def grow(world, start, percent_a_day, days):
    for step in range(days * 8):
        world["nas"].disks["/"] = start + percent_a_day * step / 8
        world.sweep()


def test_the_warning_says_when_and_ends_after_a_cleanup(world):
    grow(world, 40, 6, days=5)
    [alert] = world.posts
    assert alert.title == "nas: disk forecast for /"
    assert "6.0 GB a day: full in about 7 days" in alert.versions[0].text
    assert list(alert.versions[0].chart.series) == ["/"]
    grow(world, 30, 0, days=1)
    assert world.posts[1].title.startswith("Resolved")


def test_a_gap_in_the_samples_is_no_recovery(world):
    grow(world, 40, 6, days=5)
    world.now += 3 * 86400
    grow(world, 80, 3, days=1)
    assert len(world.posts) == 1


def test_a_disk_that_has_its_own_alert_gets_no_second_one(world):
    grow(world, 90, 1, days=4)
    assert world.titles == ["nas: disk /"]


def test_a_forecast_can_be_ignored(make_world):
    world = make_world(sweep={"every": "3h"}, digest="off", ignore=["forecast"])
    grow(world, 40, 6, days=5)
    assert not world.posts
