from tests.tools.health.machine import finding, problems


def test_a_rise_in_the_counter_is_a_problem_for_an_hour(machine):
    machine.file("/proc/vmstat", "oom_kill 7\n")
    assert problems(machine.sweep()) == []
    machine.file("/proc/vmstat", "oom_kill 8\n")
    assert problems(machine.sweep()) == problems(machine.sweep()) == [("oom", "", "warning")]
    assert problems(machine.sweep(after=3600)) == []


def test_the_kernels_log_names_the_victim_for_an_hour(machine):
    recording = machine.replay("oom/killed")
    machine.programs(grep='[ "$3" = /proc/vmstat ] && set -- "$1" "$2" "$ROOT$3"; /bin/grep "$@"')
    uptime = float(recording.files["/proc/uptime"].split()[0])
    machine.file("/proc/uptime", f"{uptime + 600} 0")
    message = machine.status().problems[0].message
    assert message == "Out of memory: the kernel killed tail 10 minutes ago"
    machine.file("/proc/uptime", f"{uptime + 3600} 0")
    machine.configure()
    assert problems(machine.status()) == []


def test_an_lxc_guest_counts_only_its_own_kills(machine):
    machine.file("/dev/.lxc-boot-id", "")
    for on_host, own, expected in ((1, 0, []), (2, 0, []), (3, 1, [("oom", "", "warning")])):
        machine.file("/proc/vmstat", f"oom_kill {on_host}\n")
        machine.file("/sys/fs/cgroup/memory.events", f"oom {own}\noom_kill {own}\n")
        assert problems(machine.sweep()) == expected


def test_a_reboot_does_not_undo_a_kill(machine):
    machine.file("/proc/vmstat", "oom_kill 0\n")
    machine.sweep()
    machine.file("/proc/vmstat", "oom_kill 1\n")
    machine.sweep()
    machine.file("/proc/vmstat", "oom_kill 0\n")
    machine.file("/proc/uptime", "30 1")
    assert problems(machine.sweep(after=540)) == [("oom", "", "warning")]
    machine.configure()
    assert finding(machine.sweep(), "oom").message == "No out-of-memory kill since the boot"
