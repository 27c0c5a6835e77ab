"""A stored text with nothing left that names its model, for judges and reviewers."""

import re
from functools import lru_cache

from tutors.filtering.identity import IdentityMasker
from tutors.filtering.names import SUFFIX, load_names

_MASK = "[name]"
_SHORTEST = 3


def mask_names(text: str, *, names: tuple[str, ...], lesson: str) -> str:
    """Stricter than the chat's filter: it also masks a name that somebody else uses.

    `names` are those of every arm and model, so that what is masked says nothing of this one.
    A name that is an ordinary word ("teacher") goes only where the speaker applies it to itself.
    """
    names = tuple(name for name in names if len(name) >= _SHORTEST)
    if ids := _compile_ids(names):
        text = ids.sub(lambda match: match[0] if match[0] in lesson else _MASK, text)
    text = IdentityMasker(lesson=lesson, model="", names=names).flush(text, cut=False)
    known = load_names("", ())
    in_play = {name.lower() for name in known.pattern.findall(" ".join(names))}
    taught = {name.lower() for name in known.pattern.findall(lesson)}
    pieces, position = [], 0
    while found := known.pattern.search(text, position):
        name = found[0].lower()
        if name not in taught and (name in in_play or not known.is_everyday(name)):
            suffix = SUFFIX.match(text, found.end())
            pieces += [text[position : found.start()], _MASK]
            position = suffix.end() if suffix else found.end()
        else:
            pieces.append(text[position : found.end()])
            position = found.end()
    return "".join(pieces) + text[position:]


@lru_cache(maxsize=16)
def _compile_ids(names: tuple[str, ...]) -> re.Pattern[str] | None:
    """Names such as "acme-7b" or "TutorBot", which can mean nothing else."""
    ids = [name for name in names if re.search(r"[^\W\d_].*[\d_/:A-Z-]", name)]
    choices = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    return re.compile(rf"(?<![a-z\d])(?:{choices})(?![a-z\d])", re.I) if ids else None
