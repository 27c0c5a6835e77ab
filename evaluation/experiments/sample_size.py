"""A plan's figures in words and tables, for the terminal and the admin."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from content.text.terminal import printable, tabulate
from evaluation.experiments.assumptions import Inquiry
from evaluation.experiments.spread import FEWEST_LEARNERS
from evaluation.scores.indicators import CHECKS

Figures = dict[str, Any]
# A study that cannot detect this gap will miss what tutors usually differ by.
_USEFUL_GAP = 0.1


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]


def describe_plan(inquiry: Inquiry, figures: Figures, *, brief: bool = False) -> str:
    tables = [] if brief else list_tables(figures)
    parts = [f"{table.title}:\n{tabulate(table.header, table.rows)}" for table in tables]
    parts.append("\n".join(map(printable, describe_reach(figures))))
    facts = (f"- {fact}" for fact in list_assumptions(inquiry, figures))
    return "\n\n".join([*parts, "\n".join([_("This assumes:"), *facts]), name_source(inquiry)])


def list_tables(figures: Figures) -> list[Table]:
    ways = [_("Run to a planned size"), _("Free to stop at any time")]
    designs = [
        [_name_design(row), _name_compared(row["factor"], row["among"])]
        + [_show_gap(row[key], row) for key in ("gap", "gap_always_valid")]
        for row in figures["designs"]
    ]
    needed = [
        [_in_points(row["gap"]), *[factor] * bool(factor)]
        + [_show_size(row, suffix) for suffix in ("", "_always_valid")]
        for factor, own in (figures["factors"] or {"": figures}).items()
        for row in own["needed"]
    ]
    size = figures["detectable"]["dialogues"] if designs else 0
    tables = [
        Table(
            _("The gap that {size:,} dialogues can detect, in points").format(size=size),
            [_("Design"), _("Between"), *ways],
            designs,
        ),
        Table(
            _("Dialogues needed, over all %d arms") % len(figures["assumptions"]["weights"]),
            [_("Gap"), *[_("Factor")] * bool(figures["factors"]), *ways],
            needed,
        ),
    ]
    return [table for table in tables if table.rows]


def describe_reach(figures: Figures) -> list[str]:
    if not figures["detectable"]:
        return [_("Give your number of learners or classes to compare designs.")]
    return [*map(_state_reach, _list_deciding(figures))]


def find_warning(figures: Figures) -> str | None:
    rows = _list_deciding(figures) if figures["detectable"] else []
    weak = [row for row in rows if (row["gap"] or 1) > _USEFUL_GAP]
    if not weak:
        return None
    return " ".join(
        [
            _("This size cannot detect a gap of 10 points."),
            *map(_state_reach, weak),
            _("Published trials of model tutors found about 5."),
        ]
    )


def list_assumptions(inquiry: Inquiry, figures: Figures) -> Iterator[str]:
    plan = figures["assumptions"]
    marks = {"given": _("given"), "earlier_data": _("measured here"), "assumed": _("a guess")}

    def cite(name: str, sentence: str, value: float | str) -> str:
        text = sentence.format(value=value, topics=plan["topics"], size=plan["class_size"])
        return f"{text} ({marks[inquiry.sources[name]]})" if name in inquiry.sources else text

    if len(set(plan["weights"])) > 1:
        weights = ":".join(f"{weight:g}" for weight in plan["weights"])
        yield _("arms weighted %s, of which the lightest are compared") % weights
    else:
        yield _("%d arms of equal weight") % len(plan["weights"])
    risk = _("{power} power, and at most a {risk} chance of a false winner")
    if (pairs := next(iter(figures["factors"].values()), figures)["pairs"]) > 1:
        risk = _(
            "{power} power, and at most a {risk} chance of a false winner, "
            "with Holm's correction over {pairs:,} pairs"
        )
    yield risk.format(power=f"{plan['power'] * 100:g}%", risk="5%", pairs=pairs)
    if plan["sd"]:
        yield cite("sd", _("marks with a standard deviation of {value:g} points"), plan["sd"] * 100)
    else:
        yield cite(
            "baseline", _("a rate of {value} in the worse arm"), f"{plan['baseline'] * 100:g}%"
        )
        yield _count_stages(inquiry.metric, plan["stages"])
        sentence = _("a correlation of {value:g} between one learner's results")
        yield cite("correlation", sentence, plan["correlation"])
    if plan["topic_share"]:
        sentence = _("{value} of the variance due to the topic, among {topics:,} topics")
        yield cite("topic_share", sentence, f"{plan['topic_share']:.0%}")
    sentence = _("where classes are drawn: {size:.0f} in each, and a correlation of {value:g}")
    yield cite("class_share", sentence, plan["class_share"])
    tried = inquiry.request["others"].get("baseline", plan) if figures["designs"] else plan
    if tried["explained"]:
        sentence = _("a baseline and covariates explain {value} of how learners differ")
        yield cite("explained", sentence, f"{tried['explained']:.0%}")
    elif plan["sd"]:
        yield _("no gain from covariates")
    sentence = _("dialogues a learner: {value:g}, all with the same arm")
    if plan["unit"] == "dialogue":
        sentence = _("dialogues a learner: {value:g}, each with an arm drawn anew")
    yield cite("repeats", sentence, plan["repeats"])


def name_source(inquiry: Inquiry) -> str:
    if size := inquiry.earlier_dialogues:
        return _("The measured figures come from {size:,} earlier live dialogues.").format(
            size=size
        )
    return (
        _("No earlier data was used. Variances are measured once %d live learners have results.")
        % FEWEST_LEARNERS
    )


def _list_deciding(figures: Figures) -> list[Figures]:
    """With factors, each has the verdict, and no single pair of arms."""
    return [own["detectable"] for own in figures["factors"].values() or [figures]]


def _state_reach(row: Figures) -> str:
    if row["null_reason"] == "too_few_classes":
        sentence = _("Comparing {whom} needs at least {fewest_classes:,} classes.")
    elif row["null_reason"]:
        sentence = _("A size of {size:,} is too small to detect any gap between {whom}.")
    else:
        sentence = _("{size:,} dialogues can detect a gap of {gap} between {whom}.")
    whom = _("two levels of %s") % row["factor"] if row["factor"] else _("two arms")
    return sentence.format_map(
        row | {"size": row["dialogues"], "gap": _in_points(row["gap"] or 0), "whom": whom}
    )


def _count_stages(metric: str, stages: int) -> str:
    if metric not in CHECKS:
        return (
            ngettext("%d scored stage a dialogue", "%d scored stages a dialogue", stages) % stages
        )
    sentence = ngettext(
        "%d check a dialogue, with 0 for each that is not answered",
        "%d checks a dialogue, with 0 for each that is not answered",
        stages,
    )
    return sentence % stages


def _name_design(row: Figures) -> str:
    names = {
        "declared": _("As declared"),
        "half_the_arms": _("Only {arms} arms"),
        "two_arms": _("Only {arms} arms"),
        "factors": _("{arms} arms as factors"),
        "more_checks": _("{stages} checks, if topics have them"),
        "baseline": _("With a baseline"),
        "no_baseline": _("With no baseline"),
        "by_class": _("Classes as the unit"),
        "by_learner": _("Learners as the unit"),
    }
    return names[row["design"]].format(**row)


def _name_compared(factor: str | None, among: int) -> str:
    if factor:
        return _("{factor} ({among} levels)").format(factor=factor, among=among)
    return _("two arms") if among == 2 else _("two of %d arms") % among


def _show_gap(gap: float | None, row: Figures) -> str:
    if row["null_reason"] == "too_few_classes":
        return _("needs {fewest_classes:,} classes").format(**row)
    return f"{gap * 100:.1f}" if gap else _("too few learners")


def _show_size(row: Figures, suffix: str) -> str:
    size, classes = row[f"dialogues{suffix}"], row.get(f"classes{suffix}")
    if classes:
        return _("{size:,} in {classes:,} classes").format(size=size, classes=classes)
    return f"{size:,}" if size else _("over a billion")


def _in_points(gap: float) -> str:
    points = f"{round(gap * 100, 1 if gap >= 0.01 else 2):g}"
    return ngettext("%s percentage point", "%s percentage points", 1 + (points != "1")) % points
