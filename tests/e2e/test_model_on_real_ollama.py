"""What a real Ollama makes of labhand's requests."""

import json
import threading

import httpx
import pytest

from bot.agent.dialects import chat_request
from bot.agent.evaluation.machines import load_machines
from bot.agent.evaluation.session import model_for
from bot.agent.messages import Message, count_tokens, size_in_tokens
from bot.agent.model import TokenUsage
from bot.agent.server import Server
from bot.config import OllamaSettings
from tools.card import Call

# Like qwen2.5's, it prints each tool's `.Function` as it is.
PRINTS_STRUCTS = """<|im_start|>system
{{ .System }}{{ range .Tools }}
{"type": "function", "function": {{ .Function }}}{{ end }}<|im_end|>
{{ range .Messages }}{{ if eq .Role "user" }}<|im_start|>user
{{ .Content }}<|im_end|>
{{ else if eq .Role "assistant" }}<|im_start|>assistant
{{ if .Content }}{{ .Content }}{{ else if .ToolCalls }}<tool_call>
{{ range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}
{{ end }}</tool_call>{{ end }}<|im_end|>
{{ else if eq .Role "tool" }}<|im_start|>user
<tool_response>{{ .Content }}</tool_response><|im_end|>
{{ end }}{{ end }}<|im_start|>assistant
"""
THREAD = [
    Message(role="user", content="How is nas?"),
    Message(role="assistant", calls=[Call(name="check_health", arguments={"host": "nas"})]),
    Message(role="tool", tool="check_health", content="nas has no problems."),
]
TEXTS = [
    "Why is nginx down on web1, and has it happened before?",
    "Combien de mémoire db1 utilise-t-il ? Vérifie aussi l'état des disques.",
    "请重启db1上的postgresql服务，然后告诉我磁盘使用率。",
    "Проверь диски 🔥🔥 ✓ → 87 °C",
    "UUID=3f9a1c7e-5b2d-4e8f-a6c0-9d7b1e2f4a5c /dev/nvme0n1p2 1798870000 xkqzwvjp Zm9vYmFyCg==",
    "".join(log for machine in load_machines().values() for log in machine.logs.values())[:700],
]


def opened(ollama, name=None):
    return model_for(Server(ollama.url, name or ollama.model), OllamaSettings())


def post(ollama, model, **request):
    options = {"num_ctx": OllamaSettings().context, "num_predict": 1, "num_thread": 1}
    body = {"model": model, "stream": False, "options": options, **request}
    return httpx.post(f"{ollama.url}/api/chat", json=body, timeout=170, trust_env=False).json()


def received(ollama, model, dialect):
    """The prompt as the template renders it."""
    request = chat_request(dialect, model.system, model.tools, THREAD)
    reply = post(ollama, model.server.model, _debug_render_only=True, **request)
    return reply["_debug_info"]["rendered_template"]


def test_tools_are_readable_under_a_template_that_prints_go_structs(small_ollama):
    model = opened(small_ollama, small_ollama.variant("prints-structs", PRINTS_STRUCTS))
    assert '"required":["host"]' not in received(small_ollama, model, "native")
    prompt = received(small_ollama, model, model.dialect())
    listed = prompt.partition("<tools>")[2].partition("</tools>")[0].strip().splitlines()
    assert [json.loads(line) for line in listed] == [tool["function"] for tool in model.tools]
    assert '{"name": "check_health", "arguments": {"host":"nas"}}' in prompt
    assert "<tool_response>nas has no problems." in prompt


def test_the_estimate_of_tokens_is_never_too_low(small_ollama):
    def really(text):
        messages = [{"role": "user", "content": text}]
        return post(small_ollama, small_ollama.model, messages=messages)["prompt_eval_count"]

    empty = really(".") - 1
    for text in TEXTS:
        assert really(text) - empty <= count_tokens(text), text


def test_the_room_that_is_left_for_a_thread_is_really_there(small_ollama):
    model = opened(small_ollama)
    request = chat_request("native", model.system, model.tools, THREAD)
    taken = post(small_ollama, small_ollama.model, **request)["prompt_eval_count"]
    assert taken + model.room() - size_in_tokens(THREAD) < OllamaSettings().context - 500


@pytest.mark.model
def test_the_first_question_finds_the_prefix_in_the_cache(large_ollama):
    """Ollama shows a hit only in how long it read: the gap is too wide to be noise."""
    model, stop = opened(large_ollama), threading.Event()
    model.system = f"This prefix is new. {model.system}"
    model.warm_up(stop)
    cold, model.usage = model.usage, TokenUsage()
    model.respond([Message(role="user", content="Good morning!")], lambda _: None, stop)
    print(cold, model.usage, sep="\n")
    assert model.usage.prompt_seconds < cold.prompt_seconds / 4
