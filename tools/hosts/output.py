"""What a script printed, picked out of a shell's output and kept within a limit."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from policies.redact import redact
from tools.words import shorten, size

NOTE_BYTES = 10
"""The width of the note after a mark, as `labhand_mark` pads it."""


@dataclass(frozen=True)
class Output:
    status: int | None
    """The exit status, or None for a script that was stopped."""
    stdout: bytes = b""
    stderr: bytes = b""
    timed_out: bool = False
    """It was stopped: past its deadline, or sooner if its output was endless."""
    omitted: int = 0
    """Bytes dropped from the middle of stdout and stderr."""
    seconds: float = 0.0
    left_running: bool = False
    """Some of it could not be stopped: a root process, or one stuck on a disk."""

    @cached_property
    def text(self) -> str:
        return self.stdout.decode(errors="replace")

    @property
    def error_text(self) -> str:
        return self.stderr.decode(errors="replace")

    @property
    def lines(self) -> list[str]:
        return [line.rstrip("\r") for line in self.text.split("\n") if line.strip()]

    @property
    def complaint(self) -> str:
        """Why it failed, in a line."""
        if self.timed_out:
            still = ", and it could not be stopped" if self.left_running else ""
            return f"no answer in {self.seconds:.0f} seconds{still}"
        last = (self.error_text.strip() or self.text.strip()).rpartition("\n")[2]
        return shorten(redact(last.strip().rstrip(".")), 200) or f"exit status {self.status}"

    def shown(self) -> str:
        """Both streams, redacted, with a note where one was cut."""
        streams = [self.stdout, self.stderr]
        if self.omitted:
            limit = max(map(len, streams))
            streams = [_mark_cut(s, self.omitted) if len(s) == limit else s for s in streams]
        texts = [each.decode(errors="replace").rstrip() for each in streams]
        return redact("\n[stderr]\n".join(filter(None, texts)))


def _mark_cut(stream: bytes, omitted: int) -> bytes:
    """Drops the broken lines at the cut, which could hold half a secret or a spliced number."""
    start, end = stream[: len(stream) // 2], stream[len(stream) // 2 :]
    separator = b"\n" if b"\n" in start and b"\n" in end.rstrip() else b" "
    note = f"\n[… about {size(omitted)} not kept]\n".encode()
    return start.rpartition(separator)[0] + note + end.partition(separator)[2]


class Capture:
    """Keeps the start and the end of a stream, `limit` bytes in all."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._start = bytearray()
        self._end = bytearray()
        self.omitted = 0

    def add(self, data: bytes) -> None:
        room = self._limit // 2 - len(self._start)
        self._start += data[:room]
        self._end += data[room:]
        excess = max(0, len(self._start) + len(self._end) - self._limit)
        del self._end[:excess]
        self.omitted += excess

    def __bytes__(self) -> bytes:
        return bytes(self._start + self._end)


class MarkedStream:
    """Passes on what stands between two marks. Each mark is followed by a short note."""

    def __init__(self, token: str, sink: Callable[[bytes], None]) -> None:
        self._mark = b"\x1e" + token.encode()
        self._sink = sink
        self._held = b""
        self.notes: list[str] = []
        self.preamble = Capture(400)

    def feed(self, data: bytes) -> None:
        data = self._held + data
        whole = len(self._mark) + NOTE_BYTES
        while 0 <= (at := data.find(self._mark)) <= len(data) - whole:
            self._pass_on(data[:at])
            self.notes.append(data[at + len(self._mark) : at + whole].decode("latin-1").strip())
            data = data[at + whole :]
        # The end may be the first part of a mark.
        at = data.find(self._mark[:1], max(0, len(data) - whole))
        self._held = data[at:] if at >= 0 else b""
        self._pass_on(data[:at] if at >= 0 else data)

    def _pass_on(self, data: bytes) -> None:
        if not self.notes:
            self.preamble.add(data)
        elif data and len(self.notes) == 1:
            self._sink(data)
