"""An experiment's learners, found by ids that a spreadsheet may have respelt."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal
from uuid import UUID

from quizapp.models import DRAWN
from quizapp.outside_ids import name_person
from tutors.models import Experiment

_GROUPED = re.compile(r"\d{1,3}(?:[,.']\d{3})+")
_WHOLE = re.compile(r"\d{1,40}(?:[.,]0{1,2}|(?:[.,]\d+)?e\+\d\d?)?", re.ASCII)


@dataclass(eq=False)
class Person:
    id: str
    cohort: str
    dialogues: list[UUID] = field(default_factory=list)
    arms: set[str] = field(default_factory=set)
    browsers: set[UUID | None] = field(default_factory=set)
    opted_out: bool = False

    def __str__(self) -> str:
        return f"{self.id} ({self.cohort})" if self.cohort else self.id


def fold_id(text: str) -> str:
    """Without case, spaces, a number's leading zeros, or a guard such as ="007"."""
    text = "".join(unicodedata.normalize("NFKC", text).casefold().split()).strip("\u200b\ufeff")
    text = re.sub(r"""^="(.*)"$|^'(.*)""", r"\1\2", text)
    if _GROUPED.fullmatch(text):
        text = re.sub(r"\D", "", text)
    if _WHOLE.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == int(number):
        return str(int(number))
    return text


class Roll:
    def __init__(self, experiment: Experiment) -> None:
        people: dict[str, Person] = {}
        drawn = experiment.dialogues.filter(DRAWN, origin=experiment.origin)
        self.nameless = drawn.filter(external_learner="", excluded="").count()
        named = drawn.exclude(external_learner="").order_by("cohort_name", "external_learner")
        for key, name, cohort, arm, browser, excluded in named.values_list(
            "id", "external_learner", "cohort_name", "arm__name", "learner", "excluded"
        ):
            person = people.setdefault(name_person(cohort, name), Person(name, cohort))
            person.dialogues.append(key)
            person.arms.add(arm)
            person.browsers.add(browser)
            person.opted_out |= bool(excluded)
        self.people = list(people.values())
        self.cohorts = {person.cohort for person in self.people} - {""}
        self._by_id: dict[str, list[Person]] = defaultdict(list)
        for person in self.people:
            self._by_id[fold_id(person.id)].append(person)

    def knows(self, name: str) -> bool:
        return fold_id(name) in self._by_id

    def find(self, name: str, cohort: str, *, kept_zeros: bool) -> list[Person]:
        """Everyone who could be meant. Unless the table `kept_zeros`, its 7 may have been 007."""
        found = self._by_id.get(fold_id(name), [])
        if cohort:
            exact = cohort in self.cohorts
            own = [
                one
                for one in found
                if (one.cohort == cohort if exact else fold_id(one.cohort) == fold_id(cohort))
            ]
            found = own or [one for one in found if not one.cohort]
        # A spelling tells apart two of one class, but not the classes.
        if len({one.cohort for one in found}) == 1 and (kept_zeros or not name.isdigit()):
            return [one for one in found if one.id == name] or found
        return found
