import json
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand
from django.db.models import Count, Q

from content.errors import InputError
from content.text.terminal import printable, tabulate
from evaluation.experiments.lookup import find_experiment, find_runnable
from evaluation.scores.indicators import TRANSFER
from evaluation.transcripts.design import MOST_ARMS
from tutors.backends import parse_backend
from tutors.experiments import lifecycle
from tutors.experiments.check import try_arms
from tutors.experiments.file import create_from_file
from tutors.experiments.summary import describe_experiment
from tutors.models import Experiment
from tutors.protocols import read_protocol
from tutors.spending.caps import count_call, describe_cap

_ON_ONE = {
    "show": "Print the protocol, arms, prompts and allocation periods",
    "check": "Make one real call for each arm",
    "start": "Route new quizzes to it",
    "pause": "Stop routing to it for now; quizzes under way finish",
    "stop": "Stop routing to it for good",
    "resume": "Put back arms that were paused for failing",
    "plan": "Work out how many dialogues a comparison needs",
}
# What `plan` may be told: each flag's kind, least and most, and its help.
_NUMBERS = {
    "--gap": (float, 0.001, 0.99, "the difference to detect, such as 0.1 or 10%%"),
    "--size": (int, 1, 10**9, "dialogues in all; prints the gap that they detect"),
    "--arms": (int, 2, MOST_ARMS, "this many arms, of equal weight"),
    "--baseline": (float, 0, 0.99, "the worse arm's rate (0.5)"),
    "--power": (float, 0.5, 0.999, "the chance of finding the gap (0.8)"),
    "--stages": (int, 1, 100, "scored stages a dialogue"),
    "--correlation": (float, 0, 1, "between one learner's results (0.5)"),
    "--repeats": (float, 1, 1000, "mean dialogues a learner (1.5)"),
}
_ASSUMPTIONS = ("baseline", "power", "stages", "correlation", "repeats", "unit")


def _between(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        value = float(text[:-1]) / 100 if text.endswith("%") and kind is float else kind(text)
        if not low <= value <= high:
            percent = ", or a percentage such as 10%" if high <= 1 else ""
            raise ArgumentTypeError(f"give a number from {low:,} to {high:,}{percent}")
        return value

    return number


class Command(BaseCommand):
    help = "Plan, create, check, start and stop experiments."
    # Only the checks of our settings: Django's own would load every page.
    requires_system_checks = ["tenquiz"]

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        actions.add_parser("create", help="Read a TOML file").add_argument("file", type=Path)
        actions.add_parser("list", help="List every experiment")
        for action, text in _ON_ONE.items():
            named = actions.add_parser(action, help=text).add_mutually_exclusive_group()
            named.add_argument("name", nargs="?", help="may be left out where only one fits")
            named.add_argument("--experiment", metavar="NAME")
        actions.choices["resume"].add_argument("--arm", help="only this one")
        add = actions.choices["plan"].add_argument
        for flag, (kind, low, high, text) in _NUMBERS.items():
            add(flag, type=_between(kind, low, high), help=text)
        add("--unit", choices=Experiment.Unit.values, help="what an arm is drawn for")
        add("--json", action="store_true")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        name = options.get("name") or options.get("experiment") or None
        match action:
            case "list":
                self._list()
            case "plan":
                self._plan(name, options)
            case "check":
                self._check(find_experiment(name, to_run=True))
            case "create":
                self._introduce(create_from_file(options["file"]))
            case "start":
                self._start(find_experiment(name, to_run=True))
            case _:
                experiment = find_experiment(name, to_run=True)
                if action == "pause":
                    lifecycle.pause_experiment(experiment)
                elif action == "resume":
                    lifecycle.resume_arms(experiment, options["arm"], by="command line")
                elif action == "stop":
                    lifecycle.stop_experiment(experiment)
                self.stdout.write(describe_experiment(experiment))

    def _start(self, experiment: Experiment) -> None:
        # Imported here, so that the other actions need not wait for scipy.
        from evaluation.experiments import sample_size

        lifecycle.start_experiment(experiment)
        self._introduce(experiment)
        self.stdout.write(f"\n{sample_size.describe_start(experiment)}")

    def _list(self) -> None:
        drawn = Count("dialogues", filter=Q(dialogues__follows=None))
        found = Experiment.objects.annotate(size=drawn).order_by("id")
        rows = [(e.name, e.status, e.origin, e.arms.count(), e.size) for e in found]
        self.stdout.write(tabulate(("Experiment", "Status", "Origin", "Arms", "Dialogues"), rows))

    def _check(self, experiment: Experiment) -> None:
        if not experiment.is_for_learners:
            raise InputError(f"{experiment} is an import or a trial, so no learner meets its arms.")
        arms = list(experiment.arms.filter(weight__gt=0))
        if not arms:
            raise InputError(f"{experiment} has no arm that can be called.")
        protocol = read_protocol(experiment)
        checks = try_arms(arms, protocol)
        for check in checks:
            count_call(experiment, check.backend, check.reply)
            self.stdout.write(str(check))
        if failed := [check.arm.name for check in checks if check.reply.failure]:
            raise InputError(f"{len(failed)} of {len(arms)} arms failed: {', '.join(failed)}.")

    def _introduce(self, experiment: Experiment) -> None:
        self.stdout.write(describe_experiment(experiment))
        if cap := describe_cap(experiment, "“Daily spending cap” in the admin"):
            self.stdout.write("\nSpending cap: " + "\n".join(cap))
        for arm in experiment.arms.all():
            for loss in parse_backend(arm.backend, arm.options).losses:
                self.stderr.write(f"Warning: {printable(arm.name)}: {loss}.")
        # Only a warning: the server's environment may not be this shell's.
        try:
            lifecycle.check_keys(list(experiment.arms.all()))
        except InputError as error:
            self.stderr.write(f"Warning: {error}")

    def _plan(self, name: str | None, options: dict[str, Any]) -> None:
        from evaluation.experiments import sample_size
        from evaluation.stats import SizePlan

        current = not options["arms"] and find_runnable().exists()
        experiment = find_experiment(name, to_run=True) if name or current else None
        given = {key: options[key] for key in _ASSUMPTIONS if options[key] is not None}
        if options["arms"]:
            given["weights"] = [1] * options["arms"]
        plan = SizePlan(**sample_size.read_design(experiment) | given)
        size = options["size"] or (experiment.planned_size if experiment else None)
        figures = sample_size.work_out(plan, options["gap"], size)
        if check := sample_size.plan_check(plan, experiment):
            figures[TRANSFER] = sample_size.work_out(check, options["gap"], size)
        if options["json"]:
            named = {
                "experiment": experiment.name if experiment else None,
                "metric": experiment.primary_metric if experiment else None,
            }
            self.stdout.write(json.dumps(named | figures, indent=2, ensure_ascii=False))
        else:
            self.stdout.write(sample_size.describe_plan(plan, figures, experiment))
