"""A host has rebooted when it answers with another boot ID."""

import time
from contextlib import suppress

from tools.command import limits
from tools.command.outcome import Outcome
from tools.facts.boot import boot_id
from tools.facts.fact import Unreadable
from tools.facts.read import read_one
from tools.hosts.host import Host, HostError
from tools.words import duration


def await_reboot(host: Host, old_boot_id: str) -> Outcome:
    started = time.monotonic()
    while True:
        answered = False
        with suppress(HostError, Unreadable):
            if read_one(host, boot_id()) not in ("", old_boot_id):
                return Outcome("ok", f"rebooted, back after {duration(time.monotonic() - started)}")
            answered = True
        if time.monotonic() - started > limits.REBOOT_SECONDS:
            trouble = "has not rebooted" if answered else "is not back"
            waited = duration(limits.REBOOT_SECONDS)
            return Outcome("critical", f"{trouble} after {waited}; look at its console")
        time.sleep(limits.POLL_SECONDS * 3)
