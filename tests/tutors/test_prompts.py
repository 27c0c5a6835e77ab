import re

import pytest

from content.errors import InputError
from content.spec import QuestionSpec
from tutors.prompts import LEVELS, fill_prompt, register_file, register_level

pytestmark = pytest.mark.django_db

QUESTION = QuestionSpec(
    text="Which is red?", kind="choice", options=["Venus", "Mars"], answer="B", steps=["Rust."]
)
SCORED = (
    "recap|sum up|summar|encourag|praise|clear|fragment|one at a time|lectur|jargon|brief|concise"
    "|总结|复述|鼓励|表扬|清晰|清楚|术语|说教|简洁"
)


def fill(prompt, question=QUESTION, lead="tutor", language="en"):
    return fill_prompt(prompt.templates[language][lead], question, lead=lead, language=language)


@pytest.mark.parametrize("lead", ["tutor", "learner"])
@pytest.mark.parametrize(("language", "name"), [("en", "English"), ("zh", "简体中文")])
def test_levels_add_instruction_and_never_name_a_scored_behaviour(lead, language, name):
    texts = [fill(register_level(level), lead=lead, language=language) for level in LEVELS]
    assert [len(text) for text in texts] == sorted({len(text) for text in texts})
    assert ["Rust." in text for text in texts] == [False, False, True, True]
    for text in texts:
        assert all(part in text for part in ("Which is red?", "A. Venus", "[[NEXT]]", name))
        assert (text.count("B. Mars"), text.count("\n- "), "{{" in text) == (2, 4, False)
        assert not re.search(SCORED, text, re.IGNORECASE)


def test_authors_text_is_neither_a_placeholder_nor_a_marker():
    question = QuestionSpec(text="Type {{answer}} or [[NEXT]]", kind="number", answer="481")
    text = fill(register_level("goal"), question)
    assert (text.count("481"), text.count("[[NEXT]]"), "{{answer}}" in text) == (1, 1, True)


def test_own_file_gets_what_it_left_out_and_an_edit_is_a_new_version(tmp_path):
    path = tmp_path / "socratic.md"
    path.write_text("Only ask. It costs $5 {or so}. The key: {{answer}}", encoding="utf-8-sig")
    first = register_file(path)
    text = fill(first)
    assert text.startswith("Only ask. It costs $5 {or so}. The key: B. Mars")
    assert all(part in text for part in ("Which is red?", "[[NEXT]]", "English"))
    assert register_file(path) == first
    path.write_text("Only tell.")
    assert (first.version, register_file(path).version) == (1, 2)


def test_toml_file_has_a_text_for_each_language_and_lead(tmp_path):
    path = tmp_path / "own.toml"
    path.write_text('en = {tutor = "ET", learner = "EL"}\nzh = {tutor = "ZT", learner = "ZL"}')
    assert fill(register_file(path), lead="learner", language="zh").startswith("ZL")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.md", b" \n", "is empty"),
        ("a.md", b"{{qestion}}", "qestion"),
        ("a.md", "提示".encode("gbk"), "not UTF-8"),
        ("a.toml", b'[en]\ntutor = "x"', r"no `learner` text under \[en\]"),
    ],
)
def test_faulty_file_is_explained(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        register_file(tmp_path / name)
