"""The `run_command` tool."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from tools.command.plan import CommandPlan
from tools.hosts.host import Host
from tools.tool import Context, tool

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


def plan_command(
    context: Context, hosts: Sequence[Host], command: str, note: str = "", tool: str = ""
) -> CommandPlan:
    names = [host.name for host in hosts]
    plan = CommandPlan(hosts=names, command=command.strip(), note=note, tool=tool)
    plan.judge(context)  # fixes the text that will run
    return plan


@tool
def run_command(context: Context, host: Target, command: str) -> CommandPlan:
    """Run a shell command on a host, for anything that no other tool does."""
    return plan_command(context, context.fleet.select(host), command, tool="run_command")
