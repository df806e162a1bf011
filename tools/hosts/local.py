"""A shell on this machine."""

import os
import select
import subprocess
import threading
from contextlib import AbstractContextManager, nullcontext

from tools.hosts.deadline import Deadline
from tools.hosts.errors import HostError

_INHERITED = (
    *("PATH", "HOME", "USER", "LOGNAME", "TZ", "TMPDIR", "XDG_RUNTIME_DIR"),
    *("DBUS_SESSION_BUS_ADDRESS", "DOCKER_HOST", "DOCKER_CONTEXT", "CONTAINER_HOST", "KUBECONFIG"),
)
_CHUNK_BYTES = 65536


def plain_environment(*also: str) -> dict[str, str]:
    """The variables that a child process gets. The rest may hold labhand's tokens."""
    return {name: os.environ[name] for name in (*_INHERITED, *also) if name in os.environ}


class LocalLink:
    where = "this machine"

    def open(self, deadline: Deadline) -> "LocalPipe":
        try:
            return LocalPipe()
        except OSError as error:
            raise HostError(
                "unreachable", f"Cannot start /bin/sh: {error.strerror}. Check the system's limits."
            ) from None

    def close(self) -> None:
        """Nothing is kept between shells."""


class LocalPipe:
    def __init__(self) -> None:
        home = os.path.expanduser("~")
        self._process = process = subprocess.Popen(
            ["/bin/sh", "-s"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            cwd=home if os.access(home, os.X_OK) else "/",
            env=plain_environment(),
            start_new_session=True,  # which also takes the terminal away
        )
        assert process.stdin and process.stdout and process.stderr
        self._input = process.stdin
        self._outputs = (process.stdout, process.stderr)
        self._open = {stream.fileno() for stream in self._outputs}
        os.set_blocking(self._input.fileno(), False)

    def send(self, data: memoryview) -> int:
        try:
            return self._input.write(data[:_CHUNK_BYTES]) or 0
        except BrokenPipeError:
            return len(data)

    def end_input(self) -> None:
        self._input.close()

    def receive(self, seconds: float, *, sending: bool) -> tuple[bytes, bytes]:
        if not self._open:
            raise EOFError
        poll = select.poll()
        for descriptor in self._open:
            poll.register(descriptor, select.POLLIN)
        if sending:
            poll.register(self._input, select.POLLOUT)
        ready = self._open.intersection(dict(poll.poll(min(seconds, 3600) * 1000)))
        chunks = {descriptor: os.read(descriptor, _CHUNK_BYTES) for descriptor in ready}
        self._open -= {descriptor for descriptor, chunk in chunks.items() if not chunk}
        stdout, stderr = (chunks.get(stream.fileno(), b"") for stream in self._outputs)
        return stdout, stderr

    def guard(self, deadline: Deadline) -> AbstractContextManager[None]:
        return nullcontext()

    def close(self, *, broken: bool = False) -> None:
        for stream in (self._input, *self._outputs):
            stream.close()
        threading.Thread(target=self._process.wait, daemon=True).start()
