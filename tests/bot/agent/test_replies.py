"""Reading what a model wrote."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.agent import replies
from tools.card import Call

prose = st.text(st.characters(exclude_characters="{}[]<>`", exclude_categories=["Cs"]))
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
calls = st.builds(Call, name=st.text(), arguments=st.dictionaries(st.text(), values, max_size=3))
wrappings = st.sampled_from(
    ["{}", "[{}]", "<tool_call>\n{}\n</tool_call>", "```json\n{}\n```", '{{"function": {}}}']
)
pieces = ["<think>", "</think>", "<tool_call>", '{"', "name", '":', "}", "[", "```", " ", "x"]
fragments = st.lists(st.sampled_from(pieces) | st.text(max_size=3)).map("".join)


@given(st.lists(st.tuples(prose, wrappings, calls), max_size=3))
def test_calls_are_found_in_order_however_they_are_wrapped(parts):
    text = "".join(
        words + wrap.format(json.dumps(call.model_dump())) for words, wrap, call in parts
    )
    assert replies.written_calls(text) == [call for _, _, call in parts]


@given(prose)
def test_plain_words_are_kept_and_hold_no_call(words):
    assert replies.words_of(words) == words.strip()
    assert not replies.written_calls(words)
    assert not replies.is_broken_call(words)


@given(prose, prose, st.integers(0, 60))
def test_thinking_never_shows_at_any_point_of_a_stream(thought, words, cut):
    content = f"<think>PRIVATE {thought} PRIVATE</think>{words}"
    assert replies.words_of(content) == words.strip()
    assert words.strip().startswith(replies.words_so_far(content[:cut]))


@given(prose, wrappings, calls, st.integers(0, 80))
def test_no_part_of_a_call_shows_while_it_streams(words, wrap, call, cut):
    content = f"{words} {wrap.format(json.dumps(call.model_dump()))}"
    assert words.strip().startswith(replies.words_so_far(content[:cut]))


@given(st.text())
def test_a_constrained_reply_gives_back_its_words(words):
    assert replies.constrained_words(json.dumps({"reply": words})) == words.strip()


@given(fragments)
def test_any_text_is_read_without_an_error(text):
    assert all(isinstance(call.arguments, dict) for call in replies.written_calls(text))
    assert len(replies.words_so_far(text)) <= len(text)
    assert len(replies.constrained_words(replies.words_of(text))) <= len(text)


@pytest.mark.parametrize(
    "text",
    [
        '{"name": "logs", "parameters": {"host": "nas"}}',
        '{"tool": "logs", "arguments": "{\\"host\\": \\"nas\\"}"}',
        '罗{"name": "logs", "arguments": {"host": "nas"}}</tool_call>',
    ],
)
def test_other_spellings_of_a_call_are_read(text):
    assert replies.written_calls(text) == [Call(name="logs", arguments={"host": "nas"})]


def test_json_that_is_no_call_and_deep_nesting_give_none():
    assert not replies.written_calls('The file holds {"name": "nas", "port": 22}.')
    assert not replies.written_calls('{"a":' * 2000)
