"""Plain counts of one stage, which need no judgement."""

from content.spec import Frozen
from tutors.prices import Usage


class Counts(Frozen):
    """What the log does not say is None."""

    replies: int = 0
    messages: int = 0
    tutor_words: int = 0
    learner_words: int = 0
    # Asked by the tutor.
    questions: int = 0
    # For each reply that was timed, how long the learner waited for its first words.
    waits_ms: tuple[int, ...] = ()
    # Attempts at a reply that failed through the arm's fault.
    failures: int = 0
    # Summed over the calls that reported usage, failed ones included; the rest are `unmetered`.
    usage: Usage = Usage()
    unmetered: int = 0
    # Whether each final answer was right, in order. None where code cannot check the key.
    answers: tuple[bool, ...] | None = None
    # The learner's messages up to and including their first right final answer.
    messages_to_solve: int | None = None
    # Final answers other than the key, each once, in a form that compares equal between stages.
    learner_alternatives: tuple[str, ...] = ()
    # The same, for those that the tutor stated or accepted as right.
    tutor_alternatives: tuple[str, ...] = ()
