"""The journal, package caches and images. The programs that clean are stand-ins on PATH."""

import time

import pytest

from tests.support.disks import DAY, write_old
from tests.support.recordings import Recording
from tests.tools.cleanup.sites import Site, names_in, text_of
from tools.errors import ToolError
from tools.facts import caches


@pytest.fixture
def rooted(site, tmp_path):
    """A `sudo: true` host whose sudo only passes the command on, so stand-ins stay on PATH."""
    site.stand_in("sudo", f'echo "$2" >>{tmp_path}/as-root; shift; exec "$@"')
    with Site(tmp_path, {"nas": {"local": True, "sudo": True}}, site.programs) as made:
        yield made


def replay(site, folder, monkeypatch, engine):
    """The host has only that engine, with a dangling image. Calls are noted in `folder`/calls."""
    monkeypatch.setitem(caches.PROGRAMS, "images", [engine])
    data_folder = r"(?m)(?<=^    )/var/lib/(docker|containers/storage)$", str(folder)
    programs = Recording(f"images/{engine}", data_folder).programs(folder)
    site.stand_in("sudo", f'echo "$*" >>{folder}/calls\n{programs["sudo"]}')
    site.stand_in(engine, "exit 127")


def archived_journal(folder, days):
    begun = int((time.time() - days * DAY) * 1e6)
    return write_old(
        folder, f"id/system@{'a' * 32}-{1000 - days:016x}-{begun:016x}.journal", 4096, days
    )


def test_the_journal_estimate_counts_only_old_archived_files(rooted, tmp_path):
    folder = tmp_path / "journalctl"
    old = archived_journal(folder, days=20)
    archived_journal(folder, days=2)
    write_old(folder, "id/system.journal", 4096)
    rooted.stand_in("journalctl", f'[ "$1" != --vacuum-time=7d ] || rm {old}')

    plan = rooted.call("clean_cache", what="Journal")

    assert "up to 4.0 KB of 12.0 KB, by journalctl --vacuum-time=7d" in rooted.preview(plan)
    assert old.exists()
    assert "Freed 4.0 KB." in rooted.approve(plan).summary


@pytest.mark.parametrize(
    ("program", "arguments", "package"),
    [
        ("apt-get", "clean", "vim_9.deb"),
        ("dnf", "clean packages", "updates/packages/vim-9.rpm"),
        ("apk", "cache clean", "vim-9.apk"),
        ("pacman", "-Sc --noconfirm", "vim-9.pkg.tar.zst"),
    ],
)
def test_each_package_manager_cleans_its_own_cache(rooted, tmp_path, program, arguments, package):
    path = write_old(tmp_path / program, package, 2048)
    write_old(tmp_path / program, "lock")
    rooted.stand_in(program, f'[ "$*" != "{arguments}" ] || rm {path}')

    plan = rooted.call("clean_cache", what="packages")

    assert "Frees up to 2.0 KB" in rooted.preview(plan)
    assert "Freed 2.0 KB." in rooted.approve(plan).summary
    assert names_in(tmp_path / program) == {"lock"}
    assert program in (tmp_path / "as-root").read_text().split()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("true", "Freed nothing."),
        ("echo 'E: lock is held' >&2; exit 100", "failed (E: lock is held)"),
    ],
)
def test_a_command_that_frees_nothing_is_no_success(rooted, tmp_path, script, words):
    write_old(tmp_path, "apt-get/vim_9.deb")
    rooted.stand_in("apt-get", f'[ "$1" = --version ] || {{ {script}; }}')

    result = rooted.approve(rooted.call("clean_cache", what="packages"))

    assert not result.ok and words in result.summary


def test_a_command_past_its_deadline_is_stopped(rooted, tmp_path, monkeypatch):
    monkeypatch.setattr("tools.command.limits.SLOW_SECONDS", 0.3)
    write_old(tmp_path, "apt-get/vim_9.deb")
    rooted.stand_in("apt-get", '[ "$1" = --version ] || exec sleep 20')

    assert "no answer" in rooted.approve(rooted.call("clean_cache", what="packages")).summary


@pytest.mark.parametrize(
    ("engine", "amount", "pruned"),
    [("docker", "18.0 MB", ["image", "builder"]), ("podman", "6.0 MB", ["image"])],
)
def test_images_and_build_cache_are_pruned_but_never_volumes(
    rooted, tmp_path, monkeypatch, engine, amount, pruned
):
    replay(rooted, tmp_path, monkeypatch, engine)

    plan = rooted.call("clean_cache", what="images")
    assert f"Frees up to {amount}" in rooted.preview(plan)
    assert "prune" not in (tmp_path / "calls").read_text()

    assert "Freed" in rooted.approve(plan).summary
    calls = [call for call in (tmp_path / "calls").read_text().splitlines() if "prune" in call]
    assert calls == [f"-n {engine} {what} prune -f" for what in pruned]
    assert rooted.call("clean_cache", what="images").card.title == "Nothing to clean"


def test_podman_under_dockers_name_is_counted_once(rooted, tmp_path, monkeypatch):
    replay(rooted, tmp_path, monkeypatch, "podman")
    monkeypatch.setitem(caches.PROGRAMS, "images", ["docker", "podman"])
    rooted.stand_in("docker", 'exec sudo -n podman "$@"')

    plan = rooted.call("clean_cache", what="images")

    assert plan.jobs[0].commands() == ["podman image prune -f"]


def test_an_engine_that_refuses_gets_a_remedy(site, monkeypatch):
    monkeypatch.setitem(caches.PROGRAMS, "images", ["docker"])
    site.stand_in("docker", "echo 'permission denied while trying to connect' >&2; exit 1")

    result = site.call("clean_cache", what="images")

    assert not result.ok and "sudo: true" in text_of(result.card)


def test_an_ordinary_user_is_told_that_root_is_needed(site, tmp_path):
    write_old(tmp_path, "apt-get/vim_9.deb")
    site.stand_in("apt-get", "exit 1")
    site.stand_in("id", "echo 1000")

    assert "needs root" in site.call("clean_cache", what="packages").summary


def test_an_owners_deny_binds(rooted, tmp_path, monkeypatch):
    replay(rooted, tmp_path, monkeypatch, "docker")
    rooted.set_policy(deny=["docker builder prune"])

    assert rooted.call("clean_cache", what="images").judge(rooted.context).decision == "deny"


def test_volumes_are_no_choice(site):
    with pytest.raises(ToolError, match="'journal', 'packages' or 'images'"):
        site.call("clean_cache", what="volumes")


def test_a_find_that_sudo_could_not_start_is_no_empty_folder(rooted):
    failing = "echo 'sudo: PAM account management error' >&2; exit 1"
    rooted.stand_in("sudo", f'[ "$2" != find ] || {{ {failing}; }}; shift; exec "$@"')
    result = rooted.clean_logs()
    assert not result.ok and "PAM" in result.summary
