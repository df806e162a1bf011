"""Talks to a `/bin/sh` that reads its commands from a pipe. prelude.sh is the other half."""

import math
import secrets
import shlex
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Protocol

from tools.hosts.deadline import Deadline
from tools.hosts.output import Capture, MarkedStream, Output
from tools.hosts.sudo import setup

STOP_SECONDS = 3.0
"""How long after its deadline the host may take to stop a script and say so."""
ENDLESS_BYTES = 128 * 2**20
"""A script is stopped once this much of its output has been dropped."""


class Pipe(Protocol):
    """The three streams of a shell, here or on another machine."""

    def send(self, data: memoryview) -> int:
        """Sends what fits without waiting, and says how much that was."""

    def end_input(self) -> None: ...

    def receive(self, seconds: float, *, sending: bool) -> tuple[bytes, bytes]:
        """Waits for stdout, stderr or room to send. Raises EOFError once the shell is gone."""

    def guard(self, deadline: Deadline) -> AbstractContextManager[None]:
        """Breaks off a call that is still blocked after the deadline."""

    def close(self, *, broken: bool = False) -> None: ...


class Exchange:
    """One request to a shell, and its answer so far."""

    def __init__(self, limit: int, on_stdout: Callable[[bytes], None] | None = None) -> None:
        self.token = secrets.token_hex(12)
        self._began = time.monotonic()
        self._stdout, self._stderr = Capture(limit), Capture(limit)
        self.streams = (
            MarkedStream(self.token, on_stdout or self._stdout.add),
            MarkedStream(self.token, self._stderr.add),
        )
        self.unsent = memoryview(b"")

    def started(self) -> bool:
        return all(stream.notes for stream in self.streams)

    def finished(self) -> bool:
        return all(len(stream.notes) > 1 for stream in self.streams)

    def finished_or_endless(self) -> bool:
        return self.finished() or self._omitted() > ENDLESS_BYTES

    def output(self) -> Output:
        ending = self.streams[0].notes[1] if self.finished() else "stopped"
        return Output(
            status=int(ending) if ending.isdecimal() else None,
            stdout=bytes(self._stdout),
            stderr=bytes(self._stderr),
            timed_out=not ending.isdecimal(),
            omitted=self._omitted(),
            seconds=time.monotonic() - self._began,
            left_running=ending == "survived",
        )

    def _omitted(self) -> int:
        return self._stdout.omitted + self._stderr.omitted


class Shell:
    """Its methods raise EOFError when the shell has gone, and TimeoutError when it is silent."""

    def __init__(self, pipe: Pipe) -> None:
        self.pipe = pipe
        self._script: str | None = None

    def greet(self, deadline: Deadline, *, sudo: bool) -> None:
        """Loads the prelude and skips login banners. An EOFError carries what was printed."""
        exchange = Exchange(0)
        settings = f"{setup(sudo)}; labhand_token={exchange.token}"
        exchange.unsent = memoryview(f"{_prelude()}\n{settings}; labhand_mark ready\n".encode())
        try:
            with self.pipe.guard(deadline):
                self._require(exchange, exchange.started, deadline)
        except EOFError:
            said = b" ".join(bytes(stream.preamble) for stream in exchange.streams)
            raise EOFError(" ".join(said.decode(errors="replace").split())) from None

    def run(
        self,
        script: str,
        stdin: bytes,
        exchange: Exchange,
        deadline: Deadline,
        signal: Callable[[int], None],
    ) -> Output:
        """Uses the shell up. `signal` must send USR1 to a process on the host."""
        seconds = deadline.left
        self._request(exchange, script, f"labhand_run {seconds:.2f} {math.ceil(seconds)}")
        deadline = deadline.plus(STOP_SECONDS)
        with self.pipe.guard(deadline):
            # A shell reads ahead, so the input must wait until the whole request has been read.
            self._require(exchange, exchange.started, deadline)
            exchange.unsent = memoryview(stdin)
            done = exchange.finished_or_endless
            self._require(exchange, lambda: done() or not exchange.unsent, deadline)
            self.pipe.end_input()
            self._require(exchange, done, deadline)
            if not exchange.finished():
                signal(int(exchange.streams[0].notes[0]))
                self._require(exchange, exchange.finished, deadline)
        return exchange.output()

    def probe(self, script: str, limit: int, start_by: Deadline, deadline: Deadline) -> Output:
        """Unless the probe timed out, the shell can be used again."""
        exchange = Exchange(limit)
        self._request(exchange, script, "labhand_probe")
        with self.pipe.guard(deadline):
            self._require(exchange, exchange.started, start_by)
            self._pump(exchange, exchange.finished_or_endless, deadline)
        return exchange.output()

    def _request(self, exchange: Exchange, script: str, call: str) -> None:
        # bash reads a pipe one byte at a time, so a script is not sent twice in a row.
        load = "" if script == self._script else f"labhand_script={shlex.quote(script)}"
        self._script = script
        # The braces keep a request that was cut short from running at all.
        request = f"{{ labhand_token={exchange.token} {load}; {call}; }}\n"
        exchange.unsent = memoryview(request.encode(errors="surrogateescape"))

    def _require(self, exchange: Exchange, until: Callable[[], bool], deadline: Deadline) -> None:
        if not self._pump(exchange, until, deadline):
            raise TimeoutError

    def _pump(self, exchange: Exchange, until: Callable[[], bool], deadline: Deadline) -> bool:
        while not until():
            if not deadline.left:
                return False
            while exchange.unsent and (sent := self.pipe.send(exchange.unsent)):
                exchange.unsent = exchange.unsent[sent:]
            if until():
                break
            received = self.pipe.receive(deadline.left, sending=bool(exchange.unsent))
            for stream, data in zip(exchange.streams, received, strict=True):
                stream.feed(data)
        return True


@cache
def _prelude() -> str:
    lines = Path(__file__).with_name("prelude.sh").read_text().splitlines()
    return "\n".join(line.strip() for line in lines if not line.startswith("#"))
