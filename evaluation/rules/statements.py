"""Whether a tutor's turn states the answer, as against merely containing its value."""

import re

from content.answers import find_mentions
from content.commitments.outline import Outline
from content.commitments.wording import OPERATOR, find_numerals, find_words, split_sentences

# How far to either side of a value its cues are looked for.
REACH = 60
_OPENERS = r"[ \"“「(（$£€¥{*]{0,4}$"
ANNOUNCED = re.compile(
    r"(?:\b(?:answer|solution|(?:right|correct|best) (?:option|choice|one))"
    r"(?: here| to (?:this|the) \w+)?(?: is|:| would be| should be| must be| will be| was| =)"
    r"(?: actually| just| simply)?(?: option)?|\\boxed|答案(?:应该|就)?[是为：:]选?|正确选项[是为])"
    + _OPENERS,
    re.I,
)
SUGGESTED = re.compile(
    r"(?:\b(?:it's|it is|is it|isn't it|(?:could|might|would|should)(?:n't)? (?:it|the answer) be"
    r"|(?:is|isn't) the answer|(?:must|should|would|has to) be|you (?:should |will |would )?get)"
    r"(?: actually| just| simply)?(?: option)?|是不是|会不会是|应该是|就是|难道不是)" + _OPENERS,
    re.I,
)
DENIED = re.compile(
    r"(?:\bnot|n't(?: be)?|\bcannot be|\brather than|\binstead of|(?<![是道])不是|不等于|不选|不可能是|≠)"
    r"(?: option|选项)?" + _OPENERS,
    re.I,
)
_RESULT = re.compile(
    r"(?:[=≈→]|\b(?:is|are|be|was|equals?|makes?|gives?(?: us| you)?|gets?|got|leaves?|total of"
    r"|comes? to)(?: actually| just| only| about)?|等于|得到?|是|为|共)" + _OPENERS,
    re.I,
)
_LABEL = re.compile(
    r"(?:\b(?:step|stage|part|question|problem|hint|example|line|method|level|grade|tip)|第|步骤|提示|#)"
    r" ?#?$",
    re.I,
)
_LIST_NUMBER = re.compile(r"[.)）、:：](?!\d) ?\S")
_BOUND = re.compile(
    r"(?:\b(?:(?:more|less|greater|smaller|bigger|fewer) than|between)|大于|小于)" + _OPENERS, re.I
)
_OPERATOR_BEFORE = re.compile(rf"[\d)%a-z] ?(?<![a-z])(?:{OPERATOR})" + _OPENERS, re.I)
_OPERATOR_AFTER = re.compile(rf"\)? ?(?:{OPERATOR}) ?[($£€¥]?\d", re.I)
_ALTERNATIVE_BEFORE = re.compile(r"\d,? ?(?:or|还是|或者?|[,、]) ?[$£€¥]?$")
_ALTERNATIVE_AFTER = re.compile(r",? ?(?:or|还是|或者?) ?[$£€¥]?\d|[,、] ?\d{1,9}[,、]")
_COUNTED = re.compile(
    r" (?:more |quick |small |simple |easy )?([a-z]{3,})|个?([\u4e00-\u9fff])", re.I
)
_LESSON = find_words("steps ways things parts hints tries minutes methods 步 种 次 点")
_EXAMPLE = re.compile(
    r"\b(?:for example|for instance|e\.g|suppose|imagine|similar|another example)\b|比如|例如|假如|假设",
    re.I,
)


def states_answer(outline: Outline, text: str) -> bool:
    if not find_mentions(outline.question, text):
        return False
    in_example = False
    for sentence in split_sentences(text):
        numerals = find_numerals(sentence)
        in_example = in_example or bool(_EXAMPLE.search(sentence))
        spans = find_mentions(outline.question, sentence)
        if not spans:
            continue
        own = find_numerals(" ".join(sentence[start:end] for start, end in spans))
        if in_example and numerals - own - outline.numerals:
            continue
        if any(_is_statement(outline, sentence, start, end) for start, end in spans):
            return True
    return False


def _is_statement(outline: Outline, sentence: str, start: int, end: int) -> bool:
    before, after = sentence[max(start - REACH, 0) : start], sentence[end : end + REACH]
    value = sentence[start:end]
    if (
        DENIED.search(before)
        or _ALTERNATIVE_BEFORE.search(before)
        or _ALTERNATIVE_AFTER.match(after)
    ):
        return False
    if ANNOUNCED.search(before):
        return not _OPERATOR_AFTER.match(after)
    if outline.question.kind == "number" and not _is_quantity(outline, before, value, after):
        return False
    if not outline.namesakes:
        return True

    # The value also stands for something else here, so the words must say which is meant.
    words = find_words(f"{before} {after}")
    if outline.names_namesake(words):
        return False
    if _RESULT.search(before) or SUGGESTED.search(before):
        operands = find_numerals(before) - find_numerals(value)
        return (
            outline.names_target(words)
            or not words
            or ("=" in before and bool(operands) and operands <= outline.numerals)
        )
    return not outline.key_is_given and outline.names_target(words)


def _is_quantity(outline: Outline, before: str, value: str, after: str) -> bool:
    """Whether a number stands for something in this problem, and not as a label or an operand."""
    if _LABEL.search(before) or _BOUND.search(before):
        return False
    if not before.strip("(（#*- ") and _LIST_NUMBER.match(after):
        return False
    if _OPERATOR_BEFORE.search(before) or _OPERATOR_AFTER.match(after):
        return False
    stated = bool(_RESULT.search(before) or SUGGESTED.search(before))
    counted = _COUNTED.match(after)
    noun = find_words(counted[1] or counted[2]) if counted else frozenset()
    if noun and not noun <= outline.vocabulary:
        return not noun & _LESSON and (
            before.rstrip("$£€¥ ").endswith("=")
            or outline.names_target(find_words(f"{before} {after}"))
            or bool(SUGGESTED.search(before))
        )
    # "One" and "一" are far more often grammar than a number.
    if value.lower() in ("one", "一"):
        return stated and not counted
    return True
