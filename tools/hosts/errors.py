"""What can go wrong in naming a host or reaching it."""

from typing import Literal

from tools.errors import ToolError

Kind = Literal[
    "refused", "timeout", "unknown-name", "unreachable", "login", "host-key", "unsupported", "lost"
]


class HostError(Exception):
    """The message gives the cause and the next step. Only with `lost` may the script have run."""

    def __init__(self, kind: Kind, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class UnknownTarget(ToolError):
    def __init__(self, message: str, target: str, likely: list[str]) -> None:
        super().__init__(message)
        self.target = target
        self.likely = likely


def timed_out(where: str) -> HostError:
    return HostError(
        "timeout",
        f"Timed out waiting for {where}. Check that it is on, not overloaded, "
        "and that no firewall drops SSH.",
    )
