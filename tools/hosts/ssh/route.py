"""Everything needed to reach one SSH server."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Route:
    address: str
    port: int
    user: str
    keys: tuple[Path, ...]
    certificates: tuple[Path, ...]
    only_these_keys: bool
    agent: str | None
    key_alias: str | None
    known_hosts: tuple[Path, ...]
    """The owner's files. A key that they accept goes into the first."""
    system_known_hosts: tuple[Path, ...]
    connect_seconds: float
    family: str
    jump: Route | None
    proxy_command: str | None
    ignored: tuple[str, ...]
    """Options that are set for this server and that labhand cannot follow."""

    def __str__(self) -> str:
        return self.address if self.port == 22 else f"{self.address} port {self.port}"

    @property
    def way(self) -> str:
        """The address with the proxies before it, since behind others it is another machine."""
        through = self.proxy_command or (self.jump and self.jump.way)
        return f"{self} through {through}" if through else str(self)
