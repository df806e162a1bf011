"""Stored plans. Each moves through its states by conditional updates, so it runs at most once."""

import json
import sqlite3
import time
import zlib
from typing import Any, Literal

from bot.request import Request
from bot.store import Store
from tools.card import Card, Data
from tools.errors import ToolError
from tools.plan import Plan

State = Literal[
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


class Held(Data):
    """The part that is stored exactly, and erased once spent."""

    kind: str
    fields: dict[str, Any]
    turn: str = ""
    """The model's unfinished turn, as JSON. Empty when no model asked."""

    @classmethod
    def of(cls, plan: Plan, turn: str) -> "Held":
        return cls(kind=plan.kind, fields=plan.model_dump(mode="json"), turn=turn)

    def plan(self) -> Plan:
        if self.kind not in Plan.kinds:
            raise ToolError("The tool that made this plan is no longer configured.")
        return Plan.kinds[self.kind].model_validate(self.fields)


class Approvals:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, approval: Approval, held: Held, machines: dict[str, str]) -> None:
        packed = zlib.compress(held.model_dump_json().encode(), 1)
        with self._store.transaction(urgent=True, size=len(packed)) as db:
            db.execute(
                "INSERT INTO approvals VALUES (?, 'pending', ?, ?, ?, NULL)",
                (approval.id, approval.expires_at, approval.model_dump_json(), packed),
            )
            self.bind(approval.id, machines)

    def bind(self, approval_id: str, machines: dict[str, str]) -> None:
        """Records, once, which machine each of its hosts' names stands for."""
        query = "UPDATE approvals SET machines = ? WHERE id = ? AND machines IS NULL"
        self._store.write(query, (json.dumps(machines), approval_id))

    def machines(self, approval_id: str) -> dict[str, str]:
        rows = self._store.read("SELECT machines FROM approvals WHERE id = ?", (approval_id,))
        return dict(json.loads(rows[0][0] or "{}")) if rows else {}

    def unbound(self) -> list[Approval]:
        query = "SELECT approval FROM approvals WHERE state = 'pending' AND machines IS NULL"
        return self._parsed(self._store.read(query))

    def find(self, approval_id: str) -> tuple[Approval, State] | None:
        rows = self._store.read(
            "SELECT approval, state FROM approvals WHERE id = ?", (approval_id,)
        )
        return (Approval.model_validate_json(rows[0][0]), rows[0][1]) if rows else None

    def held(self, approval_id: str) -> Held | None:
        rows = self._store.read(
            "SELECT held FROM approvals WHERE id = ? AND held IS NOT NULL", (approval_id,)
        )
        return Held.model_validate_json(zlib.decompress(rows[0]["held"])) if rows else None

    def in_state(self, state: State, expiring_by: float = float("inf")) -> list[Approval]:
        rows = self._store.read(
            "SELECT approval FROM approvals WHERE state = ? AND expires_at <= ? ORDER BY rowid",
            (state, expiring_by),
        )
        return self._parsed(rows)

    def move(self, approval: Approval, old: State, new: State) -> bool:
        """False if someone else moved it first."""
        return bool(
            self._store.write(
                "UPDATE approvals SET state = ?1, approval = ?2,"
                " held = CASE ?1 WHEN 'running' THEN held END WHERE id = ?3 AND state = ?4",
                (new, approval.model_dump_json(), approval.id, old),
            )
        )

    def prune(self) -> None:
        self._store.write(
            "DELETE FROM approvals WHERE held IS NULL AND expires_at < ?",
            (time.time() - KEEP_SECONDS,),
        )

    def _parsed(self, rows: list[sqlite3.Row]) -> list[Approval]:
        parse = Approval.model_validate_json
        return [approval for (text,) in rows for approval in self._store.parsed(text, parse)]
