import pytest

from tutors.filtering.words import read_word

WORDS = {"yes": ["是"], "no": ["不是"], "both": ["yes and no", "是，也不是"], "irrelevant": []}


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Yes", "yes"),
        ("**No.** He was the lighthouse keeper.", "no"),
        ("Answer: irrelevant", "irrelevant"),
        ("Yes and no.", "both"),
        ("不是。", "no"),
        ("是，也不是", "both"),
        ("No one knows.", None),
        ("Yesterday, yes.", None),
        ("Yes? Perhaps.", None),
        ("是不是呢", None),
        ("", None),
    ],
)
def test_only_a_word_that_opens_the_reply_and_stands_alone_counts(text, word):
    assert read_word(text, WORDS) == word
