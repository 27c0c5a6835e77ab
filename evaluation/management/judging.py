"""The flags and messages of commands that run judges."""

import json
import math
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import UUID

from content.errors import InputError
from content.terminal import printable
from evaluation.judge import planning, summaries
from evaluation.judge.costs import Account, estimate_costs
from evaluation.judge.families import find_kin
from evaluation.judge.planning import Plan
from evaluation.judge.runs import CONCURRENCY, Run, run_judges
from evaluation.management.base import EvaluationCommand
from evaluation.words import count, join
from tutors.backends import Backend, parse_judge
from tutors.models import Experiment

# The SDKs' pool of connections.
_MOST_CONCURRENCY = 1000


def _read_option(text: str) -> dict[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError("write NAME=VALUE, such as temperature=0")
    with suppress(ValueError):
        return {name: json.loads(value)}
    return {name: value}


class JudgingCommand(EvaluationCommand):
    """`plan = self.plan(experiment, self.read_judges(options), options)`, then `self.judge`."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add = parser.add_argument_group("judging").add_argument
        add("--judge", action="append", metavar="BACKEND", help="Name several, and they vote.")
        add(
            "--judge-option",
            # In one list with the judges, which keeps their order.
            dest="judge",
            action="append",
            type=_read_option,
            metavar="NAME=VALUE",
            help="A backend option for the --judge before it, or for all if it comes first.",
        )
        add("--rubrics", type=Path, metavar="DIR", help="Your own rubric files.")
        add("--sample", type=int, metavar="N", help="Only N dialogues, at random, even by arm.")
        add("--seed", type=int, default=0, metavar="N", help="Another order, and so sample.")
        add("--retry-failed", action="store_true", help="Ask again where the judge failed.")
        add(
            "--concurrency",
            type=int,
            default=CONCURRENCY,
            metavar="N",
            help="Calls at once; %(default)s by default.",
        )
        add("--max-cost", type=float, metavar="DOLLARS", help="The most that this run may spend.")
        add("--dry-run", action="store_true", help="Estimate calls, tokens and cost, and stop.")

    def read_judges(self, options: Mapping[str, Any], *, otherwise: str = "") -> list[Backend]:
        common: dict[str, Any] = {}
        named: list[tuple[str, dict[str, Any]]] = []
        for item in options["judge"] or ():
            if isinstance(item, str):
                named.append((item, {}))
            else:
                (named[-1][1] if named else common).update(item)
        if otherwise and not named:
            named.append((otherwise, {}))
        if common and not named:
            raise InputError("--judge-option needs a judge: add --judge BACKEND.")
        return [parse_judge(text, common | own) for text, own in named]

    def plan(
        self,
        experiment: Experiment,
        judges: list[Backend],
        options: Mapping[str, Any],
        *,
        only: Collection[UUID] | None = None,
    ) -> Plan:
        if not 1 <= options["concurrency"] <= _MOST_CONCURRENCY:
            raise InputError(f"--concurrency must be from 1 to {_MOST_CONCURRENCY:,}.")
        if options["sample"] is not None and options["sample"] < 1:
            raise InputError("--sample must be 1 or more.")
        if not 0 <= (options["max_cost"] or 0) < math.inf:
            raise InputError("--max-cost must be 0 or more US dollars.")
        choices = {name: options[name] for name in ("rubrics", "sample", "seed", "retry_failed")}
        plan = Plan(experiment, judges, only=only, **choices)
        arms = dict(experiment.arms.values_list("name", "backend"))
        for judge in plan.panel.judges:
            if kin := find_kin(judge, arms):
                self.warn(
                    f"the judge {judge} shares a model family with {join([*map(repr, kin)])}, "
                    "and may favour its own."
                )
        return plan

    def judge(self, plan: Plan, options: Mapping[str, Any]) -> None:
        """Run the plan, or with --dry-run estimate it. A provider's failure is an InputError."""
        if options["dry_run"]:
            self._estimate(plan)
            return
        cap = options["max_cost"]
        with self.show_progress("Judging") as progress:
            run = self.run_plan(plan, options, progress)
        self.sum_up(run.accounts)
        for warning in run.warnings:
            self.warn(warning)
        if run.stopped:
            raise InputError(f"{run.stopped}; run again to carry on.")
        if run.capped:
            self.tell(f"Stopped at the cap: another call could pass ${cap:g}. Run again to go on.")
        elif plan.panel.vote:
            self.tell(f"The vote is stored as {plan.panel.vote}.")
        for judge, account in run.accounts.items():
            if account.unanswered:
                raise InputError(summaries.describe_unanswered(judge, account))

    def run_plan(self, plan: Plan, options: Mapping[str, Any], progress: planning.Progress) -> Run:
        concurrency, cap = options["concurrency"], options["max_cost"]
        return run_judges(plan, concurrency=concurrency, max_cost=cap, progress=progress)

    def _estimate(self, plan: Plan) -> None:
        with self.show_progress("Estimating") as progress:
            accounts = estimate_costs(plan, progress)
        self.tell(f"Dry run over {count(len(plan.dialogues), 'dialogue')}; nothing was sent.")
        for judge, account in accounts.items():
            self.tell(summaries.describe_estimate(judge, account))
        self.note("Reasoning and retries would add to this, and caching would take from it.")

    def sum_up(self, accounts: Mapping[str, Account]) -> None:
        for judge, account in accounts.items():
            self.tell(summaries.describe_account(judge, account))
            if account.failed:
                self.warn(summaries.describe_failures(judge, account))

    def tell(self, message: str) -> None:
        """A command whose result is something else may send these to `note` instead."""
        self.stdout.write(printable(message))

    def warn(self, message: str) -> None:
        self.note(f"Warning: {printable(message)}")
