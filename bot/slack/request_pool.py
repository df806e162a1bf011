"""The threads that serve Slack's events, and how many of them one person may have."""

from collections.abc import Callable

from bot.request import new_id
from bot.timing.jobs import Jobs, wait_for

MAX_AT_ONCE = 100
MAX_FOR_ONE_PERSON = 50


class RequestPool:
    def __init__(self) -> None:
        self._jobs = Jobs()

    def refusal(self, user: str) -> str:
        """Why this person's next request cannot be taken now, or empty."""
        users = [thread.name.split()[0] for thread in self._jobs.running()]
        if users.count(user) >= MAX_FOR_ONE_PERSON:
            return f"Sorry, {MAX_FOR_ONE_PERSON} of your requests are in progress. Ask again later."
        if len(users) >= MAX_AT_ONCE:
            return f"Sorry, labhand is already working on {MAX_AT_ONCE} requests. Ask again later."
        return ""

    def start(self, user: str, work: Callable[[], None]) -> None:
        self._jobs.start(f"{user} {new_id()}", work)

    def wait(self, seconds: float) -> None:
        wait_for(self._jobs.running(), seconds)
