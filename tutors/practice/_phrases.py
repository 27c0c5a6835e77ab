"""What the tutors say and listen for. The words themselves are in wording/, a file a language."""

import re
from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Any, get_args

import yaml

from content.spec import Language, Term


@cache
def _read(language: Language) -> Any:
    path = files("tutors.practice").joinpath("wording").joinpath(f"{language}.yaml")
    return yaml.load(path.read_bytes(), yaml.BaseLoader)


@cache
def listen_for(name: str) -> re.Pattern[str]:
    """Match one kind of remark in any language, since learners switch as they please."""
    patterns = [item for language in get_args(Language) for item in _read(language)["hear"][name]]
    # ASCII makes Chinese characters count as word boundaries around an English word.
    return re.compile("|".join(f"(?:{item})" for item in patterns), re.IGNORECASE | re.ASCII)


@cache
def list_common_terms() -> tuple[Term, ...]:
    return tuple(
        Term(**term) for language in get_args(Language) for term in _read(language)["terms"]
    )


class Voice:
    """Takes each phrase's variants in turn, so that none is heard twice running."""

    def __init__(self, language: Language, seed: int) -> None:
        self._wording = _read(language)
        self._seed = seed
        self._uses: Counter[str] = Counter()

    def say(self, name: str, *following: str) -> str:
        """The phrase, with any following text in the same paragraph."""
        variants = self._wording["say"][name]
        phrase = variants[(self._seed + self._uses[name]) % len(variants)]
        self._uses[name] += 1
        gap: str = self._wording["between_sentences"]
        return gap.join(part for part in (phrase, *following) if part)

    def list_tips(self) -> list[str]:
        """Advice for a question that brings no help of its own."""
        return list(self._wording["tips"])
