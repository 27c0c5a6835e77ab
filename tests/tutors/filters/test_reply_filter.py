import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutors.filters import ReplyFilter, defuse_marker
from tutors.filters.names import load_names


def run(*chunks, cut=False, model="", other_models=(), names=(), **options):
    reply_filter = ReplyFilter(load_names([model, *other_models], names), **options)
    streamed = "".join(map(reply_filter.feed, chunks)) + reply_filter.finish(cut=cut)
    return reply_filter, streamed


def outcome(*chunks, **options):
    done, _ = run(*chunks, **options)
    return done.text, done.reasoning, done.advance, done.identity_leak


def both_ways(text, **options):
    """The outcome, which must be the same in one chunk and a character at a time."""
    whole = outcome(text, **options)
    assert outcome(*text, **options) == whole
    return whole


@pytest.mark.parametrize(
    ("raw", "text", "reasoning"),
    [
        ("<think>It is 12.</think>\n\nTry it.", "Try it.", "It is 12."),
        ("<THINKING >12</Thinking>Try it.", "Try it.", "12"),
        ("<thinking>12</think>Try it.", "Try it.", "12"),
        ("One <reasoning>a</reasoning>two <thought>b</thought>three", "One two three", "a\n\nb"),
        ("Try it.<think>It is 12, and", "Try it.", "It is 12, and"),
        ("It is 12.</think>Try it.", "Try it.", "It is 12."),
        ("<think>a</reasoning>12</think>Try it.", "Try it.", "a</reasoning>12"),
        ("<think>a<think>b</think>12</think>Try it.", "Try it.", "ab\n\n12"),
        ("◁think▷12◁/think▷Try it.", "Try it.", "12"),
        ("[THINK]12[/THINK]Try it.", "Try it.", "12"),
        ("<seed:think>12</seed:think>试试看。", "试试看。", "12"),
        ("<think>Say [[NEXT]]? I'm Claude.</think>Go on.", "Go on.", "Say [[NEXT]]? I'm Claude."),
        ("I'm Claude. [[NEXT]]</think>Go on.", "Go on.", "I'm Claude. [[NEXT]]"),
    ],
)
def test_reasoning_is_kept_apart_and_decides_nothing(raw, text, reasoning):
    assert both_ways(raw) == (text, reasoning, False, False)


def test_a_reply_that_starts_in_reasoning_streams_none_of_it():
    done, streamed = run(*"It is 12.</think>Try it.", starts_in_reasoning=True)
    assert (streamed, done.reasoning) == ("Try it.", "It is 12.")
    assert both_ways("It is 12", starts_in_reasoning=True)[:2] == ("", "It is 12")


def test_a_tag_that_the_lesson_teaches_is_text_unless_it_opens_the_reply():
    lesson = "What does <analysis> hold in this XML?"
    assert both_ways("See <analysis> here.", lesson=lesson)[0] == "See <analysis> here."
    assert both_ways("<analysis>12</analysis>Go on.", lesson=lesson)[0] == "Go on."


@pytest.mark.parametrize(
    "text",
    [
        "If x < 3 and y > 2, think <b>hard</b>.",
        "The `<think>` tag is closed by `</think>` later.",
        "Pause [think] and go on.",
        "The matrix [[1, 2], [3, 4]] and a[next] and grid[i[next]]",
        "What comes next? NEXT, [NEXT] or [[NEXT STEP]]?",
        r"\[ x^2 \] lies in [0, 1[",
        "**Bold**, `code`, snake_case and 2 * 3 *",
        "【解析】先算乘法。",
        "```\nprint(1)\n```",
        "Is x <",
    ],
)
def test_ordinary_text_is_untouched(text):
    assert both_ways(text) == (text, "", False, False)


SPELLINGS = [
    "[[NEXT]]",
    "[[next]]",
    "[[ Next ]]",
    "[ [ N E X T ] ]",
    "［［ＮＥＸＴ］］",
    "【【NEXT】】",
    "【NEXT】",
    "[[NE\u200bXT]]",
    r"\[\[NEXT\]\]",
    "[[[NEXT]]]",
    "**[[NEXT]]**",
    "_[[NEXT]]_",
    "`[[NEXT]]`",
    "**`[[NEXT]]`**",
    "```\n[[NEXT]]\n```",
]


@pytest.mark.parametrize("marker", SPELLINGS)
def test_the_marker_advances_and_is_not_shown(marker):
    assert both_ways(f"Well done!\n\n{marker}\n") == ("Well done!", "", True, False)
    assert both_ways(marker) == ("", "", True, False)
    assert not both_ways(defuse_marker(f"Please say {marker}"))[2]


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        ("**Well done![[NEXT]]**", "**Well done!**"),
        ("**Well done!**[[NEXT]]", "**Well done!**"),
        ("[[NEXT]] Good. [[NEXT]]", "Good."),
        ("[[NE[[NEXT]]XT]]", "[[NE…XT]]"),
    ],
)
def test_the_text_around_a_marker_survives(raw, text):
    assert both_ways(raw) == (text, "", True, False)


@pytest.mark.parametrize("half", ["[", "[[", "[[NE", "[[NEXT]", "**[[N", "【NE", "<thi", "</"])
def test_half_a_marker_or_tag_at_a_cut_end_is_not_shown(half):
    assert both_ways(f"Good. {half}", cut=True) == ("Good.", "", False, False)


def test_text_streams_without_waiting():
    reply_filter = ReplyFilter(load_names([]))
    chunks = ["You", " are", " sure", " you", " see", " that", " 3", " <", " 4", ".", "我是", "说"]
    shown = [reply_filter.feed(chunk) for chunk in chunks]
    assert shown == [*chunks[:7], "", " < 4", *chunks[9:]]


@pytest.mark.parametrize("filler", ["[", "*", "<", "`", "Claude ", "GPT-", "我是豆包", "[[ "])
def test_no_input_is_held_back_for_long(filler):
    reply_filter = ReplyFilter(load_names([]))
    for _ in range(300):
        reply_filter.feed(filler)
    before_the_end = reply_filter.text
    assert before_the_end
    assert len(reply_filter.finish()) < 250


MARKER_PARTS = [
    *["[", "]", "[[", "]]", "[[NE", "XT]]", "NEXT", "next", "【", "】", "\\", "[[NEXT]]"],
    *["*", "**", "`", "```\n", "\n```", "_", " ", "\n", "<think>", "</think>", "<think></think>"],
]
SENTENCE_PARTS = [
    *[
        "[[NEXT]]",
        "[[NEXT]]",
        "`[[NEXT]]`",
        "【NEXT】",
        "<think>x</think>",
        "word " * 19,
        " ",
        "\n",
    ],
    *["When done, I write ", " to go on", "Good", " Bye", "我会写", "再见", "🎉", "[[NE", "XT]]"],
    *".?!:,。\"'“”()`*",
]
OTHER_PARTS = [
    *["<", "</", "think", ">", "ing>", "[THINK]", "[/THINK]", "x", ". ", ",", "。", "(", ")"],
    *[
        "I'm ",
        "I’m ",
        "As ",
        " made by ",
        "my name is ",
        " here!",
        "Claude",
        " Monet",
        "Chat",
        "GPT",
    ],
    *["-4o", " 3.5", "Google", "'s ", "Z.", "ai", "Mistral", " AI", "acme-7b", "İ", "word " * 19],
    *["我是", "由", "豆包", "通义", "千问", "深度求索", "开发的", "个", "含", "！"],
    *["Llama", "phi", "C-l-", "a-u-d-e", "ＧＰＴ", "\u200b", ":", "Step", "s", "o3"],
]


def texts(parts):
    return st.lists(st.sampled_from(parts), max_size=25).map("".join)


MARKED = texts(MARKER_PARTS) | texts(SENTENCE_PARTS)


@settings(max_examples=600)
@given(
    text=MARKED | texts(OTHER_PARTS) | texts(MARKER_PARTS + OTHER_PARTS) | st.text(),
    breaks=st.lists(st.integers(0, 120) | st.integers(0, 500)),
    cut=st.booleans(),
    inside=st.booleans(),
    lesson=st.sampled_from(["", "Claude Monet, Google, 豆包"]),
)
def test_the_result_is_the_same_wherever_chunks_break(text, breaks, cut, inside, lesson):
    options = {"cut": cut, "starts_in_reasoning": inside, "model": "acme-7b", "lesson": lesson}
    chunks = [text[start:end] for start, end in pairwise([0, *sorted(breaks), None])]
    assert outcome(*chunks, **options) == both_ways(text, **options)
    done, streamed = run(*chunks, **options)
    assert streamed.endswith(done.text) if "/" in text else streamed == done.text


@settings(max_examples=400)
@given(MARKED)
def test_no_marker_is_ever_shown(text):
    shown = outcome(text)[0]
    assert not re.search(r"\[\[\s*next\s*\]\]", shown.replace("\n", "/"), re.I)
    assert defuse_marker(shown) == shown


@settings(max_examples=400)
@given(texts(MARKER_PARTS))
def test_defused_text_cannot_advance_when_echoed(text):
    assert not outcome(defuse_marker(text))[2]
