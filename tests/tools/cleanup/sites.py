"""A host with a temporary log folder, and the gate's steps in short."""

import os
from pathlib import Path

from tests.support.context import make_context, preview_of, result_of
from tests.support.programs import write_program
from tools.cleanup import tool
from tools.facts.readings import Disk, Reading
from tools.health.alerts import evidence_for
from tools.health.findings import HostHealth
from tools.plan import Plan
from tools.subject import Subject


class Site:
    """The monitor reports only the disks that a test names, never this machine's own."""

    def __init__(self, folder, hosts=None, programs=None):
        self.logs = Path(folder, "logs")
        self.logs.mkdir(exist_ok=True)
        self.programs = programs
        self.fleet = make_context(hosts or {"nas": {"local": True}}).fleet
        self.disks = []
        self.set_policy()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.fleet.close()

    def set_policy(self, **keys):
        policy = {"cleanup": {"paths": [str(self.logs)]}} | keys
        self.context = make_context(self.fleet, policy, monitor=self)

    def report_disk(self, mount, percent, mounts=()):
        gigabytes = 1024**3
        used, free = percent * gigabytes, (100 - percent) * gigabytes
        self.disks.append(Disk(str(mount), used, free, mounts=tuple(map(str, mounts))))

    def status(self, hosts):
        return [HostHealth(host.name, Reading(disks=self.disks), [], 0) for host in hosts]

    def stand_in(self, name, script):
        write_program(self.programs / name, script)

    def call(self, name, **arguments):
        return getattr(tool, name).call(self.context, {"host": "nas"} | arguments)

    def clean_logs(self, **arguments):
        return self.call("clean_logs", **arguments)

    def largest_folders(self):
        """The evidence of an alert about the disk."""
        found = evidence_for(self.fleet.get("nas"), Subject("disk", str(self.logs)))
        return found.rows[1:] if found else []

    def preview(self, plan):
        return text_of(preview_of(plan, self.context))

    def approve(self, plan):
        """Runs the plan as it comes back from the store."""
        assert isinstance(plan, Plan), plan
        stored = Plan.kinds[plan.kind].model_validate_json(plan.model_dump_json())
        assert stored.judge(self.context).decision == "approve"
        return result_of(stored, self.context)


def text_of(card):
    return "\n".join([card.title, card.text, *(f"{row.label} {row.text}" for row in card.rows)])


def names_in(top):
    """Files and links, by their paths from `top`."""
    return {
        os.path.relpath(path, top)
        for folder, folders, files in os.walk(top)
        for name in folders + files
        if os.path.islink(path := os.path.join(folder, name)) or name in files
    }
