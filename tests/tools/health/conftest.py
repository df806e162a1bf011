import os
import shutil

import pytest

from tests.support.sshd import Sshd
from tests.tools.health.machine import ABSENT, Machine, write_programs
from tools.facts import local_resources, resources


@pytest.fixture(scope="session")
def machine_sshd():
    with Sshd(shell="dash") as server:
        yield server


@pytest.fixture
def machine(machine_sshd):
    for folder in (machine_sshd.home, machine_sshd.bin):
        shutil.rmtree(folder)
        folder.mkdir()
    made = Machine(machine_sshd)
    yield made
    made.close()


@pytest.fixture(autouse=True)
def brief_first_sample(monkeypatch):
    monkeypatch.setattr(resources, "SAMPLE_SECONDS", 0)
    monkeypatch.setattr(local_resources, "SAMPLE_SECONDS", 0.02)


@pytest.fixture
def no_daemons(tmp_path, monkeypatch):
    """A folder, first on PATH, whose programs stand in for this machine's own services."""
    folder = tmp_path / "bin"
    folder.mkdir()
    write_programs(folder, ABSENT)
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    return folder
