"""The evidence that several checks give with an alert."""

from tools.card import Code, Evidence, Row
from tools.facts.folders import Folders
from tools.facts.logs import log_tail
from tools.facts.processes import busiest, largest, top_processes
from tools.facts.read import read_one
from tools.facts.readings import Process
from tools.hosts.host import Host
from tools.subject import Subject
from tools.words import file_name, size

_MAX_LOG_CHARACTERS = 1200


def last_log_lines(host: Host, subject: Subject) -> Evidence:
    text = read_one(host, log_tail(subject))[-_MAX_LOG_CHARACTERS:]
    return Evidence(code=[Code(caption="Last log lines", text=text)] if text else [])


def busiest_processes(host: Host, _: Subject) -> Evidence:
    return _row("Busiest processes", by_cpu(read_one(host, top_processes())))


def largest_processes(host: Host, _: Subject) -> Evidence:
    return _row("Largest processes", by_memory(read_one(host, top_processes())))


def by_cpu(found: list[Process]) -> str:
    return ", ".join(f"{each.name} {each.cpu_percent:.0f}%" for each in busiest(found)[:3])


def by_memory(found: list[Process]) -> str:
    return ", ".join(f"{each.name} {size(each.memory_bytes)}" for each in largest(found)[:3])


def folder_rows(folders: Folders) -> list[Row]:
    rows = [Row(label=size(weight), text=file_name(path)) for path, weight in folders.largest()]
    return rows + ([Row(state="unknown", text=folders.caveat)] if folders.caveat else [])


def _row(label: str, text: str) -> Evidence:
    return Evidence(rows=[Row(label=label, text=text)] if text else [])
