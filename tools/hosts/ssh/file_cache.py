"""SSH's files, parsed once and again when they change."""

import os
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def cached_until_changed(parse: Callable[[Path], T]) -> Callable[[Path], T]:
    lock = threading.Lock()  # many hosts connect at once, and only the first should parse

    @lru_cache(maxsize=256)
    def parse_version(path: Path, *version: int) -> T:
        return parse(path)

    def cached(path: Path) -> T:
        status = os.stat(path)
        with lock:
            return parse_version(path, status.st_ino, status.st_size, status.st_ctime_ns)

    return cached
