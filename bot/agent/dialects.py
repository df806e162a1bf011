"""The three ways to offer tools to a model, chosen by what its template can do."""

import re
from collections.abc import Sequence
from typing import Any, Literal

from bot.agent.messages import Message, compact

Dialect = Literal["native", "written", "constrained"]
Form = Literal["free", "json", "words"]
"""What the reply is held to: nothing, a call or words as JSON, or words alone as JSON."""

# qwen2.5's published template prints this field, which Ollama renders as a Go struct.
_PRINTS_GO_STRUCTS = re.compile(r"\{\{-?\s*\.Function\s*-?\}\}")

_WRITTEN = """{system}

Tools:
<tools>
{tools}
</tools>
To call a tool, write:
<tool_call>
{{"name": <tool name>, "arguments": <JSON object>}}
</tool_call>"""

_CONSTRAINED = """{system}

Tools:
{tools}
Write one JSON object: {{"name": <tool name>, "arguments": {{...}}}} to call a tool, \
or {{"reply": <your words>}} to answer."""

_ASK_FOR_JSON = (
    'Write one JSON object: {"name": ..., "arguments": {...}} to call a tool, '
    'or {"reply": ...} to answer.'
)


def choose_dialect(capabilities: Sequence[str] | None, template: str) -> Dialect:
    if capabilities and "tools" not in capabilities:
        return "constrained"
    return "written" if _PRINTS_GO_STRUCTS.search(template) else "native"


def chat_request(
    dialect: Dialect,
    system: str,
    tools: list[dict[str, Any]],
    messages: Sequence[Message],
    form: Form = "free",
) -> dict[str, Any]:
    """The body of a chat request. Every form has the same prefix, which keeps Ollama's cache."""
    request: dict[str, Any] = {}
    if dialect == "native":
        request["tools"] = tools
    else:
        lines = "\n".join(compact(tool["function"]) for tool in tools)
        wording = _WRITTEN if dialect == "written" else _CONSTRAINED
        system = wording.format(system=system, tools=lines)
    history = list(map(_as_text if dialect == "constrained" else _native, messages))
    if form == "json" and dialect != "constrained":
        history.append({"role": "user", "content": _ASK_FOR_JSON})
    if form != "free" or dialect == "constrained":
        request["format"] = _reply_schema([] if form == "words" else tools)
    return {"messages": [{"role": "system", "content": system}, *history], **request}


def _native(message: Message) -> dict[str, Any]:
    wire: dict[str, Any] = {"role": message.role, "content": message.content}
    if message.calls:
        wire["tool_calls"] = [{"function": call.model_dump()} for call in message.calls]
    if message.tool:
        wire["tool_name"] = message.tool
    return wire


def _as_text(message: Message) -> dict[str, Any]:
    """A message as plain text, for a template that would drop calls and their results."""
    if message.role == "tool":
        return {"role": "user", "content": f"Result of {message.content}"}
    if message.role == "user":
        return {"role": "user", "content": message.content}
    objects = [call.model_dump() for call in message.calls] or [{"reply": message.content}]
    return {"role": "assistant", "content": "\n".join(map(compact, objects))}


def _reply_schema(tools: list[dict[str, Any]]) -> dict[str, Any]:
    """A reply's schema. Arguments are free, or it would bend a wrong host into a valid one."""
    words = _object(reply={"type": "string"})
    if not tools:
        return words
    names = [tool["function"]["name"] for tool in tools]
    return {"anyOf": [_object(name={"enum": names}, arguments={"type": "object"}), words]}


def _object(**fields: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields)}
