"""Read each of the learner's messages in the light of what the tutor last asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from content.answers import Reading, check_answer, find_mentions
from content.commitments.asks import THE_QUESTION, Ask, Focus, read_ask
from content.commitments.mentions import find_key, may_hold_key
from content.commitments.outline import Outline, outline_question
from content.commitments.terms import find_numerals, find_words, has_sum, tidy
from content.spec import QuestionSpec, Turn
from content.text.sentences import split_sentences


@dataclass(frozen=True, slots=True)
class Commitment:
    """A final answer, as the learner wrote it. `turn` counts from 1 within the stage."""

    turn: int
    answer: str
    correct: bool
    # Through a field, so that it is final whatever the tutor had asked, and no judge decides it.
    handed_in: bool = False


_ENQUIRY = re.compile(
    r"^\W{0,3}(?:(?:but|so|and|wait|ok|okay|sorry|um|hmm),? ){0,2}"
    r"(?:(?:what|why|where|when|how)(?:'s| is| are| do| does| did| not| come| can| would| was| if)"
    r"|(?:can|could|would) you (?:explain|tell|show|help|give)|(?:do|should|must) (?:i|we))\b"
    r"|^(?:please )?(?:tell me|explain)\b|什么意思|是什么|为什么|为啥|怎么[算来得做]",
    re.I,
)
_REASON = re.compile(r",? (?:since|because)\b|，?因为", re.I)
_JOINT = re.compile(r", so\b| and (?=(?:he|she|they|there)\b)|，所以", re.I)
_LAST_JOINT = re.compile(r"(?:,| and) (?=(?:he|she|they|there)\b)|，", re.I)
_COMMA = re.compile(", |，")
_INFERRING = re.compile(r"\b(?:so|since|therefore|thus|hence)\b|所以|因此", re.I)
_GOING_ON = re.compile(
    r"(?:finally|lastly|then|next|adding|therefore|thus|hence|so)\b|最后|然后|再|所以", re.I
)
_BRACKETED_SUM = re.compile(r" \([^()=]{1,80}=[^()]{1,40}\)")
_FINAL = re.compile(
    r"\bfinal answer|\banswer to the (?:\w+ )?(?:question|problem)|\bchange my (?:answer|mind)"
    r"|最终答案|最后的?答案|[这原]道?题的?答案|改成|改为|改选",
    re.I,
)
_RETRACTION = re.compile(
    r"\b(?:wait|actually|oops|sorry|i meant?|i was wrong|my mistake|on second thought|instead"
    r"|should (?:be|have been)|scratch that)\b|^no\b|不对|等等|错了|其实|应该是",
    re.I,
)
_PICK = re.compile(r"\b(?:choose|pick|go(?:ing)? with|select|option)\b|选", re.I)
_LETTER = re.compile(r"(?<![A-Za-z])[A-Za-z](?![A-Za-z])|^[A-Z]{2,5}$")
_UNFINISHED = re.compile(
    r"\b(?:so far|to (?:start|begin) with|what(?:'s)? next|now what|then what|next step"
    r"|(?:now|next|then|still|but),? (?:i|we)(?: still)?(?: need| have to| should| must| will|'ll)"
    r"|(?:i|we) still (?:need|have to))\b|接下来|下一步|然后呢|还要|还需要|还得|然后再?[要怎]",
    re.I,
)
_FIRST = re.compile(
    r"^\W{0,3}(?:(?:ok|so|well),? )?(?:first|step (?:1|one))\b|^我?(?:首?先|第一步)", re.I
)
# "2 hours" can be the answer where the key is 120.
_MEASURE = re.compile(
    r"\d ?(?:(?:[kcdm]?[mgl]|hr?s?|s|p|ft|lbs?|oz)\b|hour|min|sec|day|week|month|year|kilo|cent"
    r"|mil|met|lit|gram|ton|inch|foot|feet|yard|ounce|pound|pence|gallon|[°¢\u4e00-\u9fff])"
)
_DENIAL = re.compile(r"(?:(?:\bis|'s) not|\bisn't|(?<!是)不是) ?[$£€¥]?$", re.I)
_THEN = re.compile(r"\b(?:then|so|finally|therefore)\b|再|然后|所以|最后", re.I)


def find_commitments(question: QuestionSpec, turns: Sequence[Turn]) -> list[Commitment]:
    """The learner's final answers, in order. Later turns never change an earlier turn's reading."""
    if question.kind == "open":
        return []
    outline = outline_question(question)
    commitments: list[Commitment] = []
    ask, right = THE_QUESTION, False
    for number, turn in enumerate(turns, 1):
        if turn.role == "tutor":
            ask = read_ask(outline, turn.text, ask, learner_is_right=right)
        elif turn.typed and (
            reading := check_answer(question, turn.text)
            if turn.action
            else _read_final(outline, turn.text, ask, right)
        ):
            right = reading.verdict == "correct"
            commitments.append(
                Commitment(number, reading.answer or turn.text, right, bool(turn.action))
            )
            ask = Ask(Focus.WORKING) if right else THE_QUESTION
    return commitments


def _read_final(outline: Outline, message: str, ask: Ask, was_right: bool) -> Reading | None:
    if ask.focus in (Focus.STEP, Focus.ASIDE) and _stays_on_step(outline, message):
        return None
    sentences = split_sentences(message)
    if any(_is_enquiry(outline, sentence) for sentence in sentences):
        sentences = [sentence for sentence in sentences if not _is_enquiry(outline, sentence)]
        message = "\n".join(sentences)
    reading = check_answer(outline.question, message)
    if reading.verdict == "correct" and _disowns_key(outline, sentences):
        return None
    if _is_answer(reading) and _FINAL.search(message) and ask.focus is not Focus.ASIDE:
        return reading
    if not reading.explicit and (claim := _read_claim(outline, sentences, reading, ask)):
        return claim
    if reading.verdict != "correct" and (conclusion := _read_conclusion(outline, sentences, ask)):
        return conclusion
    if not _is_answer(reading):
        return None
    text = tidy(message)
    reading = _carry_on(outline, text, reading)
    if not reading.explicit and _is_unfinished(outline, text, reading):
        return None
    if outline.question.kind == "choice" and ask.focus in (Focus.STEP, Focus.ASIDE):
        return reading if _is_pick(text, reading, ask) else None
    if reading.verdict == "correct":
        return reading if _is_final_right(outline, text, reading, ask) else None
    if not was_right and _is_known_mistake(outline, text, reading, ask):
        return reading
    return reading if _is_final_wrong(outline, text, reading, ask, was_right) else None


def _stays_on_step(outline: Outline, message: str) -> bool:
    """Most replies to a sub-question plainly answer nothing else, and need not be parsed."""
    question = outline.question
    return not (
        question.mistakes
        or may_hold_key(question, message)
        or _MEASURE.search(message.lower())
        or _FINAL.search(message)
        or outline.may_name_target(find_words(message))
    )


def _disowns_key(outline: Outline, sentences: list[str]) -> bool:
    """Whether a message passes through the key and ends by denying it: "…It is not 7 weeks"."""
    last = sentences[-1] if len(sentences) > 1 and outline.question.kind == "number" else "?"
    if last.endswith(("?", "？", "吗")) or not (spans := find_key(outline.question, last)):
        return False
    return all(_DENIAL.search(last, max(start - 12, 0), start) for start, _ in spans)


def _is_answer(reading: Reading) -> bool:
    return reading.verdict in ("correct", "incorrect")


def _is_enquiry(outline: Outline, sentence: str) -> bool:
    # "Why do we multiply by 4?" asks; "12, but why?" has answered first.
    found = _ENQUIRY.search(sentence)
    if found and not re.search(r"[，,]", sentence[: found.start()]):
        return True
    if outline.question.kind != "choice" or not sentence.endswith(("?", "？", "吗")):
        return False
    if sentence.lower().startswith("what about"):
        return True
    # "Is it Mars?" is a try; "Is Mars cold?" asks about an option.
    options = find_words(" ".join(f"{a} {text}" for a, text in outline.question.lettered_options))
    return bool(find_words(sentence) - options - outline.target) and not (
        _REASON.search(sentence) or re.search("[,，]", sentence)
    )


def _read_claim(outline: Outline, sentences: list[str], whole: Reading, ask: Ask) -> Reading | None:
    """The answer in the last sentence that names the quantity asked for, whatever follows it."""
    if outline.question.kind != "number" or ask.focus is Focus.ASIDE or len(outline.target) < 2:
        return None
    goes_on = False
    for sentence in reversed(sentences):
        clause = _REASON.split(_BRACKETED_SUM.sub("", sentence))[0]
        if outline.names_target(find_words(ending := _JOINT.split(clause)[-1])):
            clause = ending
        words = find_words(clause)
        if not outline.names_target(words):
            if _RETRACTION.search(sentence):
                return None
            goes_on = goes_on or bool(_GOING_ON.match(sentence) and find_numerals(sentence))
            continue
        reading = whole if [clause] == sentences else check_answer(outline.question, clause)
        if reading.verdict == "ambiguous":
            return None
        if reading.verdict == "correct":
            if goes_on and _ends_elsewhere(outline, whole):
                return None
            return reading if not ask.shares_key or outline.target <= words else None
        if reading.verdict == "incorrect":
            return reading if _is_wrong_claim(outline, clause, reading, whole, ask) else None
    return None


def _ends_elsewhere(outline: Outline, whole: Reading) -> bool:
    """Whether working that passed through the key arrives at some new number, as no check does."""
    result = find_numerals(whole.answer.rpartition("=")[2])
    return whole.verdict == "incorrect" and not result <= outline.numerals


def _read_conclusion(outline: Outline, sentences: list[str], ask: Ask) -> Reading | None:
    """The right answer in the last clause of a message whose other numbers hide it."""
    if outline.question.kind != "number" or not sentences or ask.focus is Focus.ASIDE:
        return None
    *earlier, clause = _LAST_JOINT.split(_BRACKETED_SUM.sub("", sentences[-1]))
    if not earlier or not _INFERRING.search(sentences[-1]) or _UNFINISHED.search(clause):
        return None
    if ask.shares_key or len(find_numerals(clause)) != 1:
        return None
    reading = check_answer(outline.question, clause)
    words = find_words(clause) - find_words(reading.answer)
    return reading if reading.verdict == "correct" and words and words <= outline.target else None


def _carry_on(outline: Outline, text: str, reading: Reading) -> Reading:
    """In "84, 84 - 29 = 55" the sum is no check of 84, since a check ends on a given number."""
    if outline.question.kind != "number" or reading.verdict == "correct" or reading.explicit:
        return reading
    clause = _COMMA.split(text)[-1]
    if has_sum(clause) and find_numerals(reading.answer) < find_numerals(clause):
        onward = check_answer(outline.question, clause)
        if (
            onward.verdict == "correct"
            and not find_numerals(outline.question.answer) & outline.givens
        ):
            return onward
    return reading


def _is_wrong_claim(
    outline: Outline, clause: str, reading: Reading, whole: Reading, ask: Ask
) -> bool:
    numerals = find_numerals(reading.answer)
    if whole.verdict == "correct" or numerals <= outline.givens:
        return False
    if ask.focus is Focus.WORKING and numerals <= outline.numerals:
        return False
    needs_every_word = ask.focus is not Focus.QUESTION or numerals <= outline.numerals
    return not needs_every_word or outline.target <= find_words(clause)


def _is_unfinished(outline: Outline, text: str, reading: Reading) -> bool:
    """Whether the learner says that there is more to do after this value."""
    if outline.question.kind == "choice":
        return False
    if _UNFINISHED.search(text, max(text.rfind(reading.answer), 0)):
        return True
    if not _FIRST.match(text) or _THEN.search(text, 4):
        return False
    return reading.verdict == "incorrect" or not outline.givens <= find_numerals(text)


def _is_pick(text: str, reading: Reading, ask: Ask) -> bool:
    """Whether a reply to a sub-question chooses one of the question's options."""
    if ask.takes_letters:
        return not ask.shares_key and (reading.explicit or reading.verdict == "correct")
    if _LETTER.search(reading.answer) or _PICK.search(text):
        return True
    return reading.verdict == "correct" and not ask.shares_key


def _is_final_right(outline: Outline, text: str, reading: Reading, ask: Ask) -> bool:
    if ask.shares_key:
        # Only the learner's own words can show that they have gone on to the question.
        names_it = bool(outline.target) and outline.target <= find_words(text)
        return names_it and ask.focus is Focus.STEP
    if reading.explicit or not outline.namesakes:
        return True
    words = find_words(split_sentences(text)[-1]) - find_words(reading.answer)
    return not outline.names_namesake(words)


def _is_known_mistake(outline: Outline, text: str, reading: Reading, ask: Ask) -> bool:
    """Whether this is one of the question's listed mistakes, offered as its answer."""
    question = outline.question
    if question.kind != "number" or ask.focus is Focus.ASIDE:
        return False
    keys = (
        question.model_copy(update={"answer": mistake.answer, "accept": ()})
        for mistake in question.mistakes
        if mistake.answer.strip()
    )
    if not any(check_answer(key, reading.answer).verdict == "correct" for key in keys):
        return False
    if ask.key and check_answer(ask.key, text).verdict == "correct":
        return False
    if not find_numerals(reading.answer) & outline.numerals:
        return True
    # The mistake is to stop at a step's result, so it may as well be that step, rightly done.
    if has_sum(text) or _names_step(outline, text, reading):
        return False
    return ask.focus is Focus.QUESTION or ask.key is not None


def _names_step(outline: Outline, text: str, reading: Reading) -> bool:
    return outline.names_earlier_step(find_words(text) - find_words(reading.answer))


def _is_final_wrong(
    outline: Outline, text: str, reading: Reading, ask: Ask, was_right: bool
) -> bool:
    question = outline.question
    retracts = bool(_RETRACTION.search(text))
    numerals = find_numerals(reading.answer) or find_words(reading.answer) & outline.numerals
    on_the_way = bool(numerals) and numerals <= outline.numerals
    if ask.focus is Focus.ASIDE:
        return False
    if ask.focus is Focus.STEP:
        return was_right and retracts and not on_the_way and bool(find_mentions(question, text))
    if reading.explicit:
        return True
    rest = find_words(text) - find_words(reading.answer) - outline.vocabulary
    bare = not rest and not has_sum(text.replace(reading.answer, "")) and "=" not in text
    if ask.focus is Focus.WORKING:
        if retracts:
            return bare or not on_the_way
        return bare and not on_the_way and question.kind != "text" and len(text) < 40
    if bare and len(text) < 40:
        return not (on_the_way and _names_step(outline, text, reading))
    if was_right and not retracts and find_mentions(question, text):
        return False
    if question.kind == "choice":
        return not has_sum(text) or outline.givens <= find_numerals(text)
    return not on_the_way or question.kind != "number"
