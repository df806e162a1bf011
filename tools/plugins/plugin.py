"""Loads an owner's Python file, and makes tools of its decorated functions."""

import functools
import inspect
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, get_type_hints

from pydantic_core import to_json

from policies.verdict import Verdict
from policies.yamlfile import SettingsError
from tools.card import Row
from tools.command.heartbeat import heartbeat
from tools.context import Context
from tools.errors import ToolError
from tools.extension import CallPlan, Provider, digest
from tools.plan import Result
from tools.plugins.lab import Lab
from tools.tool import Tool, arguments_model, validate
from tools.words import duration, plural

Function = TypeVar("Function", bound=Callable[..., object])

CALL_SECONDS = 300.0
MAX_ROWS = 20


def tool(function: Function) -> Function:
    """Offers a typed function to the model. Its docstring says when to use it."""
    function.is_labhand_tool = True  # type: ignore[attr-defined]
    return function


class Plugin(Provider):
    def __init__(self, path: Path) -> None:
        """Runs the file. Raises SettingsError, naming it and the line."""
        self.label = f"plugin {path}"
        self._path = path
        try:
            source = path.read_bytes()
        except OSError as error:
            raise SettingsError(f"The {self.label} cannot be read: {error.strerror}") from None
        self._version = digest(source)
        try:
            self._functions = {each.__name__: _Function(each) for each in _marked(path, source)}
        except (Exception, SystemExit) as error:
            raise SettingsError(
                f"The {self.label} cannot be loaded: {self._explain(error)}"
            ) from None
        if not self._functions:
            raise SettingsError(
                f"The {self.label} has no tools. Put @tool, from tools.plugins, above a function."
            )

    @property
    def tools(self) -> list[Tool]:
        return [
            Tool(name, each.description, each.schema, functools.partial(self._plan, name))
            for name, each in self._functions.items()
        ]

    def version(self, function: str) -> str:
        return self._version

    def perform(self, context: Context, plan: CallPlan, verdict: Verdict) -> Result:
        lab = Lab(context, plan)
        endings: list[tuple[str, bool]] = []

        def work() -> None:
            try:
                endings.append((_as_text(self._functions[plan.function](lab, plan)), True))
            except (Exception, SystemExit) as error:
                endings.append((self._explain(error), False))

        thread = threading.Thread(target=work, name=f"plugin {plan.name}", daemon=True)
        with heartbeat(context.progress, lambda: f"Still running {plan.name}"):
            thread.start()
            thread.join(CALL_SECONDS)
            rows = lab.close()
            thread.join(1)  # to return what a command that ended late gave it
        late = (
            f"Outcome unknown: it had not finished after {duration(CALL_SECONDS)}. "
            "It may still be running, but can start no more commands."
        )
        text, ok = endings[0] if endings else (late, False)
        if len(rows) > MAX_ROWS:
            earlier = Row(text=f"{plural(len(rows) - MAX_ROWS, 'earlier command')}: see `audit`")
            rows = [earlier, *rows[-MAX_ROWS:]]
        return plan.result(text, ok=ok, rows=rows)

    def _plan(self, name: str, context: Context, given: Mapping[str, Any]) -> CallPlan:
        values = validate(self._functions[name].model, given).model_dump(mode="json")
        target = values.get("host")
        hosts = context.fleet.select(target) if target and isinstance(target, str) else []
        return CallPlan(
            provider=self.label,
            name=name,
            function=name,
            version=self._version,
            arguments=values,
            hosts=[host.name for host in hosts],
        )

    def _explain(self, error: BaseException) -> str:
        """With the line's number but not its text, which may hold a secret."""
        if isinstance(error, ToolError):
            return str(error)
        if isinstance(error, SyntaxError):
            return f"SyntaxError: {error}"
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
        where = f" ({self._path.name}, line {lines[-1]})" if lines else ""
        return f"{type(error).__name__}: {error}{where}"


class _Function:
    def __init__(self, function: Callable[..., object]) -> None:
        hints, signature = get_type_hints(function), inspect.signature(function)
        parameters = signature.parameters.values()
        self.description = inspect.getdoc(function) or ""
        if not self.description:
            raise ToolError(f"{function.__name__} needs a docstring that tells the model its use.")
        if inspect.iscoroutinefunction(function):
            raise ToolError(f"{function.__name__} must be a plain function, without `async`.")
        for each in parameters:
            by_name = each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)
            if each.name not in hints or not by_name:
                raise ToolError(
                    f"{function.__name__} needs a plain, typed parameter: `{each.name}: str`."
                )
        self._function = function
        self._labs = [each.name for each in parameters if hints[each.name] is Lab]
        self.model = arguments_model(function, supplied=Lab)
        self.schema = self.model.model_json_schema()

    def __call__(self, lab: Lab, plan: CallPlan) -> object:
        values = dict(validate(self.model, plan.arguments))
        if plan.hosts:  # those on the card, even if a tag has gained others since
            values["host"] = ",".join(plan.hosts)
        return self._function(**values, **dict.fromkeys(self._labs, lab))


def _marked(path: Path, source: bytes) -> list[Callable[..., object]]:
    module = ModuleType(f"labhand_plugin_{digest(str(path))[:8]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses and pydantic look their module up
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # last, so that a file there hides no library
    exec(compile(source, path, "exec"), vars(module))
    functions = filter(inspect.isfunction, vars(module).values())
    return [function for function in functions if hasattr(function, "is_labhand_tool")]


def _as_text(value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return to_json(value, fallback=str).decode()
