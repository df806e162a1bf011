"""The limits of docs/model.md that no other behaviour's tests reach."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.agent import memory
from bot.agent.messages import Message
from bot.agent.queue import MAX_WAITING, ModelQueue, QueueFull
from bot.agent.turn import for_model
from tests.support.model import Turn, call


def test_waiting_requests_are_served_in_order_and_one_too_many_is_refused():
    queue, stop, served = ModelQueue(), threading.Event(), []
    joined = threading.Semaphore(0)

    def wait(number):
        with queue.turn(lambda _: joined.release(), stop):
            served.append(number)

    with ThreadPoolExecutor(MAX_WAITING) as pool, queue.turn(print, stop):
        for number in range(MAX_WAITING):
            pool.submit(wait, number)
            assert joined.acquire(timeout=30)
        with pytest.raises(QueueFull, match="shortcut"):
            wait("one too many")
    assert served == list(range(MAX_WAITING))


def test_a_request_that_is_under_way_goes_next_however_long_the_line(monkeypatch):
    monkeypatch.setattr("bot.agent.queue.MAX_WAITING", 1)
    queue, stop, served = ModelQueue(), threading.Event(), []
    joined = threading.Semaphore(0)

    def wait(name):
        with queue.turn(lambda _: joined.release(), stop, is_under_way=name == "under way"):
            served.append(name)

    with ThreadPoolExecutor() as pool, queue.turn(print, stop):
        for name in ("new", "under way"):
            pool.submit(wait, name)
            assert joined.acquire(timeout=30)
    assert served == ["under way", "new"]


def test_a_reply_that_hits_the_limit_is_marked(session, model):
    model.script(Turn("It goes on and", done_reason="length"))
    session.ask("talk")
    assert model.requests[0]["options"]["num_predict"] == 512
    assert session.cards[-1].prose.endswith("(cut short)")


def test_a_long_result_is_cut():
    assert len(for_model("a line\n" * 1000)) == 3000


def test_a_thread_remembers_ten_turns_however_many_calls_they_took(session, model):
    for number in range(1, 13):
        model.script(call("run_command", host="pi", command="uname"), "Linux.")
        session.ask(f"turn {number}.")
    heard = model.heard()
    assert [number for number in range(1, 12) if f"turn {number}." in heard] == list(range(2, 12))


def test_old_turns_are_forgotten(store):
    kept = memory.Memory(store)
    kept.save("thread", "turn", [Message(role="user", content="hello")])
    kept.prune(time.time() + 89 * 86400)
    assert kept.turns("thread")
    kept.prune(time.time() + 91 * 86400)
    assert not kept.turns("thread")
