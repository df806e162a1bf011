"""Shells on another machine, over a connection that is kept and reopened."""

from __future__ import annotations

import random
import sys
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from tools.hosts.deadline import Deadline
from tools.hosts.errors import HostError, timed_out
from tools.hosts.settings import HostSettings
from tools.hosts.ssh.channel import GUARD_SECONDS, SshPipe, start_shell
from tools.hosts.ssh.config_keywords import find_route
from tools.hosts.ssh.connection import SSH_ERRORS, Connection, Dropped, HostKey, UntrustedKey
from tools.hosts.ssh.dial import ProxyCommand, dial
from tools.hosts.ssh.login import log_in
from tools.hosts.ssh.route import Route

T = TypeVar("T")

_PAUSES_AFTER_A_DROP = (0.2, 0.4, 0.8, 1.6)

# Hosts behind one jump host share a connection to it, or they would trip its MaxStartups.
_jump_links: weakref.WeakValueDictionary[Route, SshLink] = weakref.WeakValueDictionary()
_jump_lock = threading.Lock()


class SshLink:
    def __init__(self, name: str, route: Callable[[], Route]) -> None:
        """The route is looked up for every connection, so edits to SSH's files take effect."""
        self.where = name
        self._route = route
        self._lock = threading.Lock()
        self._connection: Connection | None = None
        self._jump: SshLink | None = None

    @classmethod
    def to_host(cls, name: str, settings: HostSettings) -> SshLink:
        return cls(name, lambda: find_route(name, settings))

    def open(self, deadline: Deadline) -> SshPipe:
        return self._use(start_shell, deadline)

    def fetch_key(self) -> HostKey:
        """The key that the server shows, without logging in. While a jump host on the way is
        not trusted, that host's key comes instead."""
        route = self._route()
        deadline = Deadline(route.connect_seconds)

        def handshake() -> HostKey:
            connection = self._begin(route, deadline)
            try:
                with deadline.enforced_by(connection.abort):
                    return connection.shake_hands(route, deadline)
            finally:
                connection.abort()

        try:
            return _retry_if_dropped(handshake, deadline)
        except UntrustedKey as error:
            return error.shown

    def close(self) -> None:
        if self._connection:
            self._connection.abort()
        self._jump = None

    def __del__(self, exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        # At exit the modules are already gone, and the system closes the socket.
        if self._connection and not exiting():
            self._connection.retire()

    def _begin(self, route: Route, deadline: Deadline) -> Connection:
        """A connection on which nothing has been said yet."""
        if route.proxy_command:
            proxy = ProxyCommand(route.proxy_command)
            return Connection(proxy.socket, proxy)
        if not (hop := route.jump):
            return Connection(dial(route, deadline))
        with _jump_lock:
            self._jump = jump = _jump_links.setdefault(hop, SshLink(str(hop), lambda: hop))
        try:
            return jump._tunnel(route, deadline)
        except UntrustedKey as error:
            raise UntrustedKey(error.shown, self.where) from None
        except HostError as error:
            if error.kind == "timeout":
                raise timed_out(f"{route} or its jump host {hop}") from None
            raise

    def _use(self, start: Callable[[Connection, Deadline], T], deadline: Deadline) -> T:
        """Calls `start`, and once more on a new connection if that fails, so it must be harmless.
        Its result holds the connection until it calls `release`."""
        for last in (False, True):
            connection, fresh = self._acquire(deadline)
            try:
                return start(connection, deadline if fresh or last else deadline.for_reuse())
            except SSH_ERRORS:
                connection.retire()
                connection.release()
            if not deadline.left:
                raise timed_out(self.where)
        raise HostError(
            "login",
            f"{self.where} accepted the key but opens no session. "
            "Check its sshd's log and MaxSessions.",
        )

    def _tunnel(self, route: Route, deadline: Deadline) -> Connection:
        def forward(jump: Connection, start_by: Deadline) -> Connection:
            try:
                with deadline.plus(GUARD_SECONDS).enforced_by(jump.abort):
                    channel = jump.transport.open_channel(
                        "direct-tcpip", (route.address, route.port), ("", 0), timeout=start_by.left
                    )
            except SSH_ERRORS:
                if not (start_by.left and jump.transport.is_active()):
                    raise
                jump.release()
                raise HostError(
                    "unreachable",
                    f"The jump host {self.where} cannot connect to {route}. Check that sshd runs "
                    "there, that the jump host knows its name, and AllowTcpForwarding.",
                ) from None
            return Connection(channel, jump=jump)

        return self._use(forward, deadline)

    def _acquire(self, deadline: Deadline) -> tuple[Connection, bool]:
        """The connection, and whether it is new."""
        if not self._lock.acquire(timeout=deadline.left):
            raise timed_out(self.where)
        try:
            if self._connection and self._connection.acquire():
                return self._connection, False
            if self._connection:
                self._connection.retire()
            self._connection = self._connect(deadline)
            self._connection.hold()
            return self._connection, True
        finally:
            self._lock.release()

    def _connect(self, deadline: Deadline) -> Connection:
        route = self._route()
        deadline = deadline.within(route.connect_seconds)
        try:
            return _retry_if_dropped(lambda: self._log_in(route, deadline), deadline)
        except HostError as error:
            if route.ignored:
                ignored = ", ".join(route.ignored)
                error.args = (f"{error} labhand does not support {ignored} in ssh_config.",)
            raise

    def _log_in(self, route: Route, deadline: Deadline) -> Connection:
        connection = self._begin(route, deadline)
        try:
            with deadline.enforced_by(connection.abort):
                shown = connection.shake_hands(route, deadline)
                if shown.standing != "trusted":
                    raise UntrustedKey(shown, self.where)
                log_in(connection.transport, route, deadline)
        except BaseException as error:
            connection.abort()
            if isinstance(error, HostError) and not deadline.left:
                raise timed_out(str(route)) from None
            raise
        return connection


def _retry_if_dropped(connect: Callable[[], T], deadline: Deadline) -> T:
    for pause in _PAUSES_AFTER_A_DROP:
        if deadline.left < 2 * pause:
            break
        with suppress(Dropped):
            return connect()
        time.sleep(pause * random.uniform(0.5, 1))
    return connect()
