"""Sweeps of 500 hosts, 50 of them dead, beside sweeps of 50 with 5 dead.

A dead host accepts the connection and never answers. Each fleet is swept by a process of its own,
so that its memory can be read.
"""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil

from bot.allocator import give_freed_memory_back
from bot.config import load_config
from tests.bench.figures import Figure
from tests.bench.measure import MB, lab_for, side_by_side
from tests.support.sshd import Sshd
from tools.health.monitor import Monitor
from tools.hosts.fleet import Fleet
from tools.hosts.open_file_limit import raise_open_file_limit
from tools.hosts.ssh import link  # noqa: F401 (loaded before memory is first read)


def run():
    small, large = _measure(50), _measure(500)

    def linear(work, key, unit="s", goal=0.9):
        work = f"500 hosts, 50 dead: {work}"
        peer = "10 × (50 hosts, 5 dead)"
        return Figure(work, large[key], unit, peer=peer, theirs=10 * small[key], ratio_goal=goal)

    return [
        linear("a whole sweep", "whole"),
        linear("until the last live host is read, first sweep", "cold"),
        linear("until the last live host is read, later sweeps", "warm"),
        linear("labhand's own CPU, first sweep", "cold_cpu", goal=None),
        linear("labhand's own CPU, later sweeps", "warm_cpu", goal=None),
        linear("memory that the hosts take", "memory", "MB"),
        Figure(
            "450 live hosts beside 50 dead ones",
            large["warm"],
            peer="alone",
            theirs=large["alone"],
            ratio_goal=0.9,
        ),
        Figure("Live hosts taken for dead or unread", large["missed"], "hosts", at_most=0),
    ]


def _measure(count):
    dead = count // 10
    with (
        Sshd(addresses=count - dead) as server,
        lab_for(server) as lab,
        socket.create_server(("127.0.0.1", 0), backlog=4096) as silent,
    ):
        entry = server.host_config() | {"port": silent.getsockname()[1]}
        # Listed first, where they would hold up a pool.
        hosts = {f"dead{index}": entry for index in range(dead)} | lab.config["hosts"]
        lab.configure(lab.config | {"hosts": hosts})
        command = [sys.executable, "-m", "tests.bench.sweep", lab.config_file]
        return json.loads(subprocess.check_output(command, env=lab.environment()))


def _sweep_a_fleet(config):
    raise_open_file_limit()
    give_freed_memory_back()
    before = psutil.Process().memory_info().rss
    fleet = Fleet(config.hosts, config.ssh)
    monitor = Monitor(fleet, config)
    live = [host for host in fleet.hosts if not host.name.startswith("dead")]
    missed, whole, cpu = set(), [], []

    def until_the_last_live_host(hosts):
        started, cpu_before = time.perf_counter(), time.process_time()
        for health in monitor.sweep(hosts, wait=False):
            if health.name.startswith("dead"):
                assert health.error.kind == "timeout"
                continue
            seconds = time.perf_counter() - started
            if not (health.reading.cpu and health.reading.memory and health.reading.disks):
                missed.add(health.name)
        whole.append(time.perf_counter() - started)
        cpu.append(time.process_time() - cpu_before)
        return seconds

    cold = until_the_last_live_host(fleet.hosts)
    warm, alone = side_by_side(
        2, lambda: until_the_last_live_host(fleet.hosts), lambda: until_the_last_live_host(live)
    )
    memory = (psutil.Process().memory_info().rss - before) / MB
    figures = {"cold": cold, "warm": warm, "alone": alone, "whole": whole[1], "memory": memory}
    return figures | {"missed": len(missed), "cold_cpu": cpu[0], "warm_cpu": cpu[1]}


if __name__ == "__main__":
    print(json.dumps(_sweep_a_fleet(load_config(Path(sys.argv[1])))))
