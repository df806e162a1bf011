"""Self-repair: a fix that the policy grants for a problem runs with no approval, up to a cap."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from bot.alerts.cards import first_rows, title_of
from bot.alerts.incident import Incident
from bot.alerts.incident_store import IncidentStore
from bot.alerts.threads import AlertThreads
from bot.automation.repair_grants import RepairGrants, no_shortcut
from bot.delivery.notices import Notices
from bot.gate.approvals import Approvals
from bot.gate.gate import Denied, Gate, Grant, NeedsApproval, result_card
from bot.request import Reply, Request
from bot.store import Store
from bot.timing.clock import DAY, Clock
from bot.timing.jobs import Jobs
from policies.file import Repair
from policies.live import LivePolicy
from tools.card import Call, Card, Person, Row
from tools.errors import ToolError
from tools.plan import Result
from tools.words import plural

SELF_REPAIR = Person(id="", name="self-repair")
SWEEPS_BEFORE_RETRY = 5


@dataclass
class Repairs:
    store: Store
    clock: Clock
    policy: LivePolicy
    jobs: Jobs
    notices: Notices
    gate: Gate
    approvals: Approvals
    grants: RepairGrants
    incidents: IncidentStore
    threads: AlertThreads
    _checked: list[Repair] = field(default_factory=list)

    def start_due(self) -> None:
        policy = self.policy.current()
        if policy.repairs != self._checked:
            self._checked = policy.repairs
            self._report_mistakes(policy.repairs)
        for incident in self.incidents.open() if policy.repairs and not policy.refusal else ():
            covering = (each for each in policy.repairs if self.grants.covers(each, incident))
            if (grant := next(covering, None)) and self._is_due(incident):
                self.jobs.start(f"repair {incident.host}", partial(self._repair, incident, grant))

    def report_interrupted(self) -> None:
        text = "labhand stopped while this was running. It counts as a try."
        query = "SELECT rowid, host, fix, incident FROM repairs WHERE outcome = 'running'"
        for row, host, fix, incident_id in self.store.read(query):
            card = Card(title=f"Self-repair on {host}: outcome unknown", state="unknown")
            card.text = f"'{fix}': {text}"
            with self.store.transaction(urgent=True):
                if incident := self.incidents.find(incident_id):
                    request = self._reply(incident, fix).request
                    self.gate.audit.record(request, "unknown", f"{fix} on {host}", [host])
                    self.threads.say(card, request.id, [incident], incident.alert)
                self._finish(row, "tried")

    def prune(self, now: float) -> None:
        self.store.write(
            "DELETE FROM repairs WHERE at < ? AND incident NOT IN (SELECT id FROM incidents)",
            (now - DAY,),
        )

    def _report_mistakes(self, granted: Sequence[Repair]) -> None:
        rows = [
            Row(label=f"Grant {number}", text=mistake)
            for number, grant in enumerate(granted, 1)
            for mistake in self.grants.mistakes(grant)
        ]
        if rows:
            title = "The policy's `repairs` have a mistake, so a fix will not run"
            card = Card(title=title, state="warning", rows=first_rows(rows))
            # The same mistakes have the same key, so a restart does not repeat them.
            self.notices.announce(card, f"grants:{zlib.crc32(repr(rows).encode())}")

    def _is_due(self, incident: Incident) -> bool:
        if not incident.alert or incident.observed != "bad" or self.threads.is_muted(incident):
            return False
        recently = incident.seen_at - SWEEPS_BEFORE_RETRY * self.clock.sweep_seconds
        return not self.store.read(
            "SELECT 1 FROM repairs WHERE incident = ? AND (outcome = 'stopped' OR at > ?)",
            (incident.id, recently),
        )

    def _reply(self, incident: Incident, fix: str) -> Reply:
        place = self.notices.place(incident.alert)
        return Reply(self.notices.front, Request(person=SELF_REPAIR, place=place, text=fix))

    def _repair(self, incident: Incident, grant: Repair) -> None:
        reply = self._reply(incident, grant.fix)
        try:
            text, call = self._call_for(grant, incident.host, reply)
        except ToolError as error:
            self._stop(incident, grant, str(error))
            return
        # The try is counted before it runs, so that a crash cannot lead to one too many.
        with self.store.transaction(urgent=True, durable=True):
            if not self._is_due(incident):
                return
            tries = self._tries(incident, grant)
            if tries < grant.per_day:
                row = self._record_try(incident, grant, "running")
                count = f"Try {tries + 1} of the {grant.per_day} a day that the policy grants."
                card = Card(title=f"Self-repair: {text}", text=count)
                self.threads.say(card, f"{reply.request.id}/start", [incident], incident.alert)
        if tries >= grant.per_day:
            self._ask(incident, grant, call, reply)
            return
        reason = f"the policy's grant of '{grant.fix}' for {grant.problem}"
        result = self.gate.submit(call, reply, grant=Grant(incident.host, reason))
        assert isinstance(result, Result)
        with self.store.transaction(urgent=True):
            self.threads.say(result_card(result), reply.next_key, [incident], incident.alert)
            self._finish(row, "stopped" if isinstance(result, Denied) else "tried")

    def _call_for(self, grant: Repair, host: str, reply: Reply) -> tuple[str, Call]:
        if found := self.grants.shortcut_for(grant, host):
            text, shortcut, values = found
            if isinstance(call := shortcut.run(reply, values), Call):
                return text, call
        raise ToolError(no_shortcut(grant, host))

    def _ask(self, incident: Incident, grant: Repair, call: Call, reply: Reply) -> None:
        why = f"'{grant.fix}' has had its {plural(grant.per_day, 'run')} in 24 hours on this host."
        if not self._stop(incident, grant, why) or not self.notices.in_slack:
            return
        outcome = self.gate.submit(call, reply, always_ask=True)
        if isinstance(outcome, NeedsApproval):  # otherwise the alert's own buttons are still there
            self.approvals.ask(outcome, reply)

    def _stop(self, incident: Incident, grant: Repair, why: str) -> bool:
        """Gives up on the incident, and says why. False if another process was first."""
        card = Card(title=f"Self-repair has stopped: {title_of([incident])}", text=why)
        card.state, card.mentions = "warning", self.policy.current().approvers
        with self.store.transaction(urgent=True):
            if not self._is_due(incident):
                return False
            self._record_try(incident, grant, "stopped")
            self.threads.say(card, f"{incident.id}/stopped", [incident], incident.alert)
        return True

    def _tries(self, incident: Incident, grant: Repair) -> int:
        rows = self.store.read(
            "SELECT 1 FROM repairs WHERE host = ? AND fix = ? AND outcome != 'stopped' AND at > ?",
            (incident.host, grant.fix, self.clock.now() - DAY),
        )
        return len(rows)

    def _record_try(self, incident: Incident, grant: Repair, outcome: str) -> int | None:
        with self.store.transaction(urgent=True) as db:
            row = (incident.host, grant.fix, incident.id, self.clock.now(), outcome)
            return db.execute("INSERT INTO repairs VALUES (?,?,?,?,?)", row).lastrowid

    def _finish(self, row: int | None, outcome: str) -> None:
        query = "UPDATE repairs SET at = ?, outcome = ? WHERE rowid = ?"
        self.store.write(query, (self.clock.now(), outcome, row))
