import threading
import time

from tools.hosts.timers import Timers


def test_an_early_timer_fires_though_a_later_one_was_set_first_and_another_blocks():
    timers, now = Timers(), time.monotonic()
    late, early = threading.Event(), threading.Event()
    with (
        timers.set(now + 3600, late.set),
        timers.set(now + 0.05, lambda: early.wait(60)),
        timers.set(now + 0.1, early.set),
    ):
        assert early.wait(30)
    assert not late.is_set()


def test_a_timer_is_off_once_its_block_has_ended():
    timers, cancelled, kept = Timers(), threading.Event(), threading.Event()
    with timers.set(time.monotonic() + 0.5, cancelled.set):
        pass
    with timers.set(time.monotonic() + 0.6, kept.set):
        assert kept.wait(30)
    assert not cancelled.is_set()
