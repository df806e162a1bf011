"""What each thread remembers."""

import json
import time
from collections.abc import Sequence

from bot.agent.messages import Message, as_data, size_in_tokens
from bot.agent.turn import Turn, for_model
from bot.cards import scrubbed
from bot.gate.approvals import Ended
from bot.request import Request
from bot.store import Store, logging_store_errors
from tools.plan import Result

MAX_TURNS = 10
KEEP_SECONDS = 90 * 86400


class Memory:
    def __init__(self, store: Store) -> None:
        self._store = store

    def save(self, conversation: str, turn_id: str, messages: Sequence[Message]) -> None:
        """Stores a turn as the last of its conversation, also if it was stored before."""
        data = scrubbed([message.model_dump(exclude_defaults=True) for message in messages])
        with logging_store_errors(), self._store.transaction() as db:
            row = (turn_id, conversation, time.time(), json.dumps(data))
            db.execute("INSERT OR REPLACE INTO turns VALUES (NULL,?,?,?,?)", row)
            self._keep_last(conversation, MAX_TURNS)

    def turns(self, conversation: str, without: str = "") -> list[list[Message]]:
        rows = self._store.read(
            "SELECT messages FROM turns WHERE conversation = ? AND id != ? ORDER BY position",
            (conversation, without),
        )
        return [[Message.model_validate(item) for item in json.loads(row[0])] for row in rows]

    def save_result(self, conversation: str, turn_id: str, text: str, result: Result) -> None:
        """Keeps what a shortcut or a button found, for a question that follows it."""
        content = f"{as_data(text)}\n\nResult:\n{for_model(result.summary)}"
        self.save(conversation, turn_id, [Message(role="user", content=content)])

    def save_ending(self, ended: Ended) -> None:
        """Keeps how an approval ended, in case no model call follows."""
        conversation = ended.approval.request.place.conversation
        if not ended.turn:
            self.save_result(conversation, ended.approval.id, ended.approval.action, ended.result)
            return
        turn = self.reopen(ended)
        turn.answer_call(ended.result.summary)
        turn.drop_calls("Not run.")
        self.save(conversation, turn.id, turn.messages)

    def reopen(self, ended: Ended) -> Turn:
        """The turn that was waiting for an approval."""
        turn = Turn.model_validate_json(ended.turn)
        rows = self._store.read(
            "SELECT id FROM turns WHERE conversation = ? ORDER BY position DESC LIMIT 1",
            (ended.approval.request.place.conversation,),
        )
        if [row[0] for row in rows] != [turn.id]:
            turn.start_again_at_the_end()
        return turn

    def transcript(self, request: Request) -> list[tuple[str, str]]:
        """What was said in the thread, up to and with this request, as (role, text)."""
        turns = self.turns(request.place.conversation)
        said = [(message.role, message.content) for turn in turns for message in turn]
        said.append(("user", request.text))
        return [(role, text) for role, text in said if role != "tool" and text]

    def recall(self, conversation: str, turn_id: str, room: int) -> list[Message]:
        """The earlier turns that fit in `room` tokens.

        A cut costs the prefix cache, so it goes down to half the room, and lasts.
        """
        turns = self.turns(conversation, without=turn_id)
        sizes = [size_in_tokens(turn) for turn in turns]
        if sum(sizes) > room:
            while sizes and sum(sizes) > (room if len(sizes) == 1 else room // 2):
                del turns[0], sizes[0]
            with logging_store_errors():
                self._keep_last(conversation, len(turns), besides=turn_id)
        return [message for turn in turns for message in turn]

    def first_showing(self, conversation: str, hosts: Sequence[str]) -> bool:
        """Notes that these hosts' cards are in the thread. False if all of them already were."""
        with logging_store_errors(), self._store.transaction() as db:
            rows = [(conversation, host) for host in hosts]
            return (
                db.executemany("INSERT OR IGNORE INTO shown_hosts VALUES (?,?)", rows).rowcount > 0
            )
        return True

    def prune(self, now: float) -> None:
        with self._store.transaction() as db:
            db.execute("DELETE FROM turns WHERE at < ?", (now - KEEP_SECONDS,))
            db.execute(
                "DELETE FROM shown_hosts WHERE conversation NOT IN (SELECT conversation FROM turns)"
            )

    def _keep_last(self, conversation: str, count: int, besides: str = "") -> None:
        self._store.write(
            "DELETE FROM turns WHERE position IN (SELECT position FROM turns"
            " WHERE conversation = ? AND id != ? ORDER BY position DESC LIMIT -1 OFFSET ?)",
            (conversation, besides, count),
        )
