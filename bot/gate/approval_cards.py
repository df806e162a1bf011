"""What an approval's card shows, and what a click that decides nothing is told."""

from bot.cards import redacted
from bot.gate.approval_store import Approval, ApprovalState
from bot.gate.gate import NeedsApproval
from tools.card import Button, Card, Person

NO_APPROVERS = (
    "Nobody can approve this yet. Add a Slack member ID to policy.yaml, "
    "as `approvers: [{id}]`, then click again."
)
SPENT: dict[ApprovalState, str] = {
    "running": "That is already approved, and running.",
    "done": "That was already approved, and has run.",
    "denied": "That was already denied.",
    "expired": "That has expired. Ask again for a new card.",
    "stopped": "That request was stopped.",
    "forbidden": "The policy no longer permits that.",
    "unknown": "That was already started, and its outcome is unknown.",
}


def preview_card(needed: NeedsApproval, asker: Person) -> Card:
    people = {**needed.preview.people, "Asked by": asker}
    footer = "\n".join(filter(None, [needed.preview.footer, f"Rule: {needed.judged.verdict.rule}"]))
    return redacted(needed.preview.model_copy(update={"people": people, "footer": footer}))


def open_card(approval: Approval, details_label: str, approvers: list[str]) -> Card:
    buttons = [
        Button(label="Approve", action="approve", value=approval.id, style="primary"),
        Button(label="Deny", action="deny", value=approval.id, style="danger"),
    ]
    if details_label:
        buttons.append(Button(label=details_label, action="details", value=approval.id))
    footer = approval.card.footer
    if not approvers and not approval.request.place.is_terminal:
        footer += "\n" + NO_APPROVERS.format(id=approval.request.person.id or "U012ABCDEF")
    return approval.card.model_copy(update={"buttons": buttons, "footer": footer})


def signed(approval: Approval, role: str, person: Person) -> Approval:
    card = approval.card.model_copy(update={"people": {**approval.card.people, role: person}})
    return approval.model_copy(update={"card": card})
