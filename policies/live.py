"""Reloads the policy when its file changes."""

import os
import threading
from collections.abc import Callable, Collection
from pathlib import Path

from policies.policy import Policy, load_policy
from policies.yamlfile import SettingsError

KnownLabels = Callable[[], Collection[str] | None]
"""The hosts' names and tags, or None while some of them are still to be discovered."""


class LivePolicy:
    """The current policy. A bad file raises SettingsError at start, and is ignored later.

    `report` gets a title and details, for a bad edit or a `deny` that could never match.
    """

    def __init__(
        self,
        path: Path | None,
        report: Callable[[str, str], None],
        labels: KnownLabels = lambda: None,
        *,
        may_appear: bool = False,
    ) -> None:
        self._path = path
        self._report = report
        self._labels = labels
        self._lock = threading.Lock()
        self._stamp, self._known = self._read_stamp(), labels()
        is_absent = may_appear and path and not os.path.lexists(path)
        self._policy = load_policy(None if is_absent else path, self._known)

    def current(self) -> Policy:
        with self._lock:
            message = self._refresh()
        if message:  # outside the lock, since the callback may ask for the policy
            self._report(*message)
        return self._policy

    def report_mistakes(self) -> None:
        """Reports the mistakes that the policy had when it was loaded."""
        if message := _mistakes_message(self._policy):
            self._report(*message)

    def _refresh(self) -> tuple[str, str] | None:
        stamp, known, before = self._read_stamp(), self._labels(), self._policy
        if stamp != self._stamp:
            self._stamp = stamp
            if mistake := self._reload(stamp, known):
                title = "The edited policy has a mistake, so the last good one stays in force"
                return title, f"{mistake}\nThe last good policy stays in force."
        elif known is not self._known:
            self._policy = before.for_hosts(known)
        self._known = known
        return _mistakes_message(self._policy) if self._policy.mistakes != before.mistakes else None

    def _reload(self, stamp: tuple[int, ...], known: Collection[str] | None) -> str:
        if stamp and not stamp[0]:  # an editor caught halfway, or a full disk, must lift no `deny`
            return f"{self._path}: is empty. If that is meant, write `extends: default`."
        try:
            self._policy = load_policy(self._path, known)
        except SettingsError as error:
            return str(error)
        return ""

    def _read_stamp(self) -> tuple[int, ...]:
        try:
            status = self._path.stat() if self._path else None
        except OSError:
            return ()
        return (status.st_size, status.st_ino, status.st_ctime_ns) if status else ()


def _mistakes_message(policy: Policy) -> tuple[str, str] | None:
    title = "A `deny` in the policy could never match, so no command runs until it is mended"
    return (title, "\n".join([*policy.mistakes, "Alerts go on."])) if policy.mistakes else None
