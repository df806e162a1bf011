"""Checks of Ollama and the model, with one real question whose tool call is not run."""

import threading
import time
from collections.abc import Iterator

from bot.agent.messages import Message
from bot.agent.model import Model
from bot.agent.prompt import system_prompt, tool_schemas
from bot.agent.server import ModelError, Server
from bot.config import Config
from bot.config.environment import Environment
from bot.gate.builtin_tools import TOOLS
from bot.terminal.pull import LOOK_SECONDS
from tools.card import Row
from tools.hosts.fleet import Fleet
from tools.words import plural

SLOW_SECONDS = 20


def check_model(config: Config | None, environment: Environment) -> Iterator[Row]:
    server = Server(environment.ollama_host, (config or Config()).model)
    label = "Ollama"
    try:
        models = server.call(lambda client: client.list(), LOOK_SECONDS).models
        text = f"It answers at {server.host}, with {plural(len(models), 'model')}."
        yield Row(state="ok", label=label, text=text)
        label = "Model"
        if config:
            yield from _try_out(config, server)
    except ModelError as error:
        yield Row(state="critical", label=label, text=str(error))


def _try_out(config: Config, server: Server) -> Iterator[Row]:
    fleet = Fleet(config.hosts, config.ssh)
    names = [host.name for host in fleet.hosts]
    model = Model(server, config.ollama, system_prompt(names, fleet.tags), tool_schemas(TOOLS))
    supports_tools = model.dialect() != "constrained"
    yield Row(state="ok", label="Model", text=f"{server.model} is installed.")

    question = Message(role="user", content=f"Check the health of {names[0]}.")
    started = time.monotonic()
    model.warm_up(threading.Event())
    loading = time.monotonic() - started
    answer = model.respond([question], lambda _: None, threading.Event())
    answering = time.monotonic() - started - loading
    better = f"Set `model` to one made for tools, such as {Config().model}."
    if not supports_tools:
        text = f"It does not support tools, so labhand falls back on plain JSON. {better}"
        yield Row(state="warning", label="Tools", text=text)
    elif answer.calls:
        text = f"Asked about a host, it called {answer.calls[0].name}."
        yield Row(state="ok", label="Tools", text=text)
    else:
        text = "It supports tools, but called none when asked about a host. Try a larger model."
        yield Row(state="warning", label="Tools", text=text)

    text = f"It loaded in {loading:.1f} s, and then answered in {answering:.1f} s."
    if answering > SLOW_SECONDS:
        text += " Set a smaller `model`, or point OLLAMA_HOST at a faster machine."
    yield Row(state="warning" if answering > SLOW_SECONDS else "ok", label="Speed", text=text)
