"""An entry of `checks` in labhand.yaml: a URL, port, certificate, unit, container or backup."""

import re
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, field_validator, model_validator

from policies.settings import Duration, OneOrMany, Settings

CHECK_KINDS = ("http", "tcp", "certificate", "unit", "container", "backup")


def _name(name: str) -> str:
    if not re.fullmatch(r"\w[\w@.:\\-]{0,254}", name, re.ASCII):
        raise ValueError("a name holds only letters, digits and @ . : _ -")
    return name


def _path(path: str) -> str:
    if not path.startswith("/") or not path.isprintable():
        raise ValueError("write a full path, such as /srv/backups")
    return path.rstrip("/") or "/"


Label = Annotated[str, AfterValidator(lambda label: label.strip().lower())]
Name = Annotated[str, AfterValidator(_name)]
RemotePath = Annotated[str, AfterValidator(_path)]


class ConfiguredCheck(Settings):
    http: str | None = None
    """A URL that must answer without an error."""
    tcp: str | None = None
    """An `address:port` that must accept connections."""
    certificate: str | None = None
    """An `address` or `address:port` whose TLS certificate must not be about to expire."""
    unit: Name | None = None
    """A systemd unit that must be running."""
    container: Name | None = None
    """A Docker or Podman container that must be running."""
    backup: RemotePath | None = None
    """A file or folder whose newest file must be younger than `max_age`."""
    host: OneOrMany[Label] = []
    """Names or tags of the hosts that this check belongs to."""
    max_age: Duration = 26 * 3600
    """For `backup`. Default 26h."""
    status: Annotated[int, Field(ge=100, le=599)] | None = None
    """For `http`: the status to expect. Default: any below 400."""
    verify: bool = True
    """For `http`: false accepts a self-signed certificate."""
    warn_before: Duration = 14 * 86400
    """For `certificate`. Default 14d."""

    @field_validator("http")
    @classmethod
    def _a_url(cls, url: str) -> str:
        url = url.strip()
        if not url.lower().startswith(("http://", "https://")) or not split_address(url)[0]:
            raise ValueError("write a full URL, such as https://nas.example/health")
        return url

    @field_validator("tcp")
    @classmethod
    def _an_address_and_port(cls, target: str) -> str:
        if not all(split_address(target)):
            raise ValueError("write an address and a port, such as nas.example:445")
        return target.strip()

    @field_validator("certificate")
    @classmethod
    def _an_address(cls, target: str) -> str:
        if not split_address(target)[0]:
            raise ValueError("write an address, such as nas.example or nas.example:8443")
        return target.strip()

    @model_validator(mode="after")
    def _checks_one_thing(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in CHECK_KINDS) != 1:
            raise ValueError(f"give exactly one of {', '.join(CHECK_KINDS)}")
        return self

    @property
    def kind(self) -> str:
        return next(kind for kind in CHECK_KINDS if getattr(self, kind) is not None)

    @property
    def target(self) -> str:
        return str(getattr(self, self.kind))


def split_address(target: str) -> tuple[str, int | None]:
    """The address and port in a URL or in `address:port`. The address is empty if malformed."""
    target = target.strip()
    if " " in target or not target.isprintable():
        return "", None
    try:
        parts = urlsplit(target if "://" in target else f"//{target}")
        return parts.hostname or "", parts.port
    except ValueError:
        return "", None
