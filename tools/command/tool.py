"""The `run_command` tool."""

from typing import Annotated

from pydantic import Field

from tools.command.plan import CommandPlan
from tools.context import Context
from tools.tool import tool

ROOT_COMMANDS = (
    "realpath *",
    "find -H * -type l -exec realpath {} +",
    "journalctl -u *",
    "docker ps *",
    "docker container inspect *",
    "docker compose *",
    "docker logs *",
    "podman ps *",
    "podman container inspect *",
    "podman logs *",
    "qm list",
    "pct list",
    "qm status *",
    "pct status *",
    "apt-get --version",
    "apt --version",
    "dnf --version",
    "apk --version",
)
"""What the checks before and after a command run through `sudo -n`, as sudoers patterns."""

Target = Annotated[str, Field(description="name, tag or all")]


@tool
def run_command(context: Context, host: Target, command: str) -> CommandPlan:
    """Run a shell command on a host, for anything that no other tool does."""
    hosts = [each.name for each in context.fleet.select(host)]
    return CommandPlan(hosts=hosts, command=command.strip(), tool="run_command")
