"""The few sentences that a report opens with."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from evaluation.figures import OVERALL
from evaluation.reports.schema import Report
from evaluation.reports.sections.finding import state_verdict
from evaluation.reports.sections.phrases import list_some, name_arm, quote_title, run_on
from evaluation.reports.sections.protocol import state_puzzle
from evaluation.reports.sections.qualifiers import (
    state_coverage,
    state_later_choices,
    state_limits,
    state_unchecked,
)
from evaluation.reports.sections.tables import find_rates, is_puzzle


def state_finding(report: Report) -> list[str]:
    """The verdict, then the paragraphs that bear it out."""
    metric = report.verdict.metric
    rates = find_rates(report, metric)
    if not report.started:
        found = [_("There is nothing to report yet."), _explain_nothing(report)]
    elif rates:
        found = state_verdict(report)
    elif is_puzzle(report) and metric in report.judge_would_add:
        found = [_("The hosts cannot be compared until a judge has read the puzzles.")]
    elif any("not_due" in arm.metrics[metric][OVERALL].left_out for arm in report.arms):
        found = [_("No follow-up has fallen due yet.")]
    elif metric in report.outcomes:
        found = [
            _("Nobody has a value for {metric} that counts.").format(metric=quote_title(metric))
        ]
    else:
        found = [_("No stage could be scored for {metric}.").format(metric=quote_title(metric))]
    missing = [name for name in map(name_arm, report.arms) if rates and name not in rates]
    limits = (
        state_limits(report)
        if rates or report.verdict.measures == "learning" or metric in report.outcomes
        else ""
    )
    besides = [limits, state_puzzle(report), _qualify(report, missing)]
    return [text for text in [*found, *besides] if text]


def _explain_nothing(report: Report) -> str:
    if any(warning.code == "no_match" for warning in report.warnings):
        return ""
    if report.filters:
        return _("No ended dialogue matches the filters.")
    if any(any(arm.excluded.values()) for arm in report.arms):
        return _("No dialogue is left to analyse.")
    return _("No dialogue has ended.")


def _qualify(report: Report, missing: list[str]) -> str:
    sentences = [state_later_choices(report), state_unchecked(report), state_coverage(report)]
    if missing:
        sentences.append(_("There are no results for {arms}.").format(arms=list_some(missing)))
    if report.filters.arms:
        sentences.append(_("Only the arms that were chosen are shown."))
    if report.under_way:
        sentence = ngettext(
            "{count:,} dialogue still under way is left out.",
            "{count:,} dialogues still under way are left out.",
            report.under_way,
        )
        sentences.append(sentence.format(count=report.under_way))
    if suspect := report.health and report.health.by_flag.get("suspect_key"):
        sentence = ngettext(
            "{count:,} question may have a wrong key, which would distort these figures: "
            "see Question health.",
            "{count:,} questions may have a wrong key, which would distort these figures: "
            "see Question health.",
            suspect,
        )
        sentences.append(sentence.format(count=suspect))
    return run_on(*sentences)
