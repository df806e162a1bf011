"""The Socket Mode connection: opened when Slack answers, and opened again when it drops."""

import logging
import os
import select
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from pydantic import SecretStr
from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_bolt.error import BoltError
from slack_sdk import WebClient
from slack_sdk.socket_mode.builtin.connection import Connection as Session
from slack_sdk.web import SlackResponse

from bot.config import SlackSettings
from bot.delivery.sender import Refused, TryLater
from bot.slack.client import BadToken, identify, slack_errors
from bot.slack.directory import Directory
from policies.yamlfile import SettingsError

log = logging.getLogger(__name__)

PING_SECONDS = 5
CHECK_SECONDS = 0.5
MAX_BACKOFF = 15

_TOKEN_HELP = {
    "SLACK_BOT_TOKEN": "the Bot User OAuth Token (xoxb-…) under OAuth & Permissions",
    "SLACK_APP_TOKEN": "an app-level token (xapp-…) with connections:write under Basic Information",
}


Listen = Callable[[App, SlackResponse], None]
"""Registers the listeners, given who Slack says that the bot is."""


@dataclass
class Connection:
    client: WebClient
    directory: Directory
    settings: SlackSettings
    app_token: SecretStr

    def __post_init__(self) -> None:
        self._handler: SocketModeHandler | None = None
        self._session_id = ""
        self._seen_at = 0.0
        self._trouble = ""

    def keep_open(self, stop: threading.Event, listen: Listen) -> None:
        """Stays connected until `stop`. Raises SettingsError if a token is refused at the start.

        slack_sdk's own reconnection takes a socket that ended with no close frame for an idle one,
        and spins on it for half a minute.
        """
        backoff = 0.0
        while not stop.is_set():
            session = self._session()  # slack_sdk may replace it when Slack asks for that
            if self._is_alive(session):
                if backoff and time.time() - self._seen_at > PING_SECONDS:
                    backoff = 0
                stop.wait(CHECK_SECONDS)
                continue
            _hang_up(session)
            if stop.wait(backoff):
                return
            try:
                self._connect(listen)
                self._trouble = ""
            except (TryLater, Refused, BoltError) as error:
                if str(error) != self._trouble:
                    log.warning("Slack is not answering, so labhand keeps trying: %s", error)
                self._trouble = str(error)
                stop.wait(getattr(error, "seconds", None) or 0)
            backoff = min(MAX_BACKOFF, 1.5 * backoff + 0.1)

    def is_up(self) -> bool:
        return self._is_alive(self._session())

    def _is_alive(self, session: Session | None) -> bool:
        if not session or _has_ended(session.sock):
            return False
        if session.session_id != self._session_id:
            self._session_id, self._seen_at = session.session_id, time.time()
        return time.time() - (session.last_ping_pong_time or self._seen_at) < 3 * PING_SECONDS

    def stop_listening(self) -> None:
        if self._handler:
            self._handler.client.socket_mode_request_listeners.clear()  # Slack will send it again

    def _session(self) -> Session | None:
        return self._handler.client.current_session if self._handler else None

    def _connect(self, listen: Listen) -> None:
        token = "SLACK_BOT_TOKEN"
        try:
            with slack_errors():
                self._handler = self._handler or self._make_handler(listen)
                token = "SLACK_APP_TOKEN"
                self._handler.client.connect_to_new_endpoint()
        except (BadToken, Refused) as error:
            if self._session():
                raise  # sweeps and other notifiers go on without Slack
            raise SettingsError(
                f"Slack does not accept {token} ({error}). Copy {_TOKEN_HELP[token]} "
                "in your app's settings at api.slack.com/apps."
            ) from None
        except ValueError:  # its text would quote the header that holds the token
            raise SettingsError(f"{token} or SLACK_API_URL is malformed. Copy it again.") from None
        if not self._handler.client.is_connected():
            raise TryLater("its WebSocket did not open")
        log.info("Connected to Slack")

    def _make_handler(self, listen: Listen) -> SocketModeHandler:
        identity = identify(self.client)
        self._check_channels()
        os.environ.pop("SLACK_CLIENT_ID", None)  # with it, Bolt ignores the token and wants OAuth
        app = App(client=self.client, process_before_response=True)
        listen(app, identity)
        quiet = logging.getLogger("slack socket")
        quiet.setLevel(logging.CRITICAL)  # it would repeat each failure that is logged here once
        token = self.app_token.get_secret_value()
        return SocketModeHandler(
            app, token, quiet, auto_reconnect_enabled=False, ping_interval=PING_SECONDS
        )

    def _check_channels(self) -> None:
        settings = self.settings
        if not settings.channels:
            log.warning("`slack.channels` is empty, so only listed people are served, by mention")
        for channel in dict.fromkeys(filter(None, [*settings.channels, settings.alerts])):
            try:
                self.directory.channel_id(channel)
            except Refused as error:
                log.error("Cannot find the channel %s: %s", channel, error)
            except TryLater as error:
                log.warning("The channels cannot be looked up yet: %s", error)
                return


def _hang_up(session: Session | None) -> None:
    if session and (connection := session.sock):
        log.warning("The connection to Slack was lost")
        with suppress(OSError):  # frees the reader, which holds the lock that closing needs
            socket.socket.shutdown(connection, socket.SHUT_RDWR)
        session.disconnect()


def _has_ended(connection: socket.socket | None) -> bool:
    """Whether the other side has hung up. It peeks beneath TLS, and takes nothing."""
    if connection is None:
        return True
    try:
        waiting = select.poll()
        waiting.register(connection, select.POLLIN)
        return bool(waiting.poll(0)) and not socket.socket.recv(connection, 1, socket.MSG_PEEK)
    except (OSError, ValueError):  # the reader took the data first, or is closing the socket
        return False
