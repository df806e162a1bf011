import os

import pytest

from tests.support.sshd import Sshd
from tests.tools.cleanup.sites import Site
from tools.facts import caches

# Uncompressed logs qualify only for root, which an ordinary user reaches through sudo.
AS_ROOT = {"sudo": os.geteuid() != 0}
SERVERS = {"ssh": {}, "busybox": {"shell": "ash", "busybox": True}, "fish": {"shell": "fish"}}


@pytest.fixture
def site(tmp_path, monkeypatch):
    """This machine, with its caches moved to `tmp_path` and no way to a real container engine."""
    programs = tmp_path / "bin"
    programs.mkdir()
    monkeypatch.setenv("PATH", f"{programs}:{os.environ['PATH']}")
    monkeypatch.setattr(
        caches, "FOLDERS", {name: [str(tmp_path / name)] for name in caches.FOLDERS}
    )
    monkeypatch.setitem(caches.PROGRAMS, "images", [])
    with Site(tmp_path, programs=programs) as made:
        yield made


@pytest.fixture(scope="session", params=["local", *SERVERS])
def reached(request):
    if request.param == "local":
        yield {"local": True}
        return
    with Sshd(**SERVERS[request.param]) as server:
        yield server.host_config()


@pytest.fixture
def anywhere(tmp_path, reached):
    with Site(tmp_path, {"nas": reached | AS_ROOT}) as made:
        yield made
