"""A lab that watches ports of the test's own, with a heartbeat and a notifier to listen to."""

import json
import socket
import time
from contextlib import ExitStack

from tests.support.waiting import free_port, wait_until
from tests.support.web import WebServer
from tools.health.checks import check_names


class Watching:
    """Both ports start open. `shut(n)` raises a critical alert."""

    def __init__(self, lab):
        self.lab, self.slack = lab, lab.slack
        self.beats, self.notified = [], []
        self._stack = ExitStack()
        self.ports = [free_port(), free_port()]
        self._listeners = {}
        for number in range(2):
            self.mend(number)
        outside = WebServer(self._respond)
        outside.start()
        self._stack.callback(outside.stop)
        self.config = {
            "hosts": {"box": {"local": True}},
            "sweep": {"every": "1s"},
            "digest": "off",
            "ignore": [{"check": name} for name in check_names() if name != "tcp"],
            "checks": [{"tcp": f"127.0.0.1:{port}"} for port in self.ports],
            "heartbeat": f"{outside.url}/beat",
            "notify": [{"url": outside.url.replace("http", "json") + "/notify", "tags": ["none"]}],
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for listener in self._listeners.values():
            listener.close()
        self._stack.close()

    def start(self, policy=None, **config):
        if self.lab.process and self.lab.process.poll() is None:
            self.lab.stop()  # a kill may come between a posting and its record
        self.lab.start(self.config | config, policy)

    def shut(self, number=0):
        self._listeners.pop(number).close()
        return f"port 127.0.0.1:{self.ports[number]}"

    def mend(self, number=0):
        self._listeners[number] = socket.create_server(("127.0.0.1", self.ports[number]))

    def wait_for_beat(self):
        count = len(self.beats)
        wait_until(
            lambda: len(self.beats) > count, explain=lambda: f"no heartbeat:\n{self.lab.log}"
        )

    def wait_for_silence(self):
        """Until three sweeps have gone by with no heartbeat."""
        wait_until(lambda: time.monotonic() - max(self.beats, default=0) > 3)

    def wait_for_notifier(self, text):
        return wait_until(lambda: next((each for each in self.notified if text in each), None))

    def _respond(self, exchange):
        if exchange.path == "/beat":
            self.beats.append(time.monotonic())
        else:
            self.notified.append(" ".join(map(str, json.loads(exchange.body).values())))
        exchange.reply({})
