"""The same bot in a terminal, where the person at the keyboard approves."""

import socket
import subprocess
import time

import pytest

from tests.support.model import call, hang

NO_SLACK = {"SLACK_BOT_TOKEN": None, "SLACK_APP_TOKEN": None}
PROMPT = "you>"


@pytest.fixture
def chat(own_bot):
    with own_bot.terminal("chat", env=NO_SLACK) as screen:
        screen.expect(PROMPT)
        yield screen


def test_with_no_tokens_and_no_configuration_it_chats_about_this_machine(lab):
    lab.model.script(call("run_command", host="all", command="uname"), "It runs Linux.")
    with lab.terminal(env=NO_SLACK | {"LABHAND_CONFIG": None}) as screen:
        assert socket.gethostname().partition(".")[0] in screen.expect(PROMPT)
        screen.type("what does it run?")
        screen.expect("Ran:")
        assert "It runs Linux." in screen.text
        screen.expect(PROMPT)
        screen.press("\x04")
        assert screen.wait() == 0
    assert "Linux" in lab.model.heard("tool")
    assert not lab.slack.calls


def test_only_a_clear_yes_approves(own_bot, chat, job):
    for answer in ("", "n", "maybe"):
        own_bot.model.script(own_bot.rotation(job))
        chat.type("rotate the backups")
        assert f"rotate {job}" in chat.expect("Approve?")
        chat.type(answer)
        assert "Denied" in chat.expect(PROMPT)
    assert own_bot.runs(job) == 0

    own_bot.model.script(own_bot.rotation(job), "All finished.")
    chat.type("rotate the backups")
    chat.expect("Approve?")
    chat.type("Y")
    chat.expect(f"rotated {job}")
    chat.expect("All finished.")
    assert own_bot.runs(job) == 1


def test_ctrl_c_ends_the_request_and_not_the_chat(own_bot, chat, job):
    own_bot.model.script(hang(), own_bot.rotation(job), "Still here.")
    chat.type("think hard")
    own_bot.model.wait_for_requests(1)
    chat.press("\x03")
    chat.expect(PROMPT)
    chat.type("rotate the backups")
    chat.expect("Approve?")
    chat.press("\x03")
    chat.expect(PROMPT)
    chat.type("hello?")
    chat.expect("Still here.")
    assert own_bot.runs(job) == 0


def test_text_from_a_host_or_the_model_cannot_steer_the_terminal(own_bot, chat):
    steering = "\x1b[9;9H\x1b]0;title\x07\x9b7A [blink]brackets[/nothing] TOKEN=persimmon64 "
    own_bot.model.script(own_bot.showing(f"{steering}\nshown"), f"{steering}\n\nsaid")
    chat.type("read it")
    chat.expect("Ran:")
    assert "shown" in chat.text
    assert "[blink]brackets[/nothing]" in chat.text
    for forbidden in ("\x1b[9;9H", "\x1b]0;", "\x07", "\x9b", "persimmon64"):
        assert forbidden not in chat.raw


def test_with_no_terminal_the_answer_is_no_whatever_is_piped_in(own_bot, job):
    own_bot.model.script(own_bot.rotation(job))
    done = own_bot.run("ask", "rotate the backups", input="y\n", env=NO_SLACK)
    assert done.returncode != 0
    assert "No terminal" in done.output
    assert own_bot.runs(job) == 0


def test_a_missing_model_is_offered_with_its_size_then_pulled_with_progress(lab):
    lab.model.installed.clear()
    lab.model.script("Hello there.")
    with lab.terminal("chat", env=NO_SLACK) as screen:
        offer = screen.expect("Pull it now?")
        assert all(fact in offer for fact in ("qwen2.5:7b", "GB", "memory free"))
        assert not lab.model.installed
        screen.type("y")
        assert "━" in screen.expect("is ready")
        screen.type("hi")
        screen.expect("Hello there.")


def test_with_no_ollama_status_works_and_a_question_says_how_to_start_it(lab):
    lab.model.stop()
    with lab.terminal("chat", env=NO_SLACK) as screen:
        screen.expect(PROMPT)
        screen.type("status")
        assert "%" in screen.expect(PROMPT)
        screen.type("why is it slow?")
        screen.expect(PROMPT)
        assert screen.text.count("ollama serve") == 1


def test_ctrl_c_during_an_approved_run_is_recorded_as_outcome_unknown(own_bot, job):
    own_bot.hold(job)
    with own_bot.terminal("ask", f"ssh nas {own_bot.rotate} {job}", env=NO_SLACK) as screen:
        screen.expect("Approve?")
        screen.type("y")
        own_bot.wait_for_run(job)
        screen.press("\x03")
        screen.expect("Outcome unknown")
        screen.expect("may still be running")
        assert screen.wait() == 1
    assert own_bot.audit()[-1]["event"] == "unknown"


def test_a_yes_that_comes_after_the_card_expired_is_a_failure(own_bot, job):
    own_bot.configure(own_bot.config | {"approval_lasts": "1s"})
    with own_bot.terminal("ask", f"ssh nas {own_bot.rotate} {job}", env=NO_SLACK) as screen:
        screen.expect("Approve?")
        time.sleep(1.1)
        screen.type("y")
        screen.expect("expired")
        assert screen.wait() == 1
    assert own_bot.runs(job) == 0


def test_piped_lines_are_answered_whatever_editor_wrote_them(lab):
    lab.model.script("Hello there.")
    lines = b"\xef\xbb\xbfhelp\r\n\r\ncaf\xe9?\r\nstop"
    done = subprocess.run(
        [lab.program, "chat"], input=lines, env=lab.environment(NO_SLACK), capture_output=True
    )
    assert done.returncode == 0
    for answer in (b"These need no model", b"Hello there.", b"nothing to stop"):
        assert answer in done.stdout


def test_a_misspelt_host_is_asked_about_and_the_choice_leads_to_approval(own_bot, chat, job):
    chat.type(f"ssh naz {own_bot.rotate} {job}")
    chat.expect("Which? [nas]")
    chat.type("nas")
    chat.expect("Approve?")
    chat.type("y")
    chat.expect(f"rotated {job}")
    assert own_bot.runs(job) == 1


def test_a_host_that_is_not_chosen_leaves_no_secret_in_the_store(own_bot):
    done = own_bot.run("ask", f"ssh naz {own_bot.rotate} TOKEN=persimmon64", env=NO_SLACK)
    assert "Which host" in done.output
    assert b"persimmon64" not in own_bot.stored() + done.output.encode()
