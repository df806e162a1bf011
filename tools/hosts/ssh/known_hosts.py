"""Decides whether a server's key is trusted, and records the keys that the owner accepts."""

import base64
import hashlib
import hmac
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization

from tools.hosts.errors import HostError
from tools.hosts.ssh.config_parser import matches
from tools.hosts.ssh.file_cache import cached_until_changed
from tools.hosts.ssh.route import Route

TrustState = Literal["trusted", "unknown", "changed", "revoked"]


@dataclass(frozen=True)
class PublicKey:
    kind: str
    blob: bytes

    @property
    def fingerprint(self) -> str:
        return "SHA256:" + _base64(hashlib.sha256(self.blob).digest()).rstrip("=")

    def __str__(self) -> str:
        return f"{self.kind} {_base64(self.blob)}"


@dataclass(frozen=True)
class KnownKey:
    marker: str
    patterns: tuple[str, ...]
    hashed: tuple[bytes, ...]
    """The salt and the digest, where the name is hashed."""
    key: PublicKey
    path: Path
    line: int

    def covers(self, name: str) -> bool:
        if self.hashed:
            return hmac.digest(self.hashed[0], name.encode(), "sha1") == self.hashed[-1]
        return matches(name, self.patterns)


class KnownHosts:
    """What the known-hosts files say about one server."""

    def __init__(self, route: Route) -> None:
        self._files = route.known_hosts
        bare = (route.key_alias or route.address).lower()
        self.name = bare if route.key_alias or route.port == 22 else f"[{bare}]:{route.port}"
        self._all = [
            entry for path in (*self._files, *route.system_known_hosts) for entry in _read(path)
        ]
        own = [entry for entry in self._all if entry.covers(self.name)]
        self.recorded = [entry for entry in own if not entry.marker]
        if not self.recorded and self.name != bare:
            # Like ssh, take a key that is known for the same machine without the port.
            own += [entry for entry in self._all if entry.covers(bare)]
        self.keys = [entry.key for entry in own if not entry.marker]
        self.authorities = [entry.key for entry in own if entry.marker == "@cert-authority"]
        self._principal = bare

    def standing(self, key: PublicKey, certificate: PublicKey | None) -> TrustState:
        revoked = {entry.key.blob for entry in self._all if entry.marker == "@revoked"}
        signer = certificate and _valid_signer(certificate, self._principal)
        if any(shown and shown.blob in revoked for shown in (key, certificate, signer)):
            return "revoked"
        if key in self.keys or signer in self.authorities:
            return "trusted"
        return "changed" if self.recorded else "unknown"

    def accept(self, key: PublicKey) -> Path:
        """Records the key in place of the server's earlier ones, and says in which file."""
        if not self._files or self._files[0] == Path(os.devnull):
            raise HostError(
                "host-key",
                "The SSH configuration keeps no known-hosts file for this host. "
                "Set `ssh.known_hosts` in labhand.yaml.",
            )
        path = self._files[0]
        hashed = any(entry.hashed for entry in _read(path))
        try:
            for holder in {entry.path for entry in self.recorded}.intersection(self._files):
                _replace(holder.resolve(), b"".join(self._lines_without_server(holder)))
            _append(path, f"{_hash(self.name) if hashed else self.name} {key}\n".encode())
        except OSError as error:
            raise HostError(
                "host-key",
                f"Cannot write {error.filename or path}: {error.strerror}. "
                "Make it writable, or set `ssh.known_hosts` in labhand.yaml.",
            ) from None
        return path

    def _lines_without_server(self, path: Path) -> Iterator[bytes]:
        """The file's lines with this server taken out. Other names on its lines keep their key."""
        name = self.name.encode()
        for line in path.read_bytes().splitlines(keepends=True):
            entry = _entry(line, path, 0)
            if not entry or entry.marker or not entry.covers(self.name):
                yield line
            elif not entry.hashed:
                names = line.split()[0]
                others = [other for other in names.split(b",") if other.lower() != name]
                if others and matches(self.name, set(entry.patterns) - {self.name}):
                    others.append(b"!" + name)
                if others:
                    yield line.replace(names, b",".join(others), 1)


def _valid_signer(certificate: PublicKey, principal: str) -> PublicKey | None:
    """Who signed a host certificate, if it is in date and made out to this server."""
    try:
        parsed = serialization.load_ssh_public_identity(str(certificate).encode())
        if not isinstance(parsed, serialization.SSHCertificate):
            return None
        parsed.verify_cert_signature()
    except (ValueError, InvalidSignature, UnsupportedAlgorithm):
        return None
    if (
        parsed.type != serialization.SSHCertificateType.HOST
        or parsed.critical_options
        or not parsed.valid_after <= time.time() < parsed.valid_before
        or (parsed.valid_principals and principal.encode() not in parsed.valid_principals)
    ):
        return None
    as_a_line = serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH
    kind, blob = parsed.signature_key().public_bytes(*as_a_line).split()
    return PublicKey(kind.decode(), base64.b64decode(blob))


def _read(path: Path) -> list[KnownKey]:
    try:
        return _entries(path)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise HostError(
            "host-key", f"Cannot read {path}: {error.strerror}. Make it a readable file."
        ) from None


@cached_until_changed
def _entries(path: Path) -> list[KnownKey]:
    lines = enumerate(path.read_bytes().splitlines(), 1)
    return [entry for number, line in lines if (entry := _entry(line, path, number))]


def _entry(line: bytes, path: Path, number: int) -> KnownKey | None:
    """Parses a line. One that makes no sense is skipped, as ssh does."""
    words = line.decode("utf-8-sig", "replace").split()
    marker = words.pop(0) if words and words[0].startswith("@") else ""
    if len(words) < 3 or words[0].startswith("#"):
        return None
    names, kind, blob = words[:3]
    try:
        hashed = names[3:].split("|") if names.startswith("|1|") else []
        key = PublicKey(kind, base64.b64decode(blob))
        salt_and_digest = tuple(map(base64.b64decode, hashed))
    except ValueError:
        return None
    return KnownKey(marker, tuple(names.lower().split(",")), salt_and_digest, key, path, number)


def _append(path: Path, line: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    ends_well = not path.exists() or path.read_bytes()[-1:] in (b"", b"\n")
    with path.open("ab") as file:
        file.write(line if ends_well else b"\n" + line)


def _replace(path: Path, content: bytes) -> None:
    """Rewrites the file atomically, and keeps a `.old` copy as ssh-keygen does."""
    shutil.copy2(path, f"{path}.old")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        shutil.copymode(path, draft)
        if os.geteuid() == 0:
            os.chown(draft, path.stat().st_uid, path.stat().st_gid)
        draft.replace(path)


def _hash(name: str) -> str:
    salt = os.urandom(20)
    return f"|1|{_base64(salt)}|{_base64(hmac.digest(salt, name.encode(), 'sha1'))}"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
