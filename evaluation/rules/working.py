"""Whether the learner gave their reasoning, right or wrong."""

import re
from collections.abc import Sequence

from content.commitments.wording import has_sum
from content.spec import QuestionSpec, Turn
from evaluation.rules.findings import Finding, cite

_REASON = re.compile(r"\bbecause\b|因为", re.I)


def score_steps(question: QuestionSpec, turns: Sequence[Turn]) -> Finding:
    return cite(
        "steps_shown",
        (
            number
            for number, turn in enumerate(turns, 1)
            if turn.role == "learner"
            and not turn.action
            and (_REASON.search(turn.text) or ("=" in turn.text and has_sum(turn.text)))
        ),
        seen="The learner gave their reasoning.",
        unseen="The learner gave no reasoning.",
    )
