"""The built-in shortcuts: exact short commands, which run with no model."""

from dataclasses import dataclass

from bot.agent.queue import StopSwitches
from bot.delivery.notices import Notices
from bot.dispatch.mute import MuteCommands
from bot.dispatch.shortcut_syntax import Shortcut, Values, calling
from bot.gate.approvals import Approvals
from bot.gate.audit import Audit, audit_card
from bot.reports.graphs import Graphs
from bot.reports.overview import Overview
from bot.reports.samples import TIERS
from bot.request import Reply
from policies.settings import parse_duration
from tools.card import Call, Card
from tools.errors import ToolError
from tools.hosts.fleet import Fleet
from tools.words import duration, listing, plural, shorten

AUDIT_ROWS = 20
DECISIONS = (
    *("verdict", "approved", "denied", "expired", "stopped", "forbidden", "refused"),
    *("result", "unknown", "muted", "unmuted", "acknowledged"),
)


@dataclass
class BuiltinShortcuts:
    fleet: Fleet
    audit: Audit
    approvals: Approvals
    switches: StopSwitches
    notices: Notices
    overview: Overview
    graphs: Graphs
    mute: MuteCommands

    def all(self) -> list[Shortcut]:
        service, command = {"NAME": "nginx"}, {"COMMAND": "df -h"}
        run_command = calling("run_command")
        mute = "no alerts for a while; add a disk or a name for that alone"
        unmute = "end a mute; leave the host out for all"
        return [
            Shortcut("status [TARGET]", "health now; leave the host out to see all", _status),
            Shortcut("space HOST [PATH]", "what is eating the disk", calling("disk_usage")),
            Shortcut("clean HOST", "delete old rotated logs", calling("clean_logs")),
            Shortcut("clean logs|journal|packages|images on HOST", "free space there", _clean),
            Shortcut("restart NAME on HOST", "a unit or container", calling("restart"), service),
            Shortcut("logs NAME on HOST", "its last log lines", calling("logs"), service),
            Shortcut(
                "ssh HOST COMMAND...", "run a command, within the policy", run_command, command
            ),
            Shortcut("audit [HOST]", "who did what", self._audit),
            Shortcut("stop", "cancel this thread's request", self._stop),
            Shortcut("alerts", "what is open or muted", lambda *_: self.overview.open_alerts()),
            Shortcut(
                "graph [HOST] [TIME...]", "CPU, memory and disks", self._graph, {"TIME": "7d"}
            ),
            Shortcut(
                "digest", "what changed, is open and is coming", lambda *_: self.overview.digest()
            ),
            Shortcut("mute [TARGET] [TIME...]", mute, self.mute.mute, {"TIME": "2h"}),
            Shortcut("unmute [TARGET] [TIME...]", unmute, self.mute.unmute, {"TIME": ""}),
        ]

    def _audit(self, _: Reply, values: Values) -> Card:
        host = self.fleet.get(values["host"]).name if "host" in values else None
        entries = self.audit.entries(
            limit=AUDIT_ROWS, host=host, events=DECISIONS, permitting_verdicts=False
        )
        return audit_card(entries)

    def _stop(self, reply: Reply, _: Values) -> Card | None:
        place = reply.request.place
        head = self.notices.outbox.key_at(place.channel, place.thread)
        in_progress = self.switches.stop(place.conversation)
        if head:  # a schedule knows its thread by the message that heads it
            in_progress += self.switches.stop(self.notices.place(head).conversation)
        withdrawn = self.approvals.stop(reply.request, head)
        if in_progress:  # it tells the thread itself how it ended
            reply.whisper("Stopping. A command that has already started runs to its end.")
            return None
        if withdrawn:
            return Card(text=f"Stopped, and withdrew {plural(withdrawn, 'card')}.")
        return Card(text="There is nothing to stop in this thread.")

    def _graph(self, _: Reply, values: Values) -> Card:
        names = [host.name for host in self.fleet.select(values.get("host", "all"))]
        if len(names) != 1:
            raise ToolError(f"A graph shows one host. Name one of {listing(names)}.")
        text = values.get("time", "1d")
        try:
            seconds = parse_duration(text.lower().removeprefix("for ").rstrip(".!? "))
        except ValueError as error:
            raise ToolError(f"'{shorten(text, 40)}' is not a time: {error}.") from None
        if seconds > TIERS[0].kept:
            raise ToolError(f"That is over the limit of {duration(TIERS[0].kept)}.")
        return self.graphs.card(names[0], seconds)


def _status(_: Reply, values: Values) -> Call:
    return Call(name="check_health", arguments={"host": values.get("target", "all")})


def _clean(_: Reply, values: Values) -> Call:
    if values["choice"] == "logs":
        return Call(name="clean_logs", arguments={"host": values["host"]})
    return Call(name="clean_cache", arguments={"host": values["host"], "what": values["choice"]})
