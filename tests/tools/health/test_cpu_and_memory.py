import pytest

from tests.tools.health.machine import (
    GIB,
    context,
    finding,
    prints,
    problems,
    run_with_empty,
    write_programs,
)
from tools.facts import cpu, df, disks, memory, mounts, resources, sections
from tools.facts.readings import Cpu
from tools.health.checks.cpu import judge

ARC = "name type data\nc_min 4 {}\nsize 4 {}\nl2_size 4 77\n"


def stat(user=0, system=0, idle=0, iowait=0, steal=0, guest=0):
    ticks = (user, 0, system, idle, iowait, 0, 0, steal, guest, 0)
    return f"cpu  {' '.join(str(5000 + tick) for tick in ticks)}\n" + "cpu0 1\n" * 8


@pytest.mark.parametrize(
    ("change", "percent"),
    [
        ({"user": 550, "system": 50, "idle": 150, "iowait": 200, "steal": 50, "guest": 500}, 65),
        ({"user": 10, "idle": 990, "steal": -900}, 1),
    ],
)
def test_guest_time_counts_once_iowait_is_idle_and_steal_is_busy(machine, change, percent):
    machine.file("/proc/stat", stat())
    machine.status()
    machine.file("/proc/stat", stat(**change))
    health = machine.status()
    assert (health.reading.cpu.percent, health.state) == (percent, "ok")


def test_a_reading_soon_after_another_shares_its_sample(machine, monkeypatch):
    machine.status()
    for busy, idle, shortest, percent in ((100, 100, 0, 90), (100, 200, 0, 0), (101, 200, 60, 1)):
        monkeypatch.setattr(cpu, "SHORTEST_SECONDS", shortest)
        machine.file("/proc/stat", f"cpu {busy} 0 0 {idle}\n")
        assert machine.status().reading.cpu.percent == percent


def test_after_a_reboot_the_time_since_boot_is_the_sample(machine):
    machine.file("/proc/stat", stat())
    machine.status()
    machine.file("/proc/stat", "cpu 25 0 0 75 0 0 0 0\n")
    assert machine.status().reading.cpu.percent == 25


def test_a_busy_cpu_must_last_and_comes_with_its_processes(machine):
    machine.file("/proc/stat", "cpu 99 0 0 1 0 0 0 0\n")
    health = machine.status()
    assert problems(health) == [("cpu", "", "warning")]
    assert health.problems[0].hold_seconds == 300
    assert health.reading.processes


def test_load_from_ollama_is_no_problem():
    assert judge(Cpu(99, model_percent=90), context())[0].cleared
    assert judge(Cpu(99, model_percent=10), context())[0].severity == "warning"


def test_the_part_of_zfs_cache_that_can_shrink_is_available(machine):
    machine.file("/proc/meminfo", f"MemTotal: {32 * 2**20} kB\nMemAvailable: {2 * 2**20} kB\n")
    machine.file(memory.ARC_FILE, ARC.format(2 * GIB, 18 * GIB))
    health = machine.status()
    assert (health.reading.memory.percent, health.state) == (43.8, "ok")


def test_an_old_kernel_without_swap_is_read(machine):
    machine.file(
        "/proc/meminfo",
        "MemTotal: 1000000 kB\nMemFree: 50000 kB\nBuffers: 10000 kB\nCached: 540000 kB\n"
        "SwapCached: 7 kB\nSwapTotal: 0 kB\nSwapFree: 0 kB\n",
    )
    health = machine.status()
    assert (health.reading.memory.percent, health.reading.memory.swap_percent) == (40, None)


@pytest.mark.parametrize(("available", "severity"), [(60, "ok"), (15, "warning")])
def test_full_swap_matters_only_while_memory_is_short(machine, available, severity):
    text = f"MemTotal: 100 kB\nMemAvailable: {available} kB\nSwapTotal: 50 kB\nSwapFree: 0 kB\n"
    machine.file("/proc/meminfo", text)
    assert finding(machine.sweep(), "swap").severity == severity


def test_an_lxc_guest_is_judged_by_its_own_use(machine):
    machine.file("/run/systemd/container", "lxc\n")
    machine.file("/sys/fs/cgroup/cpuset.cpus.effective", "3,6\n")
    machine.file("/proc/meminfo", "MemTotal: 2048000 kB\nMemAvailable: 102400 kB\n")
    machine.file(memory.ARC_FILE, ARC.format(0, GIB))
    for second in (0, 1):
        machine.file("/proc/stat", stat(user=98 * second, idle=2 * second))
        machine.file("/proc/uptime", f"{90000 + second}.00 5.00\n")
        machine.file("/sys/fs/cgroup/cpu.stat", f"usage_usec {7_000_000 + 100_000 * second}\n")
        health = machine.sweep()
    assert (health.reading.cpu.percent, health.reading.memory.percent) == (5, 95)
    assert problems(health) == [("memory", "", "warning")]


def test_unreadable_figures_are_unknown_and_never_zero(machine):
    machine.file("/proc/meminfo", "")
    machine.file("/proc/stat", "")
    health = machine.status()
    assert problems(health) == [("cpu", "", "unknown"), ("memory", "", "unknown")]
    assert (health.state, health.reading.cpu, health.reading.memory) == ("unknown", None, None)


def read_without_proc(folder, values, **programs):
    """Runs the real probe where there is no /proc, and sysctl knows `values`."""
    cases = "".join(f"{name}) echo '{name}: {value}' ;; " for name, value in values.items())
    sysctl = f"for name; do case $name in {cases}*) echo unknown oid >&2 ;; esac; done"
    write_programs(folder, {"sysctl": sysctl, **programs})
    script = resources._script(resources._WITH_DISKS)
    sample = sections.split(run_with_empty("/proc", f"PATH={folder}:$PATH\n{script}"))
    figures = df.parse(sample.text("df"), sample.text("inodes"))
    found, _ = disks.assemble(mounts.parse(sample), figures)
    return cpu.Meter().measure(cpu.parse(sample)), memory.parse(sample), found


def test_freebsd_is_read(tmp_path):
    """Written as FreeBSD's sysctl, swapinfo, mount and df print, and not held against them."""
    values = {
        "hw.ncpu": 4,
        "vm.loadavg": "{ 0.42 0.30 0.25 }",
        "kern.cp_time": "10 0 8 2 80",
        "hw.physmem": 16 * GIB,
        "hw.pagesize": 4096,
        "vm.stats.vm.v_free_count": GIB // 4096,
        "vm.stats.vm.v_inactive_count": 2 * GIB // 4096,
        "kstat.zfs.misc.arcstats.size": 10 * GIB,
        "kstat.zfs.misc.arcstats.c_min": GIB,
    }
    processor, ram, found = read_without_proc(
        tmp_path,
        values,
        swapinfo=prints("Device 1K-blocks Used Avail Capacity\n/dev/ada0p3 2000 500 1500 25%"),
        mount=prints("/dev/ada0p2 on / (ufs, local, soft-updates)\ndevfs on /dev (devfs)"),
        df=prints("/dev/ada0p2 1000 960 -40 104% /\ndevfs 1 1 0 100% /dev"),
    )
    assert processor == Cpu(20, 4, (0.42, 0.30, 0.25))
    assert (ram.percent, ram.swap_percent) == (25, 25)
    assert [(disk.mount, disk.percent) for disk in found] == [("/", 100)]


def test_a_mac_is_judged_by_its_data_volume(tmp_path):
    """Written. vm_stat's heading is from its source; the rest was not held against a Mac."""
    processor, ram, found = read_without_proc(
        tmp_path,
        {"hw.ncpu": 8, "vm.loadavg": "{ 1.50 1.20 1.00 }", "hw.memsize": 16384 * 1000},
        ps=prints(" 60.0\n 20.0\n  0.0"),
        vm_stat=prints(
            "Mach Virtual Memory Statistics: (page size of 16384 bytes)\n"
            "Pages free:   100.\nPages active:  500.\nPages inactive:  300."
        ),
        mount=prints(
            "/dev/disk3s1 on / (apfs, sealed, local, read-only, journaled)\n"
            "/dev/disk3s5 on /System/Volumes/Data (apfs, local, journaled)"
        ),
        df=prints(
            "/dev/disk3s1 1000000 15000 70000 18% /\ndevfs 200 200 0 100% /dev\n"
            "/dev/disk3s6 1000000 5000 70000 7% /System/Volumes/VM\n"
            "/dev/disk3s5 1000000 910000 70000 93% /System/Volumes/Data\n"
            "map auto_home 0 0 0 100% /System/Volumes/Data/home"
        ),
    )
    assert (processor.percent, ram.percent) == (10, 60)
    assert [(disk.mount, disk.percent) for disk in found] == [("/System/Volumes/Data", 92.9)]
