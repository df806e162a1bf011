"""A tool is a typed function with a docstring. Its signature is its schema and its validator."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from tools.context import Context
from tools.errors import ToolError
from tools.plan import Plan, Result


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: dict[str, Any]
    """The JSON Schema of the arguments."""
    call: Callable[[Context, Mapping[str, Any]], Result | Plan]
    """Validates the arguments, raising ToolError. Changes nothing on a host: a plan does that."""


def tool(function: Callable[..., Result | Plan]) -> Tool:
    """Makes a tool of a function whose first parameter is the `Context`."""
    model = arguments_model(function)

    def call(context: Context, arguments: Mapping[str, Any]) -> Result | Plan:
        return function(context, **dict(validate(model, arguments)))

    return Tool(function.__name__, inspect.getdoc(function) or "", model.model_json_schema(), call)


def arguments_model(function: Callable[..., object], supplied: type = Context) -> type[BaseModel]:
    """Of its parameters, apart from those of the type that labhand supplies."""
    hints = get_type_hints(function, include_extras=True)
    fields: dict[str, Any] = {
        name: (hints[name], ... if parameter.default is parameter.empty else parameter.default)
        for name, parameter in inspect.signature(function).parameters.items()
        if supplied not in (hints[name], getattr(hints[name], "__origin__", None))
    }
    return model_of(function.__name__, fields)


def model_of(name: str, fields: Mapping[str, Any]) -> type[BaseModel]:
    """Each field is (type, default). Other arguments are refused."""
    config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)
    return create_model(name, __config__=config, **fields)


def validate(model: type[BaseModel], arguments: Mapping[str, Any]) -> BaseModel:
    given = {name: value for name, value in arguments.items() if value is not None}
    try:
        return model.model_validate(given)
    except ValidationError as error:
        mistakes = "; ".join(
            f"{'.'.join(map(str, detail['loc']))}: {detail['msg']}" for detail in error.errors()
        )
        names = (each.alias or name for name, each in model.model_fields.items())
        valid = ", ".join(names) or "no arguments"
        raise ToolError(f"Bad arguments ({mistakes}). {model.__name__} takes: {valid}.") from None
