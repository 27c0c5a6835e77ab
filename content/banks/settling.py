"""Gives stored questions their topic, level and status."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, Self

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from content.banks.checking import find_flaw
from content.banks.pairing import Candidate, choose_levels, choose_topics, find_served
from content.banks.places import Places
from content.banks.summary import Summary
from content.models import Question, QuestionChange, Topic

BATCH = 900


@dataclass(slots=True)
class Pending(Candidate):
    status: str
    # Why it cannot be published, and why it should not be, or "".
    flaw: str
    hold: str
    # An exported question stays where it was, in a topic or not.
    fixed: bool
    before: tuple[int | None, str, str]

    @classmethod
    def build(
        cls,
        row: Question,
        body: dict[str, Any],
        *,
        flaw: str,
        hold: str,
        field: str = "",
        fixed: bool = False,
    ) -> Self:
        is_shut = flaw or row.held_back or row.status == "retired" or body["kind"] == "open"
        return cls(
            id=row.pk,
            language=row.language,
            category=row.category,
            difficulty=row.difficulty,
            steps=len(body.get("steps", ())),
            topic_id=row.topic_id,
            level=row.level,
            field=field,
            is_usable=not is_shut,
            status=row.status,
            flaw=flaw,
            hold=hold,
            fixed=fixed,
            before=(row.topic_id, row.level, row.status),
        )


def pair_questions(
    questions: QuerySet[Question], *, publish: bool, field: str = "", author: str
) -> Summary:
    """Questions keep any topic and level they have. Retired ones are left alone."""
    hold = "" if publish else _("Publishing was not asked for.")
    rows = Question.objects.filter(pk__in=questions.values("pk")).exclude(status="retired")
    rows = rows.exclude(status="published", topic__isnull=False, level__in=Question.Level.values)
    pending, seen = [], set()
    for row in rows.select_related("current").order_by("pk").iterator():
        if row.current:
            flaw = find_flaw(row.current.spec, row.level)
            pending.append(Pending.build(row, row.current.body, flaw=flaw, hold=hold))
            seen.add((row.pk, row.current_id, row.topic_id, row.level, row.status))
    summary = Summary()
    with transaction.atomic():
        # The checks ran outside any lock, so a question that was edited meanwhile is left out.
        now = rows.select_for_update().values_list("pk", "current", "topic", "level", "status")
        intact = {state[0] for state in now if state in seen}
        pending = [one for one in pending if one.id in intact]
        settle(pending, Places({}), summary, pair=True, field=field.strip(), fallback="")
        record_moves(pending, author)
    return summary


def settle(
    pending: list[Pending],
    places: Places,
    summary: Summary,
    *,
    pair: bool,
    field: str,
    fallback: str,
) -> None:
    movable = [one for one in pending if not one.fixed and one.level != Question.Level.PUZZLE]
    if pair:
        choose_topics(movable, places, field=field, fallback=fallback)
        choose_levels(movable)
    moves: dict[tuple[int | None, str, str], list[int]] = defaultdict(list)
    for one in pending:
        _choose_status(one, summary, pair=pair)
        if (after := (one.topic_id, one.level, one.status)) != one.before:
            moves[after].append(one.id)
            summary.paired += after[:2] != one.before[:2]
    for (topic_id, level, status), ids in moves.items():
        for start in range(0, len(ids), BATCH):
            rows = Question.objects.filter(pk__in=ids[start : start + BATCH])
            rows.update(topic=topic_id, level=level, status=status)
    summary.topics_made = places.topics_made

    served = find_served()
    used = {(one.topic_id, one.language) for one in movable if one.status == "published"}
    thin = {topic for topic, language in used if len(served.get((topic, language), ())) < 2}
    if thin:
        summary.incomplete_topics = [str(one) for one in Topic.objects.all() if one.pk in thin]


def record_moves(pending: list[Pending], author: str) -> None:
    """Add to each question's history what `settle` changed."""
    slugs: dict[object, str] = dict(Topic.objects.values_list("pk", "slug")) if pending else {}
    for start in range(0, len(pending), BATCH):
        QuestionChange.objects.bulk_create(
            QuestionChange(question_id=one.id, name=name, old=old, new=new, author=author)
            for one in pending[start : start + BATCH]
            for name, old, new in (
                ("topic", slugs.get(one.before[0], ""), slugs.get(one.topic_id, "")),
                ("level", one.before[1], one.level),
                ("status", one.before[2], one.status),
            )
            if old != new
        )


def _choose_status(one: Pending, summary: Summary, *, pair: bool) -> None:
    if one.status == "retired" or (one.status == "published" and not one.flaw):
        return
    reason = one.flaw or one.hold
    if not reason and not one.fixed and not (one.topic_id and one.level):
        if one.level == Question.Level.PUZZLE:
            reason = _("A puzzle needs a topic, whose title gives nothing away.")
        elif pair:
            reason = _(
                "A topic needs two questions with checkable keys, and these found no partner."
            )
        else:
            reason = _("They are not paired into a topic yet.")
    one.status = "draft" if reason else "published"
    if reason:
        summary.drafts[reason] += 1
    else:
        summary.published += 1
