def test_a_reboot_is_confirmed_and_raises_no_alert(guest, owner):
    before = guest.boot_id()
    owner.watch("reboot")
    assert "nas: healthy" in owner.asks("status nas")
    assert "rebooted, back after" in owner.approves("ssh nas reboot")
    guest.wait_for_reboot()
    assert guest.boot_id() != before
    assert "md0 : active" in guest.run("cat /proc/mdstat")
    assert "Rebooted" in owner.asks("status nas")
    assert not owner.slack.posts(channel="alerts")
