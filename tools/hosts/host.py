"""One machine, and the two ways to run a script on it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from policies.deny.denials import NO_DENIALS, Denials
from tools.hosts.deadline import Deadline
from tools.hosts.errors import HostError, timed_out
from tools.hosts.local import LocalLink
from tools.hosts.output import Output
from tools.hosts.settings import HostSettings, SshSettings
from tools.hosts.shell import STOP_SECONDS, Exchange, Pipe, Shell

__all__ = ["Host", "HostError"]

# sshd allows 10 channels on a connection. One is left for stopping an endless script.
MAX_RUNS = 5
MAX_PROBES = 4
KEPT_SHELLS = 2
PROBE_BYTES = 4_000_000
OWN_ADDRESSES = ("localhost", "127.0.0.1", "::1", "host.docker.internal")


DenialsFor = Callable[[Collection[str]], Denials]
"""From a host's labels to the owner's `deny` rules there, as the policy stands now."""


class Link(Protocol):
    where: str

    def open(self, deadline: Deadline) -> Pipe: ...

    def close(self) -> None: ...


class Host:
    def __init__(
        self,
        name: str,
        settings: HostSettings,
        ssh: SshSettings | None = None,
        denials: DenialsFor = lambda _: NO_DENIALS,
    ) -> None:
        """`ssh` fills in what the host's own settings leave out."""
        defaults = {key: value for key, value in ssh or () if getattr(settings, key) is None}
        self.name = name
        self.settings = settings.model_copy(update=defaults)
        self.tags = settings.tags
        self.labels = frozenset(label.lower() for label in (name, *settings.tags))
        self.sudo = settings.sudo
        self.local = settings.local
        self.slowness = 1.0
        """How many times longer than most hosts it lately takes. Deadlines stretch to match."""
        self._denials = denials
        self._runs = threading.Semaphore(MAX_RUNS)
        self._probes = threading.Semaphore(MAX_PROBES)
        self._lock = threading.Lock()
        self._kept: list[Shell] = []
        self._link: Link | None = None

    def __repr__(self) -> str:
        return f"Host({self.name!r})"

    @property
    def is_this_machine(self) -> bool:
        """Under the shipped unit and compose file, labhand reaches its own machine over SSH."""
        address, port = self.settings.address or self.name, self.settings.port
        # Another port is likely to be a tunnel or a guest.
        return self.local or (address.lower() in OWN_ADDRESSES and port in (None, 22))

    @property
    def denials(self) -> Denials:
        """They bind labhand's own reads too."""
        return self._denials(self.labels)

    def destination(self) -> str:
        """Where its name leads, by labhand.yaml and SSH's own files as they are now."""
        if self.local:
            return LocalLink.where
        from tools.hosts.ssh.config_keywords import find_route

        try:
            return find_route(self.name, self.settings).way
        except HostError:
            return "nowhere"

    def run(
        self,
        script: str,
        *,
        timeout: float,
        stdin: bytes = b"",
        limit: int = 1_000_000,
        on_stdout: Callable[[bytes], None] | None = None,
    ) -> Output:
        """Runs a POSIX sh script at most once, and stops it on the host past the deadline.

        Of each stream, `limit` bytes are kept: the start and the end. With `on_stdout`, stdout
        is streamed instead. A process that calls `setsid` is not stopped with the script.
        """
        if "\0" in script:
            raise HostError("unsupported", "A command cannot hold a NUL character. Remove it.")
        deadline = self._deadline(timeout)
        with self._turn(self._runs, deadline):
            return self._run(script, stdin, Exchange(limit, on_stdout), deadline)

    def probe(self, script: str, *, timeout: float) -> Output:
        """Runs a script that only reads, in a kept shell. It may run twice."""
        deadline = self._deadline(timeout)
        with self._turn(self._probes, deadline):
            with self._lock:
                kept = self._kept.pop() if self._kept else None
            if kept:
                with suppress(EOFError, TimeoutError):
                    return self._probe(kept, script, deadline.for_reuse(), deadline)
                self._close_kept_shells()
            try:
                return self._probe(self._open_shell(deadline), script, deadline, deadline)
            except TimeoutError:
                raise timed_out(self._linked().where) from None
            except EOFError:
                raise HostError(
                    "lost", f"The connection to {self.name} broke. Check that it is still up."
                ) from None

    def close(self) -> None:
        """The next script connects again."""
        self._close_kept_shells()
        if self._link:
            self._link.close()

    def _deadline(self, seconds: float) -> Deadline:
        self._linked()  # loading the SSH library takes seconds on a small machine
        return Deadline(seconds)

    def _run(self, script: str, stdin: bytes, exchange: Exchange, deadline: Deadline) -> Output:
        shell = self._open_shell(deadline)
        broken = False
        try:
            return shell.run(script, stdin, exchange, deadline, self._end_early)
        except (EOFError, TimeoutError):
            broken = True
            raise HostError(
                "lost",
                f"The connection to {self.name} was lost while the command ran, so its outcome "
                "is unknown. It was not repeated. Check the host before you try again.",
            ) from None
        finally:
            shell.pipe.close(broken=broken)

    def _end_early(self, watchdog: int) -> None:
        with suppress(HostError):  # the script's own deadline still holds
            self._run(f"kill -s USR1 {watchdog}", b"", Exchange(0), Deadline(STOP_SECONDS))

    def _probe(self, shell: Shell, script: str, start_by: Deadline, deadline: Deadline) -> Output:
        try:
            output = shell.probe(script, PROBE_BYTES, start_by, deadline)
        except BaseException:
            shell.pipe.close(broken=True)
            raise
        with self._lock:
            # A shell on this machine is too cheap to be worth keeping.
            if not (output.timed_out or self.local) and len(self._kept) < KEPT_SHELLS:
                self._kept.append(shell)
                return output
        shell.pipe.close()
        return output

    def _open_shell(self, deadline: Deadline, *, retry: bool = True) -> Shell:
        link = self._linked()
        shell = Shell(link.open(deadline))
        try:
            shell.greet(deadline, sudo=self.sudo)
        except TimeoutError:
            shell.pipe.close(broken=True)
            raise timed_out(f"a shell on {link.where}") from None
        except EOFError as error:
            shell.pipe.close(broken=True)
            if retry and not str(error):  # a kept connection may have closed just now
                return self._open_shell(deadline, retry=False)
            said = f' It said: "{error}"' if str(error) else ""
            raise HostError(
                "login",
                f"{link.where} ended the session before /bin/sh started. The account needs a "
                f"working login shell and no forced command.{said}",
            ) from None
        return shell

    def _linked(self) -> Link:
        with self._lock:
            if self._link is None and self.local:
                self._link = LocalLink()
            elif self._link is None:
                from tools.hosts.ssh.link import SshLink

                self._link = SshLink.to_host(self.name, self.settings)
            return self._link

    def _close_kept_shells(self) -> None:
        with self._lock:
            shells, self._kept = self._kept, []
        for shell in shells:
            shell.pipe.close()

    @contextmanager
    def _turn(self, slots: threading.Semaphore, deadline: Deadline) -> Iterator[None]:
        if not slots.acquire(timeout=deadline.left):
            raise HostError(
                "timeout", f"{self.name} is busy with other commands. Try again when they end."
            )
        try:
            yield
        finally:
            slots.release()
