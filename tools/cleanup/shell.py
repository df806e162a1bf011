"""What the cleanups' scripts share: root, failure, and names that are any bytes."""

import shlex
from collections.abc import Callable, Iterable
from typing import TypeVar

from tools.hosts.fleet import Fleet
from tools.hosts.host import Host, HostError, Output
from tools.words import shorten

T = TypeVar("T")

ROOT_COMMANDS = (
    *("find", "stat", "rm", "du", "df", "readlink"),
    *("journalctl", "apt-get", "dnf", "apk", "pacman", "docker", "podman"),
)
"""Every program that a cleanup runs through `sudo -n`."""

QUICK_SECONDS = 15


class Obstacle(Exception):
    """Why a host cannot be looked at or cleaned, with the remedy."""


def remedy(host: Host, program: str) -> str:
    if host.sudo:
        return f"Let labhand's user run {program} in sudoers, without a password."
    return f"Set `sudo: true` for {host.name} in labhand.yaml, or give labhand's user access."


def complaint(output: Output) -> str:
    """Why a script failed, in a line."""
    if output.timed_out:
        still = ", and it could not be stopped" if output.left_running else ""
        return f"no answer in {output.seconds:.0f} seconds{still}"
    lines = output.error_text.strip().splitlines()
    return shorten(lines[-1], 200) if lines else f"exit status {output.status}"


def require_leave(host: Host, *command: str) -> None:
    """Raises Obstacle if the owner has denied what a read amounts to."""
    if denial := host.denials.of_own([shlex.join(command)]):
        raise Obstacle(f"Not read, because of `{denial.rule}` in the policy.")


def look(host: Host, script: str, failure: str) -> Output:
    """Runs a read-only script that must succeed."""
    output = host.run(script, timeout=QUICK_SECONDS)
    if output.status != 0:
        raise Obstacle(f"{failure} ({complaint(output)}).")
    return output


def require_sudo(host: Host, program: str, harmless_option: str) -> None:
    """Finds out at the preview whether sudo would refuse the program at the click."""
    output = host.run(f"sudo -n {program} {harmless_option}", timeout=QUICK_SECONDS)
    if output.status != 0:
        raise Obstacle(f"sudo refuses {program} ({complaint(output)}). {remedy(host, program)}")


def is_root(host: Host) -> bool:
    return host.sudo or look(host, "id -u", "Cannot tell who is logged in").text.strip() == "0"


def on_each(
    fleet: Fleet, hosts: list[Host], work: Callable[[Host], T]
) -> list[tuple[Host, T | Obstacle | HostError]]:
    """In parallel, but in the order of `hosts`, and one's failure hides no other's result."""

    def attempt(host: Host) -> T | Obstacle:
        try:
            return work(host)
        except Obstacle as obstacle:
            return obstacle

    outcomes = {host.name: outcome for host, outcome in fleet.each(hosts, attempt)}
    return [(host, outcomes[host.name]) for host in hosts]


def records(ending: bytes, on_record: Callable[[bytes], None]) -> Callable[[bytes], None]:
    """A receiver for `on_stdout` that passes on whole records."""
    rest = b""

    def receive(chunk: bytes) -> None:
        nonlocal rest
        *whole, rest = (rest + chunk).split(ending)
        for record in whole:
            on_record(record)

    return receive


def arguments(paths: Iterable[bytes]) -> bytes:
    """Input for `xargs -0`. Names from a host travel only this way, never inside a script."""
    return b"".join(path + b"\0" for path in paths)


def shown(name: bytes) -> str:
    """On one line, with whatever cannot be printed escaped."""
    text = name.decode(errors="backslashreplace")
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def lies_in(path: bytes, folder: bytes) -> bool:
    return path == folder or path.startswith(folder.rstrip(b"/") + b"/")
