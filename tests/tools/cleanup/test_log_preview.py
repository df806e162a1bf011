"""What the card says before anything is deleted."""

import os
import shutil

import pytest

from tests.support.context import preview_of
from tests.support.disks import fill, mounted, write_old
from tests.support.waiting import free_port
from tests.tools.cleanup.sites import Site, names_in, text_of
from tools.errors import ToolError
from tools.facts import files
from tools.facts.fact import Unreadable
from tools.facts.read import read_one
from tools.facts.readings import Disk
from tools.plan import Plan, Result


def test_the_card_groups_by_folder_and_states_the_defaults(site):
    write_old(site.logs, "nginx/access.log.2.gz", 2048, days=31)
    write_old(site.logs, "nginx/access.log.3.gz", 2048, days=38)
    write_old(site.logs, "samba/log.smbd.1.gz", 1024, days=44)
    write_old(site.logs, "samba/log.smbd")
    write_old(site.logs, "syslog.1", days=29)

    card = site.preview(site.clean_logs())

    assert "Delete 3 rotated logs on nas?" in card
    assert "Frees 5.0 KB." in card and "older than 30 days, with no free-space threshold" in card
    assert f"{site.logs}/nginx: 2 files, 4.0 KB, newest 31 days old" in card
    assert f"{site.logs}/samba: 1 file, 1.0 KB, newest 44 days old" in card
    assert "1 file too recent" in card and "1 file live or not a rotated log" in card
    assert len(names_in(site.logs)) == 5


def test_nothing_to_delete_means_no_plan_and_no_button(site):
    write_old(site.logs, "app.log")

    result = site.clean_logs()

    assert isinstance(result, Result) and result.ok and not result.changed
    assert result.card.title == "No logs to delete" and not result.card.buttons


def test_only_so_many_kept_files_are_listed(site, monkeypatch):
    monkeypatch.setattr("tools.cleanup.log_preview._MAX_KEPT_LISTED", 1)
    write_old(site.logs, "app.log.1.gz")
    os.link(write_old(site.logs, "app.log.2.gz"), site.logs / "app.log.3.gz")

    plan = site.clean_logs()
    site.approve(plan)

    assert len(plan.jobs[0].kept) == 1
    assert names_in(site.logs) == {"app.log.2.gz", "app.log.3.gz"}


def test_an_age_under_the_minimum_is_raised(site):
    write_old(site.logs, "app.log.1.gz", days=3)
    write_old(site.logs, "app.log.2.gz", days=8)

    card = site.preview(site.clean_logs(older_than_days=0))

    assert "Delete 1 rotated log " in card
    assert "older than 7 days (the policy's minimum; 0 was asked)" in card


@pytest.mark.parametrize(("used", "offered"), [(89, False), (90, False), (91, True)])
def test_the_threshold_is_compared_for_the_disk_that_holds_the_logs(
    site, small_disk, used, offered
):
    write_old(small_disk("logs"), "app.log.1.gz")
    fill(site.logs, used)

    answer = site.clean_logs(older_than_days="30 days", if_free_below_percent="10%")

    assert isinstance(answer, Plan) == offered
    assert "only where under 10% is free" in (site.preview(answer) if offered else answer.summary)


def test_two_full_disks_of_one_size_are_two_disks(site, small_disk):
    write_old(small_disk("logs"), "app.log.1.gz")
    media = small_disk("media")
    for disk in (site.logs, media):
        fill(disk, 100)
    site.disks = [Disk(str(disk), 10 * 2**20, 0) for disk in (site.logs, media)]

    preview = site.preview(site.clean_logs())

    assert f"another disk: {media} (100%, 0 bytes free). Deleting logs will not" in preview
    assert not site.call("disk_usage", path=str(media)).card.buttons


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("/dev/sda2", "/dev/sda2", True),
        ("tank/logs", "tank", True),
        ("/dev/sda2", "/dev/sdb2", False),
        ("tank/logs", "pond/logs", False),
        ("nas:/srv/a", "nas:/mnt/b", False),
        ("tmpfs", "tmpfs", False),
    ],
)
def test_mounts_share_their_space_by_their_source(one, other, same):
    first, second = (
        Disk(folder=mount, mount=mount, source=source, used=1, free=0)
        for mount, source in (("/a", one), ("/b", other))
    )
    assert first.is_same(second) == second.is_same(first) == same


def test_another_full_disk_is_named_instead(site, small_disk):
    write_old(small_disk("logs"), "app.log.1.gz")
    site.report_disk("/srv/media", percent=97)
    site.report_disk("tank", percent=99, mounts=[site.logs])

    result = site.clean_logs(if_free_below_percent=10)

    assert "another disk: /srv/media (97%, 3.0 GB free)." in result.summary
    assert "is not under 10%" in result.summary


@pytest.mark.parametrize(
    "arguments",
    [{"older_than_days": -1}, {"older_than_days": True}, {"if_free_below_percent": 101}],
)
def test_impossible_numbers_are_refused(site, arguments):
    with pytest.raises(ToolError, match=next(iter(arguments))):
        site.clean_logs(**arguments)


def test_a_dead_host_does_not_hide_the_others(tmp_path, sshd):
    dead = sshd.host_config() | {"port": free_port()}
    with Site(tmp_path, {"pi": dead, "nas": {"local": True}}) as site:
        write_old(site.logs, "app.log.1.gz")

        plan = site.clean_logs(host="ALL")
        card, result = preview_of(plan, site.context), site.approve(plan)

    assert plan.hosts == ["nas"]
    assert [row.state for row in card.rows if row.label == "pi"] == ["unknown"]
    assert result.ran == "clean_logs on pi, nas"
    assert "nas: Deleted 1 file" in result.summary and "pi: " in result.summary


def test_overlapping_linked_and_missing_paths_count_each_file_once(site, tmp_path):
    write_old(site.logs, "nginx/access.log.1.gz")
    (tmp_path / "alias").symlink_to(site.logs)
    paths = [site.logs, site.logs / "nginx", tmp_path / "alias", tmp_path / "missing"]
    site.set_policy(cleanup={"paths": list(map(str, paths))})

    assert "Deleted 1 file, 100 bytes. /" in site.approve(site.clean_logs()).summary


def test_a_host_without_the_folder_says_so(site):
    site.logs.rmdir()

    result = site.clean_logs()

    assert not result.ok and f"No folder {site.logs}" in result.summary


def test_a_sparse_file_counts_for_what_it_holds(site):
    path = write_old(site.logs, "app.log.1.gz", 4096)
    then = path.stat().st_mtime
    os.truncate(path, 10 * 1024**3)
    os.utime(path, (then, then))

    assert "Frees 4.0 KB" in site.preview(site.clean_logs())


def test_a_read_only_filesystem_is_found_at_the_preview(site, tmp_path):
    write_old(tmp_path, "real/app.log.1.gz")

    with mounted(site.logs, "--bind", "-o", "ro", tmp_path / "real"):
        assert "1 file on a read-only filesystem" in text_of(site.clean_logs().card)


def test_too_many_files_are_refused(site, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILES", 3)
    for number in range(3):
        write_old(site.logs, f"app.log.{number}.gz")
    assert isinstance(site.clean_logs(), Plan)

    write_old(site.logs, "app.log")
    assert "more than 3 files" in site.clean_logs().summary


def test_a_listing_past_its_deadline_is_refused(site):
    site.stand_in("find", "exec sleep 20")

    with pytest.raises(Unreadable, match="took over"):
        read_one(site.fleet.get("nas"), files.files_in(str(site.logs), seconds=0.3))


def test_a_hung_look_at_open_files_leaves_only_compressed_logs(site, monkeypatch):
    monkeypatch.setattr(files, "_OPEN_SECONDS", 0.3)
    site.stand_in("find", f'[ "$1" != /proc ] || exec sleep 20; exec {shutil.which("find")} "$@"')
    write_old(site.logs, "app.log.1")
    write_old(site.logs, "app.log.2.gz")

    assert "1 file uncompressed and possibly open" in site.preview(site.clean_logs())


def test_a_failed_search_is_not_taken_for_an_empty_folder(site):
    site.stand_in("find", "echo 'find: unrecognized: -xdev' >&2; exit 1")

    result = site.clean_logs()

    assert not result.ok and "unrecognized: -xdev" in result.summary


def test_a_fleet_fits_on_one_card(tmp_path, sshd):
    with Site(tmp_path, {f"web{number}": sshd.host_config() for number in range(9)}) as site:
        [row] = site.clean_logs(host="all", if_free_below_percent=0).card.rows
        write_old(site.logs, "app.log.1.gz")
        rows = preview_of(site.clean_logs(host="all"), site.context).rows

    assert row.label == "9 hosts"
    assert [row.label for row in rows] == [f"web{number}" for number in range(9)]
