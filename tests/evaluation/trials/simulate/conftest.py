import pytest

from tests.support.lessons import ADVANCED, BASIC, TEMPLATE, add_question, make_topic

MISTAKE = {"answer": "50", "feedback": "That adds the price to the count."}


@pytest.fixture
def pens(db):
    """One topic, whose keys are 481 and 667."""
    return make_topic(basic=BASIC | {"mistakes": [MISTAKE]}, advanced=ADVANCED)


@pytest.fixture
def boxes(db):
    """One topic with fresh numbers for every learner and stage."""
    return make_topic("boxes", basic=TEMPLATE, advanced=TEMPLATE)


@pytest.fixture
def checked(boxes):
    """The same, with three checks in English."""
    for name in "abc":
        add_question(boxes, f"boxes-{name}", "check", TEMPLATE)
    return boxes


@pytest.fixture
def one_stage(pens, tmp_path):
    """The flags for an analyst's own protocol, which takes half the calls."""
    path = tmp_path / "short.toml"
    stage = '[[stages]]\nlevel = "basic"\nlead = "tutor"'
    path.write_text(f'name = "short"\nversion = 1\nseconds = 600\n{stage}')
    return "--protocol", path
