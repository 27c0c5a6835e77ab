"""What a stage with no tutor is scored on depends on where it stands."""

import pytest

from content.errors import InputError
from evaluation.transcripts.remits import Trace, read_follow_up, read_remits
from tutors.protocols import LESSON_PROTOCOL, check_scoring, load_protocol

TRACES = {"T": Trace(True, False), "S": Trace(False, True), "-": Trace(False, False)}
PLANS = {"L": {}, "C": {"tutor": False}, "B": {"baseline": True}}


def plan(letters):
    return {"stages": [PLANS[letter] for letter in letters]}


@pytest.mark.parametrize(
    ("log", "own", "usual", "kinds"),
    [
        ("STS", "", "", "baseline lesson check"),
        ("TSTS", "", "", "lesson check lesson check"),
        ("SS", "", "", "check check"),
        ("SS", "BC", "", "baseline check"),
        ("S", "", "CLC", "baseline"),
        ("S--", "CLC", "", "baseline lesson check"),
        ("TS", "LL", "", "lesson check"),
        ("TT", "LL", "LLC", "lesson lesson"),
        # An arm with no tutor.
        ("SS", "", "LC", "lesson check"),
        ("SS", "CC", "LC", "lesson check"),
        ("SSS", "CLC", "", "baseline lesson check"),
    ],
)
def test_a_stage_is_known_by_its_place(log, own, usual, kinds):
    remits = read_remits(plan(own), plan(usual), [TRACES[one] for one in log], follows=False)
    assert [remit.kind for remit in remits] == kinds.split()


@pytest.mark.parametrize(
    ("table", "read"),
    [
        ({}, (2, 3)),
        ({"questions": 1, "opens_days": 20}, (1, 20)),
        ({"questions": "two", "opens_days": 10**400, "why": []}, (2, 3)),
        (None, None),
        ("later", None),
    ],
)
def test_a_foreign_follow_up_is_read_as_far_as_it_can_be(table, read):
    found = read_follow_up({"follow_up": table})
    assert (found and (found.questions, found.opens_days)) == read


def test_only_what_a_protocol_measures_can_decide():
    check_scoring(load_protocol(), "retention_correct")
    with pytest.raises(InputError, match=r"add a `\[follow_up\]`"):
        check_scoring(load_protocol().model_copy(update={"follow_up": None}), "retention_correct")
    with pytest.raises(InputError, match="after the lesson"):
        check_scoring(load_protocol(LESSON_PROTOCOL).with_baseline(), "transfer_correct")
