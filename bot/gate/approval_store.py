"""Stored plans. Each moves through its states by conditional updates, so it runs at most once."""

import json
import zlib
from typing import Any, Literal

from bot.request import Request
from bot.store import Store
from tools.card import Card, Data
from tools.errors import ToolError
from tools.plan import Plan

ApprovalState = Literal[
    "pending", "running", "done", "denied", "expired", "stopped", "forbidden", "unknown"
]

KEEP_SECONDS = 90 * 86400  # the audit log keeps the record for good


class Approval(Data):
    """The part of an approval that may be shown. It holds no secret."""

    id: str
    request: Request
    action: str
    hosts: list[str]
    card: Card
    key: str
    expires_at: float


class StoredPlan(Data):
    """The part that is stored exactly, and erased once spent."""

    kind: str
    fields: dict[str, Any]
    turn: str = ""
    """The model's unfinished turn, as JSON. Empty when no model asked."""

    @classmethod
    def of(cls, plan: Plan, turn: str) -> "StoredPlan":
        return cls(kind=plan.kind, fields=plan.model_dump(mode="json"), turn=turn)

    def plan(self) -> Plan:
        if self.kind not in Plan.kinds:
            raise ToolError("The tool that made this plan is no longer configured.")
        return Plan.kinds[self.kind].model_validate(self.fields)


class ApprovalStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, approval: Approval, stored: StoredPlan, machines: dict[str, str]) -> None:
        """Stores it as pending. `machines` says which machine each host's name stands for."""
        packed = zlib.compress(stored.model_dump_json().encode(), 1)
        row = (approval.id, approval.expires_at, approval.model_dump_json(), packed)
        insert = "INSERT INTO approvals VALUES (?, 'pending', ?, ?, ?, ?)"
        self._store.write(insert, (*row, json.dumps(machines)))

    def machines(self, approval_id: str) -> dict[str, str]:
        rows = self._store.read("SELECT machines FROM approvals WHERE id = ?", (approval_id,))
        return dict(json.loads(rows[0][0] or "{}")) if rows else {}

    def find(self, approval_id: str) -> tuple[Approval, ApprovalState] | None:
        rows = self._store.read(
            "SELECT approval, state FROM approvals WHERE id = ?", (approval_id,)
        )
        return (Approval.model_validate_json(rows[0][0]), rows[0][1]) if rows else None

    def plan_of(self, approval_id: str) -> StoredPlan | None:
        rows = self._store.read(
            "SELECT held FROM approvals WHERE id = ? AND held IS NOT NULL", (approval_id,)
        )
        return StoredPlan.model_validate_json(zlib.decompress(rows[0]["held"])) if rows else None

    def in_state(self, state: ApprovalState, expiring_by: float = float("inf")) -> list[Approval]:
        query = "SELECT approval FROM approvals WHERE state = ? AND expires_at <= ? ORDER BY rowid"
        return self._store.load(Approval.model_validate_json, query, state, expiring_by)

    def move(self, approval: Approval, old: ApprovalState, new: ApprovalState) -> bool:
        """Changes its state. False if someone else did so first."""
        return bool(
            self._store.write(
                "UPDATE approvals SET state = ?1, approval = ?2,"
                " held = CASE ?1 WHEN 'running' THEN held END WHERE id = ?3 AND state = ?4",
                (new, approval.model_dump_json(), approval.id, old),
            )
        )

    def prune(self, now: float) -> None:
        self._store.write(
            "DELETE FROM approvals WHERE held IS NULL AND expires_at < ?",
            (now - KEEP_SECONDS,),
        )
