import pytest

from tools.hosts.host import Host
from tools.hosts.settings import HostSettings
from tools.hosts.ssh import config_parser


@pytest.fixture(autouse=True)
def dot_ssh(tmp_path, monkeypatch):
    """An empty ~/.ssh in a home of the test's own."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(config_parser, "SYSTEM_CONFIG", tmp_path / "system_config")
    (tmp_path / ".ssh").mkdir()
    return tmp_path / ".ssh"


@pytest.fixture
def make_host():
    hosts = []

    def make(name="nas", **settings):
        hosts.append(Host(name, HostSettings(**settings)))
        return hosts[-1]

    yield make
    for host in hosts:
        host.close()


@pytest.fixture(params=["local", "ssh"])
def host(request, sshd, make_host):
    return make_host(local=True) if request.param == "local" else make_host(**sshd.host_config())
