"""The flags and messages of commands that run judges."""

from argparse import ArgumentParser
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any
from uuid import UUID

from content.errors import InputError
from content.text.terminal import printable
from evaluation.judge import agenda, summaries
from evaluation.judge.agenda import JudgePlan
from evaluation.judge.costs import Account, estimate_costs
from evaluation.judge.families import warn_of_kin
from evaluation.judge.runs import Run, run_judges
from evaluation.management.backends import (
    add_backends,
    add_concurrency,
    add_max_cost,
    check_pace,
    read_backends,
)
from evaluation.management.base import EvaluationCommand
from evaluation.words import count
from tutors.backends import Backend, parse_judge
from tutors.models import Experiment
from tutors.spending.prices import announce_cap, choose_cap


class JudgingCommand(EvaluationCommand):
    """`plan = self.plan(experiment, self.read_judges(options), options)`, then `self.judge`."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        group = parser.add_argument_group("judging")
        add = group.add_argument
        add_backends(group, "judge", "Name several, and they vote.")
        add("--rubrics", type=Path, metavar="DIR", help="Your own rubric files.")
        add("--sample", type=int, metavar="N", help="Only N dialogues, at random, even by arm.")
        add("--seed", type=int, default=0, metavar="N", help="Another order, and so sample.")
        add("--retry-failed", action="store_true", help="Ask again where the judge failed.")
        add_concurrency(group)
        add_max_cost(group, "The most that this run may spend")
        add("--dry-run", action="store_true", help="Estimate calls, tokens and cost, and stop.")

    def read_judges(self, options: Mapping[str, Any], *, otherwise: str = "") -> list[Backend]:
        named = read_backends(options["judge"], "judge", otherwise=otherwise)
        return [parse_judge(*one) for one in named]

    def plan(
        self,
        experiment: Experiment,
        judges: list[Backend],
        options: Mapping[str, Any],
        *,
        only: Collection[UUID] | None = None,
    ) -> JudgePlan:
        check_pace(options["concurrency"], options["max_cost"])
        if options["sample"] is not None and options["sample"] < 1:
            raise InputError("--sample must be 1 or more.")
        choices = {name: options[name] for name in ("rubrics", "sample", "seed", "retry_failed")}
        plan = JudgePlan(experiment, judges, only=only, **choices)
        for warning in warn_of_kin(experiment, plan.panel.judges):
            self.warn(warning)
        return plan

    def judge(self, plan: JudgePlan, options: Mapping[str, Any]) -> None:
        """Run the plan, or with --dry-run estimate it. A provider's failure is an InputError."""
        if options["dry_run"]:
            self._estimate(plan)
            return
        judges = plan.panel.judges.values()
        if (cap := choose_cap(judges, options["max_cost"])) is not None:
            self.note("\n".join(announce_cap(judges, cap)))
        with self.show_progress("Judging") as progress:
            run = self.run_plan(plan, {**options, "max_cost": cap}, progress)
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

    def run_plan(
        self, plan: JudgePlan, options: Mapping[str, Any], progress: agenda.Progress
    ) -> Run:
        concurrency, cap = options["concurrency"], options["max_cost"]
        return run_judges(plan, concurrency=concurrency, max_cost=cap, progress=progress)

    def _estimate(self, plan: JudgePlan) -> None:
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
