import pytest
from django.core.management.base import CommandError

from content.errors import InputError
from tests.evaluation.support import arm, run


@pytest.fixture
def study(load):
    """90% against 50%, of 60 dialogues each."""
    load(arm("new (v2)", 54, 6) + arm("old-1", 30, 30), "--randomised")


def passes(*flags):
    try:
        run("report", "--format", "json", *flags)
    except CommandError as error:
        assert error.returncode == 3
        return False
    return True


def test_a_requirement_passes_only_where_the_interval_supports_it(study):
    new = ("--arm", "new (v2)")
    for wanted, flags, expected in [
        ("solved_unaided>=0.75", new, True),
        ("solved_unaided.stage1 >= 75%", new, True),
        # The rate is above it, and the interval is not.
        ("solved_unaided>=0.85", new, False),
        ("solved_unaided>=0.75", (), False),
        ("answer_revealed<=0.1", (), True),
        ("answer_revealed<=0.01", (), False),
        ("completed>0.9", (), True),
        ("winner=new (v2)", (), False),
        ("adherence>=0", (), False),
        ("solved_unaided>=arm(old-1)-0.03", new, True),
        ("solved_unaided >= arm( old-1 ) - 3pp", new, True),
        ("solved_unaided>=arm(old-1)+35 points", (), False),
        ("solved_unaided>=arm(new (v2))-3%", (), False),
        ("solved_unaided<arm(new (v2))", (), True),
        ("answer_revealed<=arm(old-1)+0.01", (), False),
    ]:
        assert passes("--require", wanted, *flags) == expected, wanted
    assert not passes("--require", "completed>0.9", "--require", "solved_unaided>0.9")
    assert not passes("--require", "completed>=0", "--language", "fr")


def test_a_requirement_that_cannot_be_meant_is_refused(study):
    for wanted, cause in [
        ("solved_unaided", "in quotes"),
        ("solved_unaided>=", "in quotes"),
        ("solved>=0.5", "no metric 'solved'"),
        ("solved_unaided.stage7>=0.5", "only overall"),
        ("answer_revealed<=5", "write 5% or 0.05"),
        ("solved_unaided>=arm(old-1)-3", "write 3% or 0.03"),
        ("solved_unaided>=arm(old-1)-1", "write 1% or 0.01"),
        ("answer_revealed<=1", "write 1% or 0.01"),
        ("solved_unaided>=arm(old-1)0.03", r"put \+ or -"),
        ("solved_unaided>=arm(older)", "No arm is called"),
        ("completed>=arm(old-1)", "fixed value"),
    ]:
        with pytest.raises(InputError, match=cause):
            run("report", "--require", wanted)


def test_arms_that_were_not_randomised_are_not_compared(load):
    load(arm("a", 9, 1) + arm("b", 1, 9))
    with pytest.raises(InputError, match="not randomised"):
        run("report", "--require", "solved_unaided>=arm(b)")
