"""Works out what a bank adds and changes, pairing included, and only then stores it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from django.db import IntegrityError
from django.utils.translation import gettext as _
from pydantic import ValidationError

from content.banks.checks import find_flaw
from content.banks.clues import infer_language
from content.banks.edits import Edit, discard_hidden, store_edits
from content.banks.importer import Bank
from content.banks.matches import (
    Body,
    Identity,
    digest_asked,
    digest_key,
    match_stored,
    says_nothing_new,
)
from content.banks.pairs import Candidate
from content.banks.placements import settle
from content.banks.places import Details, Places, list_details, name_after_file, split_category
from content.banks.records import SPEC_FIELDS, BankQuestion, Found
from content.banks.summary import Summary
from content.bulk import alone, split
from content.catalogue import LESSON_LEVELS
from content.errors import InputError
from content.figures import store_figure
from content.models import Question, QuestionChange, QuestionVersion
from content.spec import Key, QuestionSpec

_BATCH = 900
_FILING = ("category", "difficulty", "source", "licence", "level", "held_back")
# These explain one key, and would mislead beside another.
_TIED_TO_KEY = {*Key.model_fields, "steps", "checks", "mistakes", "evidence"}


@alone("bank")
def store_bank(
    bank: Bank,
    *,
    author: str,
    pair: bool = True,
    publish: bool = True,
    field: str = "",
    dry_run: bool = False,
) -> Summary:
    """With `dry_run`, the summary is the one that a real run gives."""
    identities, details = _survey(bank.questions)
    discard_hidden()
    match_stored(identities)
    places, fallback, field = Places(details), name_after_file(bank.name), field.strip()
    plan = _Plan(places, publish, field, fallback)
    for batch in split(zip(bank.questions, identities, bank.flaws, strict=True), _BATCH):
        plan.extend(batch)
    summary = plan.summary
    settle(plan.pending, plan.edits, places, summary, pair=pair, field=field, fallback=fallback)
    if dry_run:
        return summary
    for found in bank.questions:
        if found.figure:
            store_figure(found.figure)
    try:
        summary.overtaken = store_edits(plan.edits, places, author)
    except IntegrityError:
        raise InputError(
            _("The bank changed during the import, so nothing was stored. Try again.")
        ) from None
    return summary


def _survey(questions: Sequence[Found]) -> tuple[list[Identity], Details]:
    identities = []
    details: Details = {}
    lead = 0
    for found in questions:
        question, body = found.question, found.question.body
        language = question.language or infer_language(question) or ""
        lead += {"zh": 1, "en": -1}.get(language, 0)
        digests = digest_asked(body), digest_key(body)
        identities.append(
            Identity(question.tenquiz_id, language, bool(question.language), *digests)
        )
        if question.topic or question.field:
            details |= list_details(question)
    # A question with no words takes the language of most of its file.
    for identity in identities:
        identity.language = identity.language or ("zh" if lead > 0 else "en")
    return identities, details


def _name_rules(level: str) -> str:
    """A check and a puzzle each have rules of their own for publishing."""
    return "" if level in LESSON_LEVELS else level


def _waits(question: BankQuestion) -> bool:
    """A check looks for the topic that it names once the lessons have made theirs."""
    return question.level == "check" and bool(question.topic) and not question.is_exported


class _Plan:
    def __init__(self, places: Places, publish: bool, field: str, fallback: str) -> None:
        self.summary = Summary()
        self.edits: list[Edit] = []
        self.pending: list[Candidate] = []
        self.field = field
        self._places = places
        self._publish = publish
        self._fallback = fallback
        self._slugs = set(Question.objects.values_list("slug", "language").iterator())
        changes = QuestionChange.objects.filter(name="level", old=Question.Level.CHECK)
        self._former_checks = set(changes.values_list("question", flat=True))

    def extend(self, batch: list[tuple[Found, Identity, str]]) -> None:
        ids = [one.question_id for _found, one, _flaw in batch if one.question_id]
        stored = Question.objects.in_bulk(ids)
        history: dict[int, list[Body]] = defaultdict(list)
        latest: dict[int, int] = {}
        versions = QuestionVersion.objects.filter(question__in=ids).order_by("number")
        for pk, number, body in versions.values_list("question", "number", "body"):
            history[pk].append(body)
            latest[pk] = number

        for found, identity, flaw in batch:
            question = found.question
            if identity.is_repeat:
                self.summary.repeated += 1
            elif (row := stored.get(identity.question_id)) is None:
                row, body = self._add(question, identity), question.body
                self.edits.append(Edit(row, body["kind"], "variables" in body, {}, body))
                self.pending.append(self._queue(row, question, body, flaw))
            else:
                revised = self._revise(question, history[row.pk])
                body = revised or history[row.pk][-1]
                edit = Edit.begin(row, body)
                edit.body, edit.number = revised, latest.get(row.pk, 0) + 1
                self.edits.append(edit)
                was_loose = row.topic_id is None or not row.level
                old_rules = _name_rules(row.level)
                is_refiled = self._refile(row, question)
                rules = _name_rules(row.level)
                if revised or is_refiled:
                    self.summary.updated += 1
                else:
                    self.summary.unchanged += 1
                is_altered = bool(revised) or rules != old_rules
                # The file's own check does not hold for other words, or for another level.
                is_unchecked = body != question.body or rules != _name_rules(question.level)
                if (is_altered or row.status != "published") and is_unchecked:
                    flaw = find_flaw(QuestionSpec(**body), row.level)
                if self._needs_settling(row, question, was_loose, is_altered and bool(flaw)):
                    self.pending.append(self._queue(row, question, body, flaw))

    def _add(self, question: BankQuestion, identity: Identity) -> Question:
        self.summary.added += 1
        slug = question.tenquiz_id or f"q-{identity.asked.hex()[:12]}{identity.key.hex()[:4]}"
        first, count = slug, 1
        while (slug, identity.language) in self._slugs:
            count += 1
            slug = f"{first[:140]}-{count}"
        self._slugs.add((slug, identity.language))
        return Question(
            slug=slug,
            language=identity.language,
            topic_id=None if _waits(question) else self._find_topic(question),
            status="retired" if question.status == "retired" else "draft",
            **{name: getattr(question, name) for name in _FILING},
        )

    def _find_topic(self, question: BankQuestion) -> int | None:
        if not question.topic:
            return None
        top = next(iter(split_category(question.category)), self._fallback)
        return self._places.ensure_named(question, question.field or self.field or top).pk

    def _revise(self, question: BankQuestion, history: list[Body]) -> Body | None:
        """The next version, or None. What the file is silent on is carried over."""
        body = question.body
        if not history:
            return body
        current = history[-1]
        stated = question.model_fields_set & SPEC_FIELDS
        if not question.tenquiz_id:
            if says_nothing_new(body, current):
                return None
            if any(says_nothing_new(body, earlier) for earlier in history):
                self.summary.kept += 1
                return None
            same_key = digest_key(body) == digest_key(current)
            same_order = body.get("options") == current.get("options")
            stated = {*body, "options", "figure", "variables"}
            stated |= set() if same_key and same_order else _TIED_TO_KEY
        if (
            "steps" in stated
            and "checks" not in stated
            and body.get("steps") != current.get("steps")
        ):
            stated |= {"checks"}
        merged = {name: value for name, value in current.items() if name not in stated} | body
        try:
            merged = QuestionSpec.model_validate(merged).as_json()
        except ValidationError:
            merged = body
        return None if merged == current else merged

    def _refile(self, row: Question, question: BankQuestion) -> bool:
        """A file with ids sets what it states. One without only fills gaps, as the admin's win."""
        wanted = {name: getattr(question, name) for name in _FILING}
        if question.tenquiz_id:
            stated = question.model_fields_set
            wanted = {name: value for name, value in wanted.items() if name in stated}
            if "topic" in stated:
                wanted["topic_id"] = self._find_topic(question)
            if question.status in ("draft", "retired"):
                wanted["status"] = question.status
            elif question.status and row.status == "retired":
                # Publishing goes through the checks, as for any draft.
                wanted["status"] = "draft"
            if not question.is_exported:
                wanted = {name: value for name, value in wanted.items() if value}
        else:
            wanted["topic_id"] = row.topic_id or self._find_topic(question)
            del wanted["held_back"]
            wanted = {name: value for name, value in wanted.items() if not getattr(row, name)}
            # Pairing gives every question a level, so that alone is no editor's choice.
            if question.level == "check" and row.pk not in self._former_checks:
                wanted["level"] = question.level
        changed = [name for name, value in wanted.items() if getattr(row, name) != value]
        for name in changed:
            setattr(row, name, wanted[name])
        is_due = self._publish and question.is_exported and question.status != row.status
        return bool(changed) or is_due

    def _needs_settling(
        self, row: Question, question: BankQuestion, was_loose: bool, is_spoilt: bool
    ) -> bool:
        if row.status == "published" and is_spoilt:
            return True
        if question.is_exported:
            return question.status != row.status
        if row.status == "draft" and not was_loose:
            self.summary.drafts[_("They were drafts already; publish them in the admin.")] += 1
        return was_loose and row.status != "retired"

    def _queue(self, row: Question, question: BankQuestion, body: Body, flaw: str) -> Candidate:
        if question.status == "draft":
            hold = _("The file marks them as drafts.")
        else:
            hold = "" if self._publish else _("Publishing was not asked for.")
        one = Candidate(
            row, body, flaw=flaw, hold=hold, field=question.field, fixed=question.is_exported
        )
        if _waits(question) and not row.topic_id:
            one.find_named = partial(self._find_topic, question)
        return one
