"""The messages of a conversation with the model, and their size."""

import json
import re
from collections.abc import Iterable
from typing import Literal

from policies.redact import redact
from tools.card import Call, Data

_MARKERS = re.compile(
    r"<(?=[|｜]|/?(?:tool_call|tool_response|tools|think|s|start_of_turn|end_of_turn|eos|bos)>)"
    r"|\[(?=/?(?:INST|TOOL_CALLS|TOOL_RESULTS|AVAILABLE_TOOLS|SYSTEM_PROMPT)\])",
    re.IGNORECASE,
)
# Errs on the high side: a token for the start of a word, for a syllable, and for any other byte.
_TOKEN = re.compile(rb" [A-Z]?[a-z]{1,4}|[a-z]?[aeiou][a-z]|\s{1,8}|.", re.DOTALL)
_MESSAGE_OVERHEAD = 12


class Message(Data):
    role: Literal["user", "assistant", "tool"]
    content: str = ""
    calls: list[Call] = []
    tool: str = ""


def as_data(text: str) -> str:
    """Text from a person or a host, with no secret and nothing a chat template would obey."""
    return _MARKERS.sub("‹", redact(text))


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def count_tokens(text: str) -> int:
    return len(_TOKEN.findall(text.encode(errors="replace")))


def size_in_tokens(messages: Iterable[Message]) -> int:
    return sum(
        _MESSAGE_OVERHEAD + count_tokens(message.content + "".join(map(str, message.calls)))
        for message in messages
    )
