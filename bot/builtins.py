"""The tools and shortcuts that every labhand has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.gate.audit import audit_card
from bot.request import Reply
from bot.shortcuts import Shortcut, Values, calling, help_card
from tools.card import Call, Card
from tools.cleanup.tool import clean_cache, clean_logs, disk_usage
from tools.command.services import logs, restart
from tools.command.tool import run_command
from tools.health.tool import check_health
from tools.notify import notify
from tools.words import plural

if TYPE_CHECKING:
    from bot.app import Bot

TOOLS = (check_health, run_command, clean_logs, notify, disk_usage, clean_cache, restart, logs)

AUDIT_ROWS = 20
DECISIONS = (
    *("verdict", "approved", "denied", "expired", "stopped", "forbidden", "refused"),
    *("result", "unknown", "muted", "unmuted", "acknowledged"),
)


def builtin_shortcuts(bot: Bot) -> list[Shortcut]:
    def status(_: Reply, values: Values) -> Call:
        return Call(name="check_health", arguments={"host": values.get("target", "all")})

    def clean(_: Reply, values: Values) -> Call:
        if values["choice"] == "logs":
            return Call(name="clean_logs", arguments={"host": values["host"]})
        return Call(
            name="clean_cache", arguments={"host": values["host"], "what": values["choice"]}
        )

    def audit(_: Reply, values: Values) -> Card:
        host = bot.fleet.get(values["host"]).name if "host" in values else None
        entries = bot.audit.entries(
            limit=AUDIT_ROWS, host=host, events=DECISIONS, permitting_verdicts=False
        )
        return audit_card(entries)

    def stop(reply: Reply, _: Values) -> Card | None:
        place = reply.request.place
        head = bot.outbox.key_at(place.channel, place.thread)
        in_progress = bot.switches.stop(place.conversation)
        if head:  # a schedule knows its thread by the message that heads it
            in_progress += bot.switches.stop(bot.notices.place(head).conversation)
        withdrawn = bot.desk.stop(reply.request, head)
        if in_progress:  # it tells the thread itself how it ended
            reply.whisper("Stopping. A command that has already started runs to its end.")
            return None
        if withdrawn:
            return Card(text=f"Stopped, and withdrew {plural(withdrawn, 'card')}.")
        return Card(text="There is nothing to stop in this thread.")

    service = {"NAME": "nginx"}
    return [
        Shortcut("status [TARGET]", "health now; leave the host out to see all", status),
        Shortcut("space HOST [PATH]", "what is eating the disk", calling("disk_usage")),
        Shortcut("clean HOST", "delete old rotated logs", calling("clean_logs")),
        Shortcut("clean logs|journal|packages|images on HOST", "free space there", clean),
        Shortcut("restart NAME on HOST", "a unit or container", calling("restart"), service),
        Shortcut("logs NAME on HOST", "its last log lines", calling("logs"), service),
        Shortcut(
            "ssh HOST COMMAND...",
            "run a command, within the policy",
            calling("run_command"),
            {"COMMAND": "df -h"},
        ),
        Shortcut("audit [HOST]", "who did what", audit),
        Shortcut("stop", "cancel this thread's request", stop),
        Shortcut("help", "this list", lambda _reply, _values: help_card(bot.shortcuts, bot.fleet)),
    ]
