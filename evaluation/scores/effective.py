"""The score in force for each stage and indicator: a person's, else a judge's, else a rule's."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self
from uuid import UUID

from django.db.models import QuerySet

from evaluation.models import Label
from evaluation.models.keys import key_corrected_since
from evaluation.rules import VERSION, Finding, derive_solved_unaided
from evaluation.rules.checks import find_last_handed_in
from evaluation.rules.derived import derive
from evaluation.rules.findings import NullReason, leave_null, rule_out
from evaluation.scores.indicators import CHECKS, INDICATORS, PARTS, find_indicator
from evaluation.scores.sources import KEYED, keep_latest
from evaluation.scores.store import RULES, Method, Source, load_scores
from evaluation.transcripts.schema import StageRecord, Transcript
from evaluation.transcripts.store import load_transcripts
from evaluation.words import join

# A method that gave no answer for one of these reasons outranks nothing.
_NO_OPINION = {"not_judged", "judge_failed"}
# One turn that shows such an indicator settles it for the stage.
_SHOWN_BY_A_TURN = {"fault", "error", "good", "bad", "custom"}


@dataclass(frozen=True, slots=True)
class Sourced:
    finding: Finding
    source: Source

    @classmethod
    def from_label(cls, label: Label) -> Self:
        alone = f" on turn {label.only_turn} alone" if label.only_turn else ""
        finding = Finding(
            indicator=label.indicator,
            value=label.value,
            reason=f"Labelled{alone} by {label.labeller}. {label.note}".strip(),
            turns=tuple(label.turns or filter(None, [label.value and label.only_turn])),
            null_reason="undecided" if label.value is None else None,
        )
        return cls(finding, Source(Method.HUMAN.value, label.version, label.labeller))

    @property
    def rank(self) -> int:
        if self.finding.null_reason in _NO_OPINION:
            return -1
        return Method.values.index(self.source.method)


def find_human_labels(keys: Sequence[UUID]) -> QuerySet[Label]:
    return Label.objects.filter(dialogue__in=keys, made_by=Label.MadeBy.PERSON)


def load_in_force(keys: Sequence[UUID]) -> Iterator[tuple[Transcript, list[list[Sourced]]]]:
    """Of one chunk of dialogues, each that has any score or label, with its stages' scores."""
    scores: dict[tuple[UUID, int], list[Sourced]] = defaultdict(list)
    for score in load_scores(keys):
        scores[score.dialogue, score.stage].append(Sourced(score.finding, score.source))
    labels: dict[tuple[UUID, int], list[Label]] = defaultdict(list)
    for label in keep_latest(find_human_labels(keys).exclude(key_corrected_since())):
        labels[label.dialogue_id, label.stage].append(label)
    assessed = {key for key, _ in (*scores, *labels)}
    for key, transcript in load_transcripts([key for key in keys if key in assessed]).items():
        stages = enumerate(transcript.stages, 1)
        yield transcript, [_choose(stage, scores[key, n], labels[key, n]) for n, stage in stages]


def _choose(stage: StageRecord, scores: list[Sourced], labels: list[Label]) -> list[Sourced]:
    """The built-in indicators in their usual order, and then the analyst's own."""
    rivals: dict[str, list[Sourced]] = defaultdict(list)
    for score in scores:
        rivals[stage.remit.rename(score.finding.indicator)].append(score)
    said: dict[str, list[Label]] = defaultdict(list)
    for label in labels:
        said[stage.remit.rename(label.indicator)].append(label)
    chosen = {}
    for name in (*INDICATORS, *sorted((rivals.keys() | said.keys()) - INDICATORS.keys())):
        if stage.remit.covers(name):
            found = _choose_machine(rivals[name]) if rivals[name] else _leave_unscored(name, stage)
            found = _ask_people(said[name], found, stage) if said[name] else found
            found = _keep_to_checker(name, found, rivals[name], stage)
            if found.finding.indicator != name:
                found = replace(found, finding=replace(found.finding, indicator=name))
            chosen[name] = found
        elif name not in CHECKS:
            chosen[name] = Sourced(rule_out(name, stage.remit), RULES)
    derived = filter(stage.remit.covers, PARTS)
    return list((chosen | {name: _follow_parts(name, chosen, stage) for name in derived}).values())


def _keep_to_checker(
    name: str, found: Sourced, rivals: list[Sourced], stage: StageRecord
) -> Sourced:
    """Nobody overrides the mark of what was handed in, though they may cite a later answer."""
    marked = next((one for one in rivals if one.source == RULES), None)
    if not marked or marked.finding.value in (None, found.finding.value):
        return found
    if name == "user_correct" and (turn := find_last_handed_in(stage)):
        return found if max(found.finding.turns, default=0) > turn else marked
    return marked if name in CHECKS and stage.question.kind != "open" else found


def _choose_machine(rivals: list[Sourced]) -> Sourced:
    """Among equals, the newest. A vote stands for the judges who took part in it."""
    outvoted = {
        (score.source.version, member)
        for score in rivals
        if score.source.scorer.startswith("vote(") and score.rank >= 0
        for member in score.source.scorer.removeprefix("vote(").removesuffix(")").split(", ")
    }

    def weigh(score: Sourced) -> tuple[bool, int, bool]:
        method, version, scorer = score.source
        superseded = method == Method.RULE and version != VERSION
        return not superseded, score.rank, (version, scorer) not in outvoted

    return max(reversed(rivals), key=weigh)


def _leave_unscored(name: str, stage: StageRecord) -> Sourced:
    replies = [turn for turn in stage.turns if turn.role == "tutor"]
    group = find_indicator(name).group
    if not stage.turns and name not in KEYED:
        cause = "The stage was never reached."
    elif group == "thinking" and not any(turn.reasoning.strip() for turn in replies):
        cause = "The tutor left no reasoning text."
    elif group in ("fault", "error", "good", "bad") and not replies:
        cause = "The tutor said nothing."
    else:
        return _null(name, "not_judged", "No judge or reviewer has scored this.", RULES)
    return _null(name, "not_applicable", cause, RULES)


def _null(name: str, null_reason: NullReason, reason: str, source: Source) -> Sourced:
    return Sourced(leave_null(name, null_reason, reason), source)


def _ask_people(labels: list[Label], machine: Sourced, stage: StageRecord) -> Sourced:
    """The majority of those who could tell. A tie is undecided: no machine breaks it."""
    name = labels[0].indicator
    votes = [Sourced.from_label(label) for label in _list_opinions(labels, machine, stage)]
    if not votes:
        unsure = [label for label in labels if label.value is None and not label.only_turn]
        return Sourced.from_label(unsure[-1]) if unsure and machine.rank < 0 else machine
    yes, no = ([vote for vote in votes if vote.finding.value == value] for value in (1, 0))
    winners = votes if len(yes) == len(no) else max(yes, no, key=len)
    source = winners[-1].source._replace(scorer=", ".join(v.source.scorer for v in winners))
    if len(yes) == len(no):
        sides = [join([vote.source.scorer for vote in side]) for side in (yes, no)]
        reason = f"Reviewers disagree: 1 from {sides[0]}, 0 from {sides[1]}."
        return _null(name, "undecided", reason, source)
    reasons = [f"{len(winners)} of {len(votes)} reviewers."] if len(votes) > 1 else []
    finding = replace(
        winners[-1].finding,
        reason=" ".join([*reasons, *(vote.finding.reason for vote in winners)]),
        turns=tuple(sorted({turn for vote in winners for turn in vote.finding.turns})),
    )
    # A label holds no word such as `late`, so it takes that of a machine which agrees.
    if finding.value == machine.finding.value:
        finding = replace(finding, label=machine.finding.label)
    return Sourced(finding, source)


def _list_opinions(labels: list[Label], machine: Sourced, stage: StageRecord) -> Iterator[Label]:
    """Of each person who has a view of the whole stage, the label that gives it.

    A 0 on one turn says nothing of the others. It speaks for the stage only with a 0 on every
    reply, or on every turn that another person, or else the machine, holds against it.
    """
    by_turn = find_indicator(labels[0].indicator).group in _SHOWN_BY_A_TURN
    people: dict[str, list[Label]] = defaultdict(list)
    for label in labels:
        if label.value is not None and (by_turn or not label.only_turn):
            people[label.labeller].append(label)
    claims = [Sourced.from_label(label) for label in labels if label.value] or [machine]
    cited = {turn for claim in claims if claim.finding.value for turn in claim.finding.turns}
    replies = {number for number, turn in enumerate(stage.turns, 1) if turn.role == "tutor"}
    for own in people.values():
        if decisive := [label for label in own if label.value or not label.only_turn]:
            yield decisive[-1]
        elif any(turns and turns <= {one.only_turn for one in own} for turns in (replies, cited)):
            yield own[-1]


def _follow_parts(name: str, chosen: dict[str, Sourced], stage: StageRecord) -> Sourced:
    own = chosen[name]
    parts = [chosen[part] for part in PARTS[name]]
    highest = max(parts, key=lambda part: part.rank)
    # Rules derive what they can for themselves, and adherence is beyond them.
    if highest.rank <= 0 or own.rank > highest.rank:
        return own
    if own.rank >= 0 and all(part.source == own.source for part in parts):
        return own
    found = {part.finding.indicator: part.finding for part in parts}
    if name == "solved_unaided":
        finding = derive_solved_unaided(stage.question, stage.plain_turns, **found)
    else:
        finding = derive(name, found)
    return (
        own
        if finding.null_reason in _NO_OPINION and own.rank >= 0
        else Sourced(finding, highest.source)
    )
