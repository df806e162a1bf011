"""Who may ask, and where."""

from dataclasses import dataclass

from bot.config import SlackSettings
from bot.delivery.sender import Refused, TryLater
from bot.slack.directory import Directory
from policies.live import LivePolicy


@dataclass
class Access:
    settings: SlackSettings
    policy: LivePolicy
    directory: Directory
    team: str

    def is_home_channel(self, channel_id: str) -> bool:
        """Whether this is one of `slack.channels`. Raises TryLater if Slack will not say."""
        if not channel_id.startswith(("C", "G")):
            return False
        self.directory.note_message_in(channel_id)
        trouble = None
        for channel in self.settings.channels:
            try:
                if self.directory.channel_id(channel) == channel_id:
                    return True
            except Refused:
                continue
            except TryLater as error:
                trouble = error
        if trouble:
            raise trouble
        return False

    def is_listed(self, user_id: str) -> bool:
        listed = (*self.settings.users, *self.policy.current().approvers)
        return user_id in map(str.upper, listed)

    def refusal(self, user_id: str, channel_id: str) -> str:
        """Why this person is not served here, or empty if they are. May raise TryLater."""
        if self.is_listed(user_id):
            return ""
        remedy = f"To be served, have the owner add {user_id} to `slack.users` in labhand.yaml."
        try:
            if not self.is_home_channel(channel_id):
                return (
                    f"Sorry, outside its own channels labhand serves only listed people. {remedy}"
                )
            member = self.directory.member(user_id)
        except Refused as error:
            return f"Sorry, Slack would not say who you are ({error}), so nothing ran. Ask again."
        if member.is_guest or self.team not in member.teams:
            return f"Sorry, labhand serves only full members of this workspace. {remedy}"
        return ""
