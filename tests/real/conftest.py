from contextlib import nullcontext

import pytest

from tests.real.build import installed_labhand, saved_machine
from tests.real.guest import Guest
from tests.real.owner import Owner
from tests.real.recorder import Recorder


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="renew the recordings in tests/facts")


@pytest.fixture(scope="session")
def built():
    return saved_machine(), installed_labhand()


@pytest.fixture
def guest(built):
    with Guest(built[0]) as made:
        yield made


@pytest.fixture
def owner(built, guest, lab):
    guest.add_sudoers()
    lab.program = built[1]
    yield Owner(lab, guest)
    print(*lab.slack.workspace.messages, sep="\n")


@pytest.fixture
def record(request, guest):
    """`with record("zfs/degraded", "zpool"):` does nothing, except under `make record`."""
    if request.config.getoption("--record"):
        return Recorder(guest, request.node.nodeid)
    return lambda *_: nullcontext()


@pytest.fixture(params=["docker", "podman"])
def engine(request, guest):
    """Each container engine in turn. The guest has only that one, as most hosts do."""
    guest.run(f"rm /usr/bin/{'podman' if request.param == 'docker' else 'docker'}")
    return request.param
