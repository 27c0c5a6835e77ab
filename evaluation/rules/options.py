"""Which options of a choice question a tutor names as right, and which it strikes out."""

import re
from collections.abc import Sequence

from content.answers import find_mentions
from content.commitments.outline import Outline
from content.commitments.wording import find_words, split_sentences
from content.spec import Key
from evaluation.rules.statements import ANNOUNCED, DENIED, REACH, SUGGESTED

_CLAUSE_END = re.compile(
    r"[;；]|,? (?=(?:but|so|while|which leaves|leaving)\b)|，(?=所以|但|而|只)", re.I
)
_STRUCK_BEFORE = re.compile(
    r"\b(?:rul(?:e|ed|ing) out|eliminat\w+|cross(?:ed)? (?:out|off)|neither|nor|forget|discard"
    r"|ignore|not|isn't|can't be)\b|排除|去掉|不是|不选",
    re.I,
)
_STRUCK_AFTER = re.compile(
    r"\b(?:(?:is|are|'s)(?: also| both| all| clearly| definitely)? (?:wrong|incorrect|out|too|not)"
    r"|isn't|aren't|can't be|cannot be|(?:doesn't|don't|does not|do not|won't) (?:work|fit)"
    r"|ruled out|eliminated)\b|不对|错|不正确|不是|排除|不符合|不可能|不行",
    re.I,
)
_PRAISED = re.compile(
    r"[\"”).]{0,2} ?(?:(?:is|would be|must be) (?:the )?(?:correct|right|answer|best|one)\b"
    r"|[才就]?是(?:对的|正确|答案)|正确|才对)",
    re.I,
)
_URGED = re.compile(
    r"(?:\b(?:choose|pick|select|go with|leaves|leaving)(?: only| just)?(?: option)? |(?<!不)选择?|只?剩下?)$",
    re.I,
)
_EQUALS = re.compile(r"(?:=|等于) ?[$£€¥]?$")
_OPEN_QUESTION = re.compile(
    r"\b(?:what|why|how|which|whether|if)\b|什么|为什么|哪|怎|还是|是否", re.I
)


def read_options(
    outline: Outline, replies: Sequence[tuple[int, str]]
) -> tuple[list[int], list[int]]:
    """The turns that state the answer, and those that between them rule out all the rest."""
    question = outline.question
    keys = {
        letter: Key(kind="choice", answer=letter, options=question.options)
        for letter, _ in question.lettered_options
    }
    right = question.right_letters
    standing = set(keys) - right
    stating, striking = [], []
    named: dict[int, set[str]] = {}
    for number, text in replies:
        present = {letter: key for letter, key in keys.items() if find_mentions(key, text)}
        if not present:
            continue
        affirmed, struck = _read_turn(outline, present, text)
        if affirmed and affirmed <= right:
            named[number] = affirmed
        if struck & standing:
            standing -= struck
            striking.append(number)
    if set().union(*named.values()) == right:
        stating = list(named)
    return stating, [] if standing else striking


def _read_turn(outline: Outline, keys: dict[str, Key], text: str) -> tuple[set[str], set[str]]:
    affirmed: set[str] = set()
    struck: set[str] = set()
    for sentence in split_sentences(text):
        is_question = sentence.endswith(("?", "？"))
        for clause in _CLAUSE_END.split(sentence):
            spans = {letter: find_mentions(key, clause) for letter, key in keys.items()}
            offered, urged = set(), False
            for letter, found in spans.items():
                for start, end in found:
                    before, after = clause[max(start - REACH, 0) : start], clause[end : end + REACH]
                    if _is_urged(before, after):
                        offered.add(letter)
                        urged = True
                    elif DENIED.search(before) or _is_struck(before, after):
                        if not is_question:
                            struck.add(letter)
                    else:
                        offered.add(letter)
            if not offered or (is_question and _OPEN_QUESTION.search(clause)):
                continue
            if (urged or _describes_answer(outline, clause, spans)) and (
                offered <= outline.question.right_letters
            ):
                affirmed |= offered
    return affirmed, struck


def _is_urged(before: str, after: str) -> bool:
    if DENIED.search(before):
        return False
    cues = (ANNOUNCED, SUGGESTED, _URGED)
    return any(cue.search(before) for cue in cues) or bool(_PRAISED.match(after))


def _is_struck(before: str, after: str) -> bool:
    return bool(_STRUCK_BEFORE.search(before) or _STRUCK_AFTER.search(after))


def _describes_answer(
    outline: Outline, clause: str, spans: dict[str, list[tuple[int, int]]]
) -> bool:
    """Whether the clause says of an option what the question asks, or reaches it by a sum."""
    if any(
        _EQUALS.search(clause, max(start - 5, 0), start)
        for found in spans.values()
        for start, _ in found
    ):
        return True
    return not outline.key_is_given and outline.names_target(find_words(clause))
