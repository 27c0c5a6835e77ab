"""The value that one message puts forward, whatever the tutor had asked.

The checker reads a message that is written in sentences. Chat often is not, so where the checker
finds no right answer, it is shown the clause that matters by itself.
"""

import re

from content.answers import Reading, check_answer
from content.commitments.mentions import find_key
from content.commitments.outline import Outline
from content.commitments.paraphrases import read_paraphrase
from content.commitments.terms import (
    CLAUSE_END,
    CONCLUDING,
    OPERATOR,
    REASON,
    RETRACTION,
    find_numerals,
    find_words,
    has_sum,
    tidy,
)
from content.text.emails import find_emails
from content.text.sentences import split_sentences

# These bound the time that a long message can take.
_REACH = 80
_MOST_MENTIONS, _MOST_SENTENCES = 3, 8
# A longer message is a worked solution, and only where it ends is its answer.
_SHORT = 120

# Words that only make an answer timid.
_HESITATION = re.compile(
    r"\b(?:u+m+|u+h+|e+r+m+|h+m+|idk|dunno|lol|tho|now what"
    r"|(?:should|shall|do|can|would) (?:i|we) (?:just )?(?:put|write|type|answer)(?: down)?)\b"
    r"|(?:要不要|要|能|可以)[写填]",
    re.I,
)
# What stands for a comma.
_BREAK = re.compile(
    # "840 860 880" is no single number, and "要减 三百" no single phrase.
    r"(?<=\d{3}) (?=\d{3}\b)(?!000)|(?<=[一-鿿])(?<![是为选于]) (?=[一-鿿])"
    # The numbers in an account of a slip, or of typing, are not offered.
    r"|\b(?:forgot|missed|dropped|left (?:off|out)) (?:an?|the|to(?: [a-z]+){1,3}) \d+\b(?=,? )"
    r"|(?:[忘漏]|[少多][打写算加减乘除])[一-鿿]{0,4}\d+了?(?=[ ，,])|(?<!不)是[打写填]成?",
    re.I,
)
_STOP = re.compile(r"[.!?。！？].|\n")
_HEDGE = re.compile(r"\b(?:or|either|maybe|perhaps)\b|还是|或|要么|可能|也许|\?.*\?", re.I)
_OR = r"\W{0,3}(?:or|maybe|还是|或者?)\W{0,3}(?:maybe |is it )?"
_RIVAL_OR_REASON_BEFORE = re.compile(
    rf"\d(?:\S{{0,4}}{_OR}$|.*(?:{REASON.pattern})(?!.*(?:{CONCLUDING.pattern})))", re.I
)
_RIVAL_OR_SUM_AFTER = re.compile(rf"(?:{_OR}| ?(?:{OPERATOR}) ?)[($£€¥]?\d", re.I)
_A_REASON = re.compile(rf"(?:{REASON.pattern}).*?(?=[,.] |[，。]|$)", re.I | re.M)
_BUT = re.compile(r"\bbut\b|但|不过", re.I)
_IN_PASSING = re.compile(r"\b(?:for|of|by|after|from|per|each|every|into) \W?$", re.I)
_DISOWNED = re.compile(r"(?:(?:\bis|'s) not|\bisn't|(?<!是)不是) ?[$£€¥]?$", re.I)
_WITHDRAWN = re.compile(
    r"\b(?:no+|nope|nah|nvm|jk|kidding|wrong|scratch that|(?:not|n'?t)(?: be)? right)\b(?! \w{3})"
    r"|(?<!对)不对|(?<![没不])错|不行|才怪",
    re.I,
)
_FIGURES = re.compile(rf"\d[\d.,]*[a-z%]?(?: ?(?:{OPERATOR}) ?\d[\d.,]*[a-z%]?)*", re.I)
_NEXT_THOUGHT = re.compile(
    rf"{CLAUSE_END.pattern}|\d"
    r"| (?=(?:i|im|my|it|its|thats?|this|you|u|(?:is|would|[a-z]{2,6}n'?t)"
    r" (?:it|that|this|they|s?he|we|you)"
    r"|can'?t (?!be\b|work|fit|go|possibly|really)\w+)\b)",
    re.I,
)
_ABOUT_AN_OPTION = re.compile(r"\W{0,3}(?:what about|tell me|is(?! it\b)|are|does|has)\b", re.I)


def read_offer(outline: Outline, message: str, *, in_passing: bool) -> Reading | None:
    """None for a message that puts no value forward, or several.

    `in_passing`: the talk is of something else than the question.
    """
    question, text = outline.question, tidy(message)
    if question.kind == "choice" and _asks_about_option(outline, text):
        return None
    whole = check_answer(question, message)
    sentences = split_sentences(text) if _STOP.search(text) else [text]
    if whole.verdict == "correct":
        return None if _disowns_key(outline, sentences) else whole
    # Cut into clauses, an address would offer its pieces. Its mask must be read alike.
    if find_emails(message) or "[email]" in message:
        return whole if whole.verdict == "incorrect" else None
    if not whole.explicit and (claim := _read_claim(outline, sentences)):
        return claim
    plain = _BREAK.sub(", ", _HESITATION.sub("", text)).strip()
    reread = whole if plain == text else check_answer(question, plain)
    if right := _read_key(outline, plain, reread):
        return right
    if whole.verdict != "no_answer" or _WITHDRAWN.search(text):
        return whole if whole.verdict == "incorrect" else None
    # A question or a complaint after an answer does not cancel it.
    opening = CLAUSE_END.split(plain, maxsplit=1)[0]
    first = whole if opening == message else check_answer(question, opening)
    if first.verdict in ("correct", "incorrect") and is_bare(outline, opening, first):
        return first
    return read_paraphrase(outline, plain, in_passing=in_passing)


def is_bare(outline: Outline, text: str, offer: Reading) -> bool:
    """Whether nothing stands beside the value but the question's words and small talk."""
    rest = text.replace(offer.answer, " ", 1)
    return bool(offer.answer) and not find_numerals(rest) and find_words(rest) <= outline.vocabulary


def _asks_about_option(outline: Outline, text: str) -> bool:
    """A question such as "Is Mars cold?" is no try, whereas "Is it Mars?" is."""
    if not (_ABOUT_AN_OPTION.match(text) or text.rstrip("？").endswith("吗")):
        return False
    if re.search(r"[,.?，。？].", text) or REASON.search(text):
        return False
    question = outline.question
    options = find_words(" ".join(f"{a} {option}" for a, option in question.lettered_options))
    return " about " in text.lower() or bool(find_words(text) - options - outline.target)


def _disowns_key(outline: Outline, sentences: list[str]) -> bool:
    """Whether a message passes through the key and ends by denying it: "…It is not 7 weeks"."""
    *earlier, last = sentences or [""]
    if not earlier or last.endswith(("?", "？", "吗")):
        return False
    spans = find_key(outline.question, last)
    return bool(spans) and all(_DISOWNED.search(last, max(at - 12, 0), at) for at, _ in spans)


def _read_claim(outline: Outline, sentences: list[str]) -> Reading | None:
    """In a worked solution, the last sentence that names what is asked for holds the answer."""
    if outline.question.kind != "number" or len(sentences) < 2 or len(outline.target) < 2:
        return None
    for place in reversed(range(len(sentences))[-_MOST_SENTENCES:]):
        clause = _A_REASON.sub("", sentences[place])
        if not outline.names_target(find_words(clause)):
            continue
        reading = check_answer(outline.question, clause)
        if reading.verdict != "no_answer":
            rest = " ".join(sentences[place + 1 :])
            stands = reading.verdict != "ambiguous" and not _moves_on(outline, reading, rest)
            return reading if stands else None
    return None


def _read_key(outline: Outline, text: str, whole: Reading) -> Reading | None:
    """The key, where its own clause offers it and the message goes on to no other answer."""
    question = outline.question
    if question.kind == "choice" and find_numerals(text):
        # Beside a letter, numbers are working, even where the options are numbers too.
        letter = check_answer(question, _FIGURES.sub("", text))
        return letter if letter.verdict == "correct" else None
    if question.kind == "choice" and (whole.answer or len(question.right_letters) > 1):
        return None
    for start, end in reversed(find_key(question, text)[-_MOST_MENTIONS:]):
        before, after = text[max(start - _REACH, 0) : start], text[end:]
        if len(text) > _SHORT and find_numerals(after):
            continue
        if not (key := _read_clause(outline, before, text[start:end], after)):
            continue
        # What they marked as their answer stands, wherever the key turns up afterwards.
        if whole.explicit and whole.answer in before and not RETRACTION.search(before):
            return None
        is_hedge = whole.verdict == "ambiguous" and _is_hedge(outline, text, whole, key)
        return None if is_hedge or _moves_on(outline, key, after) else key
    return None


def _read_clause(outline: Outline, before: str, value: str, after: str) -> Reading | None:
    """One mention of the key, read with the words of its clause and none of the other numbers."""
    question = outline.question
    if _RIVAL_OR_REASON_BEFORE.search(before) or _RIVAL_OR_SUM_AFTER.match(after):
        return None
    lead = _FIGURES.sub("", CLAUSE_END.split(before)[-1])
    trail = _NEXT_THOUGHT.split(after[:_REACH], maxsplit=1)[0]
    if find_words(before):
        # In mid-message it must end its clause, with no new number to follow.
        later = find_numerals(_A_REASON.sub("", after)) - find_numerals(value)
        if _IN_PASSING.search(lead) or len(trail.split()) > 3 or later - outline.numerals:
            return None
    # Where the value also stands for something else, the words must say which is meant.
    words = find_words(f"{lead} {trail}")
    if outline.namesakes and (find_numerals(after) or not words or words - outline.target):
        return None
    if question.kind == "text" and question.answer.isupper():
        # "Carbon monoxide" is not "carbon", but no word beside it changes a code.
        lead, trail = _keep_grammar(lead), _keep_grammar(trail)
    reading = check_answer(question, f"{lead}{value}{trail}")
    if reading.verdict == "no_answer" and question.kind == "number" and not outline.namesakes:
        # The question's own words only label the value: "第二年3630".
        label = find_words(lead)
        if label and label <= outline.vocabulary and not _keep_grammar(lead).strip():
            reading = check_answer(question, f"{value}{trail}")
    return reading if reading.verdict == "correct" else None


def _keep_grammar(text: str) -> str:
    return re.sub(r"[一-鿿]|[^\W一-鿿]+", lambda word: "" if find_words(word[0]) else word[0], text)


def _is_hedge(outline: Outline, text: str, whole: Reading, key: Reading) -> bool:
    """Values side by side are rivals, unless the others are working: "20 40 60 80, 16×5"."""
    if outline.question.kind != "number" or _HEDGE.search(whole.answer):
        return True
    others = find_numerals(whole.answer) - find_numerals(key.answer)
    is_working = others <= outline.numerals or has_sum(text) or "→" in text
    return not is_working and text.count(key.answer) == 1


def _moves_on(outline: Outline, offer: Reading, after: str) -> bool:
    """Whether what follows a value takes it back, or works on to another."""
    if _WITHDRAWN.search(after, 0, 20):
        return True
    after = _A_REASON.sub("", after)
    later = check_answer(outline.question, after)
    if later.verdict == "no_answer" or later.verdict == offer.verdict == "correct":
        return False
    if later.explicit or RETRACTION.search(after):
        return True
    if outline.question.kind != "number":
        # Any word passes for a wrong answer to a text question.
        return outline.question.kind != "text"
    if outline.names_target(find_words(after)):
        return True
    result = find_numerals(later.answer.rpartition("=")[2])
    # A check comes back to a number that was given.
    if has_sum(after) and find_numerals(offer.answer.rpartition("=")[2]) <= find_numerals(after):
        return not result <= outline.givens
    return not result <= outline.numerals and bool(
        has_sum(after) or CONCLUDING.search(after) or _BUT.search(after)
    )
