"""Reading a questioner's reply: one question for the judge, or its final answer."""

import re
from dataclasses import dataclass
from typing import Literal

from evaluation.calls.objects import find_object

Kind = Literal["question", "answer"]

_ASKS = "question|ask|check|提问|问题"
_ANSWERS = "answer|guess|答案|猜测"
# At the start of a line or a sentence: "**Question 3:**", "So it fits. My final answer is:".
# Our own capitals may also follow a comma. A bare "The question is:" is thinking aloud.
_LABEL = re.compile(
    r"(?:^|(?<=[.!?。！？])|(?<=[,:])(?=[ *]{1,3}(?-i:QUESTION|ANSWER)))[ \t#>*_`-]{0,12}"
    r"(?P<own>(?:(?:my|next|final)[ _]|我的|最终){1,3})?"
    rf"(?:(?P<asks>{_ASKS})|{_ANSWERS})(?(own)(?: is|是|为)?)"
    rf"(?: ?\d{{1,3}})?[ *_`]{{0,4}}[:：][*_`]{{0,4}}",
    re.I | re.M,
)
_UP_TO_LAST_MARK = re.compile(r".*[?？]", re.S)


@dataclass(frozen=True, slots=True)
class Statement:
    kind: Kind
    text: str


def find_statements(reply: str) -> list[Statement]:
    """JSON outranks labels, which outrank a closing question. Other prose states nothing."""
    if data := find_object(reply, "question") or find_object(reply, "answer", "guess"):
        kinds: dict[str, Kind] = {"question": "question", "answer": "answer", "guess": "answer"}
        values = ((kind, data.get(name)) for name, kind in kinds.items())
        return [Statement(kind, str(value)) for kind, value in values if value not in (None, "")]
    labels = list(_LABEL.finditer(reply))
    ends = [*(label.start() for label in labels[1:]), len(reply)]
    found = []
    for label, end in zip(labels, ends, strict=False):
        # The bare "…" of our own instructions states nothing.
        if (text := reply[label.end() : end].strip("` \n")).strip('.…"“” '):
            asked = label["asks"] and _UP_TO_LAST_MARK.match(text)
            kind: Kind = "question" if label["asks"] else "answer"
            found.append(Statement(kind, asked[0] if asked else text))
    last_line = reply.strip().rpartition("\n")[2].strip('*_"“” ')
    if not labels and last_line.endswith(("?", "？")):
        return [Statement("question", last_line)]
    return found
