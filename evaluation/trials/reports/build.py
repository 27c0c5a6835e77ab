"""From a trial's stored episodes to its report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from django.utils.translation import gettext as _

from evaluation.models import Trial
from evaluation.reports.build import choose_arms
from evaluation.reports.filters import Filters
from evaluation.reports.findings import Findings
from evaluation.reports.schema import Caution, TrialArm, TrialReport
from evaluation.reports.sections.phrases import list_some
from evaluation.trials.layouts import Layout
from evaluation.trials.records import Observation
from evaluation.trials.reports.results import Results
from evaluation.trials.reports.sections import compose_trial, list_lines
from tutors.backends import without_address, without_secrets


def report_on_trial(trial: Trial, layout: Layout, filters: Filters) -> Findings:
    shown = choose_arms([arm.name for arm in trial.experiment.arms.all()], filters)
    results = _read_results(trial, layout)
    report = _build_report(trial, results, shown)
    writers = partial(compose_trial, report, layout), partial(list_lines, report, layout)
    return Findings(report, results.rank_any, *writers)


def _read_results(trial: Trial, layout: Layout) -> Results:
    done = trial.episodes.filter(failure="")
    played = done.count()
    # By key, so that the order in which episodes ended cannot move a last digit.
    rows = done.order_by("key").values_list("block", "observations").iterator()
    observed = ((block, Observation.model_validate(one)) for block, kept in rows for one in kept)
    arms = list(trial.experiment.arms.values_list("name", flat=True))
    progress = played / trial.planned if played < trial.planned else None
    return Results(layout, arms, observed, progress=progress)


def _build_report(trial: Trial, results: Results, shown: Sequence[str]) -> TrialReport:
    layout, experiment = results.layout, trial.experiment
    episodes = list(trial.episodes.values_list("key", "arms", "failure"))
    started = Counter(arm for _key, arm in {(key, a) for key, arms, _ in episodes for a in arms})
    completed = Counter(arm for _key, arms, fault in episodes if not fault for arm in {*arms})
    failed = Counter(arm for _key, arms, fault in episodes if fault for arm in {*arms})
    rankings = [results.rank(metric, shown) for metric in layout.ranked]
    rows = {arm.name: arm for arm in experiment.arms.all()}
    arms = [
        TrialArm(
            name=place.arm,
            backend=without_address(rows[place.arm].backend),
            options=without_secrets(rows[place.arm].options),
            scripted=rows[place.arm].scripted,
            started=started[place.arm],
            completed=completed[place.arm],
            failed=failed[place.arm],
            tiers=place.tiers,
            metrics=results.measure(place.arm),
        )
        for place in rankings[0].places
    ]
    return TrialReport(
        experiment=experiment.name,
        origin=experiment.origin,
        kind=trial.kind,
        primary_metric=layout.ranked[0],
        method=results.terms.method,
        planned=trial.planned,
        completed=sum(not fault for _key, _arms, fault in episodes),
        arms=arms,
        comparisons=rankings[0].comparisons,
        warnings=[*warn_of_run(trial), *layout.warn({arm.name: arm.metrics for arm in arms})],
        rankings=rankings,
        settings=dict(sorted(trial.settings.items())),
        units={name: metric.unit for name, metric in layout.metrics.items()},
    )


def warn_of_run(trial: Trial) -> Iterator[Caution]:
    done = trial.episodes.filter(failure="").count()
    if done < trial.planned:
        message = _(
            "This trial is unfinished: {done:,} of {planned:,} episodes have a result. "
            "Repeat its command to carry on."
        )
        yield Caution(code="unfinished", message=message.format(done=done, planned=trial.planned))
    if arms := trial.settings.get("judge_plays_as"):
        message = _("The judge is also a player ({arms}), and may favour its own wording.")
        yield Caution(code="self_judged", message=message.format(arms=list_some(arms)))
    if failed := list(trial.episodes.exclude(failure="").values_list("arms", flat=True)):
        message = _(
            "Attempts that a provider's failure ended: {count:,}, with {arms}. "
            "None of them is taken for an answer."
        )
        arms = list_some(sorted({arm for arms in failed for arm in arms}))
        yield Caution(code="provider_failed", message=message.format(count=len(failed), arms=arms))
