"""The life of an approval card: asked, then approved, denied, expired, stopped or interrupted."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from bot.delivery.inbox import Inbox
from bot.gate.approval_cards import NO_APPROVERS, SPENT, open_card, preview_card, signed
from bot.gate.approval_store import Approval, ApprovalState, ApprovalStore, StoredPlan
from bot.gate.gate import Gate, NeedsApproval, denial, result_card, unrecorded
from bot.request import Front, Reply, Request, new_id
from bot.store import Store, StoreError
from policies.live import LivePolicy
from tools.card import Card, Person
from tools.errors import ToolError
from tools.gate import judge
from tools.hosts.fleet import Fleet
from tools.plan import Result
from tools.words import duration

log = logging.getLogger(__name__)

MAX_PENDING = 200


@dataclass(frozen=True)
class Ended:
    """How an approval ended, for the conversation that was waiting on it."""

    approval: Approval
    turn: str
    result: Result
    rest: Request | None = None
    """The request under which the model goes on, if it does."""


@dataclass
class Approvals:
    store: Store
    gate: Gate
    front: Front
    policy: LivePolicy
    lasts: float
    on_ended: Callable[[Ended], None]

    def __post_init__(self) -> None:
        self.records = ApprovalStore(self.store)

    def ask(self, needed: NeedsApproval, reply: Reply, turn: str = "") -> None:
        """Stores the plan and shows its card, both or neither."""
        if len(self.records.in_state("pending")) >= MAX_PENDING:
            text = f"{MAX_PENDING} cards are already waiting. Approve or deny some, then ask again."
            reply.fail(Card(text=text, state="warning"))
            return
        request, plan = reply.request, needed.judged.plan
        approval = Approval(
            id=new_id(),
            request=Request(id=request.id, person=request.person, place=request.place, text=""),
            action=plan.brief(),
            hosts=plan.hosts,
            card=preview_card(needed, request.person),
            key=reply.next_key,
            expires_at=time.time() + self.lasts,
        )
        stored = StoredPlan.of(plan, turn)
        machines = self.gate.context_for(reply).fleet.destinations(plan.hosts)
        card = open_card(approval, plan.details_label, self.policy.current().approvers)
        try:
            with self.store.transaction(urgent=True, size=len(str(stored.fields)) // 4):
                self.records.add(approval, stored, machines)
                reply.show(card)
        except StoreError as error:
            reply.fail(result_card(unrecorded(error)))

    def approve(self, reply: Reply) -> Ended | None:
        """Runs the stored plan for the one click that wins, and reports the result."""
        click = reply.request
        found = self._decidable(reply)
        if not found:
            return None
        approval, stored = found
        if refusal := self.policy.current().refusal:  # the card can wait for that
            reply.show(Card(title="Not run", state="warning", text=refusal.reason))
            return None
        try:
            plan, context = stored.plan(), self.gate.context_for(reply)
            self._check_machines(approval, context.fleet)
            judged = judge(plan, context)
        except ToolError as error:
            self._drop(approval, "pending", "forbidden", click, f"Not run. {error}")
            return None
        if judged.verdict.decision == "deny":
            note = "Not run: the policy no longer permits it."
            if self._drop(approval, "pending", "forbidden", click, note):
                reply.show(result_card(denial(judged.plan.brief(), judged.verdict)))
            return None
        approval = signed(approval, "Approved by", click.person)
        with self.store.transaction(urgent=True, durable=True):
            won = self.records.move(approval, "pending", "running")
            if won:
                self.gate.audit.record(click, "approved", approval.action, approval.hosts)
                self.front.show(approval.request.place, approval.card, approval.key)
        if not won:
            reply.whisper("Someone else decided on that first.")
            return None
        report = Reply(self.front, _as_request(approval, click.person))
        try:
            result = self.gate.run(judged, report)
        except KeyboardInterrupt:
            self._drop(approval, "running", "unknown", click, "Outcome unknown: interrupted.")
            raise
        rest = approval.request.model_copy(update={"id": new_id()}) if stored.turn else None
        self._finish(approval, report, result, rest)
        self.on_ended(ended := Ended(approval, stored.turn, result, rest))
        return ended

    def deny(self, reply: Reply) -> None:
        if found := self._decidable(reply):
            approval = signed(found[0], "Denied by", reply.request.person)
            self._drop(approval, "pending", "denied", reply.request, "Denied. It did not run.")

    def details(self, reply: Reply) -> None:
        stored = self.records.plan_of(reply.request.text)
        if stored:
            reply.show(Card(attachment=stored.plan().details()))
        else:
            reply.whisper("That card is spent, and its list has been erased.")

    def stop(self, request: Request, head: str = "") -> int:
        """Withdraws the cards of the request's thread, and returns how many there were.

        `head` is the key of the thread's first message, where that is labhand's own.
        """
        return sum(
            self._drop(approval, "pending", "stopped", request, "Stopped. It did not run.")
            for approval in self.records.in_state("pending")
            if approval.request.place.conversation == request.place.conversation
            or (head and head in (approval.key, approval.request.place.under))
        )

    def expire(self) -> None:
        note = f"Expired after {duration(self.lasts)}. It did not run. Ask again for a new card."
        for approval in self.records.in_state("pending", expiring_by=time.time()):
            if approval.request.place.is_terminal or not self.front.is_terminal:
                self._drop(approval, "pending", "expired", approval.request, note)

    def recover(self) -> None:
        """Reports the runs that a crash interrupted. None is ever tried again."""
        for approval in self.records.in_state("running"):
            if approval.request.place.is_terminal and approval.expires_at > time.time():
                continue  # a chat beside this process may still be running it
            report = Reply(self.front, _as_request(approval, approval.request.person))
            in_slack = not approval.request.place.is_terminal
            result = self._read_outcome(approval, report) if in_slack else None
            note = "Outcome unknown: labhand stopped while this was running."
            with self.store.transaction(urgent=True):
                if result:
                    self.gate.audit.note(report.request, "result", result.summary, approval.hosts)
                    self._finish(approval, report, result)
                elif (
                    self._drop(approval, "running", "unknown", approval.request, note) and in_slack
                ):
                    text = f"{note} It is not retried. Check the host before you ask again."
                    title = f"{approval.action}: outcome unknown"
                    report.show(Card(title=title, state="unknown", text=text))
        self.store.scrub()

    def _check_machines(self, approval: Approval, fleet: Fleet) -> None:
        proposed = self.records.machines(approval.id)
        for name, machine in fleet.destinations(approval.hosts).items():
            if machine != proposed.get(name):
                was = f", not {proposed[name]}" if proposed.get(name) else ""
                raise ToolError(
                    f"The address of {name} has changed since this was proposed: "
                    f"it is now {machine}{was}. Ask again."
                )

    def _read_outcome(self, approval: Approval, report: Reply) -> Result | None:
        stored = self.records.plan_of(approval.id)
        try:
            return stored.plan().after_crash(self.gate.context_for(report)) if stored else None
        except Exception:  # the outcome simply stays unknown
            log.exception("Could not read the outcome of %s", approval.action)
            return None

    def _decidable(self, reply: Reply) -> tuple[Approval, StoredPlan] | None:
        """The clicked approval, if it is still open and this person may decide on it."""
        click = reply.request
        approvers = self.policy.current().approvers
        self.expire()
        found = self.records.find(click.text)
        if not found or found[0].request.place.is_terminal != click.place.is_terminal:
            reply.whisper("labhand does not know that card. Ask again for a new one.")
            return None
        approval, state = found
        if not click.place.is_terminal and click.person.id not in approvers:
            self.gate.audit.note(click, "refused", f"not an approver: {approval.action}")
            only = "Only approvers can decide on this, and you are not one. Nothing has changed."
            reply.whisper(only if approvers else NO_APPROVERS.format(id=click.person.id))
            return None
        stored = self.records.plan_of(approval.id)
        if state != "pending" or not stored:
            reply.whisper(SPENT.get(state, "Someone else decided on that first."))
            return None
        return approval, stored

    def _finish(
        self, approval: Approval, report: Reply, result: Result, rest: Request | None = None
    ) -> None:
        card = result_card(result)
        if not card.footer and result.ran:
            card = card.model_copy(update={"footer": f"Ran: {result.ran}"})
        try:
            with self.store.transaction(urgent=True):
                self.records.move(approval, "running", "done")
                report.show(card)
                if rest and not rest.place.is_terminal:
                    Inbox(self.store).accept(rest)  # so that a crash now gets an apology
        except StoreError as error:
            log.error("%s", error)
            report.show(card)
        self.store.scrub()

    def _drop(
        self, approval: Approval, old: ApprovalState, new: ApprovalState, by: Request, note: str
    ) -> bool:
        """Ends an approval that gave no result. False if it had already ended."""
        with self.store.transaction(urgent=True):
            stored = self.records.plan_of(approval.id)
            if not stored or not self.records.move(approval, old, new):
                return False
            self.gate.audit.record(by, new, approval.action, approval.hosts)
            card = approval.card.model_copy(update={"footer": note, "state": None})
            if approval.request.place.is_terminal == self.front.is_terminal:
                self.front.show(approval.request.place, card, approval.key)
            result = Result(summary=f"{approval.action}: {note}", ok=False)
            self.on_ended(Ended(approval, stored.turn, result))
        self.store.scrub()
        return True


def _as_request(approval: Approval, person: Person) -> Request:
    return Request(id=f"run:{approval.id}", person=person, place=approval.request.place, text="")
