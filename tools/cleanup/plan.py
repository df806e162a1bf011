"""What every cleanup shares: an estimate, a preview, one approval, and a second measurement."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from policies.verdict import Verdict, strictest
from tools.card import Attachment, Card, Data, Row
from tools.context import Context
from tools.errors import ToolError
from tools.facts.df import disk_at
from tools.facts.read import read_one
from tools.facts.readings import Disk, percent_used
from tools.hosts.fleet import Fleet
from tools.hosts.host import Host, HostError
from tools.plan import Plan, Result
from tools.words import listing, plural, shorten, size

T = TypeVar("T")

SHORT_BELOW_FREE_PERCENT = 10
_MAX_ROWS = 8
_NOTICEABLE_BYTES = 10 * 1024**2


@dataclass(kw_only=True)
class JobResult:
    words: str
    freed: int
    ok: bool = True
    skipped: list[str] = field(default_factory=list)
    """A line for each thing that was previewed but stayed."""


class Gain(Data):
    disk: Disk
    expected: int


class Job(Data):
    """One host's part of a cleanup."""

    host: str
    gains: list[Gain]

    @property
    @abstractmethod
    def estimate(self) -> int: ...

    @abstractmethod
    def commands(self) -> list[str]:
        """What it amounts to, for the owner's deny rules."""

    @abstractmethod
    def rows(self) -> list[Row]:
        """What goes and what stays."""

    @abstractmethod
    def carry_out(self, context: Context, host: Host, verdict: Verdict) -> JobResult: ...


AnyJob = TypeVar("AnyJob", bound=Job)


class CleanupPlan(Plan, Generic[AnyJob]):
    """Its `kind` is also the name of its tool."""

    promise: ClassVar[str] = "Frees"

    jobs: list[AnyJob]
    others: list[Row]
    """The hosts that need nothing or could not be looked at, and other remarks."""
    terms: str
    """The numbers used, since a model may have invented them."""
    looked_at: list[str]

    @classmethod
    def of(cls, jobs: list[AnyJob], looked_at: list[Host], **fields: Any) -> Self:
        names = [host.name for host in looked_at]
        return cls(hosts=[job.host for job in jobs], jobs=jobs, looked_at=names, **fields)

    @abstractmethod
    def action(self) -> str:
        """Such as `Delete 212 rotated logs`."""

    def describe(self) -> str:
        return f"{self.kind} on {listing(self.hosts)}"

    def judge(self, context: Context) -> Verdict:
        parts = tuple(
            context.policy.judge_fix(self.kind, job.commands(), context.fleet.get(job.host).labels)
            for job in self.jobs
        )
        return replace(strictest(parts), parts=parts)

    def preview(self, context: Context, verdict: Verdict) -> Card:
        # Every host must fit on the card, so with many the details are left to their button.
        brief = self.details_label and len(self.jobs) > _MAX_ROWS // 2
        rows = []
        for job in self.jobs:
            rows += [_forecast(job.host, gain) for gain in job.gains]
            rows += [row for row in job.rows() if row.state or not brief]
        return Card(
            title=f"{self.action()} on {listing(self.hosts, 3)}?",
            text=f"{self.promise} {size(sum(job.estimate for job in self.jobs))}. {self.terms}",
            rows=rows + condense(self.others),
        )

    def run(self, context: Context, verdict: Verdict) -> Result:
        hosts = [context.fleet.get(job.host) for job in self.jobs]
        jobs = dict(zip(hosts, zip(self.jobs, verdict.parts, strict=True), strict=True))
        rows: list[Row] = []
        skipped: list[str] = []
        for host, done in on_each(
            context.fleet, hosts, lambda host: _run(context, host, *jobs[host])
        ):
            if isinstance(done, Exception):
                rows.append(Row(label=host.name, state="critical", text=_failure(done)))
                continue
            rows.append(Row(label=host.name, state="ok" if done.ok else "warning", text=done.words))
            rows += [Row(text=note) for note in done.skipped[:5]]
            skipped += [f"{host.name}: {line}" for line in done.skipped]
        ok = all(row.state in (None, "ok") for row in rows)
        card = Card(state="ok" if ok else "warning", rows=rows)
        if len(skipped) > 5:
            card.attachment = Attachment(name="skipped.txt", text="\n".join(skipped))
        results = sorted((row for row in rows if row.label), key=lambda row: row.state == "ok")
        summary = summarise(results + condense(self.others))
        ran = f"{self.kind} on {listing(self.looked_at)}"
        return Result(summary=summary, card=card, ran=ran, ok=ok, changed=True)


def on_each(
    fleet: Fleet, hosts: list[Host], work: Callable[[Host], T]
) -> list[tuple[Host, T | ToolError | HostError]]:
    """In parallel, but in the order of `hosts`, and one's failure hides no other's result."""

    def attempt(host: Host) -> T | ToolError:
        try:
            return work(host)
        except ToolError as error:
            return error

    outcomes = {host.name: outcome for host, outcome in fleet.each(hosts, attempt)}
    return [(host, outcomes[host.name]) for host in hosts]


def is_short(disk: Disk) -> bool:
    return disk.free_percent < SHORT_BELOW_FREE_PERCENT


def level_of(disk: Disk) -> str:
    return f"{disk.mount} is at {disk.percent:.0f}% ({size(disk.free)} free)"


def nothing_to_do(tool: str, title: str, terms: str, hosts: list[Host], rows: list[Row]) -> Result:
    ok = all(row.state != "unknown" for row in rows)
    title = title if ok else "Nothing was cleaned"
    names, rows = [host.name for host in hosts], condense(rows)
    return Result(
        hosts=names,
        summary=f"{title}. {terms}\n{summarise(rows)}",
        card=Card(title=title, text=terms, rows=rows),
        ran=f"{tool} on {listing(names)} (changed nothing)",
        ok=ok,
    )


def condense(rows: Sequence[Row]) -> list[Row]:
    """Problems first, and one line for the hosts that need nothing when they are many."""
    problems = [row for row in rows if row.state != "ok"]
    fine = [row for row in rows if row.state == "ok"]
    if len(fine) > _MAX_ROWS:
        names = list(dict.fromkeys(row.label for row in fine))
        fine = [
            Row(
                label=plural(len(names), "host"),
                state="ok",
                text=f"Nothing to do on {listing(names)}.",
            )
        ]
    return problems + fine


def summarise(rows: Sequence[Row]) -> str:
    """For the model."""
    lines = [shorten(f"{row.label}: {row.text}", 300) for row in rows[:_MAX_ROWS]]
    if len(rows) > _MAX_ROWS:
        lines.append(f"The card shows {len(rows) - _MAX_ROWS} more.")
    return "\n".join(lines)


def add_gain(gains: list[Gain], disk: Disk, expected: int) -> None:
    """Folders on one disk add up."""
    for gain in gains:
        if gain.disk.mount == disk.mount:
            gain.expected += expected
            return
    gains.append(Gain(disk=disk, expected=expected))


def _forecast(host: str, gain: Gain) -> Row:
    disk = gain.disk
    freed = min(gain.expected, disk.used)
    change = f"{disk.percent:.0f}% → {percent_used(disk.used - freed, disk.free + freed):.0f}%"
    text = f"{disk.mount} {change} ({size(disk.free)} free now)"
    return Row(label=host, text=text, state="warning" if is_short(disk) else None)


def _run(context: Context, host: Host, job: Job, verdict: Verdict) -> JobResult:
    before = [read_one(host, disk_at(gain.disk.folder)) for gain in job.gains]
    done = job.carry_out(context, host, verdict)
    try:
        after = [read_one(host, disk_at(disk.folder)) for disk in before]
    except (ToolError, HostError) as error:
        done.words += f" The disk could not be measured again: {error}"
        done.ok = False
        return done
    for disk in after:
        done.words += f" {disk.mount} is now at {disk.percent:.0f}% ({size(disk.free)} free)."
    gained = sum(old.used - new.used for old, new in zip(before, after, strict=True))
    if done.freed > _NOTICEABLE_BYTES and gained < done.freed / 2:
        done.words += (
            f" The disk has gained only {size(max(gained, 0))} so far: snapshots may hold the"
            " rest, or something is filling it."
        )
    return done


def _failure(error: Exception) -> str:
    if isinstance(error, HostError) and error.kind == "lost":
        return f"Outcome unknown: {error}"
    return f"Failed: {error}"
