"""The owner's plugins and runbooks, as tools and shortcuts."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from bot.config.extensions import ExtensionSettings
from bot.dispatch.shortcut_syntax import Shortcut, Values
from bot.gate.builtin_tools import TOOLS
from bot.request import Reply
from policies.yamlfile import SettingsError
from tools.card import Call
from tools.errors import ToolError
from tools.plugins.plugin import Plugin
from tools.runbooks.runbook import Runbook


def load_own_tools(settings: ExtensionSettings) -> Iterator[Plugin | Runbook | SettingsError]:
    """Each in the order of the configuration, or what is wrong with it."""
    owners = {tool.name: "labhand itself" for tool in TOOLS}
    runbooks = settings.runbooks
    sources: list[Path | str] = [*dict.fromkeys(settings.plugins), *runbooks]
    for source in sources:
        try:
            loaded = (
                Runbook(source, runbooks[source]) if isinstance(source, str) else Plugin(source)
            )
            for tool in loaded.tools:
                if (owner := owners.setdefault(tool.name.lower(), loaded.label)) != loaded.label:
                    raise SettingsError(
                        f"The {loaded.label} has a tool named {tool.name}, and so has {owner}. "
                        "Rename it."
                    )
        except SettingsError as error:
            yield error
        else:
            yield loaded


def shortcut_for(runbook: Runbook) -> Shortcut:
    """`NAME VALUE... on HOST`, with values in order or as `name=value`."""
    parameters = runbook.settings.parameters
    where = "" if runbook.settings.host else " on HOST"
    shown = " ".join(
        name.upper() if parameter.default is None else f"[{name.upper()}]"
        for name, parameter in parameters.items()
    )
    advice = f"Write: {runbook.name} {shown}{where}"

    def call(_: Reply, values: Values) -> Call:
        try:
            words = shlex.split(values.pop("values", ""))
        except ValueError:
            raise ToolError(f"A quote is not closed. {advice}") from None
        named, in_order = {}, []
        for word in words:
            name, equals, value = word.partition("=")
            if equals and name.lower() in parameters:
                named[name.lower()] = value
            else:
                in_order.append(word)
        free = [name for name in parameters if name not in named]
        if len(in_order) > len(free):
            raise ToolError(f"Too many values. {advice}")
        given = dict(zip(free, in_order, strict=False))
        return Call(name=runbook.name, arguments={**values, **named, **given})

    usage = f"{runbook.name}{' [VALUES...]' if parameters else ''}{where}"
    return Shortcut(usage, runbook.settings.description, call, {"VALUES": shown})
