"""Real BusyBox without stat and realpath, as OpenWrt builds it."""

import subprocess

import pytest

from tests.support.disks import write_old
from tools.facts import sections
from tools.facts.backups import backups
from tools.facts.paths import inner_links, link_targets, real_paths
from tools.hosts.output import Output


@pytest.fixture
def ask(tmp_path):
    applets = tmp_path / "applets"
    applets.mkdir()
    subprocess.run(["busybox", "--install", "-s", applets], check=True)
    for name in ("stat", "realpath"):
        (applets / name).unlink()

    def ask(fact):
        # Debian's BusyBox shell would find its own applets without the links.
        command = ["/bin/sh", "-c", sections.script([fact.script])]
        done = subprocess.run(command, env={"PATH": applets}, capture_output=True)
        return fact.parse(Output(done.returncode, done.stdout, done.stderr))

    return ask


def test_a_backup_is_read(ask, tmp_path):
    write_old(tmp_path, "backups/my db.sql", size=123, days=2)
    [backup] = ask(backups([(f"{tmp_path}/backups", 86400)]))
    [file] = backup.files
    assert (file.name, file.size, round(file.age_seconds / 86400)) == ("my db.sql", 123, 2)


def test_links_are_resolved(ask, tmp_path):
    secret = str(write_old(tmp_path, "secret"))
    log = write_old(tmp_path, "logs/app.log")
    link = log.with_name("link")
    link.symlink_to(secret)
    words = f"{tmp_path}/logs/* {tmp_path}/no/such/file"
    assert ask(real_paths(words, follows=True, root=False)) == [str(log), secret]
    assert ask(real_paths(words, follows=False, root=False)) == [str(log), str(link)]
    assert ask(inner_links(str(log.parent), root=False)) == [secret]
    assert ask(link_targets([str(link)])) == {str(link): secret}
