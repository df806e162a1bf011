"""Repeating jobs that keep their pace when the machine's clock is set."""

import threading
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.base import BaseTrigger

CHECK_SECONDS = 10.0
_A_WHOLE_MINUTE = datetime(2000, 1, 1, tzinfo=UTC)


class _Interval(BaseTrigger):  # type: ignore[misc]
    """A fixed pace. APScheduler's own list each missed run: millions, once a clock leaves 1970."""

    def __init__(self, interval: timedelta, origin: datetime) -> None:
        self.interval = interval
        self._origin = origin

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        return now + self.interval - (now - self._origin) % self.interval


class Timers:
    """Runs each job at the start, and then at its interval."""

    def __init__(self) -> None:
        self._jobs = BackgroundScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
        self._stopped = threading.Event()

    def every(self, seconds: float, job: Callable[[], object]) -> None:
        self._add(job, _Interval(timedelta(seconds=seconds), datetime.now(UTC)))

    def on_each_minute(self, job: Callable[[], object]) -> None:
        self._add(job, _Interval(timedelta(minutes=1), _A_WHOLE_MINUTE))

    def start(self) -> None:
        self._jobs.start()
        threading.Thread(target=self._follow_the_clock, name="clock", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        self._jobs.shutdown(wait=False)

    def _add(self, job: Callable[[], object], beat: _Interval) -> None:
        self._jobs.add_job(job, beat, next_run_time=datetime.now(UTC))

    def _follow_the_clock(self) -> None:
        """Runs the jobs now when the clock is set back, which APScheduler would sit out."""
        while not self._stopped.wait(CHECK_SECONDS):
            for job in self._jobs.get_jobs():
                if job.next_run_time > datetime.now(UTC) + job.trigger.interval:
                    job.modify(next_run_time=datetime.now(UTC))
