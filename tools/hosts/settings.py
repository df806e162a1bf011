"""The `ssh` and `hosts` sections of labhand.yaml."""

import re
from collections import Counter
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from policies.settings import Duration, LocalPath, OneOrMany, Settings

MAX_HOSTS = 2000


def _label(text: str) -> str:
    if not re.fullmatch(r"\w[\w.:@-]{0,252}", text):
        raise ValueError("write a host's name or tag as one word: letters, digits, '.', '-', '_'")
    if text.lower() == "all":
        raise ValueError("'all' means every host, so choose another name")
    return text


def _address(text: str) -> str:
    text = text.strip()
    if "@" in text or text.count(":") == 1 or "]:" in text:
        raise ValueError("give the name or IP address alone; `user` and `port` have their own keys")
    text = text.removeprefix("[").removesuffix("]")
    if not re.fullmatch(r"[\w:][\w.:%-]{0,252}", text):
        raise ValueError("write a host name or an IP address, such as nas.example or 192.0.2.7")
    return text


Label = Annotated[str, AfterValidator(_label)]


class SshSettings(Settings):
    """How to log in. What is left out comes from ~/.ssh/config."""

    user: str | None = None
    """The account to log in as."""
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    """The SSH port."""
    key: LocalPath | None = None
    """The private key. No other key is then tried."""
    known_hosts: LocalPath | None = None
    """The file of trusted host keys."""
    connect_timeout: Duration | None = None
    """How long connecting and logging in may take."""


class HostSettings(SshSettings):
    """One machine."""

    address: Annotated[str, AfterValidator(_address)] | None = None
    """A host name, an IP address or an alias in ~/.ssh/config. By default, the host's name."""
    local: bool = False
    """This is the machine that labhand runs on, so no SSH is used."""
    tags: OneOrMany[Label] = Field(default_factory=list)
    """Groups that the host belongs to."""
    sudo: bool = False
    """Programs that need root run through `sudo -n`."""
    sometimes_off: bool = False
    """Being unreachable is normal for this host."""

    @model_validator(mode="after")
    def _local_or_remote(self) -> Self:
        if self.local and self.address:
            raise ValueError("a local host has no address; remove `local` or `address`")
        return self


def _as_mapping(hosts: Any) -> Any:
    """Takes `[nas, pi]` too, and `nas: 192.0.2.7` for a host with just an address."""
    if hosts is None:
        return {}
    pairs: list[tuple[Any, Any]] = []
    for item in hosts if isinstance(hosts, list) else [hosts]:
        pairs.extend(item.items() if isinstance(item, dict) else [(item, None)])
    if len(pairs) > MAX_HOSTS:
        raise ValueError(f"at most {MAX_HOSTS:,} hosts can be listed")
    for name, count in Counter(str(name).lower() for name, _ in pairs).items():
        if count > 1:
            raise ValueError(f"the host '{name}' is listed twice")
    return {
        str(name): {"address": entry} if isinstance(entry, str) else entry for name, entry in pairs
    }


Hosts = Annotated[dict[Label, HostSettings], BeforeValidator(_as_mapping)]
