"""Quantities and lists, as people read them."""

from collections.abc import Sequence


def size(count: float) -> str:
    """In powers of 1024, like `df -h`."""
    for unit in ("bytes", "KB", "MB", "GB", "TB"):
        if abs(count) < 1024 or unit == "TB":
            break
        count /= 1024
    return plural(int(count), "byte") if unit == "bytes" else f"{count:.1f} {unit}"


def duration(seconds: float) -> str:
    """In the largest unit that fits at least twice: `90 seconds`, `5 minutes`, `3 days`."""
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length or seconds == length:
            return plural(round(seconds / length), unit)
    return plural(round(seconds), "second")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listing(names: Sequence[str], most: int = 8) -> str:
    shown = ", ".join(names[:most])
    return shown if len(names) <= most else f"{shown} and {len(names) - most:,} more"


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def file_name(name: bytes) -> str:
    """On one line, with whatever cannot be printed escaped."""
    text = name.decode(errors="backslashreplace")
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
