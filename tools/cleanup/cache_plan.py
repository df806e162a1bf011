"""The plan to clean a cache with the program that owns it."""

from typing import ClassVar

from policies.verdict import Verdict
from tools.card import Row
from tools.cleanup.plan import CleanupPlan, Gain, Job, JobResult, add_gain
from tools.command.execute import execute
from tools.context import Context
from tools.errors import ToolError
from tools.facts.account import account, runs_as_root
from tools.facts.caches import Cache, What, find_caches, read_cache
from tools.facts.fact import Command
from tools.facts.read import read_one
from tools.hosts.host import Host, HostError
from tools.words import plural, size

ACTIONS: dict[What, str] = {
    "journal": "Vacuum the journal",
    "packages": "Clean the package cache",
    "images": "Prune dangling images and build cache",
}


class CacheJob(Job):
    days: int
    caches: list[Cache]

    @property
    def estimate(self) -> int:
        return sum(cache.estimate for cache in self.caches)

    def commands(self) -> list[str]:
        return [command for cache in self.caches for command in cache.commands]

    def rows(self) -> list[Row]:
        return [
            Row(
                text=f"{cache.label}: up to {size(cache.estimate)} of {size(cache.total)}, by "
                f"{' and '.join(cache.commands)}. {cache.note}".strip()
            )
            for cache in self.caches
        ]

    def carry_out(self, context: Context, host: Host, verdict: Verdict) -> JobResult:
        before = self._total(host)
        failures = []
        for command in self.commands():
            context.progress(f"Running {command} on {host.name}")
            outcome = execute(context, host, verdict, script=str(Command(command, root=True)))
            if outcome.state != "ok":
                failures.append(f"{command} failed ({outcome.complaint or outcome.headline}).")
        try:
            freed = max(before - self._total(host), 0)
        except (ToolError, HostError) as error:
            raise ToolError(f"It ran, but what it freed is unknown. {error}") from error
        words = " ".join([*failures, f"Freed {size(freed)}." if freed else "Freed nothing."])
        return JobResult(words=words, freed=freed, ok=bool(freed) and not failures)

    def _total(self, host: Host) -> int:
        now = (read_cache(host, cache.program, self.days) for cache in self.caches)
        return sum(cache.total for cache in now if cache)


class CachePlan(CleanupPlan[CacheJob]):
    kind: ClassVar[str] = "clean_cache"
    promise: ClassVar[str] = "Frees up to"

    what: What

    def action(self) -> str:
        return ACTIONS[self.what]

    def describe(self) -> str:
        return f"{super().describe()} ({self.what})"


def cache_terms(what: What, days: int) -> str:
    return {
        "journal": f"Only archived journal files begun over {plural(days, 'day')} ago go.",
        "packages": "Only downloads go, never installed packages.",
        "images": "Tagged images, containers and volumes stay.",
    }[what]


def preview_caches(host: Host, what: What, days: int) -> CacheJob | Row:
    """The job, or a row that says why there is none."""
    found = find_caches(host, what, days)
    caches = [cache for cache in found if cache.estimate]
    if not caches:
        sizes = "; ".join(f"{cache.label}: {size(cache.total)}" for cache in found)
        text = f"{sizes}, none of it to clean." if found else f"No {what} found."
        return Row(label=host.name, state="ok", text=text)
    gains: list[Gain] = []
    for cache in caches:
        if host.sudo:
            read_one(host, runs_as_root(cache.program, "--version"))
        elif what != "images" and read_one(host, account()).id != 0:
            raise ToolError(
                f"{cache.label}: up to {size(cache.estimate)} could go, but that needs root. "
                f"Set `sudo: true` for {host.name} in labhand.yaml."
            )
        add_gain(gains, cache.disk, cache.estimate)
    return CacheJob(host=host.name, gains=gains, days=days, caches=caches)
