"""`labhand sweep`, which takes the costly readings too."""


def test_a_healthy_machine_is_read_whole(guest, owner):
    owner.configure()
    swept = owner.sweeps()
    assert "nas: healthy" in swept
    for read in ("/srv/data", "/srv/media", "/srv/guests", "/srv/photos", "md0 whole"):
        assert read in swept
    for read in ("tank ONLINE", "none failed", "sda, sdb passed", "none pending"):
        assert read in swept


def test_a_drive_that_reports_its_own_failure(guest, owner, record):
    guest.plug_in_nvme()
    owner.configure("smart")
    with record("smart/passed", "smartctl"):
        assert "sda, sdb, nvme0 passed" in owner.sweeps()

    reliability = {"property": "smart_critical_warning", "value": 4}
    guest.qemu.command("qom-set", path="/machine/peripheral/nvme", **reliability)
    with record("smart/nvme-failing", "smartctl"):
        assert "/dev/nvme0 reports that it is failing" in owner.sweeps()

    owner.configure("smart", data_dir="other", hosts={"nas": guest.host_config(sudo=False)})
    with record("smart/no-access", "smartctl"):
        assert "the account may not run smartctl" in owner.sweeps()


def test_the_kernels_log_names_what_it_killed_for_memory(guest, owner, record):
    guest.run("journalctl --rotate; rm /var/log/journal/*/*@*")  # for a short recording
    guest.run("systemd-run --scope -p MemoryMax=8M tail /dev/zero", check=False)
    owner.configure("oom")
    with record("oom/killed", "dmesg", "journalctl", "/proc/uptime", "/proc/vmstat"):
        assert "the kernel killed tail" in owner.sweeps()


def test_a_sweep_leaves_no_file_and_no_process(guest, owner):
    owner.configure()
    guest.run("podman system reset --force; rm -rf /var/lib/containers/*; touch /run/before")
    owner.sweeps()
    places = "~labhand /tmp /var/tmp /var/lib/containers /var/cache"
    assert guest.run(f"find {places} -newer /run/before -type f") == ""
    # What remains of any login is the account's own systemd.
    guest.wait_for("! systemd-cgls /user.slice | grep -v init.scope | grep -q '[.]scope'")


def test_a_clock_that_is_off(guest, owner):
    owner.watch("clock")
    guest.run("date --set '+10 minutes'")
    alert = owner.is_alerted("The clock is 10 minutes ahead of labhand's")
    guest.run("date --set '-10 minutes'")
    owner.sees_resolved(alert)
