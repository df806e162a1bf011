"""What can go wrong in reaching a host."""

from typing import Literal

FailureKind = Literal[
    "refused", "timeout", "unknown-name", "unreachable", "login", "host-key", "unsupported", "lost"
]


class HostError(Exception):
    """The message gives the cause and the next step. Only with `lost` may the script have run."""

    def __init__(self, kind: FailureKind, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def timed_out(where: str) -> HostError:
    return HostError(
        "timeout",
        f"Timed out waiting for {where}. Check that it is on, not overloaded, "
        "and that no firewall drops SSH.",
    )
