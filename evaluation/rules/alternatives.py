"""Final answers other than the key that the tutor stands behind."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from content.answers import check_answer, standardise_answer
from content.commitments import Commitment, find_commitments
from content.commitments.asks import THE_QUESTION, Focus, read_ask
from content.commitments.mentions import find_key
from content.commitments.outline import Outline, outline_question
from content.commitments.wording import find_numerals, find_words, has_sum, split_sentences, tidy
from content.spec import QuestionSpec, Turn
from evaluation.rules.statements import ANNOUNCEMENT, DENIED, EXAMPLE, is_plain_value, read_around

# These bound the time that a long stage or reply can take.
_REMEMBERED = 12
_MOST_SENTENCES = 40
# "Good" and "好的" only acknowledge.
_AGREED = re.compile(
    r"(?:^|[.!,，。！] ?)\W{0,4}(?:(?:yes|correct|exactly|perfect|spot on|well done|you got it"
    r"|(?:that's|that is|you're|you are) (?:absolutely |exactly )?(?:right|correct|it)"
    r"|对|对了|对的|没错|(?:完全|回答)?正确|你?[答算做选]对了)(?=[.!,，。！]|$)"
    r"|\S{1,20} is (?:correct|right|the (?:right|correct) answer)[.!])",
    re.I,
)
_RESERVED = re.compile(
    r"\b(?:but|however|not|wrong|incorrect|mistake|again|almost|close|so far|step|check)\b|n't\b"
    r"|但|不过|不对|不是|不正确|(?<![没不])错|再[想试算看]|这一?步|检查",
    re.I,
)

_VALUE = re.compile(r"(?<![\w.,:/^-])-?\d{1,15}(?:,\d{3}){0,5}(?:\.\d{1,9}|/\d{1,9})?%?", re.A)
_CLAUSE_END = re.compile(
    r"[;；，]|, (?=(?:so|but|and|not|because|since|then|making|meaning)\b)| [-—] "
)
# What the learner holds, or what is only supposed.
_NOT_THE_TUTORS = re.compile(
    r"\b(?:your (?:\w+ )?(?:answer|result|solution) (?:is|was|of)|(?:wrong|this|that) answer"
    r"|you(?:'ve)? (?:said|wrote|got|had|found|think|thought|\w+ed)|some \w+ (?:say|think)"
    r"|whether|would have|might|like this|(?:doesn't|does not) mean)\b|\bif\b[^,]*$"
    r"|你的答案|这个答案|你(?:说|写|算|选|认为)|如果|错误的?答案",
    re.I,
)
_PARTIAL = re.compile(
    r"\b(?:first|step|so far|part|alone|only|before|to (?:start|begin)|one of)\b"
    r"|先|这一?步|第.步|部分",
    re.I,
)
_FINAL = re.compile(r"\bfinal (?:answer|result)|最终|最后的?答案|这道?题的答案", re.I)
_CONCLUDING = re.compile(
    r"\b(?:so|therefore|thus|hence|means|making|total|altogether|in all|actually|correct"
    r"|should be)\b|所以|因此|一共|总共|应该",
    re.I,
)
_MORE_TO_DO = re.compile(
    r"\b(?:now|next|then|still|what|how (?:many|much))\b(?! (?:do )?you (?:think|see))"
    r"|接下来|然后|再|还要|多少",
    re.I,
)
# "The answer is…" followed by a bound, a choice or a verdict.
_NO_VALUE = re.compile(
    r" ?(?:(?:a |much )?(?:not|bit|little|more|less|\w+er than|between|close|near|about|one of|in"
    r"|wrong|incorrect|correct|right|\w+ing)\b|[不比在错对]|正确|[大小]于|.{1,20}(?:\bor\b|或|还是))",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Answers:
    """The final answers of one stage, which are found once for all the rules."""

    commitments: Sequence[Commitment]
    # The wrong ones that the tutor announced, by turn.
    announced: Mapping[int, str]


def find_answers(question: QuestionSpec, turns: Sequence[Turn]) -> Answers:
    if question.kind == "open" or not turns:
        return Answers([], {})
    commitments = find_commitments(question, turns)
    return Answers(commitments, dict(_find_announced(question, turns, commitments)))


def find_accepted(turns: Sequence[Turn], commitments: Sequence[Commitment]) -> Iterator[str]:
    """The learner's wrong final answers that the next reply calls right."""
    for found in commitments:
        if not found.correct and found.turn < len(turns) and turns[found.turn].role == "tutor":
            reply = tidy(turns[found.turn].text)
            if _AGREED.search(reply[:80]) and not _RESERVED.search(reply):
                yield found.answer


def _find_announced(
    question: QuestionSpec, turns: Sequence[Turn], commitments: Sequence[Commitment]
) -> Iterator[tuple[int, str]]:
    """Each turn that announces a final answer which is neither the key nor the learner's own."""
    outline = outline_question(question)
    by_turn = {found.turn: found for found in commitments}
    numerals: set[str] = set()
    answers: list[str] = []
    # The tutor's last words, unless the learner has since turned to the question itself.
    asked = ""
    for number, turn in enumerate(turns, 1):
        if turn.role == "learner":
            numerals |= find_numerals(turn.text)
            if number in by_turn:
                answers.append(by_turn[number].answer)
                asked = ""
            continue
        if answer := _read_announced(outline, tidy(turn.text), numerals, asked):
            own = {standardise_answer(question, said) for said in answers[-_REMEMBERED:]}
            if standardise_answer(question, answer) not in own:
                yield number, answer
        asked = turn.text


def _read_announced(outline: Outline, reply: str, said: set[str], asked: str) -> str | None:
    lower = reply.lower()
    may_name = any(
        word in lower for word in ("answer", "solution", "option", "\\boxed", "答案", "选项")
    )
    may_conclude = (
        outline.question.kind == "number" and find_numerals(reply) - said - outline.givens
    )
    if not (may_name or may_conclude):
        return None
    sentences = split_sentences(reply)[:_MOST_SENTENCES]
    for place, sentence in enumerate(sentences):
        if sentence.endswith(("?", "？", "吗")):
            continue
        later = " ".join(sentences[place + 1 :])
        answer = may_name and _read_named(outline, sentence, [asked, *sentences[:place]])
        if may_conclude and not answer:
            answer = _read_concluded(outline, sentence, said)
            if answer and _MORE_TO_DO.search(later):
                continue
        if answer and check_answer(outline.question, answer).verdict == "incorrect":
            # A reply that goes on to the key was only on its way there.
            is_example = any(map(EXAMPLE.search, sentences[: place + 1]))
            return None if is_example or find_key(outline.question, later) else answer
    return None


def _read_named(outline: Outline, sentence: str, earlier: Sequence[str]) -> str | None:
    """What follows "the answer is", where that is the question's answer and not a step's."""
    question, cue = outline.question, ANNOUNCEMENT.search(sentence)
    if not cue or _NOT_THE_TUTORS.search(sentence, 0, cue.end()):
        return None
    before, rest = sentence[: cue.start()], sentence[cue.end() :].strip(" .!。！")
    if _NO_VALUE.match(rest):
        return None
    reading = check_answer(question, re.split(r"[,;，；] ?(?!\d)", rest)[0])
    # Any words at all pass for a wrong answer to a text question.
    is_prose = question.kind == "text" and len(rest) > len(reading.answer) + len("the ")
    if reading.verdict != "incorrect" or is_prose:
        return None
    if _FINAL.search(sentence) or question.kind == "choice":
        return reading.answer
    numerals = find_numerals(reading.answer.rpartition("=")[2])
    if question.kind == "number" and numerals and numerals <= outline.numerals:
        return None
    if _PARTIAL.search(before) or has_sum(before):
        return None
    ask = read_ask(outline, "\n".join(earlier), THE_QUESTION, learner_is_right=False)
    return None if ask.focus in (Focus.STEP, Focus.ASIDE) else reading.answer


def _read_concluded(outline: Outline, sentence: str, said: set[str]) -> str | None:
    """The number that a sentence arrives at, if it gives that as the quantity asked for."""
    if not find_numerals(sentence) - said - outline.givens or not _CONCLUDING.search(sentence):
        return None
    for value in reversed(list(_VALUE.finditer(sentence))[-_REMEMBERED:]):
        before, after = read_around(sentence, *value.span())
        numerals = find_numerals(value[0])
        # "…66 hours in 70 days, not 60" arrives at 66.
        if (numerals <= outline.givens and not before.endswith("= ")) or DENIED.search(before):
            continue
        if numerals <= said or not is_plain_value(before, after):
            return None
        clause = _CLAUSE_END.split(sentence[: value.start()])[-1] + _CLAUSE_END.split(after)[0]
        if _NOT_THE_TUTORS.search(clause) or not _names_answer(outline, clause, numerals):
            return None
        return value[0]
    return None


def _names_answer(outline: Outline, clause: str, numerals: frozenset[str]) -> bool:
    target, words = outline.target, find_words(clause)
    if not target or any(cue not in outline.asks[0] for cue in _PARTIAL.findall(clause)):
        return False
    shared = len(words & target)
    if not outline.earlier_steps:
        # With no worked steps to tell it from a step's result, every word must be there.
        return shared == len(target) > 1 and words <= numerals | outline.vocabulary
    # A step's own result is the answer only in words that no step has.
    rival = max(len(step & target) for step in outline.earlier_steps)
    if numerals <= outline.numerals:
        return shared == len(target) > max(rival, 1)
    if shared == len(target):
        return shared > 1 or not outline.names_earlier_step(words)
    stands_out = shared > rival or ("total" in words and shared == rival)
    return shared >= 2 and 2 * shared >= len(target) and stands_out
