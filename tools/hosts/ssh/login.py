"""Logs in with the owner's keys, from files and from the agent."""

import base64
import copy
import io
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import paramiko
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from paramiko.agent import AgentSSH

from tools.hosts.deadline import Deadline
from tools.hosts.errors import HostError
from tools.hosts.ssh.connection import SSH_ERRORS
from tools.hosts.ssh.file_cache import cached_until_changed
from tools.hosts.ssh.route import Route
from tools.words import listing

_KEY_CLASSES: dict[type, type[paramiko.PKey]] = {
    ed25519.Ed25519PrivateKey: paramiko.Ed25519Key,
    ec.EllipticCurvePrivateKey: paramiko.ECDSAKey,
    rsa.RSAPrivateKey: paramiko.RSAKey,
}


def log_in(transport: paramiko.Transport, route: Route, deadline: Deadline) -> None:
    tried: list[str] = []
    unusable: list[str] = []
    with _agent_keys(route.agent, deadline) as agent_keys:
        for label, key in _candidates(route, agent_keys, unusable):
            tried.append(label)
            try:
                further = transport.auth_publickey(route.user, key)
            except paramiko.BadAuthenticationType as error:
                raise _keys_are_not_enough(route, error.allowed_types) from None
            except SSH_ERRORS as error:
                if "cannot be used for signing" in str(error):  # paramiko has hung up by now
                    raise _agent_refused(label) from None
                if transport.is_active():
                    continue
                break
            if transport.is_authenticated():
                return
            if "publickey" not in further:
                raise _keys_are_not_enough(route, further)
    raise _rejected(route, tried, unusable, hung_up=not transport.is_active())


def _candidates(
    route: Route, agent_keys: list[paramiko.PKey], unusable: list[str]
) -> Iterator[tuple[str, paramiko.PKey]]:
    """The keys to try. Named ones come first, as a server hangs up after a few wrong ones."""
    in_agent = {key.asbytes(): key for key in agent_keys}
    for path in route.keys:
        loaded = _load(path)
        if isinstance(loaded, paramiko.PKey):
            in_agent.pop(loaded.asbytes(), None)
            yield from _certified(loaded, [Path(f"{path}-cert.pub"), *route.certificates])
            yield str(path), loaded
        elif key := in_agent.pop(_public_half(path), None):
            yield f"{path} (in the agent)", key
        elif route.only_these_keys or path.exists():
            unusable.append(f"{path} {loaded}.")
    if not route.only_these_keys:
        yield from ((f"the agent's {key.get_name()} key", key) for key in in_agent.values())


def _certified(key: paramiko.PKey, paths: list[Path]) -> Iterator[tuple[str, paramiko.PKey]]:
    for path in filter(Path.is_file, paths):
        certified = copy.copy(key)
        try:
            certified.load_certificate(str(path))
        except (ValueError, OSError):
            continue
        yield str(path), certified


def _load(path: Path) -> paramiko.PKey | str:
    """The key, or why it cannot be used."""
    try:
        return _parse_key(path)
    except FileNotFoundError:
        return "does not exist"
    except OSError as error:
        return f"cannot be read ({error.strerror})"
    except TypeError:
        return "has a passphrase: load it with ssh-add"
    except (ValueError, UnsupportedAlgorithm, paramiko.SSHException):
        return "is not an Ed25519, ECDSA or RSA private key (DSA and FIDO keys are unsupported)"


@cached_until_changed
def _parse_key(path: Path) -> paramiko.PKey:
    data = path.read_bytes()
    if b"BEGIN OPENSSH" in data:
        key: object = serialization.load_ssh_private_key(data, None)
    else:
        key = serialization.load_pem_private_key(data, None)
    for kind, key_class in _KEY_CLASSES.items():
        if isinstance(key, kind):
            # paramiko cannot read PKCS#8, so every key is handed over in OpenSSH's format.
            text = key.private_bytes(  # type: ignore[attr-defined]
                serialization.Encoding.PEM,
                serialization.PrivateFormat.OpenSSH,
                serialization.NoEncryption(),
            )
            return key_class.from_private_key(io.StringIO(text.decode()))
    raise ValueError(type(key))


def _public_half(path: Path) -> bytes:
    """From the `.pub` file, or from the part of an OpenSSH key that no passphrase covers."""
    with suppress(OSError, ValueError, IndexError):
        public = path if path.suffix == ".pub" else Path(f"{path}.pub")
        return base64.b64decode(public.read_bytes().split()[1])
    with suppress(OSError, ValueError, IndexError):
        message = paramiko.Message(base64.b64decode(path.read_bytes().split(b"-----")[2]))
        message.get_bytes(len(b"openssh-key-v1\0"))
        for _ in ("cipher", "derivation", "its options"):
            message.get_binary()
        message.get_int()
        return message.get_binary()
    return b""


@contextmanager
def _agent_keys(path: str | None, deadline: Deadline) -> Iterator[list[paramiko.PKey]]:
    """The keys in the agent. paramiko's `Agent` has no timeout and ignores IdentityAgent."""
    agent = AgentSSH()
    with socket.socket(socket.AF_UNIX) as connection:
        if path:
            with suppress(OSError, paramiko.SSHException):
                connection.settimeout(deadline.for_reuse().left)
                connection.connect(path)
                agent._connect(connection)  # type: ignore[attr-defined]
                connection.settimeout(deadline.left)
        yield list(agent.get_keys())


def _agent_refused(label: str) -> HostError:
    return HostError(
        "login",
        f"The SSH agent refused to sign with {label}. Unlock the key, add it without "
        "`ssh-add -c`, or set `ssh.key` in labhand.yaml to a key of labhand's own.",
    )


def _keys_are_not_enough(route: Route, methods: list[str]) -> HostError:
    return HostError(
        "unsupported",
        f"{route} asks {route.user} for {' or '.join(methods) or 'another way to log in'}, and "
        "labhand logs in with keys only. Let a key alone log in to this account.",
    )


def _rejected(route: Route, tried: list[str], unusable: list[str], *, hung_up: bool) -> HostError:
    if not tried:
        cause = f"There is no usable key to log in to {route} with."
        step = "Set `ssh.key` in labhand.yaml, or load a key with ssh-add."
    else:
        cause = f"{route} rejected the key for user {route.user} (tried {listing(tried, 4)})."
        step = "Check the user name, and add the public key to that account with ssh-copy-id."
        if hung_up and len(tried) > 1:
            step = "It hung up before the rest were tried, so set `key` to the right one."
    return HostError("login", " ".join([cause, *unusable, step]))
