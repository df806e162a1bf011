"""Reads what a model wrote: its words, and the tool calls that it wrote as text."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tools.card import Call

_THINKING = re.compile(r"<think>.*?(?:</think>|\Z)|\A(?:(?!<think>).)*?</think>", re.DOTALL)
_CONTROL_MARKER = re.compile(r"<\|\w+\|>")
_MAYBE_A_CALL = re.compile(r"[{\[<]|```")
_OBJECT_START = re.compile(r'\{\s*"')
_BROKEN_CALL = re.compile(
    r'</?tool_call>|\A\W*(?:json\W*)?\{\s*"(?:name|function)"'
    r"|\A[`\[]*[a-z_]+\(.*\)[`\]]*\Z"  # written as Python
)
_DECODER = json.JSONDecoder(strict=False)


def words_of(content: str) -> str:
    return _CONTROL_MARKER.sub("", _THINKING.sub("", content)).strip()


def words_so_far(content: str) -> str:
    """What may be shown of an unfinished reply: whole words, up to where a call might begin."""
    words = _MAYBE_A_CALL.split(_THINKING.sub("", content), maxsplit=1)[0]
    return re.sub(r"(?<![!-~])[!-~]+\Z", "", words).strip()


def written_calls(text: str) -> list[Call]:
    """Calls in tags, in a code fence or bare."""
    return [call for found in _objects(text) if (call := _as_call(found))]


def is_broken_call(text: str) -> bool:
    return bool(_BROKEN_CALL.search(text))


def constrained_words(text: str) -> str:
    """The words of a `{"reply": ...}` object. A server that ignored the format gives plain text."""
    if not text.startswith("{"):
        return text
    reply = next(_objects(text), {}).get("reply")
    return reply.strip() if isinstance(reply, str) else ""


def _objects(text: str) -> Iterator[dict[str, Any]]:
    position = 0
    while start := _OBJECT_START.search(text, position):
        try:
            found, position = _DECODER.raw_decode(text, start.start())
            yield found
        except (ValueError, RecursionError):
            position = start.end()


def _as_call(found: dict[str, Any]) -> Call | None:
    if isinstance(found.get("function"), dict):
        found = found["function"]
    name = found.get("name", found.get("tool"))
    arguments = found.get("arguments", found.get("parameters"))
    if isinstance(arguments, str):
        with suppress(ValueError):
            arguments = json.loads(arguments)
    if isinstance(name, str) and isinstance(arguments, dict):
        return Call(name=name, arguments=arguments)
    return None
