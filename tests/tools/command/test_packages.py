import shutil
import tempfile
from pathlib import Path

import pytest

from tests.support.programs import write_program
from tests.support.waiting import wait_until
from tools.command import detached, limits
from tools.facts.fact import Fact

UNTIL_RELEASED = """touch started
for try in $(seq 1500); do [ -e release ] || sleep 0.02; done
touch finished; echo upgraded"""


@pytest.fixture
def rig(make_rig, tmp_path):
    return make_rig(env={"TMPDIR": tmp_path})


def test_an_upgrade_asks_nothing_and_leaves_no_files(rig, tmp_path):
    rig.program("apt-get", 'read answer || echo "$DEBIAN_FRONTEND $NEEDRESTART_MODE"; exit 100')
    result = rig.run("apt-get upgrade")
    assert result.summary == "nas: failed with exit status 100\nnoninteractive l"
    assert not list(tmp_path.iterdir())


def test_the_quiet_settings_pass_through_real_sudo(make_rig):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        program = Path(folder, "apt-get")
        rig = make_rig(user="nobody", sudo=f"SETENV: {program}")  # sudo refuses the real one
        write_program(program, 'echo "$(id -u) $DEBIAN_FRONTEND"')
        (rig.server.bin / "apt-get").unlink()
        (rig.server.bin / "apt-get").symlink_to(program)
        assert rig.run("apt-get upgrade").summary.endswith("\n0 noninteractive")


def test_an_upgrade_outlives_the_connection(rig, in_background):
    rig.program("apt-get", UNTIL_RELEASED)
    rig.program("cat", 'cd "$OLDPWD"; exec /bin/cat "$@"')
    running = in_background(rig.run, "apt-get upgrade")
    wait_until(lambda: rig.calls("cat pid"))
    rig.server.stop()
    (rig.home / "release").touch()
    wait_until((rig.home / "finished").exists)
    rig.server.start()
    assert running.result().ok
    assert running.result().summary.endswith("upgraded")
    assert len(rig.calls("apt-get")) == 1


def test_a_late_upgrade_is_reported_and_not_killed(rig, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "PACKAGES_SECONDS", 0.1)
    rig.program("apt-get", UNTIL_RELEASED)
    result = rig.run("apt-get upgrade")
    assert f"left to finish. Its log is {tmp_path}" in result.summary
    assert not result.ok
    (rig.home / "release").touch()
    wait_until((rig.home / "finished").exists)


def test_an_upgrade_starts_with_nowhere_on_disk_for_its_log(make_rig):
    assert make_rig(env={"TMPDIR": "/dev/null"}, busybox=True).run("apt-get upgrade").ok


def test_a_log_that_could_not_be_read_is_kept(rig, monkeypatch):
    monkeypatch.setattr(detached, "job_log", lambda *_: Fact([], "false", lambda output: output))
    rig.program("apt-get", "readlink /proc/$$/fd/2 | xargs dirname >folder; exit 100")
    assert "exit status 100" in rig.run("apt-get upgrade").summary
    folder = Path((rig.home / "folder").read_text().strip())
    assert (folder / "log").exists()
    shutil.rmtree(folder)
