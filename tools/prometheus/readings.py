"""node_exporter's series as readings, in the same few queries for one host or thousands."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tools.facts import disks
from tools.facts.boot import Boot
from tools.facts.df import DfRow, Figures, inodes_used
from tools.facts.mounts import Entry, Table
from tools.facts.readings import Cpu, Memory, Reading
from tools.facts.service import Service
from tools.facts.temperature import Sensor
from tools.hosts.host import HostError
from tools.prometheus.api import Api, matchers, quoted
from tools.prometheus.settings import PrometheusSettings
from tools.subject import Subject
from tools.words import duration

MAX_NAMED = 100
"""For more hosts than this, asking about all is quicker than naming them."""
PARALLEL_QUERIES = 4

# `$` stands for the label matchers, and `~w` for the time within which data is fresh.
_PER_HOST = {
    "up": "up{$}",
    "age": "min by (instance) (time() - timestamp(node_uname_info{$}))",
    "idle": 'sum by (instance, job) (irate(node_cpu_seconds_total{mode=~"idle|iowait",$}[~w]))',
    "cores": 'count by (instance, job) (node_cpu_seconds_total{mode="idle",$})',
    "load": "node_load1{$}",
    "memory": "node_memory_MemTotal_bytes{$}",
    "available": "node_memory_MemAvailable_bytes{$}",
    "arc": "node_zfs_arc_size{$} - node_zfs_arc_c_min{$}",
    "swap": "node_memory_SwapTotal_bytes{$} > 0",
    "swap_free": "node_memory_SwapFree_bytes{$}",
    "uptime": "time() - node_boot_time_seconds{$}",
    "systemd": "node_systemd_system_running{$}",
}
# Prometheus takes longer to combine these than to send them.
_PER_MOUNT = {
    "free": "node_filesystem_avail_bytes{$}",
    "size": "node_filesystem_size_bytes{$}",
    "unused": "node_filesystem_free_bytes{$}",
    "inodes": "node_filesystem_files{$}",
    "free_inodes": "node_filesystem_files_free{$}",
    "read_only": "node_filesystem_readonly{$} == 1",
    "failing": "node_filesystem_device_error{$} == 1",
}
_PER_PART = {
    "units": 'node_systemd_unit_state{state=~"failed|activating",$} == 1',
    # Inputs with nothing attached read over 125 °C, or anything at all if named AUXTIN.
    "heat": (
        "max by (instance, chip) (node_hwmon_temp_celsius{$} < 125 unless "
        'on (instance, chip, sensor) node_hwmon_sensor_label{label=~"(?i)auxtin.*",$})'
    ),
}
QUERIES = _PER_MOUNT | _PER_HOST | _PER_PART

_MISSING = {
    "cpu": "Prometheus does not have two fresh samples of node_cpu_seconds_total yet.",
    "memory": "Prometheus has no node_memory_MemAvailable_bytes for it.",
    "disk": "Prometheus has no node_filesystem series for it.",
}

Samples = list[tuple[dict[str, str], float]]


def read_instances(
    api: Api, settings: PrometheusSettings, instances: Collection[str]
) -> dict[str, Reading | HostError]:
    """Raises ToolError if Prometheus cannot be read."""
    chosen = matchers(settings.labels)
    if len(instances) <= MAX_NAMED:
        chosen.append(f"instance=~{quoted('|'.join(map(re.escape, instances)))}")
    window = f"[{math.ceil(settings.stale_after)}s]"

    def ask(query: str) -> Samples:
        query = query.replace("[~w]", window).replace("$", ",".join(chosen))
        answer = api.call("POST", "/api/v1/query", data={"query": query})
        with api.understanding():
            return _finite(answer["data"]["result"])

    pool = ThreadPoolExecutor(PARALLEL_QUERIES)
    try:
        samples = dict(zip(QUERIES, pool.map(ask, QUERIES.values()), strict=True))
    finally:
        pool.shutdown(wait=False)  # after one has failed, the others are not waited for
    values: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for name in _PER_HOST:
        for labels, value in samples[name]:
            own = values[labels.get("instance", "")]
            own[name] = max(value, own.get(name, value))  # two jobs may scrape one instance
    filesystems, parts = _filesystems(samples), _parts(samples)
    return {
        each: _reading(each, values[each], parts[each], *filesystems[each], settings.stale_after)
        for each in instances
    }


def _finite(result: list[dict[str, Any]]) -> Samples:
    samples = ((each["metric"], float(each["value"][1])) for each in result)
    return [sample for sample in samples if math.isfinite(sample[1])]


def _filesystems(samples: Mapping[str, Samples]) -> defaultdict[str, tuple[Table, Figures]]:
    mounts: dict[tuple[str, str], tuple[dict[str, str], dict[str, float]]] = {}
    for name in _PER_MOUNT:
        for labels, value in samples[name]:
            where = labels.get("instance", ""), labels.get("mountpoint", "")
            mounts.setdefault(where, (labels, {}))[1][name] = value
    found: defaultdict[str, tuple[Table, Figures]] = defaultdict(lambda: ({}, Figures()))
    for (instance, path), (labels, values) in mounts.items():
        table, figures = found[instance]
        device, kind = labels.get("device", ""), labels.get("fstype", "")
        table[path] = Entry(device, path, kind, frozenset(["ro"] if "read_only" in values else []))
        if values.keys() >= {"free", "size", "unused"}:
            used = int(values["size"] - values["unused"])
            inodes = int(values.get("inodes", 0))
            free_inodes = int(values.get("free_inodes", inodes))
            inode_percent = inodes_used(inodes - free_inodes, free_inodes)
            figures.usage[path] = DfRow(device, used, int(values["free"]), inode_percent)
        elif kind != "tmpfs" and labels.get("device_error") != "permission denied":
            figures.trouble[path] = "not responding to node_exporter"
    return found


def _reading(
    instance: str,
    values: Mapping[str, float],
    parts: Mapping[str, Any],
    table: Table,
    figures: Figures,
    stale_after: float,
) -> Reading | HostError:
    if values.get("up") == 0:
        return HostError(
            "unreachable",
            f"Prometheus cannot scrape {instance}. Check the host and its node_exporter.",
        )
    if values.get("age", math.inf) > stale_after:
        return Reading.unknown(
            f"Prometheus has nothing from the last {duration(stale_after)} for {instance}. "
            "Check its targets page."
        )
    reading = Reading(unread=_MISSING)
    if "idle" in values and (cores := values.get("cores")):
        percent = round(min(100, max(0, 100 - 100 * values["idle"] / cores)), 1)
        reading.cpu = Cpu(percent, cores, (values["load"],) if "load" in values else ())
    if "available" in values and (total := int(values.get("memory", 0))):
        arc = values.get("arc", 0)
        available = min(total, int(values["available"] + (arc if 0 < arc < total else 0)))
        swap = int(values.get("swap", 0))
        reading.memory = Memory(
            total, available, swap, max(0, swap - int(values.get("swap_free", 0)))
        )
    if figures.usage:
        reading.disks, reading.mounts = disks.assemble(table, figures)
    if "uptime" in values:
        reading.details["reboot"] = Boot(values["uptime"])
    if "systemd" in values:
        reading.details["unit"] = []
    reading.details |= parts
    return reading


def _parts(samples: Mapping[str, Samples]) -> defaultdict[str, dict[str, list[Any]]]:
    """Each instance's failed or starting units and sensors, as a reading's details."""
    found: defaultdict[str, dict[str, list[Any]]] = defaultdict(dict)
    for labels, _ in samples["units"]:
        subject, state = Subject("unit", labels.get("name", "")), labels.get("state", "")
        unit = Service(subject, "failed" if state == "failed" else "starting", state)
        found[labels.get("instance", "")].setdefault("unit", []).append(unit)
    for labels, celsius in samples["heat"]:
        sensor = Sensor(labels.get("chip", ""), "", celsius)
        found[labels.get("instance", "")].setdefault("temperature", []).append(sensor)
    return found
