import threading

from bot.slack.request_pool import RequestPool


def test_one_person_cannot_take_every_place():
    pool, done = RequestPool(), threading.Event()

    def flood(user):
        while not pool.refusal(user):
            pool.start(user, done.wait)

    try:
        flood("first")
        assert "50 of your requests" in pool.refusal("first")
        assert not pool.refusal("second")
        flood("second")
        assert "100 requests" in pool.refusal("third")
    finally:
        done.set()
    pool.wait(10)
    assert not pool.refusal("first")
