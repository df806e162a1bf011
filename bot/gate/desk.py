"""The life of an approval card: asked, then approved, denied, expired, stopped or interrupted."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from bot.gate.approval_cards import NO_APPROVERS, SPENT, open_card, preview_card, signed
from bot.gate.approvals import Approval, Approvals, Held, State
from bot.gate.audit import Audit
from bot.gate.gate import Gate, NeedsApproval, denial, result_card, unrecorded
from bot.inbox import Inbox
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


class Desk:
    def __init__(
        self,
        store: Store,
        gate: Gate,
        front: Front,
        policy: LivePolicy,
        lasts: float,
        on_dropped: Callable[[Ended], None],
    ) -> None:
        self.approvals = Approvals(store)
        self._store = store
        self._audit = Audit(store)
        self._gate = gate
        self._front = front
        self._policy = policy
        self._lasts = lasts
        self._on_dropped = on_dropped

    def ask(self, needed: NeedsApproval, reply: Reply, turn: str = "") -> None:
        """Stores the plan and shows its card, both or neither."""
        if len(self.approvals.in_state("pending")) >= MAX_PENDING:
            text = f"{MAX_PENDING} cards are already waiting. Approve or deny some, then ask again."
            reply.failed = True
            reply.show(Card(text=text, state="warning"))
            return
        request, plan = reply.request, needed.judged.plan
        approval = Approval(
            id=new_id(),
            request=Request(id=request.id, person=request.person, place=request.place, text=""),
            action=plan.brief(),
            hosts=plan.hosts,
            card=preview_card(needed, request.person),
            key=reply.next_key,
            expires_at=time.time() + self._lasts,
        )
        held = Held.of(plan, turn)
        machines = self._gate.context_for(reply).fleet.destinations(plan.hosts)
        card = open_card(approval, plan.details_label, self._policy.current().approvers)
        try:
            with self._store.transaction(urgent=True, size=len(str(held.fields)) // 4):
                self.approvals.add(approval, held, machines)
                reply.show(card)
        except StoreError as error:
            reply.failed = True
            reply.show(result_card(unrecorded(error)))

    def approve(self, reply: Reply) -> Ended | None:
        """Runs the stored plan for the one click that wins, and reports the result."""
        click = reply.request
        found = self._decidable(reply)
        if not found:
            return None
        approval, held = found
        if refusal := self._policy.current().refusal:  # the card can wait for that
            reply.show(Card(title="Not run", state="warning", text=refusal.reason))
            return None
        try:
            plan, context = held.plan(), self._gate.context_for(reply)
            self._check_machines(approval, context.fleet)
            judged = judge(plan, context)
        except ToolError as error:
            self._drop(approval, "pending", "forbidden", click, f"Not run. {error}")
            return None
        if judged.verdict.decision == "deny":
            note = "Not run: the policy no longer permits it."
            if self._drop(approval, "pending", "forbidden", click, note):
                reply.show(result_card(denial(judged)))
            return None
        approval = signed(approval, "Approved by", click.person)
        with self._store.transaction(urgent=True, durable=True):
            won = self.approvals.move(approval, "pending", "running")
            if won:
                self._audit.record(click, "approved", approval.action, approval.hosts)
                self._front.show(approval.request.place, approval.card, approval.key)
        if not won:
            reply.whisper("Someone else decided on that first.")
            return None
        report = Reply(self._front, _as_request(approval, click.person))
        try:
            result = self._gate.run(judged, report)
        except KeyboardInterrupt:
            self._drop(approval, "running", "unknown", click, "Outcome unknown: interrupted.")
            raise
        rest = approval.request.model_copy(update={"id": new_id()}) if held.turn else None
        self._finish(approval, report, result, rest)
        return Ended(approval, held.turn, result, rest)

    def deny(self, reply: Reply) -> None:
        if found := self._decidable(reply):
            approval = signed(found[0], "Denied by", reply.request.person)
            self._drop(approval, "pending", "denied", reply.request, "Denied. It did not run.")

    def details(self, reply: Reply) -> None:
        held = self.approvals.held(reply.request.text)
        if held:
            reply.show(Card(attachment=held.plan().details()))
        else:
            reply.whisper("That card is spent, and its list has been erased.")

    def stop(self, request: Request, head: str = "") -> int:
        """Withdraws the cards of the request's thread, and returns how many there were.

        `head` is the key of the thread's first message, where that is labhand's own.
        """
        return sum(
            self._drop(approval, "pending", "stopped", request, "Stopped. It did not run.")
            for approval in self.approvals.in_state("pending")
            if approval.request.place.conversation == request.place.conversation
            or (head and head in (approval.key, approval.request.place.under))
        )

    def expire(self) -> None:
        note = f"Expired after {duration(self._lasts)}. It did not run. Ask again for a new card."
        for approval in self.approvals.in_state("pending", expiring_by=time.time()):
            if approval.request.place.is_terminal or not self._front.is_terminal:
                self._drop(approval, "pending", "expired", approval.request, note)

    def recover(self) -> None:
        """Reports the runs that a crash interrupted. None is ever tried again."""
        for approval in self.approvals.in_state("running"):
            if approval.request.place.is_terminal and approval.expires_at > time.time():
                continue  # a chat beside this process may still be running it
            report = Reply(self._front, _as_request(approval, approval.request.person))
            in_slack = not approval.request.place.is_terminal
            result = self._read_outcome(approval, report) if in_slack else None
            note = "Outcome unknown: labhand stopped while this was running."
            with self._store.transaction(urgent=True):
                if result:
                    self._audit.note(report.request, "result", result.summary, approval.hosts)
                    self._finish(approval, report, result)
                elif (
                    self._drop(approval, "running", "unknown", approval.request, note) and in_slack
                ):
                    text = f"{note} It is not retried. Check the host before you ask again."
                    title = f"{approval.action}: outcome unknown"
                    report.show(Card(title=title, state="unknown", text=text))
        self._store.scrub()

    def _check_machines(self, approval: Approval, fleet: Fleet) -> None:
        proposed = self.approvals.machines(approval.id)
        for name, machine in fleet.destinations(approval.hosts).items():
            if machine != proposed.get(name):
                was = f", not {proposed[name]}" if proposed.get(name) else ""
                raise ToolError(
                    f"The address of {name} has changed since this was proposed: "
                    f"it is now {machine}{was}. Ask again."
                )

    def _read_outcome(self, approval: Approval, report: Reply) -> Result | None:
        held = self.approvals.held(approval.id)
        try:
            return held.plan().after_crash(self._gate.context_for(report)) if held else None
        except Exception:  # the outcome simply stays unknown
            log.exception("Could not read the outcome of %s", approval.action)
            return None

    def _decidable(self, reply: Reply) -> tuple[Approval, Held] | None:
        """The clicked approval, if it is still open and this person may decide on it."""
        click = reply.request
        approvers = self._policy.current().approvers
        self.expire()
        found = self.approvals.find(click.text)
        if not found or found[0].request.place.is_terminal != click.place.is_terminal:
            reply.whisper("labhand does not know that card. Ask again for a new one.")
            return None
        approval, state = found
        if not click.place.is_terminal and click.person.id not in approvers:
            self._audit.note(click, "refused", f"not an approver: {approval.action}")
            only = "Only approvers can decide on this, and you are not one. Nothing has changed."
            reply.whisper(only if approvers else NO_APPROVERS.format(id=click.person.id))
            return None
        held = self.approvals.held(approval.id)
        if state != "pending" or not held:
            reply.whisper(SPENT.get(state, "Someone else decided on that first."))
            return None
        return approval, held

    def _finish(
        self, approval: Approval, report: Reply, result: Result, rest: Request | None = None
    ) -> None:
        card = result_card(result)
        if not card.footer and result.ran:
            card = card.model_copy(update={"footer": f"Ran: {result.ran}"})
        try:
            with self._store.transaction(urgent=True):
                self.approvals.move(approval, "running", "done")
                report.show(card)
                if rest and not rest.place.is_terminal:
                    Inbox(self._store).accept(rest)  # so that a crash now gets an apology
        except StoreError as error:
            log.error("%s", error)
            report.show(card)
        self._store.scrub()

    def _drop(self, approval: Approval, old: State, new: State, by: Request, note: str) -> bool:
        """Ends an approval that gave no result. False if it had already ended."""
        with self._store.transaction(urgent=True):
            held = self.approvals.held(approval.id)
            if not held or not self.approvals.move(approval, old, new):
                return False
            self._audit.record(by, new, approval.action, approval.hosts)
            card = approval.card.model_copy(update={"footer": note, "state": None})
            if approval.request.place.is_terminal == self._front.is_terminal:
                self._front.show(approval.request.place, card, approval.key)
            result = Result(summary=f"{approval.action}: {note}", ok=False)
            self._on_dropped(Ended(approval, held.turn, result))
        self._store.scrub()
        return True


def _as_request(approval: Approval, person: Person) -> Request:
    return Request(id=f"run:{approval.id}", person=person, place=approval.request.place, text="")
