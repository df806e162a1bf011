"""What each ssh_config keyword means for the route to a host. labhand.yaml overrides them."""

import os
import re

from policies.settings import parse_duration
from tools.hosts.errors import HostError
from tools.hosts.settings import HostSettings
from tools.hosts.ssh.config_parser import Options
from tools.hosts.ssh.route import Route

CONNECT_SECONDS = 10.0
MAX_JUMPS = 8
_DEFAULT_KEYS = [f"~/.ssh/id_{kind}" for kind in ("ed25519", "ecdsa", "rsa", "ed25519_sk")]
_HOP = re.compile(r"(?:ssh://)?(?:(.+)@)?(?:\[(.+)\]|([^:]+))(?::(\d+))?")
_UNSUPPORTED = ("PKCS11Provider", "KnownHostsCommand", "BindAddress", "BindInterface")
_UNSUPPORTED_SWITCHES = (
    "CanonicalizeHostname",
    "ProxyUseFdpass",
    "VerifyHostKeyDNS",
    "HostbasedAuthentication",
)


def find_route(name: str, settings: HostSettings) -> Route:
    given = {"user": settings.user, "port": settings.port}
    options = Options(settings.address or name, **given)
    if settings.address and not options.get("hostname") and Options(name).is_listed:
        # The address is no alias but the name is, as in `ssh -o HostName=ADDRESS NAME`.
        options = Options(name, hostname=settings.address, **given)
    return _route(options, settings, settings, 0)


def _route(options: Options, own: HostSettings, target: HostSettings, depth: int) -> Route:
    """`own` is empty for a jump host, which may use the `target`'s key and known hosts."""
    if options.get("revokedhostkeys"):
        raise HostError(
            "unsupported",
            "labhand cannot read RevokedHostKeys, and will not connect without checking it. "
            "Move those keys to @revoked lines in known_hosts.",
        )
    keys = [own.key] if own.key else options.paths("identityfile", *_DEFAULT_KEYS)
    known = options.paths("userknownhostsfile", "~/.ssh/known_hosts", "~/.ssh/known_hosts2")
    system = options.paths(
        "globalknownhostsfile", "/etc/ssh/ssh_known_hosts", "/etc/ssh/ssh_known_hosts2"
    )
    if own.known_hosts:
        known = [own.known_hosts]
    elif target.known_hosts:
        known.insert(0, target.known_hosts)
    if target.key and not own.key:
        keys.append(target.key)
    command, jumps = options.get("proxycommand"), options.get("proxyjump")
    return Route(
        address=options.hostname,
        port=options.port,
        user=options.user,
        keys=tuple(keys),
        certificates=tuple(options.paths("certificatefile")),
        only_these_keys=bool(own.key) or options.is_on("identitiesonly"),
        agent=_agent(options),
        key_alias=options.get("hostkeyalias"),
        known_hosts=tuple(known),
        system_known_hosts=tuple(system),
        connect_seconds=target.connect_timeout or _connect_seconds(options),
        family=(options.get("addressfamily") or "any").lower(),
        jump=_jump(options.expand(jumps), target, depth + 1) if jumps else None,
        proxy_command=options.expand(command) if command else None,
        ignored=(
            *(name for name in _UNSUPPORTED if options.get(name.lower())),
            *(name for name in _UNSUPPORTED_SWITCHES if options.is_on(name.lower())),
        ),
    )


def _jump(jumps: str, target: HostSettings, depth: int) -> Route:
    """The last host of a ProxyJump list, reached through those before it."""
    earlier, _, last = jumps.rpartition(",")
    hop = _HOP.fullmatch(last)
    if not hop or depth > MAX_JUMPS:
        cause = f"loops or has more than {MAX_JUMPS} hops" if hop else "is not [user@]host[:port]"
        raise HostError("unsupported", f"`ProxyJump {jumps}` {cause}. Change ~/.ssh/config.")
    options = Options(hop[2] or hop[3], user=hop[1], port=hop[4], proxyjump=earlier)
    return _route(options, HostSettings(), target, depth)


def _agent(options: Options) -> str | None:
    if options.words("identityagent") in ([], ["SSH_AUTH_SOCK"]):
        return os.environ.get("SSH_AUTH_SOCK")
    return next(map(str, options.paths("identityagent")), None)


def _connect_seconds(options: Options) -> float:
    written = options.get("connecttimeout") or ""
    try:
        return parse_duration(f"{written}s" if written.isdecimal() else written)
    except ValueError:
        return CONNECT_SECONDS
