"""What is counted besides the indicators: the funnel, the conversation, failures and cost."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from evaluation.figures import OVERALL
from evaluation.reports.indicators import Scores
from evaluation.reports.metrics import MEASURES
from evaluation.reports.observations import Observed
from evaluation.reports.schema import Row
from evaluation.reports.series import CODES, Mask, Series
from evaluation.scores.indicators import CHECKS, RETENTION
from evaluation.scores.store import RULES, Source
from evaluation.stats import estimate_quantile
from evaluation.stats.rates import Integers
from quizapp.dialogue.events import Ending
from tutors.spending.prices import FREE, Rates, Usage

_SLOW = 0.95
_NOT_ASKED = ("no_checks", "not_offered", "not_due")
_NEEDS_NO_VALUE = ("not_sampled", "seen_before", "not_applicable", *_NOT_ASKED)


def count_by_stage(
    seen: Observed, scores: Scores, sources: Mapping[str, Source], primary: str
) -> dict[str, Series]:
    series, counts = seen.stages.series, seen.tallies

    def learning(found: Series, not_applicable: Mask | bool = False) -> Series:
        return found.without(
            not_judged=seen.open, seen_before=seen.seen_before, not_applicable=not_applicable
        )

    def by_reply(found: Series) -> Series:
        return found.without(not_applicable=counts.replies == 0)

    stages, seconds = seen.waits
    timed = np.bincount(stages, minlength=len(seen.owners))
    waited = series(np.bincount(stages, seconds, len(seen.owners)), timed)
    words = counts.tutor_words + counts.learner_words
    main = scores[primary]
    judged = _list_judged(seen, scores, sources)
    failed = _any_of([one.lacks("judge_failed") for one in judged], len(seen.owners))
    unknown_ending = counts.ending_unknown > 0
    found = {
        "check_answered": series(counts.messages > 0).without(no_checks=seen.gaps > 0),
        "accepted": series(counts.advanced).without(
            seen_before=seen.seen_before, not_logged=unknown_ending
        ),
        "questions_asked": series(counts.messages, 1).without(seen_before=seen.seen_before),
        "out_of_turns": series(counts.out_of_turns).without(
            seen_before=seen.seen_before, not_logged=unknown_ending
        ),
        "invalid_replies": by_reply(series(counts.invalid_replies, counts.replies)),
        "first_try": learning(series(counts.first_right)),
        "recovery": learning(series(counts.last_right), counts.any_wrong == 0),
        "turns_to_solve": learning(
            series(counts.messages_to_solve, 1), counts.messages_to_solve == 0
        ),
        "tutor_share": series(counts.tutor_words, words).without(not_applicable=words == 0),
        "questions_per_reply": by_reply(series(counts.questions, counts.replies)),
        "reply_length": by_reply(series(counts.tutor_words, counts.replies)),
        "wait": by_reply(waited.without(not_logged=timed == 0)),
        "unscored": series(find_valueless(main)).without(
            beside=main.lacks("beside"),
            **{why: main.lacks(why) for why in _NEEDS_NO_VALUE},
        ),
        "judge_failed": series(failed).without(
            beside=~_any_of([~one.lacks("beside") for one in judged or [main]], len(seen.owners)),
            not_judged=not judged,
            not_sampled=~_find_sampled(seen, judged),
            not_applicable=~seen.taught,
        ),
    }
    return {name: one.without(beside=~seen.covers(name)) for name, one in found.items()}


def count_by_dialogue(
    seen: Observed, scores: Scores, sources: Mapping[str, Source], *, imported: bool
) -> dict[str, Series]:
    series = seen.dialogues.series
    broke = np.array([one.ending == Ending.PROVIDER_FAILED for one in seen.ended], bool)
    failures = broke | (seen.total(seen.tallies.failures) > 0)
    leaks = np.array([one.identity_leak for one in seen.ended], bool)
    judged, later = _list_judged(seen, scores, sources), seen.covers(RETENTION)
    return {
        "replied": series(seen.total(seen.tallies.messages * seen.covers("replied")) > 0),
        "reached_last_stage": series(seen.reached_last_stage),
        "completed": series(seen.completed),
        "returned": _count_returns(seen),
        "follow_up_taken": series(seen.total(later & seen.taught) > 0).without(
            **{why: seen.total(later & (seen.gaps == CODES[why])) > 0 for why in _NOT_ASKED}
        ),
        # Another system's log that shows none of these may never have recorded them.
        "failures": series(failures).without(not_logged=imported and not failures.any()),
        "identity_leak": series(leaks).without(not_logged=imported and not leaks.any()),
        "provider_failed": series(broke).without(
            not_logged=np.array([not one.ending for one in seen.ended], bool)
        ),
        "judged": series(seen.total(_find_sampled(seen, judged)) > 0).without(
            not_judged=not judged
        ),
    }


def find_valueless(found: Series) -> Mask:
    return found.lacks("not_judged", "judge_failed", "undecided", "no_outcome", "several_arms")


def _list_judged(seen: Observed, scores: Scores, sources: Mapping[str, Source]) -> list[Series]:
    return [
        found.without(beside=~seen.open & (name in CHECKS))
        for name, found in scores.items()
        if sources.get(name, RULES) != RULES
    ]


def _find_sampled(seen: Observed, judged: list[Series]) -> Mask:
    return _any_of(
        [~one.lacks("not_sampled", "beside", *_NOT_ASKED) for one in judged], len(seen.owners)
    )


def _any_of(masks: list[Mask], size: int) -> Mask:
    return np.asarray(np.any([np.zeros(size, bool), *masks], axis=0))


def _count_returns(seen: Observed) -> Series:
    """Only a first dialogue counts: later ones are those of people who were coming back anyway.

    A return outside the filters, or one still under way, is a return too.
    """
    visits = Counter(one.learner for one in seen.everyone)
    firsts = {one.learner: one.key for one in reversed(seen.everyone)}
    undated = {one.learner for one in seen.everyone if not (one.identified and one.started_at)}
    return seen.dialogues.series([visits[one.learner] > 1 for one in seen.ended]).without(
        not_logged=np.array([one.learner in undated for one in seen.ended], bool),
        not_applicable=np.array([firsts[one.learner] != one.key for one in seen.ended], bool),
    )


def summarise(name: str, found: Series, scopes: Mapping[str, Integers]) -> Row:
    share = MEASURES[name].unit == "rate"
    return {scope: found[rows].summarise(share=share) for scope, rows in scopes.items()}


def keep_to_budget(seen: Observed, row: Row) -> Row:
    """No mean number of questions can pass the puzzles' turns, however few were played."""
    budgets = [remit.turns or math.inf for remit in seen.remits if remit.kind == "puzzle"]
    most = max(budgets, default=math.inf)
    return {
        scope: one.model_copy(update={"high": float(most)})
        if (one.mean or 0) <= most < (one.high or 0)
        else one
        for scope, one in row.items()
    }


def measure_slow_waits(seen: Observed, waits: Series, scopes: Mapping[str, Integers]) -> Row:
    stages, seconds = seen.waits
    row = {}
    for scope, rows in scopes.items():
        kept = np.isin(stages, rows)
        found = estimate_quantile(seconds[kept], seen.stages.learners[stages[kept]], _SLOW)
        row[scope] = waits[rows].report(found)
    return row


def add_up_usage(seen: Observed, rows: Integers) -> Usage | None:
    totals = {name: int(getattr(seen.tallies, name)[rows].sum()) for name in Usage.model_fields}
    return Usage(**totals) if any(totals.values()) else None


def measure_costs(
    seen: Observed, solved: Series, arm: int, price: Rates | None, *, scripted: bool
) -> dict[str, Row]:
    """Over the dialogues in which every call reported its usage, if those are most of them."""
    own = seen.dialogues.arms == arm
    unknown = (seen.total(seen.tallies.unmetered) > 0) & (not scripted)
    called = unknown | (seen.total(seen.tallies.replies) > 0)
    unknown |= 2 * np.sum(unknown & own) > np.sum(called & own)
    rates = FREE if scripted else price
    rows = np.flatnonzero(seen.stages.arms == arm)
    costs = np.zeros(len(seen.owners))
    if rates and not scripted:
        columns = {name: getattr(seen.tallies, name)[rows].tolist() for name in Usage.model_fields}
        stages = zip(*columns.values(), strict=True)
        costs[rows] = [rates.charge(Usage(**dict(zip(columns, n, strict=True)))) for n in stages]

    by_dialogue = seen.dialogues.series(seen.total(costs), 1)
    by_dialogue = by_dialogue.without(no_price=not rates, no_usage=unknown)[own]
    by_stage = replace(solved, values=costs, bases=solved.values)
    by_stage = by_stage.without(
        beside=solved.lacks("beside"), no_price=not rates, no_usage=unknown[seen.owners]
    )[rows]
    per_solved = by_stage.summarise()
    if per_solved.mean is None and by_stage.measured.any():
        per_solved = per_solved.model_copy(update={"null_reason": "nothing_solved"})
    return {
        "cost_per_solved": {OVERALL: per_solved},
        "cost_per_dialogue": {OVERALL: by_dialogue.summarise()},
    }
