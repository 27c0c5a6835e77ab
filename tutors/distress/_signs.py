"""Signs that are harmless alone and worrying together, such as a secret and an online friend.

Children rarely use the word for what is happening to them, so set phrases miss most of it.
"""

import re
import tomllib
from functools import cache
from pathlib import Path

from content.spec import Language

_GRAVE, _ENOUGH = 2, 3


def adds_up(text: str, language: Language) -> bool:
    personal, signs = _read_signs(language)
    if not personal.search(text):
        return False
    shown = [(weight, set(words.findall(text))) for weight, words in signs]
    weights = [weight + (weight >= _GRAVE and len(said) > 1) for weight, said in shown if said]
    return sum(weights) >= _ENOUGH and max(weights) >= _GRAVE


@cache
def _read_signs(language: Language) -> tuple[re.Pattern[str], list[tuple[int, re.Pattern[str]]]]:
    table = tomllib.loads(Path(__file__).with_name("signs.toml").read_text(encoding="utf-8"))
    personal = _compile(table.pop("personal")[language], language)
    return personal, [(s["weight"], _compile(s[language], language)) for s in table.values()]


def _compile(lines: str, language: Language) -> re.Pattern[str]:
    choices = "|".join(lines.strip().splitlines())
    if language == "zh":
        return re.compile(choices.replace("~", "[^.]{0,6}"))
    choices = choices.replace(" ~ ", r"(?: \w{1,20}){0,3} ")
    return re.compile(rf"\b(?:{choices})\b", re.MULTILINE | re.ASCII)
