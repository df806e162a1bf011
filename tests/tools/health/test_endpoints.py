import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from tests.support.waiting import free_port
from tests.support.web import WebServer
from tests.tools.health.machine import make_monitor, problems
from tools.health import endpoints
from tools.health.checks import network
from tools.health.configured import ConfiguredCheck
from tools.health.report import health_card, status_json


@pytest.fixture(scope="module")
def web():
    def respond(exchange):
        exchange.reply({}, int(exchange.path[1:4]), {"Location": "/200"})

    server = WebServer(respond)
    server.start()
    yield server
    server.stop()


@contextmanager
def tls_server(folder, days_left, only_cipher=None):
    key = (
        rsa.generate_private_key(65537, 2048)
        if only_cipher
        else ec.generate_private_key(ec.SECP256R1())
    )
    name = x509.Name.from_rfc4514_string("CN=nas.example")
    end = datetime.now(UTC) + timedelta(days=days_left)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, end - timedelta(999), end)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (folder / "pem").write_bytes(private + builder.sign(key, hashes.SHA256()).public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "pem")
    if only_cipher:
        context.set_ciphers(only_cipher)
        context.maximum_version = ssl.TLSVersion.TLSv1_2

    def answer_once():
        with suppress(OSError), context.wrap_socket(listener.accept()[0], True) as client:
            client.recv(4096)
            client.sendall(b"HTTP/1.0 200 OK\r\n\r\n")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=answer_once, daemon=True).start()
        yield f"127.0.0.1:{listener.getsockname()[1]}"


@pytest.mark.parametrize(
    ("path", "status", "severity"),
    [
        ("200", None, "ok"),
        ("302", None, "ok"),
        ("302", 302, "ok"),
        ("503", None, "critical"),
        ("401", 401, "ok"),
        ("200", 401, "critical"),
    ],
)
def test_a_url_must_answer_as_expected(web, path, status, severity):
    assert (
        network.check_http(ConfiguredCheck(http=f"{web.url}/{path}", status=status)).severity
        == severity
    )


def test_a_urls_secrets_are_never_shown():
    port = free_port()
    found = network.check_http(
        ConfiguredCheck(http=f"http://me:hunter2@127.0.0.1:{port}/up?key=hunter2")
    )
    assert found.message == f"http://127.0.0.1:{port}/up is down: Connection refused"


@pytest.mark.parametrize(("verify", "words"), [(True, "`verify: false`"), (False, "200 OK")])
def test_a_self_signed_site_needs_the_owners_word(tmp_path, verify, words):
    with tls_server(tmp_path, 90) as address:
        assert (
            words
            in network.check_http(ConfiguredCheck(http=f"https://{address}", verify=verify)).message
        )


@pytest.mark.parametrize(
    ("days", "severity", "words"),
    [
        (90, "ok", "expires in 90 days"),
        (10, "warning", "expires in 10 days"),
        (1, "critical", "expires in 24 hours"),
        (-4, "critical", "expired 4 days ago"),
    ],
)
def test_a_certificate_is_judged_by_its_days_left(tmp_path, days, severity, words):
    with tls_server(tmp_path, days) as address:
        found = network.check_certificate(ConfiguredCheck(certificate=address))
    assert found.severity == severity and words in found.message


def test_a_silent_server_costs_only_its_deadline(machine, web, monkeypatch):
    monkeypatch.setattr(endpoints, "SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        machine.configure(
            checks=[{"http": f"http://{address}"}, {"certificate": address}, {"tcp": address}]
        )
        assert problems(machine.status()) == [
            ("http", f"http://{address}", "critical"),
            ("certificate", address, "unknown"),
        ]


def test_checks_go_to_their_host_or_stand_apart(machine):
    entry, closed = machine.server.host_config(), f"127.0.0.1:{free_port()}"
    checks = [{"tcp": closed, "host": "B"}, {"tcp": closed}, {"unit": "plex", "host": "nsa"}]
    fleet, monitor = make_monitor({"a": entry, "b": entry}, checks=checks)
    healths = monitor.status(fleet.hosts)
    down = ("tcp", closed, "critical")
    assert [problems(health) for health in healths] == [
        [],
        [down],
        [down, ("settings", "nsa", "unknown")],
    ]
    assert health_card(healths).title == "2 hosts: 1 critical, 1 healthy, 2 checks failing"
    assert [host["name"] for host in status_json(healths)["hosts"]] == ["a", "b"]
    assert len(monitor.status(fleet.hosts[:1])) == 1
    fleet.close()


def test_a_server_with_only_an_old_cipher_is_up_and_its_certificate_is_read(tmp_path):
    with tls_server(tmp_path, 90, "AES128-GCM-SHA256") as address:
        found = network.check_http(ConfiguredCheck(http=f"https://{address}", verify=False))
    assert found.severity == "ok"
    with tls_server(tmp_path, 90, "AES128-GCM-SHA256") as address:
        assert "90 days" in network.check_certificate(ConfiguredCheck(certificate=address)).message
