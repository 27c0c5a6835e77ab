"""Loading dialogues logged elsewhere: the whole file is checked, and then stored in batches."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain
from typing import Any
from uuid import UUID

from content.bulk import short_transaction, split
from content.errors import InputError
from evaluation.exchange.arrivals import ARRIVING, add_labels, importing_alone, show
from evaluation.exchange.assessments import load_labels
from evaluation.exchange.declarations import Declarations
from evaluation.exchange.formats.lines import ImportedDialogue, Reject, blame, stop
from evaluation.exchange.spool import Spool, load_verdicts, split_by_size
from evaluation.experiments.lookup import check_name
from evaluation.experiments.store import load_imported_design
from evaluation.figures import CONDUCT
from evaluation.models import Arrival, ImportedDesign, RubricVersion
from evaluation.transcripts.design import MOST_ARMS, Design
from evaluation.transcripts.joined import NO_VALUES, Values, load_joined
from evaluation.transcripts.masks import pseudonymise
from evaluation.transcripts.remits import LESSON
from evaluation.transcripts.schema import Transcript
from evaluation.transcripts.store import CHUNK, load_transcripts, store_transcripts
from quizapp.models import Dialogue
from tutors.experiments.variables import check_variables, find_misspelt
from tutors.metrics import PRIMARY_METRICS
from tutors.models import Arm, Experiment, Period

_CHUNK_BYTES = 4_000_000
_MOST_NOTES = 20
_OF_AN_ARM = {"name", "backend", "weight", "factors"}
# A report takes memory for each, though a file spends only a few digits on them all.
_MOST_EXCLUDED = 10_000_000
# Leaves room for a probability that was rounded when it was logged.
_SAME_PROBABILITY = 0.01


@dataclass(slots=True)
class Imported:
    repeated: int = 0
    # The rest count what was added.
    follow_ups: int = 0
    arms: Counter[str] = field(default_factory=Counter)
    # The numbers of stages that dialogues have.
    stages: set[int] = field(default_factory=set)
    turns: int = 0
    with_key: int = 0
    with_learner: int = 0
    with_time: int = 0
    labels: int = 0
    scores: int = 0
    # The primary metric, if it is an outcome that is still to be joined.
    awaited: str = ""
    # What the reader changed or left out, each with the first place where it happened.
    notes: dict[str, str] = field(default_factory=dict)

    @property
    def added(self) -> int:
        return self.arms.total()

    def count(self, transcript: Transcript) -> None:
        if transcript.follows:
            self.follow_ups += 1
            return
        self.arms[transcript.arm] += 1
        self.stages.add(len(transcript.stages))
        self.turns += sum(len(stage.turns) for stage in transcript.stages)
        self.with_key += any(stage.question.kind != "open" for stage in transcript.stages)
        self.with_learner += bool(transcript.learner)
        self.with_time += bool(transcript.started_at)


def import_dialogues(
    lines: Iterable[ImportedDialogue],
    *,
    name: str,
    randomised: bool = False,
    primary_metric: str | None = None,
    unit: str | None = None,
    covariates: Sequence[str] = (),
    outcomes: Sequence[str] = (),
    dry_run: bool = False,
    reject: Reject = stop,
) -> Imported:
    """Store what is new, creating the experiment and its arms. `randomised` says it is finished.

    `covariates` and `outcomes` declare names that the lines lack, for `import_outcomes` to fill.
    """
    check_name(name)
    lines = iter(lines)
    first = next(lines, None)
    if first is None:
        raise InputError("The file holds no dialogues that can be read.")
    with importing_alone(), closing(Spool()) as spool:
        experiment = _open_experiment(name, first, primary_metric, unit)
        _declare(experiment, covariates, outcomes, exported=bool(first.design))
        importer = _Importer(experiment, first, spool, reject, randomised=randomised)
        sized = ((line, line.size) for line in chain([first], lines))
        for chunk in split_by_size(sized, CHUNK, _CHUNK_BYTES):
            importer.check(chunk)
        importer.check_whole()
        if not dry_run:
            importer.store()
    return importer.result


def _open_experiment(
    name: str, first: ImportedDialogue, metric: str | None, unit: str | None
) -> Experiment:
    """A new one is not saved yet. Unless it is told its metric, its arrival settles that."""
    named = first.transcript.protocol.get("primary_metric")
    experiment = Experiment.objects.filter(name=name).first() or Experiment(
        name=name,
        source=Experiment.Source.IMPORT,
        status=Experiment.Status.STOPPED,
        origin=first.transcript.origin,
        randomised=False,
        unit=unit or Experiment.Unit.DIALOGUE,
        primary_metric=metric or (named if named in PRIMARY_METRICS else ""),
    )
    if experiment.source != Experiment.Source.IMPORT:
        raise InputError(
            f"The experiment {name!r} collects dialogues of its own: import under another name."
        )
    if not experiment.pk and first.design:
        if first.design.primary_metric not in (*PRIMARY_METRICS, CONDUCT, *first.design.outcomes):
            known = ", ".join(PRIMARY_METRICS)
            stop(f"Line {first.number}: design.primary_metric must be one of {known}.")
        if sum(one.dialogues for one in first.design.exclusions) > _MOST_EXCLUDED:
            stop(f"Line {first.number}: design.exclusions may count at most {_MOST_EXCLUDED:,}.")
        # Were the judge adopted too, a file could choose whom `evaluate` sends the dialogues to.
        apart = {"status", "arms", "periods", "exclusions", "judge", "prices"}
        apart |= {"next_due", "follow_ups_open"}
        for setting, value in first.design.model_dump(mode="json", exclude=apart).items():
            setattr(experiment, setting, value)
    for flag, asked, settled, verb in (
        ("--primary-metric", metric, experiment.primary_metric, "decided by"),
        ("--unit", unit, experiment.unit, "drawn by"),
    ):
        if asked not in (None, settled):
            whose, cure = "This export", f"leave out {flag}"
            if experiment.pk:
                whose, cure = f"The experiment {name!r}", f"{cure}, or import under another name"
            raise InputError(f"{whose} is already {verb} {settled}: {cure}.")
    return experiment


def _declare(
    experiment: Experiment, covariates: Sequence[str], outcomes: Sequence[str], *, exported: bool
) -> None:
    """Only before there are results to choose them by."""
    for field_name, names in (("covariates", covariates), ("outcomes", outcomes)):
        if new := set(names).difference(getattr(experiment, field_name)):
            if experiment.pk or exported:
                raise InputError(
                    f"{min(new)!r} was not among this experiment's {field_name}, and they are "
                    f"settled: leave out --{field_name[:-1]}."
                )
            setattr(experiment, field_name, sorted(new))
    check_variables(experiment.covariates, experiment.outcomes)


def _store_design(experiment: Experiment, design: Design) -> None:
    Arm.objects.bulk_create(
        Arm(experiment=experiment, **arm.model_dump(include=_OF_AN_ARM)) for arm in design.arms
    )
    Period.objects.bulk_create(Period(experiment=experiment, **dict(p)) for p in design.periods)
    ImportedDesign.objects.create(experiment=experiment, design=design.as_json())


class _Importer:
    def __init__(
        self,
        experiment: Experiment,
        first: ImportedDialogue,
        spool: Spool,
        reject: Reject,
        *,
        randomised: bool,
    ) -> None:
        self.experiment, name = experiment, experiment.name
        self.spool = spool
        self.reject = reject
        self.randomised = randomised
        self.result = Imported()
        self.design = load_imported_design(experiment) if experiment.pk else first.design
        self.arms = {arm.name for arm in self.design.arms} if self.design else set()
        self.arms.update(Arm.objects.filter(experiment__name=name).values_list("name", flat=True))
        self.new_arms: list[str] = []
        self.declared = Declarations(experiment, self.design)
        self.rubrics: dict[str, dict[str, Any]] = {}
        stored = Dialogue.objects.filter(experiment__name=name)
        drawn = stored.values_list("period", "arm__name", "probability").distinct()
        self.probabilities = {
            (period, arm): probability for period, arm, probability in drawn if probability
        }
        self.keys: dict[str, UUID] = dict(stored.values_list("external_id", "id"))
        self.joined = load_joined(stored)
        # Of the dialogues stored before, those that this file has not shown yet.
        self.unmatched = set(self.keys)
        # The arm of each dialogue that a follow-up may name, and the names already followed.
        self.firsts = dict(stored.filter(follows=None).values_list("external_id", "arm__name"))
        self.followed = set(
            stored.exclude(follows=None).values_list("follows__external_id", flat=True)
        )
        # Follow-ups that came before the dialogues that they follow.
        self.early: list[ImportedDialogue] = []

    def check(self, chunk: list[ImportedDialogue], *, may_wait: bool = True) -> None:
        names = (line.transcript.id for line in chunk)
        repeats = {name: self.keys[name] for name in names if name in self.keys}
        keys = list(repeats.values())
        stored = {one.id: _as_in_a_file(one) for one in load_transcripts(keys).values()}
        labels, verdicts = load_labels(keys), load_verdicts(keys)
        for line in chunk:
            name, stages = line.transcript.id, line.transcript.stages
            if may_wait and (first := line.transcript.follows) and first not in self.firsts:
                self.early.append(line)
                continue
            with blame(self.reject, line.number, line.unit):
                known = stored.get(name) or self.spool.find(name)
                self._accept(line, known)
                key, ours = repeats.get(name), known.stages if known else stages
                self.spool.add_labels(name, line.labels, labels[key] if key else [])
                # A score made against a key that was since corrected here counts no more.
                scores = [s for s in line.scores if stages[s.stage - 1] == ours[s.stage - 1]]
                self.spool.add_scores(name, scores, verdicts[key] if key else {})
                self.rubrics = line.rubrics | self.rubrics

    def _accept(self, line: ImportedDialogue, known: Transcript | None) -> None:
        transcript = line.transcript
        if line.design != self.design and self._shares_design(line):
            self.design = line.design
        if self.randomised and not self.design and not transcript.follows:
            self._check_probability(line)
        self.declared.check(transcript)
        if known is None:
            self._admit(line)
            self.spool.add(transcript)
            self.result.count(transcript)
        elif _is_repeat(transcript, known, self._find_joined(transcript.id)):
            self.result.repeated += 1
            self.unmatched.discard(transcript.id)
        else:
            raise ValueError(
                f"the id {transcript.id!r} already names a dialogue with other content, "
                "in this file or in the experiment; change the id, or the experiment's name"
            )
        self.declared.keep(transcript)
        for note in line.notes:
            if len(self.result.notes) < _MOST_NOTES:
                self.result.notes.setdefault(note, f"{line.unit} {line.number}")

    def _find_joined(self, name: str) -> Values:
        return self.joined.get(self.keys[name], NO_VALUES) if name in self.keys else NO_VALUES

    def _shares_design(self, line: ImportedDialogue) -> bool:
        return bool(line.design and self.design and line.design.trial == self.design.trial)

    def _admit(self, line: ImportedDialogue) -> None:
        transcript = line.transcript
        if transcript.origin != self.experiment.origin:
            raise ValueError(
                f"this dialogue is {transcript.origin} and the others are "
                f"{self.experiment.origin}; origins never mix, so import it under another name"
            )
        if line.design != self.design:
            raise ValueError(
                "this dialogue's `design` is not that of the others, so it comes from another "
                "experiment or another export; import it under another name"
            )
        if transcript.follows:
            self._join(transcript.follows, transcript.arm)
            return
        if transcript.arm not in self.arms:
            self._add_arm(line)
        self.firsts[transcript.id] = transcript.arm

    def _join(self, first: str, arm: str) -> None:
        if first not in self.firsts:
            raise ValueError(
                f"`follows` names {first!r}, and no dialogue in this file or in the experiment "
                "has that id, unless it is a follow-up itself"
            )
        if self.firsts[first] != arm:
            raise ValueError(
                f"this follow-up's arm is {arm!r}, and that of {first!r} is {self.firsts[first]!r}"
            )
        if first in self.followed:
            raise ValueError(
                f"{first!r} already has a follow-up; give all its questions on one line"
            )
        self.followed.add(first)

    def _check_probability(self, line: ImportedDialogue) -> None:
        """Arms are compared within a period, which is fair only if their shares stood still."""
        arm, probability = line.transcript.arm, line.transcript.probability
        if probability is None:
            return
        usual = self.probabilities.setdefault((line.transcript.period, arm), probability)
        if abs(probability - usual) > _SAME_PROBABILITY:
            raise ValueError(
                f"the arm {arm!r} has probability {probability} here and {usual} elsewhere; "
                "give each allocation its own `period`"
            )

    def _add_arm(self, line: ImportedDialogue) -> None:
        name = line.transcript.arm
        if self.design:
            raise ValueError(f"the arm {name!r} is not in the dialogue's `design`")
        if len(self.arms) == MOST_ARMS:
            raise ValueError(f"an experiment may have at most {MOST_ARMS} arms")
        self.new_arms.append(name)
        self.arms.add(name)

    def check_whole(self) -> None:
        """Never let randomised and observational dialogues pass as one experiment."""
        for chunk in split(self.early, CHUNK):
            self.check(list(chunk), may_wait=False)
        experiment = self.experiment
        if not (experiment.pk or self.result.added):
            raise InputError("The file holds no dialogues that can be read.")
        if not (experiment.pk or self.design):
            self._check_metric()
        if self.randomised:
            if self.unmatched and not experiment.randomised:
                raise InputError(
                    f"The experiment {experiment.name!r} holds other dialogues that were not "
                    "randomised: import under another name."
                )
        elif experiment.randomised and self.result.added and not self.design:
            raise InputError(
                f"The experiment {experiment.name!r} is randomised: add --randomised if these "
                "dialogues are too, or import under another name."
            )
        self.result.labels, self.result.scores = map(self.spool.count, ("labels", "scores"))

    def _check_metric(self) -> None:
        """An outcome may be still to come, if it has learners to be joined to and is no slip."""
        metric, declared = self.experiment.primary_metric, self.declared
        if metric in ("", *PRIMARY_METRICS, *declared.measured):
            return
        if metric not in declared.outcomes:
            if declared.outcomes or find_misspelt(metric) or not self.result.with_learner:
                known = ", ".join([*PRIMARY_METRICS, *declared.outcomes])
                raise InputError(
                    f"The primary metric must be one of {known}. For an outcome that "
                    f"import_outcomes will bring, add --outcome {metric[:40]!r}."
                )
            check_variables(declared.covariates, [metric])
            declared.outcomes = [metric]
        self.result.awaited = metric

    def store(self) -> None:
        experiment, arrival = self.experiment, self._begin()
        for batch in self.spool.split_dialogues():
            with short_transaction():
                keys = store_transcripts(experiment, batch)
                Dialogue.objects.filter(pk__in=keys).update(excluded=ARRIVING)
            self.keys.update(zip((one.id for one in batch), keys, strict=True))
        add_labels(arrival, self.spool.list_labels(self.keys))
        for version, body in self.rubrics.items():
            RubricVersion.objects.get_or_create(version=version, defaults={"body": body})
        self.spool.store_scores(self.keys)
        with short_transaction():
            self.declared.store()
            if self.design:
                experiment.per_person = sorted({*experiment.per_person, *self.design.per_person})
                experiment.save(update_fields=["per_person"])
                # The prices and the judge are those of the export that came last.
                stored = ImportedDesign.objects.filter(experiment=experiment)
                stored.update(design=self.design.as_json())
            if self.randomised:
                experiment.randomised = experiment.declared_finished = True
                experiment.save(update_fields=["randomised", "declared_finished"])
            arrival.is_whole = True
            arrival.save()
        show(arrival)

    @short_transaction()
    def _begin(self) -> Arrival:
        experiment, is_new = self.experiment, not self.experiment.pk
        if is_new:
            experiment.save()
            if self.design:
                _store_design(experiment, self.design)
        Arm.objects.bulk_create(Arm(experiment=experiment, name=name) for name in self.new_arms)
        return Arrival.objects.create(
            experiment=experiment,
            has_dialogues=True,
            made_experiment=is_new,
            made_arms=self.new_arms,
        )


def _as_in_a_file(stored: Transcript) -> Transcript:
    stages = tuple(stage.model_copy(update={"remit": LESSON}) for stage in stored.stages)
    return stored.model_copy(update={"stages": stages})


def _is_repeat(arrived: Transcript, stored: Transcript, joined: Values) -> bool:
    """A key that was corrected after the first import makes no other dialogue of it.

    Nor does the pseudonym that an export gave its learner, a value joined to them, or its arm's
    levels, which are checked apart.
    """
    if len(arrived.stages) != len(stored.stages):
        return False
    stages = tuple(
        ours.model_copy(update={"question": ours.correction.original, "correction": None})
        if ours.correction and not theirs.correction
        else ours
        for ours, theirs in zip(stored.stages, arrived.stages, strict=True)
    )
    same: dict[str, Any] = {"stages": stages, "factors": arrived.factors}
    if (values := joined.over(stored.covariates, stored.outcomes)) == (
        arrived.covariates,
        arrived.outcomes,
    ):
        same |= values._asdict()
    return pseudonymise(arrived) == pseudonymise(stored.model_copy(update=same))
