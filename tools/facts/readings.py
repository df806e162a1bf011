"""What was read off a host. psutil, the SSH probe and other sources all fill these types."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Cpu:
    percent: float
    cores: float | None = None
    load: tuple[float, ...] = ()
    model_percent: float = 0.0
    """The part of `percent` that Ollama used. Known only for this machine."""


@dataclass(slots=True)
class Memory:
    total: int
    available: int
    """Includes what ZFS's cache would give back."""
    swap_total: int = 0
    swap_used: int = 0

    @property
    def percent(self) -> float:
        return percent_used(self.total - self.available, self.available)

    @property
    def swap_percent(self) -> float | None:
        if not self.swap_total:
            return None
        return percent_used(self.swap_used, self.swap_total - self.swap_used)


@dataclass(slots=True)
class Disk:
    """One store of space, however many times it is mounted."""

    mount: str
    """Its main mount point, or a ZFS pool's name."""
    used: int
    free: int
    """What an ordinary account can still write, so without root's reserve."""
    inode_percent: float | None = None
    mounts: tuple[str, ...] = ()
    """Every mount point that draws on it."""
    at_least: bool = False
    """It may be fuller: a pool's snapshots and volumes could not be counted."""
    read_only: bool = False
    """Nothing has ever been able to write to it, so it cannot fill."""
    source: str = ""
    """The device, dataset or share, as df names it."""
    folder: str = ""
    """Where it was measured, if it was asked about by a folder."""

    @property
    def percent(self) -> float:
        return percent_used(self.used, self.free)

    @property
    def free_percent(self) -> float:
        return 100 * self.free / max(self.used + self.free, 1)

    def is_same(self, other: "Disk") -> bool:
        """Subvolumes, datasets and bind mounts show one pool of space under several names."""
        if self.mount == other.mount:
            return True
        # Sources such as tmpfs and /dev/fuse are the same for unrelated filesystems.
        is_named = "/" in self.source + other.source and self.source != "/dev/fuse"
        return is_named and _pool(self.source) == _pool(other.source)


@dataclass(slots=True)
class Mount:
    path: str
    type: str = ""
    read_only: bool = False
    failed: bool = False
    """The kernel itself stopped writes to it."""
    sealed: bool = False
    """Nothing on the host can write to it, by any mount point."""
    on_demand: bool = False
    """Something removes it when it is no longer needed, as an automounter does."""
    trouble: str = ""
    """Why it gave no figures."""
    binds: tuple[str, ...] = ()
    """Its other mount points, apart from those that come and go."""


@dataclass(slots=True)
class Process:
    pid: int
    name: str
    cpu_percent: float
    """Of one core, as `top` counts."""
    memory_bytes: int


@dataclass(slots=True)
class Reading:
    """None means not read. For CPU, memory and disks, `unread` says why."""

    cpu: Cpu | None = None
    memory: Memory | None = None
    disks: list[Disk] | None = None
    mounts: list[Mount] = field(default_factory=list)
    unread: dict[str, str] = field(default_factory=dict)
    """The cause and the remedy, by check: `cpu`, `memory`, `disk` or ZFS's `pools`."""
    denied: dict[str, str] = field(default_factory=dict)
    """The owner's rule that forbids it, by the same names."""
    details: dict[str, Any] = field(default_factory=dict)
    """Every other reading, by its kind's name. Each kind's module has its type."""
    processes: list[Process] = field(default_factory=list)
    """The busiest and the largest, when they were asked for."""
    source_is_down: bool = False
    """What should have supplied it has an alert of its own."""

    @classmethod
    def unknown(cls, cause: str, *, source_is_down: bool = False) -> "Reading":
        unread = dict.fromkeys(("cpu", "memory", "disk"), cause)
        return cls(unread=unread, source_is_down=source_is_down)


def percent_used(used: float, free: float) -> float:
    """To a tenth, so that a limit is compared with the figure that people see."""
    return round(100 * used / (used + free), 1) if used + free > 0 else 0.0


def _pool(source: str) -> str:
    is_dataset = not source.startswith("/") and ":" not in source
    return source.partition("/")[0] if is_dataset else source
