def test_a_reboot_is_noted_for_a_day(machine):
    def notes(boot, uptime):
        machine.file("/proc/sys/kernel/random/boot_id", boot)
        machine.file("/proc/uptime", f"{uptime} 0")
        return [note.message for note in machine.sweep().notes]

    assert notes("first", 100) == []
    assert notes("second", 300) == ["Rebooted 5 minutes ago"]
    assert notes("second", 90000) == []
