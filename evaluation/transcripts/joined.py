"""The values that `import_outcomes` joined to people, as each of their dialogues has them."""

from collections import defaultdict
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from quizapp.models import DRAWN, Dialogue, Joined
from quizapp.outside_ids import name_person


class Values(NamedTuple):
    covariates: dict[str, float | str]
    outcomes: dict[str, float]

    def over(self, covariates: dict[str, float | str], outcomes: dict[str, float]) -> "Values":
        """With a dialogue's own, in an order that any database agrees on."""
        return Values(
            dict(sorted((covariates | self.covariates).items())),
            dict(sorted((outcomes | self.outcomes).items())),
        )


NO_VALUES = Values({}, {})


def load_joined(dialogues: QuerySet[Dialogue]) -> dict[UUID, Values]:
    """A covariate also holds for a dialogue begun since. An outcome, measured before it, cannot."""
    experiments = dialogues.values("experiment")
    rows = Joined.objects.filter(dialogue__experiment__in=experiments, dialogue__excluded="")
    place = ("experiment", "cohort_name", "external_learner")
    covariates: dict[tuple[int, str], dict[str, float | str]] = defaultdict(dict)
    outcomes = {}
    for key, known, measured, experiment, cohort, name in rows.values_list(
        "dialogue", "covariates", "outcomes", *(f"dialogue__{one}" for one in place)
    ):
        covariates[experiment, name_person(cohort, name)] |= known
        outcomes[key] = measured
    if not outcomes:
        return {}
    return {
        key: Values(covariates[experiment, name_person(cohort, name)], outcomes.get(key, {}))
        for key, experiment, cohort, name in dialogues.filter(DRAWN).values_list("id", *place)
    }
