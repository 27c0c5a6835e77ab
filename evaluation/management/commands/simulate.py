import math
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from typing import Any, get_args

from content.errors import InputError
from content.spec import Language
from evaluation.experiments.lookup import find_experiment
from evaluation.management.backends import add_backends, read_backends
from evaluation.management.trials import TrialCommand, read_count
from evaluation.trials.players import is_scripted
from evaluation.trials.simulate.arms import build_arms
from evaluation.trials.simulate.cohort import Mix
from evaluation.trials.simulate.episodes import plan_simulation
from evaluation.trials.simulate.personas import PERSONAS
from evaluation.trials.simulate.perturbations import PERTURBATIONS
from evaluation.trials.simulate.prompt_variants import MOST_REWORDINGS
from evaluation.trials.simulate.terms import settle_terms
from evaluation.words import count
from tutors.backends import Backend, parse_backend


def _read_share(text: str) -> float:
    share = math.nan
    with suppress(ValueError):
        share = float(text)
    if not 0 <= share <= 1:
        raise ArgumentTypeError(f"{text!r} is not a share from 0 to 1")
    return share


class Command(TrialCommand):
    help = "Send simulated learners through real quizzes, the same learners with every arm."

    def add_arguments(self, parser: ArgumentParser) -> None:
        some: dict[str, Any] = {"action": "extend", "nargs": "+", "default": []}
        group = parser.add_argument_group("arms")
        add_backends(group, "tutor", "A model, a practice tutor, or scripted:reveal=0.3,early=0.1.")
        add = group.add_argument
        add("--prompt", **some, metavar="LEVEL|FILE", help="Each model plays with each of these.")
        add("--like", metavar="EXPERIMENT", help="Copy its arms, protocol and judge.")
        add(
            "--rewordings",
            type=int,
            choices=range(MOST_REWORDINGS + 1),
            default=0,
            metavar="N",
            help=f"Also play under N rewordings of each prompt, up to {MOST_REWORDINGS}.",
        )
        group = parser.add_argument_group("learners")
        add = group.add_argument
        help = "Over all arms; %(default)s by default."
        add("--dialogues", type=read_count, default=100, metavar="N", help=help)
        add_backends(group, "learner", "A model to play them. By default they are scripted.")
        for noun, known in (("persona", PERSONAS), ("perturbation", PERTURBATIONS)):
            help = f"Only these of {', '.join(known)}."
            add(f"--{noun}", **some, choices=list(known), metavar="NAME", help=help)
        help = "The share of learners who try a perturbation; %(default)s by default."
        add("--perturbed", type=_read_share, default=0.5, metavar="SHARE", help=help)
        help = "Make scripted learners gain from working things out, and rank the checks."
        add("--plant-learning", action="store_true", help=f"{help} The effect is made up.")
        add = parser.add_argument_group("quizzes").add_argument
        add("--protocol", metavar="NAME|FILE", help="By default, the lesson with no checks.")
        help = "By default, the one with most topics."
        add("--language", **some, choices=get_args(Language), help=help)
        for noun in ("field", "topic"):
            add(f"--{noun}", **some, metavar="NAME", help=f"Only these {noun}s, by short name.")
        super().add_arguments(parser)

    def handle(self, *args: Any, dialogues: int, **options: Any) -> None:
        like = find_experiment(options["like"], to_run=True) if options["like"] else None
        arms = build_arms(read_backends(options["tutor"], "tutor"), options["prompt"], like)
        actor = _read_actor(options["learner"])
        protocol, metric = settle_terms(
            "simulate" if options["experiment"] is None else options["experiment"],
            options["protocol"],
            like,
            acted=actor is not None,
            plant=options["plant_learning"],
        )
        judge = like.judge if like else ""
        mix = Mix(
            personas=[name for name in PERSONAS if name in (options["persona"] or PERSONAS)],
            perturbations=[
                name for name in PERTURBATIONS if name in (options["perturbation"] or PERTURBATIONS)
            ],
            perturbed=options["perturbed"],
            languages=sorted(set(options["language"])),
            fields=options["field"],
            topics=options["topic"],
            judged=bool(judge) and not any(is_scripted(arm.backend) for arm in arms),
        )
        plan = plan_simulation(
            arms,
            protocol,
            mix,
            dialogues=dialogues,
            seed=options["seed"],
            rewordings=options["rewordings"],
            actor=actor,
            primary_metric=metric,
            judge=judge,
        )
        if len(plan.jobs) != dialogues:
            self.note(
                f"Rounded up to {count(len(plan.jobs), 'dialogue')}, so that every arm meets "
                f"the same {count(plan.settings['learners'], 'learner')}."
            )
        self.run_plan(plan, options)


def _read_actor(flags: list[str | dict[str, Any]] | None) -> Backend | None:
    named = read_backends(flags, "learner")
    if len(named) > 1:
        raise InputError("Name one --learner: every arm must meet the same learners.")
    if not named or named == [("scripted", {})]:
        return None
    if (backend := parse_backend(*named[0])).scripted:
        raise InputError("A practice tutor cannot play a learner; name a model, or no --learner.")
    return backend
