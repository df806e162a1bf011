"""The keys of labhand.yaml that tie in other programs."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from policies.settings import LocalPath, OneOrMany, Settings
from tools.mcp.settings import McpSettings
from tools.prometheus.settings import ApiSettings, PrometheusSettings
from tools.runbooks.settings import RunbookSettings, tool_name
from tools.secret import Secret

MAX_NOTIFIERS = 50

ToolName = Annotated[str, AfterValidator(tool_name)]


class NotifySettings(Settings):
    url: Secret
    """An Apprise URL."""
    severity: (
        Annotated[Literal["warning", "critical"], BeforeValidator(lambda value: str(value).lower())]
        | None
    ) = None
    """Only alerts that are at least this bad. When left out: all alerts and notices."""
    tags: OneOrMany[str] = []
    """Only alerts about hosts with one of these names or tags."""


def _or_just_the_url(settings: type[Settings]) -> BeforeValidator:
    return BeforeValidator(
        lambda entry: {"url": entry} if isinstance(entry, str) else entry,
        json_schema_input_type=str | settings,
    )


Notify = Annotated[NotifySettings, _or_just_the_url(NotifySettings)]
Alertmanager = Annotated[ApiSettings, _or_just_the_url(ApiSettings)]
Prometheus = Annotated[PrometheusSettings, _or_just_the_url(PrometheusSettings)]


class ExtensionSettings(Settings):
    plugins: OneOrMany[LocalPath] = []
    """Python files whose decorated functions become tools."""
    runbooks: dict[ToolName, RunbookSettings] = {}
    """Fixed commands that become a tool and a shortcut, by name."""
    mcp: dict[ToolName, McpSettings] = {}
    """MCP servers whose tools the model gets, by name."""
    notify: Annotated[OneOrMany[Notify], Field(max_length=MAX_NOTIFIERS)] = []
    """Apprise URLs that get alerts and notices too."""
    prometheus: Prometheus | None = None
    """A Prometheus whose node_exporter targets join the hosts."""
    alertmanager: Alertmanager | None = None
    """An Alertmanager whose alerts become incidents."""
