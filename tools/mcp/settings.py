"""The `mcp` section of labhand.yaml."""

import shlex
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from policies.settings import Duration, LocalPath, OneOrMany, Settings
from tools.endpoint import WebUrl
from tools.secret import Secret


def _as_words(command: object) -> object:
    return shlex.split(command) if isinstance(command, str) else command


def _as_text(value: object) -> object:
    return str(value).lower() if isinstance(value, int | float) else value


class McpSettings(Settings):
    """One MCP server."""

    command: Annotated[
        list[str], BeforeValidator(_as_words, json_schema_input_type=str | list[str])
    ] = []
    """The program that serves over stdio, and its arguments."""
    env: dict[str, Annotated[Secret, BeforeValidator(_as_text)]] = {}
    """Its environment, besides HOME, LOGNAME, PATH, SHELL, TERM and USER."""
    cwd: LocalPath = Field(default=Path(), validate_default=True)
    """Its working folder. By default, this file's."""
    url: WebUrl | None = None
    """Instead of a command: a streamable HTTP endpoint."""
    token: Secret | None = None
    """Sent to the URL as a bearer token."""
    tools: OneOrMany[str] | None = None
    """The tools to give the model. All, when left out."""
    arguments: dict[str, Any] = {}
    """Values that labhand fills in for every tool that takes them. The model is not asked."""
    timeout: Duration = 60
    """The deadline for starting, and for one call."""

    @model_validator(mode="before")
    @classmethod
    def _no_args(cls, data: Any) -> Any:
        """Explains `args`, which servers' READMEs use, or `arguments` would be suggested."""
        if isinstance(data, dict) and "args" in data:
            raise ValueError("put `args` into `command`, as in `command: [npx, -y, some-server]`")
        return data

    @model_validator(mode="after")
    def _one_transport(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either `command` or `url`")
        if (self.url and self.env) or (self.command and self.token):
            raise ValueError("`env` goes with `command`, and `token` with `url`")
        return self
