"""A shell on one channel of an SSH connection."""

from __future__ import annotations

import threading
from contextlib import AbstractContextManager, suppress

import paramiko

from tools.hosts.deadline import Deadline
from tools.hosts.ssh.connection import SHELL_CHANNEL, SSH_ERRORS, Connection

GUARD_SECONDS = 0.5
"""A call that is still blocked this long after its deadline costs the whole connection."""
_CHUNK_BYTES = 2**21


def start_shell(connection: Connection, deadline: Deadline) -> SshPipe:
    channel = connection.transport.open_session(timeout=deadline.left)
    channel.set_name(SHELL_CHANNEL)
    # exec_command takes no timeout. Closing the channel is what makes it return.
    with deadline.enforced_by(lambda: _close(channel)):
        # Every login shell reads these words alike. The rest goes to sh on its input.
        channel.exec_command("exec /bin/sh -s")
    return SshPipe(connection, channel)


def _close(channel: paramiko.Channel) -> None:
    with suppress(*SSH_ERRORS):
        channel.close()


class SshPipe:
    def __init__(self, connection: Connection, channel: paramiko.Channel) -> None:
        self._connection = connection
        self._channel = channel
        channel.settimeout(0)
        # Waiting with select() would cost two descriptors for each channel.
        self._arrived = threading.Event()
        channel.in_buffer.set_event(self._arrived)
        channel.in_stderr_buffer.set_event(self._arrived)

    def send(self, data: memoryview) -> int:
        try:
            return self._channel.send(bytes(data[:32768]))
        except TimeoutError:
            return 0
        except SSH_ERRORS:
            return len(data)  # `receive` reports the end, after what was printed before it

    def end_input(self) -> None:
        with suppress(*SSH_ERRORS):
            self._channel.shutdown_write()

    def receive(self, seconds: float, *, sending: bool) -> tuple[bytes, bytes]:
        channel = self._channel
        self._arrived.clear()
        ended = channel.closed or channel.eof_received
        if not (channel.recv_ready() or channel.recv_stderr_ready()):
            if ended:
                raise EOFError
            # No event tells of room to send.
            self._arrived.wait(min(seconds, 0.02) if sending else seconds)
        try:
            return (
                channel.recv(_CHUNK_BYTES) if channel.recv_ready() else b"",
                channel.recv_stderr(_CHUNK_BYTES) if channel.recv_stderr_ready() else b"",
            )
        except SSH_ERRORS:
            raise EOFError from None

    def guard(self, deadline: Deadline) -> AbstractContextManager[None]:
        return deadline.plus(GUARD_SECONDS).enforced_by(self._connection.abort)

    def close(self, *, broken: bool = False) -> None:
        if broken:
            self._connection.retire()
        with Deadline(2).enforced_by(self._connection.abort):
            _close(self._channel)
        self._connection.release()
