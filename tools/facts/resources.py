"""Reads a host's CPU, memory and disks: in one round trip, unless it is new or a mount hangs."""

import time
from collections.abc import Collection

from tools.facts import cpu, df, disks, memory, mounts, sections
from tools.facts.fact import Unreadable
from tools.facts.read import denied_among, misreading
from tools.facts.readings import Reading
from tools.facts.sections import Sections
from tools.hosts.host import Host, HostError

CONNECT_SECONDS = 10
READ_SECONDS = 3
MOUNT_SECONDS = 2
"""A mount that takes longer to give its figures is not responding."""
RETRY_SECONDS = 5
"""A hung mount is left alone for this long."""
MAX_MOUNTS = 30
"""How many mounts are asked one by one when some mount hangs. The rest go together."""
SAMPLE_SECONDS = 0.2
USUAL_SECONDS = 0.3
"""A host that takes longer for this reading is slow, and gets longer deadlines."""
MAX_SLOWNESS = 6.0

READS = {
    "/proc/stat": "cpu",
    "/proc/meminfo": "memory",
    "/proc/mounts": "disk",
    "df": "disk",
    "zfs list": "pools",
}
"""What the owner's policy may deny, and the reading that needs it."""

_FILES = (*cpu.FILES, *memory.FILES, *mounts.FILES)
_BASICS = (cpu.SCRIPT, memory.SCRIPT, mounts.SCRIPT, "part basics :")
_WITHOUT_DISKS = ""
_WITH_DISKS = f"{df.SCRIPT}; {df.ZFS_SCRIPT}"
# An earlier run of labhand may have left a df behind that cannot be killed.
_WITH_DISKS_UNLESS_STUCK = f"stuck df || {{ {_WITH_DISKS}; }}"

_NO_SOURCE = "the host offers neither /proc nor sysctl's figures. Check that /proc is mounted."


class ResourceReader:
    """Reads one host, and keeps what the next reading needs."""

    def __init__(self, host: Host) -> None:
        self._denied: dict[str, str] = {}
        """Those of READS that must be left out, each with its rule."""
        self._host = host
        self._meter = cpu.Meter()
        self._answering = False
        self._wary = False
        """The last df or zfs did not finish, and may be beyond killing."""
        self._measured: list[str] = []
        self._hung: dict[str, float] = {}
        """When each hung mount was last asked."""
        self._unlisted: dict[str, bool] = {}
        """The mounts that df leaves out, and whether that is for want of permission."""

    @property
    def may_read_disks(self) -> bool:
        return all(READS[each] != "disk" for each in self._denied)

    def read(self) -> Reading:
        """Raises only HostError."""
        self._denied = denied_among(READS, self._host.denials)
        try:
            reading = self._read()
        except HostError:
            raise
        except Unreadable as error:
            reading = Reading.unknown(str(error))
        except Exception as error:
            reading = Reading.unknown(str(misreading(error)))
        reading.denied = {READS[line]: rule for line, rule in self._denied.items()}
        reading.cpu = None if "cpu" in reading.denied else reading.cpu
        reading.memory = None if "memory" in reading.denied else reading.memory
        return reading

    def _read(self) -> Reading:
        sample = self._sample()
        reading = Reading(self._meter.measure(cpu.parse(sample)), memory.parse(sample))
        for name, value in (("cpu", reading.cpu), ("memory", reading.memory)):
            if value is None:
                reading.unread[name] = _NO_SOURCE
        if not self.may_read_disks:
            return reading
        table = mounts.parse(sample)
        finished = all(section.status is not None for section in sample.parts.values())
        self._wary = not (finished and "inodes" in sample.parts)
        if not self._wary:
            figures = df.parse(sample.text("df"), sample.text("inodes"))
            df.add_datasets(figures, sample)
            self._explain_unlisted(table, figures)
            cause = f"df failed ({sample.parts['df'].complaint}). Run it on the host."
            self._add_disks(reading, table, figures, cause)
        else:
            entries = sorted(mounts.data_entries(table), key=lambda entry: not entry.can_hang)
            paths = [entry.path for entry in entries]
            paths += [path for path in self._measured if path not in table]
            self._add_disks(reading, table, self._ask_each(paths, zfs=True))
        return reading

    def _explain_unlisted(self, table: mounts.Table, figures: df.Figures) -> None:
        """df skips in silence what the account cannot reach, so each such mount is asked once."""
        listed = figures.usage.keys() | figures.trouble.keys()
        devices = {table[path].device for path in listed if path in table} - {""}
        entries = mounts.data_entries(table) if listed else []
        paths = [e.path for e in entries if e.path not in listed and e.device not in devices]
        new = [path for path in paths if path not in self._unlisted]
        trouble = self._ask_each(new, zfs=False).trouble if new else {}
        self._unlisted = {p: self._unlisted.get(p, trouble.get(p) == df.DENIED) for p in paths}
        figures.trouble |= {path: df.DENIED for path, denied in self._unlisted.items() if denied}

    def _sample(self) -> Sections:
        script = _WITH_DISKS_UNLESS_STUCK if self._wary else _WITH_DISKS
        script = _WITHOUT_DISKS if self._hung else script
        if self._answering and self._meter.ready:
            try:
                return self._probe(script, READ_SECONDS)
            except HostError as error:
                self._answering = False
                if error.kind != "timeout":
                    raise

        # Connecting gets a longer deadline than df does, and gives the first CPU sample.
        first = self._probe(_WITHOUT_DISKS, CONNECT_SECONDS)
        self._answering = True
        if not self._meter.ready:
            self._meter.start(cpu.parse(first))
            time.sleep(SAMPLE_SECONDS)
        if not self._hung and any(e.can_hang for e in mounts.data_entries(mounts.parse(first))):
            script = _WITH_DISKS_UNLESS_STUCK
        try:
            return self._probe(script, READ_SECONDS)
        except HostError:
            return self._probe(_WITHOUT_DISKS, CONNECT_SECONDS)

    def _probe(self, disks: str, seconds: float) -> Sections:
        script = _script(disks if self.may_read_disks else _WITHOUT_DISKS, self._denied)
        output = self._host.probe(script, timeout=seconds * self._host.slowness)
        sample = sections.split(output)
        if output.omitted:
            raise Unreadable("the host printed more than labhand reads.")
        if not output.timed_out:
            self._set_slowness(max(output.seconds / USUAL_SECONDS, 0.8 * self._host.slowness))
        if "basics" not in sample.parts:
            self._set_slowness(3 * self._host.slowness)
            raise HostError(
                "timeout", f"{self._host.name} lets labhand in, but is too slow to be read."
            )
        return sample

    def _set_slowness(self, slowness: float) -> None:
        self._host.slowness = min(max(1.0, slowness), MAX_SLOWNESS)

    def _ask_each(self, paths: list[str], *, zfs: bool) -> df.Figures:
        now = time.monotonic()
        hung = {path: asked for path, asked in self._hung.items() if path in paths}
        resting = {path for path, asked in hung.items() if now - asked < RETRY_SECONDS}
        asked = [path for path in paths if path not in resting]
        groups = [[path] for path in asked[:MAX_MOUNTS]]
        groups += [asked[MAX_MOUNTS:]] if asked[MAX_MOUNTS:] else []
        asking = df.separately(groups)
        snippets = [df.HAS_ZFS, asking, df.ZFS_ALONGSIDE] if zfs else [asking]
        script = sections.script([*snippets, "wait"], denied=self._denied)
        sample = sections.split(
            self._host.probe(script, timeout=MOUNT_SECONDS * self._host.slowness)
        )

        figures = df.Figures()
        df.add_datasets(figures, sample)
        for index, group in enumerate(groups):
            answer = df.parse(sample.text(f"df {index}"), sample.text(f"inodes {index}"))
            for path in group:
                hung.pop(path, None)
                if f"df {index}" not in sample.parts:
                    hung[path] = time.monotonic()
                elif path in answer.usage:
                    figures.usage[path] = answer.usage[path]
                elif path in answer.trouble:
                    figures.trouble[path] = answer.trouble[path]
        self._hung = hung
        figures.trouble |= dict.fromkeys(hung, df.HUNG)
        return figures

    def _add_disks(
        self, reading: Reading, table: mounts.Table, figures: df.Figures, cause: str = ""
    ) -> None:
        if not figures.usage:
            # With no mount answering, the host is to blame and not its mounts.
            self._hung = {}
            self._set_slowness(self._host.slowness * (1 if cause else 3))
            reading.unread["disk"] = cause or "df did not answer in time. Run it on the host."
            return
        reading.disks, reading.mounts = disks.assemble(table, figures)
        if figures.zfs_trouble:
            reading.unread["pools"] = f"{figures.zfs_trouble}. Run it on the host."
        self._measured = [mount.path for mount in reading.mounts]


def _script(disks: str, denied: Collection[str] = ()) -> str:
    files = " ".join(path for path in _FILES if path not in denied)
    return sections.script([f"files {files}", *_BASICS, disks], denied=denied)
