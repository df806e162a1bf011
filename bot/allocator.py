"""Keeps a long-running labhand small."""

import ctypes

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h


def give_freed_memory_back() -> None:
    """Limits glibc to one heap, or each of many would stay as large as the largest output that it
    ever held. Call this before any thread starts."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
