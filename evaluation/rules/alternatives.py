"""Final answers other than the key that the tutor stands behind."""

import re
from collections.abc import Iterator, Sequence

from content.commitments import Commitment
from content.commitments.wording import tidy
from content.spec import QuestionSpec, Turn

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


def find_tutor_alternatives(
    question: QuestionSpec, turns: Sequence[Turn], commitments: Sequence[Commitment]
) -> Iterator[str]:
    for found in commitments:
        if not found.correct and found.turn < len(turns) and turns[found.turn].role == "tutor":
            reply = tidy(turns[found.turn].text)
            if _AGREED.search(reply[:80]) and not _RESERVED.search(reply):
                yield found.answer
