"""People who wait for the model: their place in the queue, `stop`, and the pace of updates."""

from itertools import pairwise

from tests.support.model import Turn, call, hang
from tests.support.waiting import wait_until


def test_the_facts_are_shown_while_the_model_is_still_silent(bot):
    bot.model.script(busy := hang())
    question = bot.slack.say("how is nas?")
    try:
        bot.slack.wait_for("%", thread=question)
        bot.model.wait_for_requests(1)
    finally:
        busy.hold.set()
    bot.slack.wait_for(busy.text, thread=question)


def test_people_see_their_place_in_the_queue_and_stop_leaves_it(bot):
    bot.model.script(busy := hang(), "Third answer.")
    first = bot.slack.say("first")
    try:
        bot.model.wait_for_requests(1)
        second = bot.slack.say("second")
        bot.slack.wait_for("1 request ahead", thread=second)
        third = bot.slack.say("third")
        bot.slack.wait_for("2 requests ahead", thread=third)
        bot.slack.say("stop", thread=second)
        bot.slack.wait_for("Stopped.", thread=second)
        bot.slack.wait_for("1 request ahead", thread=third)
    finally:
        busy.hold.set()
    bot.slack.wait_for(busy.text, thread=first)
    bot.slack.wait_for("Third answer.", thread=third)
    assert len(bot.model.requests) == 2


def test_the_model_answers_another_question_while_a_tool_runs(bot, job):
    bot.configure(policy={"allow": [f"{bot.rotate} NAME"]})
    hold = bot.hold(job)
    bot.model.script(bot.rotation(job), "Second answer.", "First answer.")
    first = bot.slack.say("rotate the backups")
    try:
        bot.wait_for_run(job)
        bot.slack.wait_for("Second answer.", thread=bot.slack.say("second"))
    finally:
        hold.unlink()
    bot.slack.wait_for("First answer.", thread=first)


def test_stop_hangs_up_on_the_model_and_its_calls_never_run(bot, job):
    abandoned = bot.model.abandoned
    bot.model.script(Turn("word " * 500, call("notify", message=job).calls, pace=0.05))
    question = bot.slack.say("tell the others")
    bot.model.wait_for_requests(1)
    bot.slack.say("stop", thread=question)
    bot.slack.wait_for("Stopped.", thread=question)
    wait_until(lambda: bot.model.abandoned > abandoned)
    bot.ask("are you there?", thread=question)
    assert not bot.slack.posts(job)


def test_a_fast_stream_is_shown_at_slacks_pace_and_without_its_thinking(bot):
    text = "<think> PRIVATE " + "thought " * 30 + "</think>" + "word " * 120 + "end"
    bot.model.script(Turn(text, thinking="PRIVATE", pace=0.025))
    answer = bot.slack.wait_for("word end", thread=bot.slack.say("talk"))
    assert not any("PRIVATE" in seen.text or "thought" in seen.text for seen in answer.history)
    drafts = answer.history[1:-1]
    assert all(later.at - earlier.at > 0.6 for earlier, later in pairwise(drafts))
    assert len(answer.history) < 10


def test_the_model_is_warmed_up_before_any_question(bot):
    [warm_up, *_] = wait_until(lambda: bot.model.warmups)
    bot.ask("hello")
    [real] = bot.model.requests
    assert (warm_up["messages"][0], warm_up["tools"]) == (real["messages"][0], real["tools"])


def test_a_near_miss_gets_a_button_for_the_likely_host_which_leads_to_approval(bot, job):
    bot.model.script(bot.rotation(job, host="nas"))
    question = bot.slack.say("rotate the backups on nass")
    asked = bot.slack.wait_for("Which host", thread=question, button="nas")
    assert not bot.slack.posts(thread=question, button="Approve")
    bot.slack.click("nas", asked)
    bot.slack.click("Approve", bot.slack.wait_for(thread=question, button="Approve"))
    bot.wait_for_run(job)
