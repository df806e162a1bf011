"""If `ssh nas` works, `nas` works."""

import subprocess
import sys

import pytest
from cryptography.hazmat.primitives import serialization

from tests.support.sshd import make_key, program, public_key
from tests.support.waiting import free_port, wait_until
from tools.hosts.host import HostError
from tools.hosts.settings import HostSettings
from tools.hosts.ssh.config_keywords import find_route
from tools.hosts.ssh.config_parser import Options, aliases

CONFIG = """
Include {folder}/conf.d/*
Host web* !web9 # the web servers
  HostName=%h.Lab.example
  USER "web admin"
Host nas
  HostName 192.0.2.7
  IdentityFile /keys/nas
  Include {folder}/only-nas
Match host 192.0.2.* !user nobody
  HostKeyAlias storage
Match originalhost pi,db exec "test %n = pi"
  Port 2201
Match final host *.lab.example
  Port 2202
Host *
  User fallback
  IdentityFile /keys/all
"""


def block(alias, server, *more):
    lines = [f"HostName {server.address}", f"Port {server.port}", f"IdentityFile {server.key}"]
    return "\n".join([f"Host {alias}", *more, *lines, f"UserKnownHostsFile {server.known_hosts}\n"])


def works(host):
    return host.run("echo in", timeout=30).text == "in\n"


@pytest.mark.parametrize("alias", ["nas", "web1", "web9", "pi", "db"])
def test_options_are_those_that_openssh_finds(dot_ssh, alias):
    (dot_ssh / "conf.d").mkdir()
    (dot_ssh / "conf.d/db").write_text("Host db\r\n  User postgres\r\n")
    (dot_ssh / "only-nas").write_text("Port 2200\nHost *\nUser keeper\n")
    (dot_ssh / "config").write_text(CONFIG.format(folder=dot_ssh))
    for file in (dot_ssh / "conf.d/db", dot_ssh / "only-nas"):
        file.chmod(0o600)
    command = [program("ssh"), "-G", "-F", dot_ssh / "config", alias]
    theirs = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    route = find_route(alias, HostSettings())
    ours = {f"hostname {route.address}", f"port {route.port}", f"user {route.user}"}
    ours |= {f"identityfile {key}" for key in route.keys}
    ours |= {f"hostkeyalias {route.key_alias}"} if route.key_alias else set()
    keywords = ("hostname ", "port ", "user ", "identityfile ", "hostkeyalias ")
    assert ours == {line for line in theirs.splitlines() if line.startswith(keywords)}


def test_an_included_alias_works_with_no_ssh_program(sshd, dot_ssh, make_host, monkeypatch):
    (dot_ssh / "config").write_text("Include lab\n")
    (dot_ssh / "lab").write_text(block("nas", sshd))
    monkeypatch.setenv("PATH", "")
    assert works(make_host("nas"))
    assert works(make_host("storage", address="nas"))
    assert works(make_host("nas", address=sshd.address))


def test_hosts_behind_a_chain_of_jumps_share_it(start_sshd, sshd, dot_ssh, make_host):
    outer, inner = start_sshd(), start_sshd()
    blocks = [block("a b", sshd, "ProxyJump outer,inner"), block("outer", outer)]
    (dot_ssh / "config").write_text("".join([*blocks, block("inner", inner)]))
    first = make_host("a")
    assert works(first) and works(make_host("b"))
    assert (outer.logins(), inner.logins()) == (1, 1)
    outer.stop()
    outer.start()
    assert works(first)
    with pytest.raises(HostError, match="jump host"):
        works(make_host("a", port=free_port()))


def test_a_proxy_command_works_or_is_quoted(sshd, dot_ssh, make_host):
    broken = block("pi", sshd, "ProxyCommand echo no tunnel >&2")
    (dot_ssh / "config").write_text(block("nas", sshd, "ProxyCommand busybox nc %h %p") + broken)
    assert works(make_host("nas"))
    with pytest.raises(HostError, match="no tunnel"):
        works(make_host("pi"))


def test_ipv6_works(start_sshd):
    assert works(start_sshd(addresses=["::1"]).host(address="[::1]"))


@pytest.mark.parametrize("kind", ["ed25519", "ecdsa", "rsa"])
def test_default_keys_are_found_in_any_format(start_sshd, dot_ssh, kind):
    server = start_sshd()
    key = make_key(dot_ssh / f"id_{kind}", kind, *(["-b", "2048"] if kind == "rsa" else []))
    server.authorized_keys.write_text(public_key(key))
    assert works(server.host(key=None))
    pkcs8 = serialization.load_ssh_private_key(key.read_bytes(), None).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (dot_ssh / "pkcs8").write_bytes(pkcs8)
    assert works(server.host(key=dot_ssh / "pkcs8"))


def test_a_locked_key_needs_the_agent(start_sshd, dot_ssh, monkeypatch):
    server = start_sshd()
    socket = server.folder / "agent"
    command = [program("ssh-agent"), "-D", "-a", socket]
    monkeypatch.setenv("SSH_ASKPASS", "false")  # declines a key that was added with -c
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as agent:
        try:
            wait_until(socket.exists)
            monkeypatch.setenv("SSH_AUTH_SOCK", str(socket))
            subprocess.run([program("ssh-add"), "-qc", server.key], check=True)
            with pytest.raises(HostError, match="agent refused to sign"):
                works(server.host(key=None))
            subprocess.run([program("ssh-add"), "-q", server.key], check=True)
            lock = [program("ssh-keygen"), "-qp", "-a1", "-P", "", "-N", "phrase", "-f", server.key]
            subprocess.run(lock, check=True)
            server.key.with_suffix(".pub").unlink()
            assert works(server.host()) and works(server.host(key=None))
            (dot_ssh / "config").write_text("IdentitiesOnly yes")
            with pytest.raises(HostError, match="no usable key"):
                works(server.host(key=None))
        finally:
            agent.terminate()
    with pytest.raises(HostError, match="passphrase"):
        works(server.host())


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ("Include config", "nested more than 16"),
        ("Host *\nProxyJump nas", "loops"),
        ("\nMatch localnetwork 10.0.0.0/8", "line 2: labhand does not support"),
        ("RevokedHostKeys revoked", "will not connect"),
        ("Port abc", "not a port"),
    ],
)
def test_a_configuration_that_cannot_be_followed_is_explained(dot_ssh, config, said):
    (dot_ssh / "config").write_text(config)
    with pytest.raises(HostError, match=said):
        find_route("nas", HostSettings())


def test_an_edit_is_picked_up(dot_ssh):
    for port in (22, 2222):
        (dot_ssh / "config").write_text(f"Port {port}")
        assert Options("nas").port == port


def test_plain_aliases_are_listed_in_order(dot_ssh):
    (dot_ssh / "config").write_text("Host nas web* !web9\nInclude more\nHost pi nas")
    (dot_ssh / "more").write_text("Host db")
    assert aliases() == ["nas", "db", "pi"]


def test_a_plugin_may_still_use_match_exec_in_paramiko():
    script = (
        "import tools.hosts.ssh.link, paramiko;"
        "config = paramiko.SSHConfig.from_text('Match exec true\\n User ops');"
        "print(config.lookup('nas')['user'])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "ops\n"
