"""Cutting a reply down to one of a few allowed words, so that nothing else in it can leak."""

import re
from collections.abc import Mapping, Sequence

_LEAD_IN = re.compile(r"[\W_]*(?:(?:answer|reply|回答|答案|答)\W*?[:：][\W_]*)?", re.I)
# The word must stand alone: "No one knows" is no "no", and "no-go" is neither.
_ENDS = r"[ *_`]*(?:$|[\n.,;:!(\"'”’)。，；：！（」–—]|- )"


def read_word(text: str, spellings: Mapping[str, Sequence[str]]) -> str | None:
    """The allowed word that a reply opens with, in any of its spellings. None if there is none."""
    lead_in = _LEAD_IN.match(text)
    rest = text[lead_in.end() if lead_in else 0 :]
    found = [
        (len(spelling), word)
        for word, others in spellings.items()
        for spelling in (word, *others)
        if re.match(re.escape(spelling) + _ENDS, rest, re.I)
    ]
    return max(found)[1] if found else None
