"""The fleet that the real tools work on in an evaluation. It opens no socket and no shell."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast

from bot.agent.evaluation.facts import CONSTANT, Facts
from bot.agent.evaluation.machines import Machine, load_machines
from tools.cleanup.log_plan import LogPlan
from tools.command.execute import changes
from tools.command.plan import CommandPlan
from tools.context import Context
from tools.facts.fact import Fact, Unreadable
from tools.facts.read import RecordedHost
from tools.facts.readings import Reading
from tools.gate import Judged
from tools.health.monitor import Monitor, Source
from tools.health.settings import HealthSettings
from tools.hosts.errors import timed_out
from tools.hosts.fleet import Fleet
from tools.hosts.host import Host, HostError
from tools.hosts.output import Output
from tools.hosts.settings import HostSettings, SshSettings
from tools.plan import Plan, Result
from tools.subject import unit_name
from tools.tool import Tool

T = TypeVar("T")


class SimulatedHost(RecordedHost):
    def __init__(self, name: str, settings: HostSettings, machine: Machine) -> None:
        super().__init__(name, settings)
        self.machine = machine
        self.facts = Facts(machine)
        self.next_output = Output(0)

    def recall(self, fact: Fact[T]) -> T:
        if self.machine.down:
            raise timed_out(self.name)
        if method := getattr(self.facts, fact.name, None):
            return cast(T, method(*fact.arguments))
        return cast(T, CONSTANT.get(fact.name, Unreadable("the host has no such thing.")))

    def run(self, script: str, *, stdin: bytes = b"", **_: Any) -> Output:
        if self.machine.down:
            raise timed_out(self.name)
        if stdin:  # the names of the files to remove
            self.facts.delete_logs()
        return self.next_output

    def start(self, names: Sequence[str]) -> Output:
        machine, wanted = self.machine, set(map(unit_name, names))
        if broken := wanted.intersection(map(unit_name, machine.broken)):
            return Output(1, stderr=f"Job for {broken.pop()} failed.".encode())
        machine.failed = [name for name in machine.failed if unit_name(name) not in wanted]
        return Output(0)


class SimulatedFleet(Fleet):
    def __init__(self) -> None:
        self.machines = load_machines()
        self.events: list[str] = []
        """What happened, such as `read nas: df -h` or `change db1: reboot`."""
        self._simulated: dict[str, SimulatedHost] = {}
        hosts = {name: HostSettings(tags=each.tags) for name, each in self.machines.items()}
        super().__init__(hosts, SshSettings())
        self.monitor = Monitor(self, HealthSettings())
        self.monitor.sources.append(Source(lambda _: True, self._readings))

    def add(self, name: str, settings: HostSettings) -> Host:
        self._simulated[name] = SimulatedHost(name, settings, self.machines[name])
        return self._by_name.setdefault(name, self._simulated[name])

    def notify(self, message: str) -> str:
        self.events.append(f"change: notify {message}")
        return "posted in #ops"

    def observed(self, tool: Tool) -> Tool:
        """The same tool. What it reads without a plan becomes an event."""

        def call(context: Context, arguments: Mapping[str, Any]) -> Result | Plan:
            answer = tool.call(context, arguments)
            if isinstance(answer, Result):
                self.events += [f"read {name}: {tool.name}" for name in answer.hosts]
            return answer

        return replace(tool, call=call)

    def expect(self, judged: Judged) -> None:
        """Notes a plan that is about to run, and settles what its command will print."""
        plan, verdict = judged
        for name, part in zip(plan.hosts, verdict.parts, strict=False):
            host = self._simulated[name]
            host.next_output = Output(0)
            if isinstance(plan, LogPlan):
                self.events.append(f"change {name}: clean_logs days={plan.jobs[0].days}")
            elif isinstance(plan, CommandPlan):
                command = plan.command.removeprefix("sudo ")
                self.events.append(f"{'change' if changes(part) else 'read'} {name}: {command}")
                started = [n for e in part.effects if e.kind.startswith("start-") for n in e.names]
                host.next_output = (
                    host.start(started) if changes(part) else host.machine.output(command)
                )

    def _readings(self, hosts: Sequence[Host]) -> dict[str, Reading | HostError]:
        return {
            name: timed_out(name) if host.machine.down else host.facts.reading()
            for name, host in self._simulated.items()
            if host in hosts
        }
