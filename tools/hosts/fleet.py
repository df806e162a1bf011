"""All the hosts: finding them by name or tag, and working on many at once."""

import difflib
import queue
import re
import socket
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from policies.deny.denials import NO_DENIALS
from tools.errors import ToolError
from tools.hosts.errors import HostError
from tools.hosts.host import DenialsFor, Host
from tools.hosts.settings import HostSettings, SshSettings
from tools.hosts.throttle import Throttle
from tools.words import listing, shorten

T = TypeVar("T")
Item = TypeVar("Item")

# Chinese, Japanese and Korean put no space after a name, so their letters do not extend one.
_LETTER = r"[^\W\u1100-\u11ff\u2e80-\ud7ff\uf900-\ufaff\uff66-\uff9f]"


class UnknownTarget(ToolError):
    def __init__(self, message: str, target: str, likely: list[str]) -> None:
        super().__init__(message)
        self.target = target
        self.likely = likely


class Fleet:
    def __init__(
        self,
        hosts: Mapping[str, HostSettings],
        ssh: SshSettings,
        denials: DenialsFor = lambda _: NO_DENIALS,
    ) -> None:
        self.is_complete = True
        """False while a source of further hosts has not answered."""
        self._ssh = ssh
        self._denials = denials
        self._labels: frozenset[str] | None = None
        self._by_name: dict[str, Host] = {}
        for name, settings in (hosts or {_short_hostname(): HostSettings(local=True)}).items():
            self.add(name, settings)

    @property
    def hosts(self) -> list[Host]:
        return list(self._by_name.values())

    @property
    def tags(self) -> list[str]:
        spellings = {tag.lower(): tag for host in reversed(self.hosts) for tag in host.tags}
        return [spellings[tag] for tag in sorted(spellings)]

    def add(self, name: str, settings: HostSettings) -> Host:
        """Adds a host, unless one of that name is known already."""
        host = self._by_name.setdefault(
            name.lower(), Host(name, settings, self._ssh, self._denials)
        )
        self._labels = None
        return host

    def labels(self) -> frozenset[str] | None:
        """All names and tags, or None while there may be more. One object until a host is added."""
        if self._labels is None:
            self._labels = frozenset(label for host in self.hosts for label in host.labels)
        return self._labels if self.is_complete else None

    def get(self, name: str) -> Host:
        if host := self._by_name.get(name.lower()):
            return host
        raise self._unknown(name)

    def select(self, target: str) -> list[Host]:
        """The hosts that a name, a tag, `all` or a list of those stands for, in listed order."""
        words = dict.fromkeys(re.findall(r"[^\s,;，、'\"`\[\]]+", target)) or [target]
        chosen = {host for word in words for host in self._select_one(word)}
        return [host for host in self.hosts if host in chosen]

    def destinations(self, names: Iterable[str]) -> dict[str, str]:
        """Where each of the names that are known leads."""
        known = (name for name in names if name.lower() in self._by_name)
        return {name: self.get(name).destination() for name in known}

    def mentioned(self, text: str) -> list[Host]:
        """The hosts whose name or tag stands in the text as a whole word."""
        text = text.lower()
        labels = {label for host in self.hosts for label in host.labels}
        named = {label for label in labels if label in text and _is_word_in(label, text)}
        return [host for host in self.hosts if host.labels & named]

    def each(
        self, hosts: Iterable[Item], work: Callable[[Item], T]
    ) -> Iterator[tuple[Item, T | HostError]]:
        """Starts the work on the hosts in their order, and yields the results as they come."""
        results: queue.SimpleQueue[tuple[Item, T | HostError] | BaseException] = queue.SimpleQueue()
        throttle = Throttle()
        waiting = list(hosts)

        def attempt(host: Item) -> None:
            started = time.monotonic()
            try:
                results.put((host, work(host)))
                throttle.answered_in(time.monotonic() - started)
            except HostError as error:
                results.put((host, error))
            except BaseException as error:
                results.put(error)
            throttle.free_a_place()

        def start_all() -> None:
            try:
                for host in waiting:
                    throttle.wait_for_a_place()
                    threading.Thread(target=attempt, args=[host], daemon=True).start()
            except RuntimeError as error:  # the system allows no more threads
                results.put(error)

        def collect() -> Iterator[tuple[Item, T | HostError]]:
            for _ in waiting:
                result = results.get()
                if isinstance(result, BaseException):
                    raise result
                yield result

        threading.Thread(target=start_all, daemon=True).start()
        return collect()

    def close(self) -> None:
        for host in self.hosts:
            host.close()

    def _select_one(self, word: str) -> list[Host]:
        label = word.lower()
        if label == "all":
            return self.hosts
        if host := self._by_name.get(label):
            return [host]
        found = [host for host in self.hosts if label in host.labels]
        if not found and label == "localhost":
            found = [host for host in self.hosts if host.local]
        if not found:
            raise self._unknown(word)
        return found

    def _unknown(self, target: str) -> UnknownTarget:
        names = [host.name for host in self.hosts]
        choices = {choice.lower(): choice for choice in (*self.tags, *names)}
        shown = shorten(target, 60)
        likely = [choices[match] for match in difflib.get_close_matches(shown.lower(), choices)]
        message = f"There is no host or tag '{shown}'."
        if likely:
            message += f" Did you mean {' or '.join(likely)}?"
        message += f" Hosts: {listing(names, 20)}."
        if self.tags:
            message += f" Tags: {listing(self.tags, 20)}."
        return UnknownTarget(f"{message} Or say all.", target, likely)


def _is_word_in(label: str, text: str) -> bool:
    """Whether the label is a whole word of the text: `web` is not in `web1` or `web-2`."""
    pattern = rf"(?<!{_LETTER})(?<!{_LETTER}-){re.escape(label)}(?!-?{_LETTER})"
    return re.search(pattern, text) is not None


def _short_hostname() -> str:
    return socket.gethostname().partition(".")[0] or "localhost"
