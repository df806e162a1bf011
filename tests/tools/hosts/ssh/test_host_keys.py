"""Only a known key is used, and only the owner makes one known."""

import subprocess
import sys

import pytest

from bot.config import Config
from bot.terminal.trust import trust
from tests.support.sshd import make_key, program, public_key
from tools.errors import ToolError
from tools.hosts.host import HostError


def keygen(*arguments):
    command = [program("ssh-keygen"), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def fingerprint(server):
    return keygen("-lf", server.host_keys[0]).split()[1]


def refusal(host):
    with pytest.raises(HostError) as caught:
        host.run("true", timeout=30)
    assert caught.value.kind == "host-key"
    return str(caught.value)


def works(host):
    return host.run("true", timeout=30).status == 0


@pytest.fixture
def known(dot_ssh):
    return dot_ssh / "known_hosts"


@pytest.fixture
def config(sshd):
    return Config.model_validate({"hosts": {"nas": {**sshd.host_config(), "known_hosts": None}}})


@pytest.fixture
def nas(sshd):
    return sshd.host("nas", known_hosts=None)


def test_an_unknown_key_is_refused_until_trusted(sshd, nas, config):
    assert fingerprint(sshd) in refusal(nas) and "labhand trust nas" in refusal(nas)
    assert trust(config, "NAS", True, None) == 0
    assert works(nas)


def test_with_no_terminal_the_answer_is_no(config, known, capsys):
    assert trust(config, "all", False, None) == 1
    assert "--fingerprint" in capsys.readouterr().out and not known.exists()


@pytest.mark.parametrize(("typed", "status"), [("Y", 0), ("", 1)])
def test_at_a_terminal_the_owner_decides(config, known, monkeypatch, typed, status):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda _, default: bool(typed) or default)
    assert trust(config, "nas", False, None) == status
    assert known.exists() == (status == 0)


def test_only_the_given_fingerprint_is_accepted(sshd, config, known):
    other = "SHA256:" + "A" * 43
    assert trust(config, "nas", True, other) == 1 and not known.exists()
    assert trust(config, "nas", False, fingerprint(sshd)) == 0
    assert trust(config, "nas", False, other) == 1
    with pytest.raises(ToolError, match="43 characters"):
        trust(config, "nas", True, "")


def test_a_changed_key_is_replaced_and_other_lines_are_kept(sshd, nas, config, known, capsys):
    old, name = public_key(sshd.key), f"[{sshd.address}]:{sshd.port}"
    others = b"# caf\xe9\r\nnonsense\n@cert-authority *.example " + old.encode()
    known.write_bytes(f"pi,{name} {old} note\n".encode() + others)
    assert "CHANGED" in refusal(nas)
    assert trust(config, "nas", True, None) == 1
    assert "--yes accepts only new keys" in capsys.readouterr().out
    assert "CHANGED" in refusal(nas)
    assert trust(config, "nas", False, fingerprint(sshd)) == 0
    assert "WARNING" in capsys.readouterr().out
    new = f"\n{name} {public_key(sshd.host_keys[0])}\n"
    assert known.read_bytes() == f"pi {old} note\n".encode() + others + new.encode()
    assert works(nas)


def test_a_hashed_file_is_read_and_stays_hashed(sshd, nas, config, known):
    name = f"[{sshd.address}]:{sshd.port}"
    known.write_text(f"pi {public_key(sshd.key)}\n{name} {public_key(sshd.key)}\n")
    keygen("-Hf", known)
    assert "CHANGED" in refusal(nas)
    trust(config, "nas", False, fingerprint(sshd))
    assert works(nas) and sshd.address not in known.read_text()
    assert public_key(sshd.host_keys[0]) in keygen("-F", name, "-f", known)


def test_a_revoked_key_cannot_be_trusted(sshd, nas, config, known):
    known.write_text(f"{sshd.known_hosts.read_text()}@revoked * {public_key(sshd.host_keys[0])}")
    assert "revoked" in refusal(nas)
    assert trust(config, "nas", True, None) == 1


@pytest.mark.parametrize(
    ("names", "options"),
    [("[127.0.0.?]:*", ""), ("127.0.0.1", ""), ("Storage", "HostKeyAlias storage")],
)
def test_other_ways_to_name_a_host_match(sshd, nas, dot_ssh, names, options):
    (dot_ssh / "config").write_text(options)
    (dot_ssh / "known_hosts2").write_text(f"{names} {public_key(sshd.host_keys[0])}")
    assert works(nas)


@pytest.mark.parametrize("kind", ["ecdsa", "rsa"])
def test_the_known_one_of_several_keys_is_asked_for(start_sshd, kind):
    assert works(start_sshd(host_keys=[kind, "ed25519"]).host())


@pytest.mark.parametrize(
    ("terms", "valid"),
    [(["-n", "127.0.0.1"], True), (["-n", "pi"], False), (["-V", "-2d:-1d"], False)],
)
def test_a_host_certificate_must_be_valid(start_sshd, tmp_path, terms, valid):
    server, authority = start_sshd(), make_key(tmp_path / "authority")
    keygen("-s", authority, "-h", "-I", "lab", *terms, f"{server.host_keys[0]}.pub")
    server.stop()
    server.options.append(f"HostCertificate {server.host_keys[0]}-cert.pub")
    server.start()
    server.known_hosts.write_text(f"@cert-authority * {public_key(authority)}")
    assert works(server.host()) if valid else refusal(server.host())
    server.known_hosts.write_text(f"@cert-authority * {public_key(server.key)}")
    assert refusal(server.host())


def test_a_jump_host_is_trusted_on_the_way(start_sshd, nas, config, dot_ssh, known):
    jump = start_sshd()
    (dot_ssh / "config").write_text(
        f"Host gate\nHostName {jump.address}\nPort {jump.port}\nIdentityFile {jump.key}\n"
        "Host * !gate\nProxyJump gate"
    )
    assert fingerprint(jump) in refusal(nas)
    assert trust(config, "nas", True, None) == 0
    assert works(nas) and len(known.read_text().splitlines()) == 2
