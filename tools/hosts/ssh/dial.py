"""Opens the byte stream that SSH runs over: a TCP connection, or a ProxyCommand."""

import os
import queue
import signal
import socket
import subprocess
import threading
from contextlib import suppress
from typing import Any

from tools.hosts.deadline import Deadline
from tools.hosts.errors import HostError, timed_out
from tools.hosts.local import plain_environment
from tools.hosts.ssh.route import Route

_FAMILIES = {"inet": socket.AF_INET, "inet6": socket.AF_INET6}
# The kernel then notices a host that vanished, and a router keeps an idle connection open.
_KEEPALIVE = {"TCP_KEEPIDLE": 30, "TCP_KEEPINTVL": 10, "TCP_KEEPCNT": 6}


def dial(route: Route, deadline: Deadline) -> socket.socket:
    addresses = _resolve(route, deadline)
    failure: OSError = TimeoutError()
    for index, (family, _, _, _, address) in enumerate(addresses):
        try:
            # A dead IPv6 address must leave time for the IPv4 one.
            return _connect(family, address, deadline.left / (len(addresses) - index))
        except OSError as error:
            if not isinstance(failure, ConnectionRefusedError):
                failure = error
    if isinstance(failure, ConnectionRefusedError):
        raise HostError(
            "refused", f"{route} refused the connection. Check that sshd runs there, on that port."
        )
    if isinstance(failure, TimeoutError):
        raise timed_out(str(route))
    raise HostError(
        "unreachable",
        f"Cannot reach {route}: {failure.strerror}. Check that it is on, and the network to it.",
    )


def _connect(family: int, address: Any, seconds: float) -> socket.socket:
    connection = socket.socket(family)
    try:
        connection.settimeout(max(seconds, 0.001))
        connection.connect(address)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for option, value in _KEEPALIVE.items():
            if hasattr(socket, option):
                connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, option), value)
    except OSError:
        connection.close()
        raise
    return connection


def _resolve(route: Route, deadline: Deadline) -> list[Any]:
    answers: queue.SimpleQueue[list[Any]] = queue.SimpleQueue()

    def look_up() -> None:
        family = _FAMILIES.get(route.family, socket.AF_UNSPEC)
        try:
            answers.put(socket.getaddrinfo(route.address, route.port, family, socket.SOCK_STREAM))
        except (OSError, UnicodeError):
            answers.put([])

    # The resolver takes no timeout.
    threading.Thread(target=look_up, daemon=True).start()
    try:
        addresses = answers.get(timeout=deadline.left)
    except queue.Empty:
        raise HostError(
            "unknown-name",
            f"Looking up the name {route.address} got no answer. Check this machine's DNS.",
        ) from None
    if not addresses:
        raise HostError(
            "unknown-name",
            f"The name {route.address} is unknown. Check its spelling and DNS, "
            "or give the host an `address` in labhand.yaml.",
        )
    return addresses


class ProxyCommand:
    """Runs a command as the stream. paramiko's uses select(), which fails past 1,024 files."""

    def __init__(self, command: str) -> None:
        self.socket, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                command,
                shell=True,
                stdin=theirs.fileno(),
                stdout=theirs.fileno(),
                stderr=subprocess.PIPE,
                env=plain_environment("SSH_AUTH_SOCK"),
                start_new_session=True,
            )
        self._last_error = b""
        self._reader = threading.Thread(target=self._read_stderr, daemon=True)
        self._reader.start()

    def stop(self) -> str:
        """Returns the last line that the command wrote to stderr."""
        if self._process.returncode is None:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        self._reader.join(0.5)
        return self._last_error.decode(errors="replace").strip()

    def _read_stderr(self) -> None:
        assert self._process.stderr
        with self._process.stderr as stderr:
            while line := stderr.readline(300):
                self._last_error = line
