"""The stand-in must be as strict as Slack, or the tests that use it prove nothing."""

import math
import queue
import socket
from urllib.error import URLError

import pytest
from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

from tests.support.slack import APP_TOKEN, BOT, BOT_TOKEN, MEMBER, OWNER
from tests.support.waiting import wait_until


def section(text):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text}}


def buttons(*labels, value="1"):
    elements = [
        {
            "type": "button",
            "text": {"type": "plain_text", "text": label},
            "action_id": label,
            "value": value,
        }
        for label in labels
    ]
    return {"type": "actions", "elements": elements}


def error_of(method, **arguments):
    with pytest.raises(SlackApiError) as raised:
        method(**arguments)
    return raised.value.response["error"]


@pytest.fixture
def client(slack):
    return WebClient(BOT_TOKEN, base_url=slack.url, retry_handlers=[])


@pytest.fixture
def app(slack, client):
    """Real Bolt. `app.heard` gets each event, click and command."""
    app = App(client=client)
    app.heard = queue.Queue()

    @app.event("message")
    @app.event("app_mention")
    @app.action("Approve")
    def hear(ack, payload):
        ack()
        app.heard.put(payload)

    @app.command("/labhand")
    def answer(ack, respond, command):
        ack("On it")
        respond(f"You said {command['text']}", response_type="in_channel")

    handler = SocketModeHandler(app, APP_TOKEN, ping_interval=0.25)
    handler.connect()
    slack.wait_for_app()
    yield app
    slack.go_down()  # Closing would otherwise wait out a read.
    handler.close()


@pytest.mark.parametrize(
    "blocks",
    [
        [section("x")] * 51,
        [section("x" * 3001)],
        [section("")],
        [{"type": "section"}],
        [{"type": "banner"}],
        [{"type": "header", "text": {"type": "mrkdwn", "text": "x"}}],
        [{"type": "section", "text": {"type": "plain_text", "text": "x", "verbatim": True}}],
        [{"type": "context", "elements": []}],
        [{"type": "image", "alt_text": "no source"}],
        [{"type": "markdown", "text": "x" * 7000}] * 2,
        [section("x") | {"block_id": "same"}] * 2,
        [buttons("x" * 76)],
        [buttons("Same", "Same")],
        [buttons("Go", value="x" * 2001)],
    ],
)
def test_bad_blocks_are_refused(slack, client, blocks):
    assert (
        error_of(client.chat_postMessage, channel="ops", text="x", blocks=blocks)
        == "invalid_blocks"
    )
    assert slack.mistakes
    assert not slack.posts()


def test_blocks_at_their_limits_are_taken(slack, client):
    blocks = [section("x" * 3000), *[section("x")] * 48, buttons("y" * 75, value="z" * 2000)]
    client.chat_postMessage(channel="ops", text="x", blocks=blocks)
    assert slack.posts(button="y" * 75)


def test_blocks_that_are_too_long_together_are_refused(client):
    blocks = [section("x" * 3000)] * 5
    error = error_of(client.chat_postMessage, channel="ops", text="x", blocks=blocks)
    assert error == "msg_blocks_too_long"


def test_wrong_channels_tokens_and_scopes_are_refused(slack, client):
    assert error_of(client.chat_postMessage, channel="nowhere", text="x") == "channel_not_found"
    assert error_of(client.chat_postMessage, channel="general", text="x") == "not_in_channel"
    assert error_of(client.auth_test, token="xoxb-wrong") == "invalid_auth"
    assert error_of(client.apps_connections_open, app_token=BOT_TOKEN) == "not_allowed_token_type"
    assert not slack.mistakes
    assert error_of(client.conversations_open, users=OWNER) == "missing_scope"
    assert error_of(client.conversations_list, types="im") == "missing_scope"
    assert len(slack.mistakes) == 2
    assert "chat:write" in client.auth_test().headers["x-oauth-scopes"]


def test_an_update_needs_the_channel_id_and_replaces_the_blocks(slack, client):
    posted = client.chat_postMessage(channel=OWNER, text="x", blocks=[buttons("Approve")])
    where = {"channel": posted["channel"], "ts": posted["ts"]}
    assert (
        error_of(client.chat_update, channel=OWNER, ts=posted["ts"], text="y")
        == "channel_not_found"
    )
    assert error_of(client.chat_update, **where, text="y" * 4001) == "msg_too_long"
    client.chat_update(**where, text="a &lt; b")
    message = slack.wait_for("a < b", channel=OWNER)
    assert [list(version.buttons) for version in message.history] == [["Approve"], []]


def test_lists_come_in_pages(client):
    pages = [page["channels"] for page in client.conversations_list(limit=1000)]
    assert len(pages) == 2
    assert [channel["name"] for channel in pages[1]] == ["alerts", "ops"]


def test_a_file_arrives_in_its_thread(slack, client):
    question = slack.say("logs")
    where = {"channel": question.channel.id, "thread_ts": question.ts}
    client.files_upload_v2(**where, filename="out.txt", content="all of it")
    assert slack.wait_for(thread=question).files[0].data == b"all of it"


def test_only_live_markup_pings(slack, client):
    client.chat_postMessage(
        channel="ops", text="&lt;!here&gt;", blocks=[section(f"<@{OWNER}> @channel")]
    )
    assert slack.wait_for().pings == {OWNER, "channel"}


def test_failures_come_on_demand(slack, client):
    slack.fail("chat.postMessage", 429, retry_after=7)
    slack.fail("chat.postMessage", "no reply")
    slack.fail("*", 500, times=math.inf)
    with pytest.raises(SlackApiError) as raised:
        client.chat_postMessage(channel="ops", text="limited")
    assert raised.value.response.headers["retry-after"] == "7"
    with pytest.raises(ConnectionError):
        client.chat_postMessage(channel="ops", text="taken")
    assert error_of(client.auth_test) == "fatal_error"
    slack.go_down()
    with pytest.raises(URLError):
        client.auth_test()
    slack.recover()
    assert client.auth_test()["user_id"] == BOT
    assert slack.text() == "taken"


def test_a_mention_is_escaped_linked_and_sent_as_both_events(slack, app):
    slack.say("@labhand ping nas.example && tell #ops")
    events = [app.heard.get(timeout=30) for _ in range(2)]
    assert {event["type"] for event in events} == {"message", "app_mention"}
    assert events[0]["text"] == (
        f"<@{BOT}> ping <http://nas.example|nas.example> &amp;&amp; tell <#C000000OPS|ops>"
    )


def test_clicks_and_commands_reach_bolt(slack, client, app):
    client.chat_postMessage(channel="ops", text="x", blocks=[buttons("Approve", value="42")])
    slack.wait_for_ack(slack.click("Approve", slack.wait_for(button="Approve")))
    assert app.heard.get(timeout=30)["value"] == "42"
    slack.command("status", user=MEMBER, channel="general")
    assert slack.wait_for("On it").only_for == MEMBER
    assert slack.wait_for("You said status").only_for is None


def test_an_event_without_a_listener_is_retried_three_times(slack, app):
    slack.sockets.retry_after = 0.02
    [envelope] = slack.send_event({"type": "app_home_opened", "user": OWNER}, "app_home_opened")
    wait_until(lambda: envelope.attempts == 4)
    assert not envelope.acked_at


@pytest.mark.parametrize("failure", ["drop", "go_silent", "ask_to_reconnect"])
def test_a_message_survives_a_lost_socket(slack, app, failure):
    slack.sockets.retry_after = 0.75
    getattr(slack.sockets, failure)()
    slack.say("still there?")
    assert app.heard.get(timeout=30)["text"] == "still there?"
    wait_until(lambda: slack.sockets.opened > 1)


def test_a_call_whose_sender_dies_before_its_body_never_happened(slack):
    head = f"POST /api/chat.postMessage HTTP/1.1\r\nAuthorization: Bearer {BOT_TOKEN}\r\n"
    with socket.create_connection(("127.0.0.1", slack.web.port)) as sender:
        sender.sendall(f"{head}Content-Length: 90\r\n\r\n".encode())
        sender.shutdown(socket.SHUT_WR)
        sender.recv(1)
    assert not slack.calls
