"""Jobs keep their pace whatever happens to the machine's clock."""

from datetime import datetime, timedelta

import pytest
from apscheduler.schedulers import base

from bot.timing import timers as timers_module
from bot.timing.timers import Timers
from tests.support.waiting import wait_until


@pytest.fixture
def clock(monkeypatch):
    class Settable(datetime):
        offset = timedelta()

        @classmethod
        def now(cls, zone=None):
            return datetime.now(zone) + cls.offset

    for module in (base, timers_module):
        monkeypatch.setattr(module, "datetime", Settable)
    monkeypatch.setattr(timers_module, "CHECK_SECONDS", 0.02)
    return Settable


@pytest.fixture
def timers(clock):
    timers = Timers()
    timers.start()
    yield timers
    timers.stop()


@pytest.mark.parametrize("step", [timedelta(hours=-2), timedelta(days=365 * 57)])
def test_jobs_go_on_after_the_clock_is_set(timers, clock, step):
    runs = []
    timers.every(0.02, lambda: runs.append(clock.offset))
    wait_until(lambda: runs)
    clock.offset = step
    wait_until(lambda: runs.count(step) > 5)


def test_a_job_runs_at_the_start_and_then_on_the_minute(timers, clock):
    runs = []
    clock.offset = timedelta(seconds=59 - clock.now().second)
    started = clock.now()
    timers.on_each_minute(lambda: runs.append(clock.now()))
    wait_until(lambda: runs and runs[-1].minute != started.minute)
    assert len(runs) <= 2
