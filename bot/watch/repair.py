"""Self-repair: a fix that the policy grants for a problem runs with no approval, up to a cap."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from bot.app import Bot
from bot.gate.gate import Denied, NeedsApproval, result_card
from bot.request import Reply, Request
from bot.watch import grants
from bot.watch.alerts import Alerts
from bot.watch.clock import DAY, Clock
from bot.watch.incident import Incident
from bot.watch.jobs import Jobs
from bot.watch.ledger import Ledger
from bot.watch.messages import first_rows, title_of
from bot.watch.mutes import Mutes
from policies.file import Repair
from tools.card import Call, Card, Person, Row
from tools.errors import ToolError
from tools.gate import judge
from tools.hosts.host import HostError
from tools.plan import Result
from tools.words import plural

SELF_REPAIR = Person(id="", name="self-repair")
SWEEPS_BEFORE_RETRY = 5


@dataclass
class Repairs:
    bot: Bot
    clock: Clock
    ledger: Ledger
    mutes: Mutes
    alerts: Alerts
    jobs: Jobs
    _checked: list[Repair] = field(default_factory=list)

    def start_due(self) -> None:
        granted, fleet = self.bot.policy.current().repairs, self.bot.fleet
        if granted != self._checked:
            self._checked = granted
            self._report_mistakes(granted)
        may_run = granted and not self.bot.policy.current().refusal
        for incident in self.ledger.open() if may_run else ():
            grant = next((each for each in granted if grants.covers(each, incident, fleet)), None)
            if grant and self._is_due(incident):
                self.jobs.start(f"repair {incident.host}", partial(self._repair, incident, grant))

    def report_interrupted(self) -> None:
        text = "labhand stopped while this was running. It counts as a try."
        query = "SELECT rowid, host, fix, incident FROM repairs WHERE outcome = 'running'"
        for row, host, fix, incident_id in self.bot.store.read(query):
            card = Card(title=f"Self-repair on {host}: outcome unknown", state="unknown")
            card.text = f"'{fix}': {text}"
            with self.bot.store.transaction(urgent=True):
                if incident := self.ledger.find(incident_id):
                    request = self._reply(incident, fix).request
                    self.bot.audit.record(request, "unknown", f"{fix} on {host}", [host])
                    self.alerts.say(card, request.id, [incident], incident.alert)
                self._finish(row, "tried")

    def prune(self, now: float) -> None:
        self.bot.store.write(
            "DELETE FROM repairs WHERE at < ? AND incident NOT IN (SELECT id FROM incidents)",
            (now - DAY,),
        )

    def _report_mistakes(self, granted: Sequence[Repair]) -> None:
        rows = [
            Row(label=f"Grant {number}", text=mistake)
            for number, grant in enumerate(granted, 1)
            for mistake in grants.mistakes(grant, self.bot)
        ]
        if rows:
            title = "The policy's `repairs` have a mistake, so a fix will not run"
            card = Card(title=title, state="warning", rows=first_rows(rows))
            # The same mistakes have the same key, so a restart does not repeat them.
            self.bot.notices.announce(card, f"grants:{zlib.crc32(repr(rows).encode())}")

    def _is_due(self, incident: Incident) -> bool:
        if not incident.alert or incident.sight != "bad" or self.mutes.holds(incident):
            return False
        rested = incident.seen_at - SWEEPS_BEFORE_RETRY * self.bot.config.sweep.every
        return not self.bot.store.read(
            "SELECT 1 FROM repairs WHERE incident = ? AND (outcome = 'stopped' OR at > ?)",
            (incident.id, rested),
        )

    def _reply(self, incident: Incident, fix: str) -> Reply:
        place = self.bot.notices.place(incident.alert)
        return Reply(self.bot.front, Request(person=SELF_REPAIR, place=place, text=fix))

    def _repair(self, incident: Incident, grant: Repair) -> None:
        reply = self._reply(incident, grant.fix)
        try:
            text, call = self._call_for(grant, incident.host, reply)
        except ToolError as error:
            self._stop(incident, grant, str(error))
            return
        # The try is counted before it runs, so that a crash cannot lead to one too many.
        with self.bot.store.transaction(urgent=True, durable=True):
            if not self._is_due(incident):
                return
            tries = self._tries(incident, grant)
            if tries < grant.per_day:
                row = self._note(incident, grant, "running")
                count = f"Try {tries + 1} of the {grant.per_day} a day that the policy grants."
                card = Card(title=f"Self-repair: {text}", text=count)
                self.alerts.say(card, f"{reply.request.id}/start", [incident], incident.alert)
        if tries >= grant.per_day:
            self._ask(incident, grant, call, reply)
            return
        result = self._run(call, grant, incident, reply)
        with self.bot.store.transaction(urgent=True):
            self.alerts.say(result_card(result), reply.next_key, [incident], incident.alert)
            self._finish(row, "stopped" if isinstance(result, Denied) else "tried")

    def _call_for(self, grant: Repair, host: str, reply: Reply) -> tuple[str, Call]:
        if found := grants.shortcut_for(grant, host, self.bot):
            text, shortcut, values = found
            if isinstance(call := shortcut.run(reply, values), Call):
                return text, call
        raise ToolError(grants.no_shortcut(grant, host))

    def _run(self, call: Call, grant: Repair, incident: Incident, reply: Reply) -> Result:
        outcome = self.bot.gate.submit(call, reply)
        if not isinstance(outcome, NeedsApproval):
            return outcome
        plan = outcome.judged.plan
        if plan.hosts != [incident.host]:
            return Denied(
                summary=f"Not run: {plan.describe()} is not confined to {incident.host}.",
                action=plan.describe(),
            )
        detail = f"{plan.describe()}, by the policy's grant of '{grant.fix}' for {grant.problem}"
        self.bot.audit.record(reply.request, "approved", detail, plan.hosts)
        return self.bot.gate.run(outcome.judged, reply)

    def _ask(self, incident: Incident, grant: Repair, call: Call, reply: Reply) -> None:
        why = f"'{grant.fix}' has had its {plural(grant.per_day, 'run')} in 24 hours on this host."
        if not self._stop(incident, grant, why) or not self.bot.notices.in_slack:
            return
        # Not through `submit`: a fix that the policy allows would run there, past its cap.
        gate = self.bot.gate
        context = gate.context_for(reply)
        with suppress(ToolError, HostError):  # the alert's own buttons are still there
            plan = self.bot.tools[call.name].call(context, call.arguments)
            if isinstance(plan, Result):
                return
            judged = judge(plan, context, always_ask=True)
            if judged.verdict.decision != "deny":
                self.bot.desk.ask(
                    NeedsApproval(judged, judged.plan.preview(context, judged.verdict)), reply
                )

    def _stop(self, incident: Incident, grant: Repair, why: str) -> bool:
        """False if another process was first."""
        card = Card(title=f"Self-repair has stopped: {title_of([incident])}", text=why)
        card.state, card.mentions = "warning", self.bot.policy.current().approvers
        with self.bot.store.transaction(urgent=True):
            if not self._is_due(incident):
                return False
            self._note(incident, grant, "stopped")
            self.alerts.say(card, f"{incident.id}/stopped", [incident], incident.alert)
        return True

    def _tries(self, incident: Incident, grant: Repair) -> int:
        rows = self.bot.store.read(
            "SELECT 1 FROM repairs WHERE host = ? AND fix = ? AND outcome != 'stopped' AND at > ?",
            (incident.host, grant.fix, self.clock.now() - DAY),
        )
        return len(rows)

    def _note(self, incident: Incident, grant: Repair, outcome: str) -> int | None:
        with self.bot.store.transaction(urgent=True) as db:
            row = (incident.host, grant.fix, incident.id, self.clock.now(), outcome)
            return db.execute("INSERT INTO repairs VALUES (?,?,?,?,?)", row).lastrowid

    def _finish(self, row: int | None, outcome: str) -> None:
        query = "UPDATE repairs SET at = ?, outcome = ? WHERE rowid = ?"
        self.bot.store.write(query, (self.clock.now(), outcome, row))
