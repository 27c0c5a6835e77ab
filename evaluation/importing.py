"""Loading dialogues logged elsewhere, in one transaction."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain

from django.db import transaction

from content.errors import InputError
from evaluation.anonymising import pseudonymise
from evaluation.describing import load_imported_design
from evaluation.design import MOST_ARMS, Design
from evaluation.experiments import check_name
from evaluation.formats.lines import Line, Reject, blame, stop
from evaluation.inferring import infer_checks
from evaluation.logs import CHUNK, load_transcripts, store_transcripts
from evaluation.models import ImportedDesign, RubricVersion
from evaluation.remits import LESSON
from evaluation.storing import ScoreQueue, store_labels
from evaluation.transcripts import Transcript
from tutors.models import PRIMARY_METRICS, Arm, Experiment, Period

_CHUNK_BYTES = 4_000_000
_MOST_NOTES = 20
# A report takes memory for each, though a file spends only a few digits on them all.
_MOST_EXCLUDED = 10_000_000
# Leaves room for a probability that was rounded when it was logged.
_SAME_PROBABILITY = 0.01


@dataclass(slots=True)
class Imported:
    repeated: int = 0
    # The rest count what was added.
    arms: Counter[str] = field(default_factory=Counter)
    # The numbers of stages that dialogues have.
    stages: set[int] = field(default_factory=set)
    turns: int = 0
    with_key: int = 0
    with_learner: int = 0
    with_time: int = 0
    labels: int = 0
    scores: int = 0
    # What the reader changed or left out, each with the first place where it happened.
    notes: dict[str, str] = field(default_factory=dict)

    @property
    def added(self) -> int:
        return self.arms.total()

    def count(self, transcript: Transcript) -> None:
        self.arms[transcript.arm] += 1
        self.stages.add(len(transcript.stages))
        self.turns += sum(len(stage.turns) for stage in transcript.stages)
        self.with_key += any(stage.question.kind != "open" for stage in transcript.stages)
        self.with_learner += bool(transcript.learner)
        self.with_time += bool(transcript.started_at)


@transaction.atomic
def import_dialogues(
    lines: Iterable[Line],
    *,
    name: str,
    randomised: bool = False,
    dry_run: bool = False,
    reject: Reject = stop,
) -> Imported:
    """Store what is new, creating the experiment and its arms. `randomised` says it is finished."""
    check_name(name)
    lines = iter(lines)
    first = next(lines, None)
    if first is None:
        raise InputError("The file holds no dialogues that can be read.")
    with closing(ScoreQueue()) as scores:
        importer = _Importer(_open_experiment(name, first), scores, reject, randomised=randomised)
        for chunk in _split(chain([first], lines)):
            importer.load(chunk)
        importer.finish()
    # A dry run does it all and takes it back, so it meets every refusal that a real one would.
    transaction.set_rollback(dry_run)
    return importer.result


def _split(lines: Iterable[Line]) -> Iterator[list[Line]]:
    chunk: list[Line] = []
    size = 0
    for line in lines:
        chunk.append(line)
        size += line.size
        if len(chunk) == CHUNK or size > _CHUNK_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _open_experiment(name: str, first: Line) -> Experiment:
    # The lock makes a second import into the same experiment wait, and then see these dialogues.
    experiment, created = Experiment.objects.select_for_update().get_or_create(
        name=name,
        defaults={
            "source": Experiment.Source.IMPORT,
            "status": Experiment.Status.STOPPED,
            "origin": first.transcript.origin,
            "randomised": False,
        },
    )
    if experiment.source != Experiment.Source.IMPORT:
        raise InputError(
            f"The experiment {name!r} collects dialogues of its own: import under another name."
        )
    if created and first.design:
        if first.design.primary_metric not in PRIMARY_METRICS:
            known = ", ".join(PRIMARY_METRICS)
            stop(f"Line {first.number}: design.primary_metric must be one of {known}.")
        if sum(one.dialogues for one in first.design.exclusions) > _MOST_EXCLUDED:
            stop(f"Line {first.number}: design.exclusions may count at most {_MOST_EXCLUDED:,}.")
        _adopt_design(experiment, first.design)
    return experiment


def _adopt_design(experiment: Experiment, design: Design) -> None:
    # Were the judge adopted too, a file could choose whom `evaluate` sends the dialogues to.
    apart = {"status", "arms", "periods", "exclusions", "judge", "prices"}
    for name, value in design.model_dump(exclude=apart).items():
        setattr(experiment, name, value)
    experiment.save()
    Arm.objects.bulk_create(
        Arm(experiment=experiment, name=arm.name, backend=arm.backend, weight=arm.weight)
        for arm in design.arms
    )
    Period.objects.bulk_create(Period(experiment=experiment, **dict(p)) for p in design.periods)
    ImportedDesign.objects.create(experiment=experiment, design=design.as_json())


class _Importer:
    def __init__(
        self, experiment: Experiment, scores: ScoreQueue, reject: Reject, *, randomised: bool
    ) -> None:
        self.experiment = experiment
        self.scores = scores
        self.reject = reject
        self.randomised = randomised
        self.result = Imported()
        self.design = load_imported_design(experiment)
        self.arms = set(experiment.arms.values_list("name", flat=True))
        drawn = experiment.dialogues.values_list("period", "arm__name", "probability").distinct()
        self.probabilities = {
            (period, arm): probability for period, arm, probability in drawn if probability
        }
        # Of the dialogues stored before, those that this file has not shown yet.
        self.unmatched = set(experiment.dialogues.values_list("external_id", flat=True))

    def load(self, chunk: list[Line]) -> None:
        repeats = self.experiment.dialogues.exclude(external_id="").filter(
            external_id__in=[line.transcript.id for line in chunk]
        )
        stored = load_transcripts(list(repeats.values_list("id", flat=True)))
        keys = {transcript.id: key for key, transcript in stored.items()}
        known = {transcript.id: _as_in_a_file(transcript) for transcript in stored.values()}
        accepted = []
        for line in chunk:
            with blame(self.reject, line.number, line.unit):
                self._accept(line, known)
                accepted.append(line)
        new = {name: transcript for name, transcript in known.items() if name not in keys}
        keys.update(zip(new, store_transcripts(self.experiment, list(new.values())), strict=True))
        self.result.labels += store_labels(
            [(keys[line.transcript.id], line.labels) for line in accepted]
        )
        for line in accepted:
            name, stages = line.transcript.id, line.transcript.stages
            # A score made against a key that was since corrected here counts no more.
            self.scores.add(
                keys[name],
                [s for s in line.scores if stages[s.stage - 1] == known[name].stages[s.stage - 1]],
            )
            for version, body in line.rubrics.items():
                RubricVersion.objects.get_or_create(version=version, defaults={"body": body})

    def _accept(self, line: Line, known: dict[str, Transcript]) -> None:
        transcript = line.transcript
        if line.design != self.design and self._shares_design(line):
            self.design = line.design
        if self.randomised and not self.design:
            self._check_probability(line)
        if transcript.id not in known:
            self._admit(line)
            known[transcript.id] = transcript
            self.result.count(transcript)
        elif _is_repeat(transcript, known[transcript.id]):
            self.result.repeated += 1
            self.unmatched.discard(transcript.id)
        else:
            raise ValueError(
                f"the id {transcript.id!r} already names a dialogue with other content, "
                "in this file or in the experiment; change the id, or the experiment's name"
            )
        for note in line.notes:
            if len(self.result.notes) < _MOST_NOTES:
                self.result.notes.setdefault(note, f"{line.unit} {line.number}")

    def _shares_design(self, line: Line) -> bool:
        return bool(line.design and self.design and line.design.trial == self.design.trial)

    def _admit(self, line: Line) -> None:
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
        if transcript.arm not in self.arms:
            self._add_arm(line)

    def _check_probability(self, line: Line) -> None:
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

    def _add_arm(self, line: Line) -> None:
        name = line.transcript.arm
        if self.design:
            raise ValueError(f"the arm {name!r} is not in the dialogue's `design`")
        if len(self.arms) == MOST_ARMS:
            raise ValueError(f"an experiment may have at most {MOST_ARMS} arms")
        Arm.objects.create(experiment=self.experiment, name=name)
        self.arms.add(name)

    def finish(self) -> None:
        """Never let randomised and observational dialogues pass as one experiment."""
        experiment = self.experiment
        if self.design:
            # The prices and the judge are those of the export that came last.
            stored = ImportedDesign.objects.filter(experiment=experiment)
            stored.update(design=self.design.as_json())
        else:
            infer_checks(experiment)
        if self.randomised:
            if self.unmatched and not experiment.randomised:
                raise InputError(
                    f"The experiment {experiment.name!r} holds other dialogues that were not "
                    "randomised: import under another name."
                )
            experiment.randomised = experiment.declared_finished = True
            experiment.save()
        elif experiment.randomised and self.result.added and not self.design:
            raise InputError(
                f"The experiment {experiment.name!r} is randomised: add --randomised if these "
                "dialogues are too, or import under another name."
            )
        self.result.scores = self.scores.store(experiment)


def _as_in_a_file(stored: Transcript) -> Transcript:
    stages = tuple(stage.model_copy(update={"remit": LESSON}) for stage in stored.stages)
    return stored.model_copy(update={"stages": stages})


def _is_repeat(arrived: Transcript, stored: Transcript) -> bool:
    """A key that was corrected after the first import makes no other dialogue of it.

    Nor does the pseudonym that an export gave its learner.
    """
    if len(arrived.stages) != len(stored.stages):
        return False
    stages = tuple(
        ours.model_copy(update={"question": ours.correction.original, "correction": None})
        if ours.correction and not theirs.correction
        else ours
        for ours, theirs in zip(stored.stages, arrived.stages, strict=True)
    )
    return pseudonymise(arrived) == pseudonymise(stored.model_copy(update={"stages": stages}))
