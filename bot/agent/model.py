"""One model call: a conversation in, words or tool calls out."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from bot.agent import replies
from bot.agent.dialects import Dialect, Form, chat_request, choose_dialect
from bot.agent.messages import Message, compact
from bot.agent.server import ModelError, Server, ToolsUnsupported
from bot.config import OllamaSettings
from tools.card import Call
from tools.hosts.host import Host

if TYPE_CHECKING:
    import ollama

MAX_REPLY_TOKENS = 512
MAX_REPLY_CHARACTERS = 50_000
TEMPLATE_TOKENS = 100
PREFIX_BYTES_A_TOKEN = 3  # prose and schemas pack better than what `count_tokens` allows for
DESCRIBE_SECONDS = 10.0
NO_ANSWER = (
    "The model gave no answer, even on a second try. "
    "Ask in other words, or use a shortcut: see `help`."
)


@dataclass
class TokenUsage:
    """Totals since the start."""

    calls: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    prompt_seconds: float = 0

    def add(self, last: "ollama.ChatResponse") -> None:
        self.calls += 1
        self.prompt_tokens += last.prompt_eval_count or 0
        self.reply_tokens += last.eval_count or 0
        self.prompt_seconds += (last.prompt_eval_duration or 0) / 1e9


class Model:
    def __init__(
        self,
        server: Server,
        settings: OllamaSettings,
        system: str,
        tools: list[dict[str, Any]],
        late_tools: Callable[[], list[dict[str, Any]]] = list,
    ) -> None:
        self.server = server
        self.system = system
        self.tools = self._fixed_tools = tools
        self._late_tools = late_tools
        self.usage = TokenUsage()
        self.busy_until = 0.0
        """When the last call ended, or infinity during one."""
        self._settings = settings
        self._window = settings.context
        self._dialect: Dialect | None = None

    def await_tools(self) -> None:
        """Completes `tools` with those that take time to list."""
        self.tools = [*self._fixed_tools, *self._late_tools()]

    def has_worked_on(self, host: Host, since: float) -> bool:
        return self.busy_until >= since and self.server.runs_on(host)

    def room(self, stop: threading.Event | None = None) -> int:
        """How many tokens the conversation may take."""
        with suppress(ModelError):  # the chat that follows may work, or else says why not
            self.dialect(stop)
        prefix = len((self.system + compact(self.tools)).encode()) // PREFIX_BYTES_A_TOKEN
        return self._window - prefix - TEMPLATE_TOKENS - MAX_REPLY_TOKENS

    def dialect(self, stop: threading.Event | None = None) -> Dialect:
        if self._dialect is None:
            timeout = min(DESCRIBE_SECONDS, self._settings.timeout)
            shown = self.server.call(lambda client: client.show(self.server.model), timeout, stop)
            facts = shown.modelinfo or {}
            if trained := facts.get(f"{facts.get('general.architecture')}.context_length"):
                self._window = min(self._settings.context, int(trained))
            self._dialect = choose_dialect(shown.capabilities, shown.template or "")
        return self._dialect

    def warm_up(self, stop: threading.Event) -> None:
        """Loads the model and has it read the real prefix."""
        self.await_tools()
        self.room(stop)
        greeting = [Message(role="user", content="Hi")]
        request = self._request(greeting)
        self._chat(request, lambda _: None, stop, max_tokens=1)

    def respond(
        self,
        messages: Sequence[Message],
        on_words: Callable[[str], None],
        stop: threading.Event,
        form: Form = "free",
    ) -> Message:
        """The model's next message: calls or words, never neither. Raises ModelError."""
        retry: Form = "json" if form == "free" else form
        for each in (form, retry):
            try:
                answer = self._attempt(messages, on_words, stop, each)
            except ToolsUnsupported:
                self._dialect = "constrained"
                answer = self._attempt(messages, on_words, stop, each)
            if answer.calls or answer.content:
                return answer
        raise ModelError(NO_ANSWER)

    def _attempt(
        self,
        messages: Sequence[Message],
        on_words: Callable[[str], None],
        stop: threading.Event,
        form: Form,
    ) -> Message:
        request = self._request(messages, form)
        content, calls, ending = self._chat(request, on_words, stop, MAX_REPLY_TOKENS)
        words = replies.words_of(content)
        written = replies.written_calls(words)
        calls = calls or _not_quoted(written, messages)
        if calls:  # qwen2.5's template hides the calls of a message that also has words
            return Message(role="assistant", calls=calls)
        if "format" in request:
            words = replies.constrained_words(words)
        if ending is None or (replies.is_broken_call(words) and not written):
            return Message(role="assistant")
        cut_short = " … (cut short)" if words and ending == "length" else ""
        return Message(role="assistant", content=words + cut_short)

    def _request(self, messages: Sequence[Message], form: Form = "free") -> dict[str, Any]:
        dialect = self._dialect or "native"
        return chat_request(dialect, self.system, self.tools, messages, form)

    def _chat(
        self,
        request: dict[str, Any],
        on_words: Callable[[str], None],
        stop: threading.Event,
        max_tokens: int,
    ) -> tuple[str, list[Call], str | None]:
        """The text, the parsed calls, and why the reply ended: None if it broke off."""

        async def stream(client: "ollama.AsyncClient") -> tuple[str, list[Call], str | None]:
            content, calls, ending = "", [], None
            chunks = await client.chat(
                self.server.model,
                stream=True,
                think=False,
                keep_alive=int(self._settings.keep_loaded),
                options={"num_ctx": self._window, "num_predict": max_tokens, "temperature": 0},
                **request,
            )
            async for chunk in chunks:
                for call in chunk.message.tool_calls or []:
                    calls.append(Call.model_validate(call.function.model_dump()))
                content += chunk.message.content or ""
                if len(content) > MAX_REPLY_CHARACTERS:
                    return content[:MAX_REPLY_CHARACTERS], calls, "length"
                if chunk.done:
                    ending = chunk.done_reason or "stop"
                    self.usage.add(chunk)
                elif chunk.message.content:
                    on_words(content)
            return content, calls, ending

        self.busy_until = float("inf")
        try:
            return self.server.call(stream, self._settings.timeout, stop)
        finally:
            self.busy_until = time.time()


def _not_quoted(calls: list[Call], messages: Sequence[Message]) -> list[Call]:
    """Leaves out the calls that the model only quotes, such as one from a log line."""
    if not calls:
        return []
    sources = (message.content for message in messages if message.role != "assistant")
    quoted = [call for source in sources for call in replies.written_calls(source)]
    return [call for call in calls if call not in quoted]
