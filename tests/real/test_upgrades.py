from tests.real.apps import publish_package


def test_an_upgrade_is_counted_installed_and_recounted(guest, owner, record):
    publish_package(guest, "tool", "1")
    guest.run("apt-get install -qq tool")
    postinst = 'echo "$DEBIAN_FRONTEND" >/run/asked-with; touch /run/reboot-required'
    publish_package(guest, "tool", "2", postinst, suite="trixie-security")
    owner.start("updates", "reboot")
    with record("updates/pending", "apt-get"):
        assert "1 update pending, 1 for security" in owner.sweeps()

    assert "exit status 0" in owner.approves("ssh nas apt-get upgrade")
    assert guest.run("dpkg-query --show tool; cat /run/asked-with") == "tool\t2\nnoninteractive"
    with record("updates/none", "apt-get"):
        swept = owner.sweeps()
    assert "none pending" in swept and "A reboot is required" in swept


def test_a_package_that_is_left_half_configured(guest, owner, record):
    publish_package(guest, "wiki", "1", postinst="[ -e /srv/mended ]")
    guest.run("apt-get install -y wiki", check=False)
    with record("updates/half-configured", "apt-get"):
        owner.watch("updates", "reboot")
        alert = owner.is_alerted("Packages are half configured: wiki")
    guest.run("touch /srv/mended; dpkg --configure -a")
    owner.sees_resolved(alert)
