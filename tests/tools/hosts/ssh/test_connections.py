"""Connections are kept and reopened, and each way of failing has its own message."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import paramiko
import psutil
import pytest

from tests.support.sshd import make_key
from tests.support.waiting import free_port, wait_until
from tools.hosts import host as host_module
from tools.hosts import shell
from tools.hosts.host import HostError


def failure(host, timeout=30):
    with pytest.raises(HostError) as caught:
        host.probe("true", timeout=timeout)
    return caught.value.kind, str(caught.value)


def test_many_commands_at_once_share_connections(start_sshd):
    server = start_sshd()
    host = server.host()
    with ThreadPoolExecutor(30) as pool:
        calls = [
            pool.submit(call, "sleep 0.05", timeout=60) for call in [host.run, host.probe] * 15
        ]
    assert {call.result().status for call in calls} == {0}
    # sshd counts a channel that is still closing, and a refused channel costs a new login.
    assert server.logins() <= 4


def test_a_command_waits_no_longer_than_its_deadline_for_a_turn(make_host, monkeypatch):
    monkeypatch.setattr(host_module, "MAX_RUNS", 0)
    with pytest.raises(HostError, match="busy"):
        make_host(local=True).run("true", timeout=0.01)


def test_a_probe_waits_no_longer_than_its_deadline_for_a_turn(make_host, monkeypatch):
    monkeypatch.setattr(host_module, "MAX_PROBES", 0)
    with pytest.raises(HostError, match="busy"):
        make_host(local=True).probe("true", timeout=0.01)


def test_a_server_that_drops_a_rush_of_logins_is_asked_again(start_sshd):
    server = start_sshd(options=["MaxStartups 2"])
    with ThreadPoolExecutor() as pool:
        calls = [pool.submit(server.host().probe, "true", timeout=30) for _ in range(4)]
    assert {call.result().status for call in calls} == {0}


def test_a_server_that_allows_one_session_works(start_sshd):
    host = start_sshd(options=["MaxSessions 1"]).host()
    assert [call("true", timeout=30).status for call in [host.probe, host.run] * 2] == [0] * 4


@pytest.mark.parametrize("method", ["run", "probe"])
def test_a_restarted_server_is_reconnected(start_sshd, method):
    server = start_sshd()
    host = server.host()
    host.probe("true", timeout=30)
    server.stop()
    server.start()
    assert getattr(host, method)("echo back", timeout=30).text == "back\n"


def test_a_run_is_not_repeated_and_still_meets_its_deadline(start_sshd):
    server = start_sshd()
    host, record = server.host(), server.home / "runs"
    host.probe("true", timeout=30)
    with ThreadPoolExecutor() as pool:
        call = pool.submit(host.run, f"sleep 300 & echo $! >>{record}; wait", timeout=2)
        sleeper = psutil.Process(int(wait_until(lambda: record.exists() and record.read_text())))
        server.stop()
        server.start()
    assert call.exception().kind == "lost"
    wait_until(lambda: not sleeper.is_running() or sleeper.status() == psutil.STATUS_ZOMBIE)
    assert len(record.read_text().split()) == 1


def test_a_frozen_server_times_out_and_is_used_again_later(start_sshd):
    server = start_sshd()
    host = server.host()
    host.probe("true", timeout=30)
    server.freeze()
    assert failure(host, timeout=0.5)[0] == "timeout"
    with pytest.raises(HostError, match="Timed out"):
        host.run("true", timeout=0.3)
    server.thaw()
    assert host.probe("true", timeout=30).status == 0


def test_a_link_that_stalls_during_an_upload_is_lost(start_sshd, monkeypatch):
    monkeypatch.setattr(shell, "STOP_SECONDS", 0.1)
    server = start_sshd()
    host = server.host()
    host.probe("true", timeout=30)
    with pytest.raises(HostError, match="outcome is unknown"):
        host.run("cat", stdin=bytes(30_000_000), timeout=1, on_stdout=lambda _: server.freeze())


def test_a_kept_connection_outlasts_key_exchanges(start_sshd, monkeypatch):
    monkeypatch.setattr(paramiko.Packetizer, "REKEY_BYTES", 20_000)
    server = start_sshd(options=["RekeyLimit 64K"])
    host = server.host()
    for _ in range(12):
        assert len(host.run("head -c 30000 /dev/zero", timeout=20).stdout) == 30_000
    assert server.logins() <= 2  # on a busy machine, a connection may once be replaced as stale


def test_a_damaged_packet_is_explained(make_host):
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor() as pool:
        call = pool.submit(failure, make_host(address="127.0.0.1", port=server.getsockname()[1]))
        with server.accept()[0] as peer:
            peer.sendall(b"SSH-2.0-x\r\n\0\0\0\x0c\x0b" + bytes(11))  # nothing but padding
            assert "did not complete an SSH handshake" in call.result()[1]


def test_a_closed_port_is_refused(make_host):
    kind, message = failure(make_host(address="127.0.0.1", port=free_port()))
    assert kind == "refused" and "sshd" in message


def test_a_silent_port_times_out_without_a_log(make_host, caplog):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        host = make_host(address="127.0.0.1", port=port, connect_timeout="0.2s")
        assert failure(host)[0] == "timeout"
    assert not caplog.records


def test_an_unknown_name_says_so(make_host, monkeypatch):
    def no_such_name(*_):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", no_such_name)
    kind, message = failure(make_host("nsa"))
    assert kind == "unknown-name" and "nsa" in message


def test_a_wrong_key_is_named(sshd, tmp_path):
    kind, message = failure(sshd.host(key=make_key(tmp_path / "wrong")))
    assert kind == "login" and "rejected the key" in message and "wrong" in message


def test_an_account_with_no_shell_is_explained(start_sshd):
    host = start_sshd(options=["ForceCommand echo This account is not available"]).host()
    assert "This account is not available" in failure(host)[1]


@pytest.mark.parametrize(
    "options",
    [
        ["Ciphers chacha20-poly1305@openssh.com"],
        ["PasswordAuthentication yes", "AuthenticationMethods publickey,password"],
    ],
)
def test_what_paramiko_cannot_do_is_unsupported(start_sshd, options):
    assert failure(start_sshd(options=options).host())[0] == "unsupported"


def test_the_end_of_input_may_come_after_the_script_has_ended(sshd, monkeypatch):
    send = paramiko.Transport._send_user_message

    def send_ends_late(transport, message):
        if message.asbytes()[0] == paramiko.common.MSG_CHANNEL_EOF:
            time.sleep(0.2)
        send(transport, message)

    monkeypatch.setattr(paramiko.Transport, "_send_user_message", send_ends_late)
    host, logins = sshd.host(), sshd.logins()
    assert [host.run("true", timeout=30).status for _ in range(3)] == [0, 0, 0]
    assert sshd.logins() == logins + 1
