"""One SSH connection: the handshake, the server's key, and its channels."""

import logging
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import paramiko
from paramiko.common import MSG_CHANNEL_CLOSE

from tools.hosts.deadline import Deadline
from tools.hosts.errors import HostError, timed_out
from tools.hosts.ssh.dial import ProxyCommand
from tools.hosts.ssh.known_hosts import KnownHosts, PublicKey, TrustState
from tools.hosts.ssh.route import Route

SHELL_CHANNEL = "shell"
SSH_ERRORS = (paramiko.SSHException, EOFError, OSError)

# paramiko logs a traceback for every failure. Each of them is reported as a HostError.
logging.getLogger("paramiko").setLevel(logging.CRITICAL)


@dataclass(frozen=True)
class HostKey:
    """The key that a server showed."""

    route: Route
    key: PublicKey
    standing: TrustState
    known: KnownHosts

    @property
    def fingerprint(self) -> str:
        return self.key.fingerprint

    def accept(self) -> Path:
        """Trusts the key from now on, and says in which file."""
        if self.standing == "revoked":
            raise UntrustedKey(self, "")
        return self.known.accept(self.key)


class UntrustedKey(HostError):
    def __init__(self, shown: HostKey, name: str) -> None:
        command = f"`labhand trust {name}`" if name else "`labhand trust`"
        key = f"{shown.key.kind} {shown.fingerprint}"
        messages = {
            "unknown": f"is not known yet: {key}. If that is its key, run {command}.",
            "changed": f"has CHANGED to {key}. Someone may be intercepting the connection. "
            f"If you reinstalled it, run {command}.",
            "revoked": f"is marked @revoked in known_hosts: {key}. Give the host a new key.",
        }
        super().__init__("host-key", f"The host key of {shown.route} {messages[shown.standing]}")
        self.shown = shown


class Dropped(HostError):
    """The server hung up before it said anything, as a busy sshd does."""


def _on_close(channel: Any, message: paramiko.Message) -> None:
    """Leaves it to a shell's own thread to answer the server's CLOSE, when it has done with it.

    paramiko would answer at once, and could overtake what that thread is just sending. sshd then
    drops the connection, or applies the late message to a new channel with the same number.
    """
    if channel.get_name() == SHELL_CHANNEL:
        channel._handle_eof(message)
        channel.event.set()
    else:
        channel._handle_close(message)


class _Transport(paramiko.Transport):
    _channel_handler_table: ClassVar[dict[int, Any]] = {
        **vars(paramiko.Transport)["_channel_handler_table"],
        MSG_CHANNEL_CLOSE: _on_close,
    }

    def __init__(self, stream: socket.socket | paramiko.Channel) -> None:
        super().__init__(stream)
        # paramiko starts a key exchange every 512 MiB, and hangs for 30 s if a channel closes
        # meanwhile. One that the server starts is safe. This is RFC 4344's limit for AES.
        self.packetizer.REKEY_BYTES = 2**36

    def get_exception(self) -> Exception | None:
        """Turns what a damaged packet raises, such as IndexError, into an SSHException."""
        error = super().get_exception()
        if error is None or isinstance(error, SSH_ERRORS):
            return error
        return paramiko.SSHException(repr(error))


class Connection:
    def __init__(
        self,
        stream: socket.socket | paramiko.Channel,
        proxy: ProxyCommand | None = None,
        jump: "Connection | None" = None,
    ) -> None:
        self._stream = stream
        self._proxy = proxy
        self._jump = jump
        self.transport = _Transport(stream)
        # With paramiko's own timeout its thread wakes ten times a second. `abort` wakes it instead.
        stream.settimeout(None)
        self._lock = threading.Lock()
        self._users = 0
        self._retired = False

    def shake_hands(self, route: Route, deadline: Deadline) -> HostKey:
        known = KnownHosts(route)
        self._choose_algorithms(known)
        try:
            self.transport.start_client()
            key = self.transport.get_remote_server_key()
        except SSH_ERRORS as error:
            raise self._handshake_failure(route, error, deadline) from None
        blob = key.public_blob
        certificate = PublicKey(blob.key_type, blob.key_blob) if blob else None
        plain = PublicKey(key.get_name(), key.asbytes())
        return HostKey(route, plain, known.standing(plain, certificate), known)

    def hold(self) -> None:
        """Keeps the connection open until `release`."""
        with self._lock:
            self._users += 1

    def acquire(self) -> bool:
        """Holds the connection, unless it is no longer to be used."""
        with self._lock:
            if self._retired or not self.transport.is_active():
                return False
            self._users += 1
            return True

    def release(self) -> None:
        with self._lock:
            self._users -= 1
            unused = self._retired and not self._users
        if unused:
            self.abort()

    def retire(self) -> None:
        """Takes no new work, and closes once the commands that still use it have ended."""
        with self._lock:
            self._retired = True
            self._users += 1
        self.release()

    def abort(self) -> None:
        """Closes the connection now, which frees every thread that is blocked on it."""
        if isinstance(self._stream, socket.socket):
            with suppress(OSError):
                self._stream.shutdown(socket.SHUT_RDWR)
        with suppress(*SSH_ERRORS):
            self.transport.close()
        with suppress(*SSH_ERRORS):
            self._stream.close()
        if self._proxy:
            self._proxy.stop()
        with self._lock:
            jump, self._jump = self._jump, None
        if jump:
            jump.release()

    def _choose_algorithms(self, known: KnownHosts) -> None:
        """Asks first for a kind of key that is known, since a server may have several."""
        options = self.transport.get_security_options()
        kinds = {key.kind for key in known.keys}
        if "ssh-rsa" in kinds:
            kinds |= {"rsa-sha2-512", "rsa-sha2-256"}
        plain = sorted(options.key_types, key=lambda kind: kind not in kinds)
        certified = [f"{kind}-cert-v01@openssh.com" for kind in plain if known.authorities]
        options.key_types = plain + certified if kinds else certified + plain
        # GCM needs no separate MAC, which costs more in Python than the cipher does.
        options.ciphers = sorted(options.ciphers, key=lambda cipher: "gcm" not in cipher)

    def _handshake_failure(self, route: Route, error: Exception, deadline: Deadline) -> HostError:
        if not deadline.left:
            return timed_out(str(route))
        if isinstance(error, paramiko.ssh_exception.IncompatiblePeer):
            return HostError(
                "unsupported",
                f"{route} shares no algorithm with labhand: {error}. DSA, SHA-1 RSA, ChaCha20 and "
                "sntrup761 are unsupported. Enable Ed25519, curve25519 and AES in its sshd.",
            )
        if self._proxy:
            said = self._proxy.stop() or "it ended"
            return HostError(
                "unreachable", f"The ProxyCommand for {route} failed: {said}. Try it by hand."
            )
        failure = HostError if self.transport.remote_version else Dropped
        return failure(
            "unreachable",
            f"{route} did not complete an SSH handshake. Check that this is its SSH port, "
            "and that it has not blocked this machine.",
        )
