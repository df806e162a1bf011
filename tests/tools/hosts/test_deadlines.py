"""A script past its deadline is stopped on the host."""

import time
from types import SimpleNamespace

import psutil
import pytest

from tests.support.waiting import wait_until
from tools.hosts import deadline
from tools.hosts.ssh.link import SshLink

FAMILY = """
sleep 300 & echo $!
(sleep 300 & echo $!)
timeout 300 sh -c 'echo $$; exec sleep 300' &
sleep 300
"""


def running(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def assert_stopped(output, count):
    assert (output.timed_out, output.status, output.left_running) == (True, None, False)
    assert len(output.text.split()) == count
    wait_until(lambda: not any(map(running, output.text.split())))


def test_a_run_is_stopped_with_all_its_children(host):
    assert_stopped(host.run(FAMILY, timeout=1.5), 3)


def test_a_probe_is_stopped_and_the_next_one_works(host):
    host.probe("true", timeout=30)
    assert_stopped(host.probe(FAMILY, timeout=1), 3)
    assert host.probe("echo next", timeout=30).text == "next\n"


@pytest.mark.parametrize("sh", ["busybox ash", "bash --posix"])
def test_it_works_where_sh_is_not_dash(start_sshd, sh):
    host = start_sshd(busybox=True, options=[f"ForceCommand exec {sh} -s"]).host()
    assert host.probe("echo up", timeout=30).text == "up\n"
    output = host.run("sleep 300 & echo $!; wait", timeout=1)
    assert_stopped(output, 1)
    assert output.stderr == b""


def test_a_root_process_that_ignores_term_is_killed_through_sudo(start_sshd):
    host = start_sshd(user="nobody", sudo=True).host(sudo=True)
    assert host.run("id -un; sudo -n id -un", timeout=30).text == "nobody\nroot\n"
    script = """sudo -n sh -c 'trap "" TERM; echo $$; exec sleep 300'"""
    assert_stopped(host.run(script, timeout=1), 1)


def test_what_cannot_be_stopped_is_reported(start_sshd):
    host = start_sshd(user="nobody", sudo="/bin/sh").host(sudo=True)
    host.probe("true", timeout=30)
    output = host.run("""sudo -n /bin/sh -c 'trap "" TERM; exec sleep 8'""", timeout=1)
    assert output.timed_out and output.left_running


def test_a_detached_process_is_left_alone(make_host):
    output = make_host(local=True).run("setsid sleep 30 & echo $!; wait", timeout=0.5)
    assert running(output.text)
    psutil.Process(int(output.text)).kill()


def test_loading_the_ssh_library_does_not_count_against_a_deadline(sshd, monkeypatch):
    to_host, clock, loading = SshLink.to_host, time.monotonic, []
    monkeypatch.setattr(SshLink, "to_host", lambda *given: loading.append(60) or to_host(*given))
    monkeypatch.setattr(deadline, "time", SimpleNamespace(monotonic=lambda: clock() + sum(loading)))
    assert sshd.host().probe("echo hello", timeout=30).text == "hello\n"
