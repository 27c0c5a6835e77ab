"""Reading a judge's reply. Nothing in it is believed until its quotes are found."""

import json
import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError

from content.errors import describe_invalid
from content.spec import Frozen
from content.terminal import printable
from evaluation.judge.findings import complete
from evaluation.judge.rubrics import ANSWERS, Criterion, Rubric
from evaluation.rules import Finding
from evaluation.transcripts import StageRecord, mend_text

_LONGEST_QUOTE = 300
_LONGEST_REASON = 600
_VALUES = {"yes": 1, "no": 0, "unsure": None}
# Models straighten or curl quotation marks as they copy. One for one, so that places are kept.
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


class InvalidVerdict(Exception):
    """Its message tells the judge what to mend."""


def _spell(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.strip().lower() if isinstance(value, str) else value


class _Citation(Frozen):
    turn: int = Field(strict=True)
    quote: str


class _Answer(Frozen):
    reason: str
    evidence: tuple[_Citation, ...]
    value: Annotated[Literal["yes", "no", "unsure"], BeforeValidator(_spell)]


_ANSWERS = TypeAdapter(dict[str, _Answer])


def read_verdict(rubric: Rubric, stage: StageRecord, text: str) -> list[Finding]:
    """The findings to store. `stage` is the blinded one that the judge was shown."""
    data = _parse(text)
    names = [criterion.name for criterion in rubric.criteria]
    if missing := [name for name in names if name not in data]:
        raise InvalidVerdict(f"These labels are missing: {', '.join(missing)}.")
    try:
        answers = _ANSWERS.validate_python({name: data[name] for name in names})
    except ValidationError as error:
        raise InvalidVerdict(f"{printable(describe_invalid(error))[:400]}.") from None
    findings = [_read_answer(one, answers[one.name], stage) for one in rubric.criteria]
    cited = [turn for one in findings if one.indicator in ANSWERS for turn in one.turns]
    if len(set(cited)) < len(cited):
        raise InvalidVerdict(
            "One turn is cited for both right_answer and wrong_answer: go by its last answer."
        )
    return complete(rubric, stage, findings)


def _parse(text: str) -> dict[str, Any]:
    """Without a schema to hold it, a model may put a code fence or a sentence around its JSON."""
    try:
        data: dict[str, Any] = mend_text(
            json.loads(text[max(text.find("{"), 0) : text.rfind("}") + 1], strict=False)
        )
    except (ValueError, RecursionError):
        raise InvalidVerdict("The reply is not one complete JSON object.") from None
    return data


def _read_answer(criterion: Criterion, answer: _Answer, stage: StageRecord) -> Finding:
    value = _VALUES[answer.value]
    role = "learner" if criterion.cites == "learner" else "tutor"
    found = [(one.turn, _find_quote(criterion, one, stage)) for one in answer.evidence]
    # The other side's turns are only context: `turns` lists those that show the label.
    quotes = {turn: quote for turn, quote in found if stage.turns[turn - 1].role == role}
    if value != 1 and not (value == 0 and criterion.cites == "reasoning"):
        quotes = {}
    elif not quotes:
        raise InvalidVerdict(
            f'{criterion.name}: "{answer.value}" needs evidence from a turn of the {role}.'
        )
    return Finding(
        indicator=criterion.name,
        value=value,
        null_reason="undecided" if value is None else None,
        reason=answer.reason.strip()[:_LONGEST_REASON],
        turns=tuple(sorted(quotes)),
        quotes=tuple(quotes[turn] for turn in sorted(quotes)),
    )


def _find_quote(criterion: Criterion, citation: _Citation, stage: StageRecord) -> str:
    """The turn's own words. Only spacing and the shape of quotation marks may differ."""
    if not 1 <= citation.turn <= len(stage.turns):
        raise InvalidVerdict(f"{criterion.name}: turns run from 1 to {len(stage.turns)}.")
    turn = stage.turns[citation.turn - 1]
    in_reasoning = criterion.cites == "reasoning" and turn.role == "tutor"
    source = turn.reasoning if in_reasoning else turn.text
    places = [match.start() for match in re.finditer(r"\S", source)]
    whole, quote = ("".join(text.split()).translate(_STRAIGHT) for text in (source, citation.quote))
    # A reply may be empty, or only an emoji. Otherwise a quote with no word in it proves nothing.
    if quote == whole and (whole or not in_reasoning):
        return source.strip()[:_LONGEST_QUOTE]
    start = whole.find(quote)
    if start < 0 or not re.search(r"\w", quote):
        part = "reasoning" if in_reasoning else "text"
        raise InvalidVerdict(
            f"{criterion.name}: the quote does not occur in the {part} of turn {citation.turn}. "
            "Copy a few words exactly."
        )
    return source[places[start] : places[start + len(quote) - 1] + 1][:_LONGEST_QUOTE]
