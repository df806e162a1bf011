from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.context import make_context, result_of
from tests.support.programs import write_program
from tests.support.recordings import Recording
from tools.command import limits
from tools.command.tool import run_command

DANGEROUS = ["reboot", "systemctl", "journalctl", "docker", "podman", "apt-get", "qm"]


class Rig:
    """Hosts behind one real sshd, on which every program that changes a machine is a stand-in."""

    def __init__(self, server, policy, sudo):
        self.server, self.home = server, server.home
        trees = {"readable": [str(self.home / "logs")], "removable": [str(self.home)]}
        self._connect({**trees, **(policy or {})}, sudo)
        (self.home / "logs").mkdir()
        (self.home / "calls").touch()
        (self.home / "calls").chmod(0o666)
        for name in DANGEROUS:
            self.program(name, "")
        found = self.host.run("; ".join(f"command -v {name}" for name in DANGEROUS), timeout=30)
        assert found.text.split() == [str(server.bin / name) for name in DANGEROUS]

    def program(self, name, body):
        write_program(self.server.bin / name, f'cd {self.home}\necho "{name} $*" >>calls\n{body}')

    def replay(self, name, *edits):
        """The programs answer as the real machine's did, to an account that has sudo there."""
        for program, script in Recording(name, *edits).programs(self.home).items():
            self.program(program, script)
        self.context.fleet.close()
        self._connect(self.context.policy, sudo=True)

    def _connect(self, policy, sudo):
        hosts = {
            name: {**self.server.host_config(index), "sudo": sudo}
            for index, name in enumerate(["nas", "web", "pi"][: len(self.server.addresses)])
        }
        self.context = make_context(hosts, policy)
        self.host = self.context.fleet.get("nas")

    def calls(self, start):
        lines = (self.home / "calls").read_text().splitlines()
        return [line for line in lines if line.startswith(start)]

    def plan(self, command, host="nas"):
        return run_command.call(self.context, {"host": host, "command": command})

    def run(self, command, host="nas"):
        return result_of(self.plan(command, host), self.context)


@pytest.fixture
def make_rig(start_sshd, monkeypatch):
    monkeypatch.setattr(limits, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(limits, "STAY_UP_SECONDS", 0.1)
    rigs = []

    def make(policy=None, **options):
        # Real sudo resets PATH, so it is only ever allowed a list of harmless programs.
        assert options.get("sudo") is not True
        rigs.append(Rig(start_sshd(**options), policy, sudo="sudo" in options))
        return rigs[-1]

    yield make
    for each in rigs:
        each.context.fleet.close()


@pytest.fixture
def rig(make_rig):
    return make_rig()


@pytest.fixture
def in_background():
    with ThreadPoolExecutor() as pool:
        yield pool.submit
