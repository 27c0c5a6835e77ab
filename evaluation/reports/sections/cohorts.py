"""The primary metric in each class or panel."""

from django.utils.translation import gettext as _

from evaluation.reports.metrics import describe
from evaluation.reports.schema import Report
from evaluation.reports.sections.document import Cell, Section, Table
from evaluation.reports.sections.phrases import name_arm
from evaluation.reports.sections.scales import find_scale

_MOST_IN_VIEW = 12


def write_cohorts(report: Report) -> Section | None:
    show = find_scale(report, report.primary_metric).show
    rows = [
        [Cell(cohort, notes=[name_arm(arm)]), show(figure), Cell("", f"{figure.n:,}")]
        for cohort in report.cohorts
        for arm in report.arms
        if (figure := arm.by_cohort.get(cohort)) and figure.n
    ]
    if not rows:
        return None
    lead = _("Cohorts are small, so take a gap here as a hint and not as a finding.")
    header = [_("Cohort"), str(describe(report.primary_metric).title), "n"]
    table = Table(_("By cohort"), "", header, rows, "bars", folded=len(rows) > _MOST_IN_VIEW)
    return Section("cohorts", _("Cohorts"), lead, [table])
