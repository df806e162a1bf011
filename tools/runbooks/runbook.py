"""A runbook as a tool: its commands are planned together, and run until one fails."""

import shlex
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, TypeAdapter, ValidationError

from policies.policy import Policy
from policies.shell import Unsupported, parse
from policies.verdict import Verdict
from policies.yamlfile import SettingsError
from tools.card import Row
from tools.command.execute import changes
from tools.command.heartbeat import heartbeat
from tools.command.outcome import Outcome
from tools.command.plan import CommandPlan, run_step
from tools.command.tool import Target
from tools.context import Context
from tools.errors import ToolError
from tools.extension import CallPlan, Provider, digest
from tools.fold import fold
from tools.gate import Judged
from tools.hosts.fleet import Fleet
from tools.plan import Result
from tools.runbooks.settings import ParameterSettings, RunbookSettings
from tools.runbooks.template import fill, placeholders
from tools.tool import Tool, model_of, validate
from tools.words import listing, plural, shorten

MAX_STEPS = 2000
MAX_SHOWN = 20
_STAND_IN = "labhandvalue"


class Runbook(Provider):
    def __init__(self, name: str, settings: RunbookSettings) -> None:
        """Raises SettingsError for a mistake that shows without running anything."""
        self.name = name
        self.settings = settings
        self.label = f"runbook {name}"
        try:
            _check_commands(settings)
            self._model = _arguments_model(name, settings)
        except ToolError as error:
            raise SettingsError(f"The {self.label} has a mistake. {error}") from None
        self.tools = [Tool(name, settings.description, self._model.model_json_schema(), self._plan)]

    def version(self, function: str) -> str:
        return digest(self.settings.model_dump_json())

    def trouble(self, fleet: Fleet, policy: Policy) -> str:
        """Why it could never run. A command is judged only where its values are known."""
        try:
            hosts = fleet.select(self.settings.host or "all")
        except ToolError as error:
            return str(error)
        choices = {name: each.choices for name, each in self.settings.parameters.items()}
        values = {name: listed[0] for name, listed in choices.items() if listed}
        for command in self.settings.commands:
            if placeholders(command) & (choices.keys() - values.keys()):
                continue
            lines = {host: fill(command, {**values, "host": host.name}) for host in hosts}
            verdicts = (policy.judge(line, host.labels) for host, line in lines.items())
            if all(verdict.decision == "deny" for verdict in verdicts):
                check = shlex.join(["labhand", "policy", "check", lines[hosts[0]]])
                return f"The policy denies one of its commands. See why with: {check}"
        return ""

    def perform(self, context: Context, plan: CallPlan, verdict: Verdict) -> Result:
        done: list[tuple[CommandPlan, Outcome]] = []
        changed = False

        def doing() -> str:
            return f"Still running {self.name}: {len(done)} of {len(plan.steps)} commands done"

        with heartbeat(context.progress, doing):
            for step, part in zip(plan.steps, verdict.parts, strict=True):
                outcome = run_step(Judged(step, part), context)
                done.append((step.for_approval(context, part), outcome))
                changed |= outcome.ran and changes(part)
                if _failed(outcome):
                    break
        return _report(plan, done, changed)

    def _plan(self, context: Context, given: Mapping[str, Any]) -> CallPlan:
        values = validate(self._model, given).model_dump(by_alias=True)
        target = self.settings.host or values.pop("host")
        hosts = sorted(context.fleet.select(target), key=lambda host: host.is_this_machine)
        if (count := len(hosts) * len(self.settings.commands)) > MAX_STEPS:
            raise ToolError(f"That is over {MAX_STEPS:,} commands in all. Name fewer hosts.")
        texts = {name: _as_text(value) for name, value in values.items()}
        return CallPlan(
            provider=self.label,
            name=self.name,
            function=self.name,
            version=self.version(self.name),
            arguments=values,
            hosts=[host.name for host in hosts],
            steps=[
                CommandPlan(
                    hosts=[host.name],
                    command=fill(command, {**texts, "host": host.name}).strip(),
                    step_count=count,
                )
                for host in hosts
                for command in self.settings.commands
            ],
        )


def _check_commands(settings: RunbookSettings) -> None:
    stand_ins = dict.fromkeys([*settings.parameters, "host"], _STAND_IN)
    used = {name for command in settings.commands for name in placeholders(command)}
    if unused := [name for name in settings.parameters if name not in used]:
        raise ToolError(f"No command uses {{{unused[0]}}}.")
    for number, command in enumerate(settings.commands, 1):
        try:
            programs = parse(fill(command.strip(), stand_ins))
        except Unsupported as error:
            unknown = sorted(placeholders(command) - set(stand_ins))
            hint = f" {{{unknown[0]}}} is not one of its parameters." if unknown else ""
            raise ToolError(f"Command {number}: {error}{hint}") from None
        if any(_STAND_IN in program.path for program in programs):
            raise ToolError(f"Command {number}: a parameter cannot choose the program.")


def _arguments_model(name: str, settings: RunbookSettings) -> type[BaseModel]:
    fields: dict[str, Any] = {} if settings.host else {"host": (Target, ...)}
    for key, parameter in settings.parameters.items():
        kind, default = _type_of(parameter), ...
        if parameter.default is not None:
            try:
                default = TypeAdapter(kind).validate_python(parameter.default)
            except ValidationError as error:
                raise ToolError(f"The default of {key}: {error.errors()[0]['msg']}") from None
        # Under an alias, since pydantic keeps names such as `copy` and `json` for itself.
        field = Field(default, alias=key, description=parameter.description or None)
        fields[f"{key}_"] = (kind, field)
    return model_of(name, fields)


def _type_of(parameter: ParameterSettings) -> Any:
    if parameter.choices:
        spellings = {choice.lower(): choice for choice in parameter.choices}

        def as_listed(value: object) -> str:
            text = str(value)
            return text if text in parameter.choices else spellings.get(text.lower(), text)

        return Annotated[Literal[tuple(parameter.choices)], BeforeValidator(as_listed)]
    kind = {"string": str, "integer": int, "number": float}[parameter.type]
    return Annotated[kind, AfterValidator(_not_an_option)]


def _not_an_option(value: object) -> object:
    if str(value).startswith("-"):
        raise ValueError("it cannot start with '-', which a program would read as an option")
    return value


def _as_text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _failed(outcome: Outcome) -> bool:
    """A check that answers no, such as `systemctl is-active`, stops a runbook too."""
    return outcome.state != "ok" or outcome.answered_no


def _report(plan: CallPlan, done: list[tuple[CommandPlan, Outcome]], changed: bool) -> Result:
    last_step, last = done[-1]
    ok = not _failed(last)
    headline = f"Ran {plural(len(done), 'command')}{plan.where}."
    if not ok:
        left = [step.describe() for step in plan.steps[len(done) :]]
        headline = f"Stopped at {last_step.describe()}: {last.headline}."
        headline += f" Not run: {listing(left, 4)}." if left else ""
    rows = [
        Row(
            label=step.hosts[0],
            text=f"{shorten(step.scripts[step.hosts[0]], 200)}: {outcome.headline}",
            state="critical" if outcome.answered_no else outcome.state,
        )
        for step, outcome in done[-MAX_SHOWN:]
    ]
    output = "\n".join(
        f"{step.hosts[0]}$ {step.scripts[step.hosts[0]]}\n{outcome.output}"
        for step, outcome in done
        if outcome.output
    )
    card = plan.card(output, ok, rows, headline)
    return Result(
        summary="\n".join(filter(None, [headline, fold(output if ok else last.output)])),
        card=card,
        ran=card.title if any(outcome.ran for _, outcome in done) else "",
        ok=ok,
        changed=changed,
    )
