from tests.real.guest import ROOT

RELEASED = ROOT / "tests" / "deploy" / "sudoers-0.1.0"
FILL = "dd if=/dev/zero of=/srv/guests/film bs=1M oflag=direct count="


def test_a_filling_pool_goes_from_alert_to_trim_to_resolved(guest, owner, record):
    guest.run(f"{FILL}62")
    with record("thin-pools/filling", "ls", "dmsetup", "lvs"):
        owner.watch("thin-pool")
        alert = owner.is_alerted("Thin pool vg/pool has used 8")
        owner.sees("guests", alert)

    guest.run("rm /srv/guests/film; sync")
    assert "trimmed" in owner.fixes(alert, "Trim")
    owner.sees_resolved(alert)


def test_a_full_pool_is_critical_though_its_filesystem_has_room(guest, owner, record):
    guest.run(f"lvchange --errorwhenfull y vg/pool; {FILL}200", check=False)
    owner.configure("thin-pool")
    with record("thin-pools/full", "ls", "dmsetup"):
        assert "vg/pool takes no more writes: 100% of its data" in owner.sweeps()


def test_under_the_released_sudoers_it_is_a_note_whose_line_works(guest, owner, record):
    guest.write("/etc/sudoers.d/labhand", RELEASED.read_text(), "440")
    owner.configure("thin-pool")
    with record("thin-pools/refused", "ls", "dmsetup"):
        swept = " ".join(owner.sweeps().split())
    assert "no problems in what could be read" in swept

    guest.write("/etc/sudoers.d/more", swept.split("`")[1] + "\n", "440")
    assert "Thin pools vg/pool" in " ".join(owner.sweeps().split())
