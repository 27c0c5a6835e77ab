"""A field takes one answer, so it is read more strictly than a chat. Nothing here knows the key."""

import re
from typing import Any

from content.answers import _cues as cues
from content.answers._commitment import Commitment, Spot

# A shorter question, such as "0.5 = ?", may be much like its answer.
_SHORTEST_QUESTION = 20
# Values that are neither the question's nor worked out. A sentence holds a few; a list, more.
_MOST_LOOSE_NUMBERS = 3
_MOST_LOOSE_OTHERS = 2
_HEDGE = re.compile(rf"{cues.HEDGE.pattern}|\bat (?:least|most)\b|[至最][多少]", re.ASCII)


def blank_question(question: str, text: str) -> str:
    """The text, as long as it was, without a copy of the question, whatever its punctuation."""
    pieces = re.findall(r"\w", question.lower())
    if len(pieces) < _SHORTEST_QUESTION:
        return text
    typed = list(re.finditer(r"\w", text))
    at = "".join(match[0].lower()[0] for match in typed).find("".join(pieces))
    if at < 0:
        return text
    start, end = typed[at].start(), typed[at + len(pieces) - 1].end()
    return text[:start] + "." * (end - start) + text[end:]


def hides_rivals(text: str, commitment: Commitment[Any]) -> bool:
    """Whether values that a chat would pass over are further guesses: "4 maybe 5", or a list."""
    rivals = [spot for spot in commitment.mentioned if spot.value not in commitment.values]
    loose = {spot.value for spot in rivals if not (spot.given or spot.result)}
    held = commitment.spots[0]
    if len(loose) > (_MOST_LOOSE_NUMBERS if held.numeric else _MOST_LOOSE_OTHERS):
        return not commitment.explicit
    return any(_stand_together(text, held, rival) for rival in rivals)


def _stand_together(text: str, held: Spot[Any], rival: Spot[Any]) -> bool:
    """With nothing between them but a hedge, a mark, or the word that follows both."""
    measures_another = (held.label or rival.given) and rival.label not in (None, held.label)
    if (rival.doubtful and rival.numeric) or rival.result or measures_another:
        return False
    first, second = sorted((held, rival), key=lambda spot: spot.start)
    gap = text[first.end : second.start].lower()
    if held.result or cues.CORRECTION.search(gap) or cues.NEXT_STEP.search(gap):
        return False
    if _HEDGE.search(gap):
        return bool(cues.BARE.search(_HEDGE.sub("", gap)))
    word, rest = gap.strip(" ,，;|(-"), text[second.end :].lower().lstrip()
    return rest.startswith(word) and not rest[len(word) :].lstrip()[:1].isalpha()
