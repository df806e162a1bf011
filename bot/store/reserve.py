"""A file of spare space, given back when the disk is full, so that a cleanup can be recorded."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

MEGABYTE = 1024 * 1024
FULL_SIZE = 16 * MEGABYTE
WORKING_ROOM = MEGABYTE // 4


class Reserve:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / "reserve"
        self._size = min(FULL_SIZE, shutil.disk_usage(folder).total // 4)

    def make_room(self, needed: int, *, urgent: bool) -> None:
        """Frees space for a write, or refills the reserve once the disk has room again.

        Space goes a piece at a time, since whatever filled the disk takes what is left over.
        Only urgent writes get the second half, so that sweeps cannot use it all up.
        """
        with suppress(OSError):  # the write itself reports a disk that cannot be used
            free = shutil.disk_usage(self._folder).free
            held = self._path.stat().st_size if self._path.exists() else 0
            if free < needed + WORKING_ROOM:
                floor = 0 if urgent else min(held, self._size // 2)
                os.truncate(self._path, max(floor, held - needed - 2 * WORKING_ROOM))
            elif held < self._size and free > 2 * self._size:
                self._refill(self._size - held)

    def _refill(self, count: int) -> None:
        with open(os.open(self._path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), "ab") as file:
            for _ in range(0, count, WORKING_ROOM):
                file.write(os.urandom(WORKING_ROOM))  # zeros take no space on ZFS or btrfs
