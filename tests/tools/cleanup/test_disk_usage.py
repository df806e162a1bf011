"""What is eating the disk."""

import pytest

from tests.support.disks import write_old
from tests.tools.cleanup.sites import Site, text_of
from tools.cleanup import usage
from tools.errors import ToolError

MB = 1024**2


def test_the_fullest_disk_is_explained_and_cleanups_come_largest_first(
    site, small_disk, tmp_path, monkeypatch
):
    disk = small_disk("disk", 20)
    monkeypatch.setattr(
        "tools.facts.caches.FOLDERS", {"journalctl": [], "apt-get": [f"{disk}/apt"]}
    )
    site.stand_in("apt-get", "exit 1")
    site.set_policy(cleanup={"paths": [f"{disk}/var/log"]})
    site.report_disk(tmp_path, percent=81)
    site.report_disk(disk, percent=90)
    write_old(disk, "srv/media/films/long one.mkv", 8 * MB)
    write_old(disk, "var/log/app.log.1.gz", 2 * MB)
    write_old(disk, "apt/vim_9.deb", 3 * MB)
    held = write_old(disk, "var/log/gone.log", 5 * MB)

    with held.open():
        held.unlink()
        result = site.call("disk_usage")

    text = text_of(result.card)
    assert f"{disk} is at 90%" in result.summary and f"8.0 MB {disk}/srv/media/films\n" in text
    assert f"8.0 MB {disk}/srv/media/films/long one.mkv" in text
    assert "5.0 MB 1 deleted file still held open" in text
    assert [str(button.call) for button in result.card.buttons] == [
        'clean_cache {"host": "nas", "what": "packages"}',
        'clean_logs {"host": "nas"}',
    ]
    assert not result.changed and "none run" in result.summary


def test_cleanups_of_another_disk_are_not_offered(site, small_disk):
    write_old(site.logs, "app.log.1.gz")

    result = site.call("disk_usage", path=str(small_disk()))

    assert not result.card.buttons and "None of labhand's cleanups" in text_of(result.card)


def test_largest_folders_with_any_tools(anywhere):
    write_old(anywhere.logs, "a b/deep/file", 2 * MB)
    write_old(anywhere.logs, b"c\xff/file", MB)
    write_old(anywhere.logs, "tiny/file")

    rows = anywhere.largest_folders()

    assert [row.text for row in rows] == [f"{anywhere.logs}/a b/deep", rf"{anywhere.logs}/c\xff"]


def test_a_deadline_leaves_partial_results_that_say_so(site, monkeypatch):
    for limit in "FOLDER_SECONDS", "FILE_SECONDS":
        monkeypatch.setattr(usage, limit, 0.5)
    monkeypatch.setattr("tools.health.checks.disks.EVIDENCE_SECONDS", 0.5)
    site.stand_in("du", rf"printf '2048\t{site.logs}/a/b\n'; exec sleep 20")
    site.stand_in("find", 'case "$*" in *-size*) exec sleep 20 ;; esac')

    text = text_of(site.call("disk_usage", path=str(site.logs)).card)
    evidence = site.largest_folders()

    assert f"2.0 MB {site.logs}/a/b" in text
    assert "Partial: stopped counting" in text and "Partial: stopped looking for files" in text
    assert "Partial" in evidence[-1].text


def test_a_missing_folder_is_explained(site):
    result = site.call("disk_usage", path=f"{site.logs}/$(touch x) 'none'")

    assert not result.ok and "There is no folder" in result.summary


@pytest.mark.parametrize("path", ["var/log", "-delete", "/a\nb"])
def test_a_path_must_be_absolute(site, path):
    with pytest.raises(ToolError, match="starts with /"):
        site.call("disk_usage", path=path)


def test_too_many_hosts_are_refused(tmp_path, sshd):
    hosts = {f"web{number}": sshd.host_config() for number in range(6)}
    with Site(tmp_path, hosts) as site, pytest.raises(ToolError, match="at most 5"):
        site.call("disk_usage", host="all")


def test_a_full_pool_is_looked_at_through_its_largest_dataset(site, small_disk):
    small, large = small_disk("small"), small_disk("large")
    write_old(large, "film.mkv", MB)
    site.report_disk("tank", percent=96, mounts=[small, large])

    assert f"{large}/film.mkv" in site.call("disk_usage").summary
