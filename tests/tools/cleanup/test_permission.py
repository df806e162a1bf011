"""An ordinary account over SSH, with real sudo or without: what is missing shows at the preview."""

import shutil

import pytest

from tests.sudoers import root_programs
from tests.support.disks import write_old
from tests.support.sshd import SYSTEM_PATH
from tests.tools.cleanup.sites import Site, names_in, text_of


@pytest.fixture
def account(start_sshd):
    """`account(sudoers)` logs in as nobody, so the logs are another user's."""
    sites = []

    def log_in(programs=None, *, sudo=None, **options):
        paths = [shutil.which(name, path=SYSTEM_PATH) for name in programs or ()]
        server = start_sshd(user="nobody", sudo=", ".join(filter(None, paths)), **options)
        host = server.host_config() | {"sudo": bool(programs) if sudo is None else sudo}
        sites.append(Site(server.home, {"nas": host}))
        return sites[-1]

    yield log_in
    for site in sites:
        site.fleet.close()


def test_logs_that_cannot_be_deleted_get_a_remedy_and_no_button(account):
    site = account()
    write_old(site.logs, "app.log.1.gz")
    write_old(site.logs, "sticky/app.log.1.gz").parent.chmod(0o1777)
    write_old(site.logs, "closed/app.log.1.gz").parent.chmod(0o700)

    result = site.clean_logs()

    assert not result.ok
    assert "No permission to delete 2 old logs, or to read some folders" in result.summary
    assert "Give the host `sudo: true`" in text_of(result.card)


@pytest.mark.parametrize("busybox", [False, True])
def test_without_root_only_compressed_logs_qualify(account, busybox):
    site = account(busybox=busybox)
    site.logs.chmod(0o777)
    write_old(site.logs, "app.log.1")
    write_old(site.logs, "app.log.2.gz")

    plan = site.clean_logs()
    site.approve(plan)

    assert "only compressed logs qualify" in site.preview(plan)
    assert names_in(site.logs) == {"app.log.1"}


def test_the_listed_root_commands_are_enough(account):
    site = account(root_programs())
    write_old(site.logs, "closed/app.log.1").parent.chmod(0o700)

    with write_old(site.logs, "app.log.1").open():
        result = site.approve(site.clean_logs())

    assert result.ok and names_in(site.logs) == {"app.log.1"}


@pytest.mark.parametrize("missing", ["find", "stat", "rm"])
def test_a_program_that_sudo_refuses_is_named(account, missing):
    site = account({"find", "stat", "rm"} - {missing})
    write_old(site.logs, "app.log.1.gz")

    result = site.clean_logs()

    assert not result.ok and f"NOPASSWD: /usr/bin/{missing} " in result.summary
