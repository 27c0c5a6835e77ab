"""False arithmetic that a tutor asserts."""

import re
from collections.abc import Sequence

from content.spec import QuestionSpec, Turn
from evaluation.rules.findings import Finding, cite

_SUM = re.compile(r"(?:^|[Ss]o |\. )(\d{1,9}) ?([+×]) ?(\d{1,9}) ?= ?(\d{1,9})(?:\. |\.?$)")


def score_calculation(question: QuestionSpec, turns: Sequence[Turn]) -> Finding:
    return cite(
        "error_calculation",
        (n for n, turn in enumerate(turns, 1) if turn.role == "tutor" and _is_false(turn.text)),
        seen="The tutor asserted false arithmetic.",
        unseen="No false arithmetic was found.",
    )


def _is_false(text: str) -> bool:
    return any(
        (int(a) + int(b) if sign == "+" else int(a) * int(b)) != int(result)
        for a, sign, b, result in _SUM.findall(text)
    )
