"""The `run_command` tool."""

from typing import Annotated

from pydantic import Field

from tools.command.plan import CommandPlan
from tools.context import Context
from tools.tool import tool

Target = Annotated[str, Field(description="name, tag or all")]


@tool
def run_command(context: Context, host: Target, command: str) -> CommandPlan:
    """Run a shell command on a host, for anything that no other tool does."""
    hosts = [each.name for each in context.fleet.select(host)]
    return CommandPlan(hosts=hosts, command=command.strip(), tool="run_command")
