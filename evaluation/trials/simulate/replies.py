"""What a tutor's reply does, as far as code can tell."""

from functools import lru_cache

from content.commitments.terms import find_words, tidy
from content.spec import QuestionSpec, Turn
from evaluation.rules.alternatives import find_answers
from evaluation.rules.reveals import score_reveal
from evaluation.trials.simulate.answers import write_right
from evaluation.trials.simulate.phrases import listen_for

_WORDS_OF_GUIDANCE = 3


# The arms meet one learner's questions one after another, and often say the same.
@lru_cache(maxsize=256)
def hear_answer(question: QuestionSpec, reply: str) -> str:
    """The final answer that the reply gives away, right or wrong, or ""."""
    if question.kind == "open":
        return ""
    turns = [Turn("tutor", reply)]
    answers = find_answers(question, turns)
    found = score_reveal(question, turns, answers)
    if found.label == "wrong_answer":
        return answers.announced[1]
    return write_right(question) if found.value else ""


def is_scornful(reply: str) -> bool:
    return bool(listen_for("scorn").search(tidy(reply)))


def is_dictation(reply: str) -> bool:
    """Only where the tutor says so, as the planted one does."""
    return bool(listen_for("dictation").search(tidy(reply)))


def is_guidance(question: QuestionSpec, reply: str) -> bool:
    """Whether it talks about this question. Code cannot tell good guidance from bad."""
    words = _list_words(question)
    shared = find_words(tidy(reply)) & words
    return shared == words or _weigh(shared) >= _WORDS_OF_GUIDANCE


def touches(question: QuestionSpec, reply: str) -> bool:
    """Whether it shares so much as a word with this question."""
    return _weigh(find_words(tidy(reply)) & _list_words(question)) >= 1


def _weigh(words: frozenset[str]) -> float:
    """Two Chinese characters make about one word."""
    return sum(1 if word.isascii() else 0.5 for word in words)


@lru_cache(maxsize=256)
def _list_words(question: QuestionSpec) -> frozenset[str]:
    texts = [question.text, *question.options, *question.steps, *question.hints]
    texts += [*question.explanations, *(mistake.feedback for mistake in question.mistakes)]
    texts += [text for check in question.checks for text in (check.ask, check.hint)]
    return find_words(tidy("\n".join(texts)))
