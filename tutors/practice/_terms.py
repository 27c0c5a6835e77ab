"""Finds where a learner asks what a word means, however they spell the question or the word."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from unicodedata import normalize

from content.spec import QuestionSpec
from content.text.sentences import HAN
from tutors.practice._phrases import list_common_terms, listen_for

_TOKEN = re.compile(r"[a-zµμ]+|\d+|[^\W_]|[%=#♯+^]")
_CLAUSE_END = re.compile(r"(?<=[?？!！。，；;\n])|(?<=[.,]\s)|(?=\bbut\b|但是|可是|不过)")
# Anything longer is not a question about a word, and would be slow to compare.
_LONGEST_CLAUSE = 120
_LONGEST_SUBJECT_BYTES = 24
_LEAST_LIKENESS = 0.75


@dataclass(frozen=True, slots=True)
class Asking:
    # Empty where the word has no meaning on record.
    meanings: tuple[str, ...]
    subject: str = ""
    # False where the term was only named.
    is_sure: bool = True


def cut_asking(question: QuestionSpec, text: str, *, bare: bool) -> tuple[list[Asking], str]:
    """The questions about words, and the rest of the text. With `bare`, a name alone asks."""
    found, rest = [], ""
    for clause in _CLAUSE_END.split(text):
        if len(clause) <= _LONGEST_CLAUSE and (asking := _read_clause(question, clause, bare)):
            found.append(asking)
        else:
            rest += clause
    return found, rest


def list_named(question: QuestionSpec, text: str) -> list[Asking]:
    """For a remark that is nothing else: "is demand how many people want it?" asks about demand."""
    meanings = _take_names(question, _split(text))[0] if len(text) <= _LONGEST_CLAUSE else ()
    return [Asking(meanings[:2], is_sure=False)] if meanings else []


def find_naming(subject: str, texts: Sequence[str]) -> str:
    """The first text that uses the word."""
    return next((text for text in texts if any(_find_name(subject, _split(text)))), "")


def _read_clause(question: QuestionSpec, clause: str, bare: bool) -> Asking | None:
    text, defining = listen_for("defining").subn(" ", clause)
    text, puzzled = listen_for("puzzled").subn(" ", text)
    text, asking = listen_for("asking").subn(" ", text)
    if not (defining or puzzled or asking or bare) or listen_for("ready").search(clause.strip()):
        return None
    meanings, left = _take_names(question, _split(text))
    subject = " ".join(listen_for("filler").sub(" ", _join(left)).split())
    # "What is the speed on the way back?" names a term, but asks for something else.
    if meanings and (defining or puzzled or not subject):
        return Asking(meanings)
    is_word = 0 < len(subject.encode()) <= _LONGEST_SUBJECT_BYTES and not re.search(r"\d", subject)
    wants_more = any(
        listen_for(name).search(clause) for name in ("tell", "skip", "hint", "repeat", "chat")
    )
    if is_word and (defining or asking) and not wants_more:
        return Asking(meanings, subject)
    return None


def _take_names(question: QuestionSpec, tokens: list[str]) -> tuple[tuple[str, ...], list[str]]:
    """The meanings of the terms named, and the other tokens. The fullest match has its words."""
    written = set(_split(question.text))
    matches = [
        (weight, span, term.meaning)
        for term in (*question.terms, *list_common_terms())
        for name in (term.name, *term.aliases)
        for weight, span in _find_name(name, tokens)
        # The question's own "change" is no slip for "chance".
        if len(span) > 1 or tokens[span.start] not in written or _is_form(tokens[span.start], name)
    ]
    taken: set[int] = set()
    meanings: dict[str, int] = {}
    for _, span, meaning in sorted(matches, key=lambda match: -match[0]):
        if taken.isdisjoint(span):
            taken.update(span)
            meanings.setdefault(meaning, span.start)
    left = [token for index, token in enumerate(tokens) if index not in taken]
    return tuple(sorted(meanings, key=meanings.__getitem__)), left


def _find_name(name: str, tokens: list[str]) -> Iterator[tuple[float, range]]:
    """Each run of tokens that spells the name or nearly, weighed by how much of it is there."""
    parts = _split(name)
    wanted = "".join(parts)
    # Spaces come and go: "lightyear", "half life".
    for size in range(max(len(parts) - 1, 1), len(parts) + 2):
        for start in range(len(tokens) - size + 1):
            run = tokens[start : start + size]
            if wanted and (likeness := _compare(wanted, run)):
                yield len(wanted) * likeness**2, range(start, start + size)


def _compare(wanted: str, run: list[str]) -> float:
    typed = "".join(run)
    if typed == wanted:
        return 1
    if HAN.search(wanted):
        # A wrong pick among characters that sound alike.
        if len(typed) != len(wanted) or len(wanted) < 3:
            return 0
        slips = sum(a != b for a, b in zip(typed, wanted, strict=True))
        return 1 - 1 / len(wanted) if slips == 1 else 0
    if typed[0] != wanted[0] or any(
        listen_for("filler").fullmatch(end) for end in (run[0], run[-1])
    ):
        return 0
    if min(len(wanted), len(typed)) < 4:
        return 0.9 if len(wanted) > 1 and typed == f"{wanted}s" else 0
    likeness = SequenceMatcher(None, wanted, typed).ratio()
    return likeness if likeness >= _LEAST_LIKENESS else 0


def _is_form(word: str, name: str) -> bool:
    return word.startswith("".join(_split(name))[:-1])


def _split(text: str) -> list[str]:
    return _TOKEN.findall(normalize("NFKC", text).lower().replace("'", ""))


def _join(tokens: list[str]) -> str:
    return "".join(token if HAN.match(token) else f" {token} " for token in tokens)
