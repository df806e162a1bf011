"""The plan to delete rotated logs."""

import os
import shlex
from collections.abc import Iterator
from typing import ClassVar

from policies.verdict import Verdict
from tools.card import Attachment, Data, Row
from tools.cleanup.delete import Previewed, delete
from tools.cleanup.plan import CleanupPlan, Job, JobResult
from tools.cleanup.survey import DAY
from tools.context import Context
from tools.facts.files import File
from tools.hosts.host import Host
from tools.words import file_name, plural, size

DEFAULT_DAYS = 30
_FOLDERS_SHOWN = 6
_PATHS_PER_COMMAND = 50


class Folder(Data):
    """Names are stored as Latin-1, which turns any bytes into text and back."""

    path: str
    count: int
    weight: int
    newest: int
    packed: str
    """The files, parted by the slash that no name holds. One string keeps a large plan small."""

    @classmethod
    def of(cls, files: list[File]) -> "Folder":
        entries = (
            b"%d %d %d %d %d %s" % (f.inode, f.size, f.modified, f.stamp, f.weight, f.name)
            for f in sorted(files)
        )
        return cls(
            path=files[0].folder.decode("latin-1"),
            count=len(files),
            weight=sum(file.weight for file in files),
            newest=max(file.modified for file in files),
            packed=b"/".join(entries).decode("latin-1"),
        )

    def files(self) -> Iterator[Previewed]:
        prefix = self.path.encode("latin-1").rstrip(b"/") + b"/"
        for entry in self.packed.encode("latin-1").split(b"/"):
            *numbers, name = entry.split(b" ", 5)
            yield Previewed(prefix + name, *map(int, numbers))


class LogJob(Job):
    paths: list[str]
    """As the policy named them."""
    roots: list[str]
    """As the host resolved them."""
    days: int
    now: int
    folders: list[Folder]
    """Largest first."""
    remarks: list[Row]
    kept: list[str]
    """Old rotated logs that stay, each with its reason."""

    @property
    def estimate(self) -> int:
        return sum(folder.weight for folder in self.folders)

    @property
    def count(self) -> int:
        return sum(folder.count for folder in self.folders)

    def files(self) -> list[Previewed]:
        return [file for folder in self.folders for file in folder.files()]

    def age(self, modified: int) -> str:
        return f"{plural((self.now - modified) // DAY, 'day')} old"

    def commands(self) -> list[str]:
        paths = [os.fsdecode(file.path) for file in self.files()]
        return [
            shlex.join(["rm", "-f", "--", *paths[start : start + _PATHS_PER_COMMAND]])
            for start in range(0, len(paths), _PATHS_PER_COMMAND)
        ]

    def rows(self) -> list[Row]:
        lines = [
            f"{file_name(folder.path.encode('latin-1'))}: {plural(folder.count, 'file')}, "
            f"{size(folder.weight)}, newest {self.age(folder.newest)}"
            for folder in self.folders[:_FOLDERS_SHOWN]
        ]
        if rest := self.folders[_FOLDERS_SHOWN:]:
            count, weight = sum(f.count for f in rest), sum(f.weight for f in rest)
            folders = plural(len(rest), "more folder")
            lines.append(f"{folders}: {plural(count, 'file')}, {size(weight)}")
        return [Row(text=line) for line in lines] + self.remarks

    def carry_out(self, context: Context, host: Host, verdict: Verdict) -> JobResult:
        return delete(context, host, verdict, self.roots, self.days, self.files())


class LogPlan(CleanupPlan[LogJob]):
    kind: ClassVar[str] = "clean_logs"
    details_label: ClassVar[str] = "All files"

    def action(self) -> str:
        return f"Delete {plural(sum(job.count for job in self.jobs), 'rotated log')}"

    def judge(self, context: Context) -> Verdict:
        allowed = context.policy.cleanup
        if any(
            job.days < allowed.min_age_days or not set(job.paths) <= set(allowed.paths)
            for job in self.jobs
        ):
            reason = "The policy's cleanup settings have changed since the preview. Ask again."
            return Verdict(decision="deny", rule="cleanup", reason=reason)
        return super().judge(context)

    def details(self) -> Attachment:
        lines = []
        for job in self.jobs:
            lines.append(f"To delete on {job.host}:")
            lines += [
                f"{size(file.weight):>11} {job.age(file.modified):>14}  {file_name(file.path)}"
                for file in job.files()
            ]
            if job.kept:
                lines += ["", f"Left alone on {job.host}:", *job.kept]
            lines.append("")
        return Attachment(name="files.txt", text="\n".join(lines))
