"""The `runbooks` section of labhand.yaml."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from policies.settings import OneOrMany, Settings

MAX_COMMANDS = 50

_SPELLINGS = {"str": "string", "text": "string", "int": "integer", "float": "number"}


def tool_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z][\w-]{0,63}", name, re.ASCII):
        raise ValueError("write a name as one word: letters, digits, '_' and '-'")
    return name.lower()


def _parameter_name(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
        raise ValueError("write a parameter's name in small letters, digits and '_'")
    if name == "host":
        raise ValueError("`host` is always there, so leave it out of the parameters")
    return name


def _type_name(value: object) -> str:
    return _SPELLINGS.get(str(value).lower(), str(value).lower())


def _as_mapping(entry: Any) -> Any:
    if isinstance(entry, list):
        return {"choices": entry}
    return {"type": entry} if isinstance(entry, str) else entry


class ParameterSettings(Settings):
    type: Annotated[Literal["string", "integer", "number"], BeforeValidator(_type_name)] = "string"
    """The kind of value."""
    choices: OneOrMany[str] = []
    """The only values that it may have."""
    default: str | None = None
    """The value when none is given. Without one, the parameter is required."""
    description: str = ""
    """What the model is told about it."""


Parameter = Annotated[
    ParameterSettings,
    BeforeValidator(_as_mapping, json_schema_input_type=str | list[str] | ParameterSettings),
]


class RunbookSettings(Settings):
    description: str = Field(min_length=1)
    """What it is for. The model picks it by this, and `help` shows it."""
    host: str | None = None
    """The host or tag that it runs on. When left out, whoever asks names one."""
    parameters: dict[Annotated[str, AfterValidator(_parameter_name)], Parameter] = {}
    """By name: a type, a list of choices, or both with a default."""
    commands: Annotated[OneOrMany[str], Field(min_length=1, max_length=MAX_COMMANDS)]
    """Run in order. `{name}` stands for a parameter, and `{host}` for the host's name."""
