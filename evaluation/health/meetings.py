"""Each time that a learner met a question, read from stored scores and tallies."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from django.db.models import QuerySet

from evaluation.rows import DIALOGUE_KEY
from evaluation.scores.indicators import TRANSFER
from evaluation.scores.store import BY_JUDGES, RULES, read_columns
from evaluation.scores.table import read_visits, select_counts
from evaluation.transcripts.remits import LESSON, Remit
from quizapp.dialogue.log import read_corrections
from quizapp.models import Dialogue, Stage
from tutors.models import Origin

_Place = tuple[str, int]
_Name = TypeVar("_Name", bound=Hashable)
_SOLVED = ("solved_unaided", TRANSFER)
_INDICATORS = ("solved_unaided", "user_correct", "answer_revealed")


class Asked(NamedTuple):
    """The parts of a stage's question that bear on its health, with the key now in force."""

    text: str
    options: tuple[str, ...]
    kind: str
    answer: str
    unit: str
    mistakes: tuple[str, ...]
    drawn: tuple[str, ...]


class Identity(NamedTuple):
    """A question with no name is known by its wording."""

    name: str
    language: str
    wording: tuple[str, ...]


@dataclass(slots=True)
class Meeting:
    question: Identity
    asked: Asked
    # Stages of one edition had the same key, or the same formula for it.
    edition: tuple[object, ...]
    # The id of the bank's version, unless the dialogue was imported.
    version: int | None
    # Numbered in order of first appearance, which a copy of the dialogues agrees on.
    learner: int
    # With its experiment's id, since two experiments may use one name.
    arm: tuple[int, str]
    solved: int | None
    # Whether each final answer was right, and those that were not the key, in order.
    answers: tuple[bool, ...]
    alternatives: tuple[str, ...]
    tutor_alternatives: tuple[str, ...]
    ended_right_untold: bool
    # With no tutor a question is harder, so the two uses are never pooled.
    check: bool
    # How the learner did on other questions, against others who met them. None if they met none.
    ability: float | None = None


def group(
    meetings: Iterable[Meeting], name: Callable[[Meeting], _Name]
) -> dict[_Name, list[Meeting]]:
    groups = defaultdict(list)
    for meeting in meetings:
        groups[name(meeting)].append(meeting)
    return groups


def read_meetings(dialogues: QuerySet[Dialogue]) -> tuple[list[Meeting], dict[str, int]]:
    """The stages that count, oldest first, and how many were left out for each reason."""
    dialogues = dialogues.filter(ended=True).exclude(origin=Origin.PREVIEW)
    people = {visit.key: (order, visit) for order, visit in enumerate(read_visits(dialogues))}
    values = _read_scores(dialogues)
    stages = Stage.objects.filter(dialogue__in=dialogues).order_by()
    corrected = read_corrections(stages)
    columns = "id", DIALOGUE_KEY, "number", "question", "question_name", "question_version"
    rows = stages.values_list(*columns, "version", "seen_before", select_counts())
    found: dict[tuple[int, int], Meeting] = {}
    left_out: Counter[str] = Counter()
    shared: dict[Asked, Asked] = {}
    for (
        stage,
        key,
        number,
        question,
        name,
        edition,
        version,
        seen_before,
        counts,
    ) in rows.iterator():
        if key not in people or counts is None:
            left_out["unscored"] += 1
            continue
        remit = Remit.model_validate(counts["remit"]) if "remit" in counts else LESSON
        check = not remit.tutored
        if check and not remit.covers(TRANSFER):
            # Before the lesson, common mistakes are still untaught. Days later, they are back.
            left_out["check"] += 1
        elif not (counts.get("replies") or counts.get("messages")):
            left_out["not_reached"] += 1
        elif seen_before:
            left_out["seen_before"] += 1
        else:
            asked = _read_asked(corrected[stage].question if stage in corrected else question)
            asked = shared.setdefault(asked, asked)
            order, visit = people[key]
            solved, correct, revealed = (values[one].get((key, number)) for one in _INDICATORS)
            found[order, number] = Meeting(
                Identity(name, visit.language, () if name else _tidy(asked.text, *asked.options)),
                asked,
                (edition, stage in corrected) if asked.drawn else asked[:5],
                version,
                visit.learner,
                (visit.experiment, visit.arm),
                solved,
                tuple(counts.get("answers") or ()),
                tuple(counts.get("learner_alternatives", ())),
                tuple(counts.get("tutor_alternatives", ())),
                ended_right_untold=correct == 1 and revealed == 0,
                check=check,
            )
    return [found[place] for place in sorted(found)], dict(sorted(left_out.items()))


def _read_scores(dialogues: QuerySet[Dialogue]) -> dict[str, dict[_Place, int | None]]:
    """By rule. Where code cannot check the key, the judge that has scored most says if solved."""
    columns = "indicator", "scorer", "version", DIALOGUE_KEY, "stage", "value"
    values: dict[str, dict[_Place, int | None]] = {name: {} for name in _INDICATORS}
    wanted = {*_INDICATORS, *_SOLVED}
    for name, *_, key, number, value in read_columns(
        dialogues, columns, RULES.as_filter, indicator__in=wanted
    ):
        found = values["solved_unaided" if name in _SOLVED else name]
        if found.get((key, number)) is None:
            found[key, number] = value
    solved = values["solved_unaided"]
    if unknown := {place for place, value in solved.items() if value is None}:
        judges: dict[tuple[str, str], dict[_Place, int | None]] = defaultdict(dict)
        rows = read_columns(dialogues, columns, BY_JUDGES, indicator__in=_SOLVED)
        for _, scorer, version, key, number, value in rows:
            if value is not None and (key, number) in unknown:
                judges[scorer, version][key, number] = value
        if judges:
            solved |= judges[max(sorted(judges), key=lambda source: len(judges[source]))]
    return values


def _read_asked(question: dict[str, Any]) -> Asked:
    return Asked(
        question["text"],
        tuple(question.get("options", ())),
        question["kind"],
        question.get("answer", ""),
        question.get("unit", ""),
        tuple(mistake["answer"] for mistake in question.get("mistakes", ())),
        tuple(question.get("drawn", ())),
    )


def _tidy(*texts: str) -> tuple[str, ...]:
    return tuple(" ".join(text.split()) for text in texts)
