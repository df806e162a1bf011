import shlex

import pytest

from tools.facts import paths

SECRET = "the private text"


@pytest.fixture(params=[False, True], ids=["GNU", "BusyBox"])
def rig(make_rig, request):
    rig = make_rig(busybox=request.param)
    (rig.home / "private").write_text(SECRET)
    (rig.home / "logs/it's a\nlog").write_text("the public text")
    return rig


def test_a_link_out_of_the_readable_paths_is_refused(rig):
    (rig.home / "logs/link").symlink_to(rig.home / "private")
    (rig.home / "logs/up").symlink_to(rig.home)
    for word in ["link", "*", "up/private", "u?/priv*"]:
        result = rig.run(f"cat {rig.home}/logs/{word}")
        assert f"leads to {rig.home}" in result.summary
        assert (result.ok, result.ran) == (False, "")


def test_links_that_stay_inside_and_missing_files_are_no_obstacle(rig):
    (rig.home / "logs/link").symlink_to("it's a\nlog")
    assert rig.run(f"cat {rig.home}/logs/*").summary.count("the public text") == 2
    missing = rig.run(f"cat {rig.home}/logs/no/such*")
    assert missing.ran
    assert "No such file" in missing.summary
    assert rig.run("cat /etc/os-release /proc/mounts").ok


def test_a_recursive_search_reads_through_no_link(rig, request):
    assert "public" in rig.run(f"grep -r text {rig.home}/logs").summary
    (rig.home / "logs/link").symlink_to(rig.home / "private")
    result = rig.run(f"grep -r text {rig.home}/logs")
    assert SECRET not in result.summary
    assert result.ok == ("GNU" in request.node.name)


def test_a_removal_is_judged_by_the_real_folder(make_rig):
    rig = make_rig()
    rig.program("rm", "")
    (rig.home / "link").symlink_to("/proc")
    assert rig.run(f"rm {rig.home}/link {rig.home}/missing/file").ok
    assert "leads to /proc/x," in rig.run(f"rm {rig.home}/link/x").summary
    assert "leads to /proc," in rig.run(f"rm -r {rig.home}/link/").summary
    assert len(rig.calls("rm")) == 1


def test_more_paths_than_can_be_judged_run_nothing(make_rig, monkeypatch):
    monkeypatch.setattr(paths, "_MAX_BYTES", 10)
    rig = make_rig()
    (rig.home / "logs/app").touch()
    result = rig.run(f"cat {rig.home}/logs/*")
    assert "too many files" in result.summary
    assert not result.ran


def test_a_search_through_too_many_links_in_a_row_runs_nothing(make_rig):
    rig = make_rig(busybox=True)
    for number in range(9):
        (rig.home / f"logs/{number}").mkdir()
        (rig.home / f"logs/{number}/next").symlink_to(f"../{(number + 1) % 9}")
    result = rig.run(f"grep -r text {rig.home}/logs/0")
    assert "too many other links" in result.summary
    assert not result.ran


def test_a_check_that_fails_runs_nothing(make_rig):
    rig = make_rig()
    rig.program("realpath", "echo /; echo 'realpath: x: File name too long' >&2; exit 1")
    assert "not run: could not check" in rig.run(f"cat {rig.home}/logs/x").summary


@pytest.mark.parametrize(
    ("allowed", "refusal"),
    [("/usr/bin/cat, /usr/bin/realpath", "leads to"), ("/usr/bin/cat", "sudo would not run")],
)
def test_a_link_that_only_root_can_see_is_refused(make_rig, allowed, refusal):
    rig = make_rig(user="nobody", sudo=allowed)
    (rig.home / "private").write_text(SECRET)
    (rig.home / "logs/link").symlink_to(rig.home / "private")
    (rig.home / "logs").chmod(0o700)
    assert refusal in rig.run(f"cat {rig.home}/logs/link").summary


@pytest.mark.parametrize("mode", [0o700, 0o711])
def test_a_wildcard_in_a_closed_folder_is_no_success_and_no_answer(make_rig, mode):
    rig = make_rig(user="nobody", sudo="/usr/bin/realpath, /usr/bin/du, /usr/bin/rm")
    closed = rig.home / "logs/it's closed"
    (closed / "inner").mkdir(parents=True)
    (closed / "a.gz").touch()
    closed.chmod(mode)
    for command in [f"rm -f {shlex.quote(str(closed))}/*.gz", f"du -s {rig.home}/logs/*/*"]:
        result = rig.run(command)
        assert f"cannot list {closed}," in result.summary
        assert (result.ok, result.changed) == (False, False)
    assert rig.run(f"du -s {rig.home}/logs/*").ok


@pytest.mark.parametrize(("denied", "typed"), [("auth.log", "link"), ("link", "auth.log")])
def test_a_denied_file_is_not_read_under_another_name(make_rig, tmp_path, denied, typed):
    (tmp_path / "auth.log").write_text(SECRET)
    (tmp_path / "link").symlink_to("auth.log")
    rig = make_rig({"readable": [str(tmp_path)], "deny": [f"{tmp_path}/{denied}"]})
    result = rig.run(f"cat {tmp_path}/{typed}")
    assert "The owner's policy forbids this" in result.summary
    assert SECRET not in result.summary
