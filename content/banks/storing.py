"""Stores a bank, and pairs and publishes its questions, in one transaction."""

from collections import defaultdict
from collections.abc import Sequence

from django.db import IntegrityError, transaction
from django.db.models import OuterRef, Subquery
from django.utils.translation import gettext as _
from pydantic import ValidationError

from content.banks.checking import find_flaw
from content.banks.matching import (
    Body,
    Identity,
    digest_asked,
    digest_key,
    match_stored,
    says_nothing_new,
)
from content.banks.places import Details, Places, list_details, name_after_file, split_category
from content.banks.reading import Bank
from content.banks.records import SPEC_FIELDS, BankQuestion, Found
from content.banks.settling import BATCH, Pending, record_moves, settle
from content.banks.summary import Summary
from content.banks.wording import infer_language
from content.editing import list_settings, record_changes
from content.errors import InputError
from content.figures import store_figure
from content.models import Question, QuestionVersion
from content.spec import Key, QuestionSpec

_FILING = ("category", "difficulty", "source", "licence", "level", "held_back")
# These explain one key, and would mislead beside another.
_TIED_TO_KEY = {*Key.model_fields, "steps", "checks", "mistakes", "evidence"}


def store_bank(
    bank: Bank,
    *,
    author: str,
    pair: bool = True,
    publish: bool = True,
    field: str = "",
    dry_run: bool = False,
) -> Summary:
    """With `dry_run`, all is done and then undone, so the summary is the one a real run gives."""
    identities, details = _survey(bank.questions)
    try:
        with transaction.atomic():
            match_stored(identities)
            places = Places(details)
            fallback = name_after_file(bank.name)
            store = _Store(places, author, publish, field.strip(), fallback)
            for start in range(0, len(identities), BATCH):
                part = slice(start, start + BATCH)
                batch = bank.questions[part]
                store.write(batch, identities[part], bank.flaws[part])
                for found in batch:
                    if found.figure and not dry_run:
                        store_figure(found.figure)
            summary = store.summary
            settle(store.pending, places, summary, pair=pair, field=store.field, fallback=fallback)
            known = {identity.question_id for identity in identities}
            record_moves([one for one in store.pending if one.id in known], author)
            transaction.set_rollback(dry_run)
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


class _Store:
    def __init__(
        self, places: Places, author: str, publish: bool, field: str, fallback: str
    ) -> None:
        self.summary = Summary()
        self.pending: list[Pending] = []
        self.field = field
        self._places = places
        self._author = author
        self._publish = publish
        self._fallback = fallback
        self._slugs = set(Question.objects.values_list("slug", "language").iterator())

    def write(
        self, batch: Sequence[Found], identities: list[Identity], flaws: Sequence[str]
    ) -> None:
        ids = [one.question_id for one in identities if one.question_id]
        stored = Question.objects.select_for_update().in_bulk(ids)
        history: dict[int, list[Body]] = defaultdict(list)
        latest: dict[int, int] = {}
        versions = QuestionVersion.objects.filter(question__in=ids).order_by("number")
        for pk, number, body in versions.values_list("question", "number", "body"):
            history[pk].append(body)
            latest[pk] = number

        written: list[tuple[Question, Body]] = []
        waiting: list[tuple[Question, BankQuestion, Body, str]] = []
        for found, identity, flaw in zip(batch, identities, flaws, strict=True):
            question = found.question
            if identity.is_repeat:
                self.summary.repeated += 1
            elif (row := stored.get(identity.question_id)) is None:
                row, body = self._add(question, identity), question.body
                written.append((row, body))
                waiting.append((row, question, body, flaw))
            else:
                revised = self._revise(question, history[row.pk])
                body = revised or history[row.pk][-1]
                was_loose = row.topic_id is None or not row.level
                was_puzzle = row.level == Question.Level.PUZZLE
                is_refiled = self._refile(row, question)
                is_puzzle = row.level == Question.Level.PUZZLE
                if revised:
                    written.append((row, revised))
                if revised or is_refiled:
                    self.summary.updated += 1
                else:
                    self.summary.unchanged += 1
                is_altered = bool(revised) or is_puzzle != was_puzzle
                # The file's own check does not hold for other words, or for another level.
                is_unchecked = body != question.body or (is_puzzle and question.level != row.level)
                if (is_altered or row.status != "published") and is_unchecked:
                    flaw = find_flaw(QuestionSpec(**body), row.level)
                if self._needs_settling(row, question, was_loose, is_altered and bool(flaw)):
                    waiting.append((row, question, body, flaw))

        Question.objects.bulk_create([row for row, _body in written if row.pk is None])
        QuestionVersion.objects.bulk_create(
            QuestionVersion(
                question_id=row.pk, number=latest.get(row.pk, 0) + 1, body=body, author=self._author
            )
            for row, body in written
        )
        newest = QuestionVersion.objects.filter(question=OuterRef("pk")).order_by("-number")
        Question.objects.filter(pk__in=[row.pk for row, _body in written]).update(
            current=Subquery(newest.values("pk")[:1])
        )
        self.pending += [self._queue(*item) for item in waiting]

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
            topic_id=self._find_topic(question),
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
        changed = [name for name, value in wanted.items() if getattr(row, name) != value]
        if changed:
            old = list_settings(row)
            for name in changed:
                setattr(row, name, wanted[name])
            row.save(update_fields=changed)
            record_changes(row, old, author=self._author)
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

    def _queue(self, row: Question, question: BankQuestion, body: Body, flaw: str) -> Pending:
        if question.status == "draft":
            hold = _("The file marks them as drafts.")
        else:
            hold = "" if self._publish else _("Publishing was not asked for.")
        return Pending.build(
            row, body, flaw=flaw, hold=hold, field=question.field, fixed=question.is_exported
        )
