"""An owner's `deny` binds what a cleanup or `space` would read, too."""

import pytest

from tests.support.disks import write_old
from tests.tools.cleanup.sites import names_in, text_of


@pytest.mark.parametrize("program", ["du", "find"])
def test_space_runs_no_denied_program(site, tmp_path, program):
    write_old(site.logs, "app.log.1.gz", 100_000)
    site.stand_in(program, f"touch {tmp_path}/ran")
    site.set_policy(deny=[program])
    shown = text_of(site.call("disk_usage", path=str(site.logs)).card)
    assert f"Not read, because of `deny: {program}`" in shown
    assert not (tmp_path / "ran").exists()


def test_space_does_not_look_inside_a_denied_folder(site):
    write_old(site.logs, "private/diary/2027.txt", 900_000)
    site.set_policy(deny=[f"{site.logs}/private"])
    shown = text_of(site.call("disk_usage", path=str(site.logs)).card)
    assert f"{site.logs}/private" in shown
    assert "diary" not in shown
    assert not site.call("disk_usage", path=f"{site.logs}/private").ok


@pytest.mark.parametrize(("rule", "shown"), [("disk_usage", 0), ("du", 0), ("reboot", 1)])
def test_a_disk_alerts_evidence_is_bound_too(site, rule, shown):
    write_old(site.logs, "app/a.log", 100_000)
    site.set_policy(deny=[rule])
    assert len(site.largest_folders()) == shown


def test_a_denied_logs_rotations_stay_even_behind_a_link_and_the_others_go(site, tmp_path):
    for name in ("auth.log", "auth.log.2.gz", "app.log.2.gz"):
        write_old(site.logs, name)
    (tmp_path / "link").symlink_to(site.logs)
    site.set_policy(deny=[f"{tmp_path}/link/auth.log"])
    plan = site.clean_logs()
    assert "1 file denied by the policy" in site.preview(plan)
    site.approve(plan)
    assert names_in(site.logs) == {"auth.log", "auth.log.2.gz"}
