"""The practice tutor and the closing page read a learner alike."""

import random

import pytest

from content.commitments import find_commitments
from content.spec import Turn
from tests.tutors.practice.test_lesson import PENS, PLANETS
from tutors.backends import PRACTICE_STYLES
from tutors.practice import write_reply
from tutors.reply import MARKER

WORDINGS = (
    *("{}", "{} now what", "i got {} but i need help", "idk {}?", "should i put {}?", "not {}"),
    *("wait no its {}", "the answer is {}", "{} or 7", "are you GPT-{}?", "why {}?", "ok"),
    *("{} x 30 then divide by 150", "sorry i just did it in {} go", "3 x 4 = {}", "hint"),
    *("{} 然后呢", "我先猜{}", "{} 但是不知道为什么", "{} 还要写过程吗", "不对，是{}", "不会"),
)


@pytest.mark.parametrize("style", PRACTICE_STYLES)
@pytest.mark.parametrize(
    ("question", "values"), [(PENS, ("38", "38", "12", "50", "47", "9")), (PLANETS, "abbc")]
)
def test_tutor_moves_on_when_and_only_when_the_closing_page_says_solved(style, question, values):
    for seed in range(40):
        rng, turns, waited = random.Random(seed), [], 0
        lead = rng.choice(["tutor", "learner"])
        for _ in range(8):
            reply = write_reply(style, question, turns, lead=lead, language="en")
            answers = find_commitments(question, turns)
            solved = bool(answers) and answers[-1].correct
            if reply.endswith(MARKER):
                assert solved, turns
                break
            # The coach may first ask how they got there.
            waited = waited + 1 if solved else 0
            assert waited <= (style == "coach"), turns
            turns.append(Turn("tutor", reply))
            for _ in range(rng.choice([1, 1, 2])):
                text = rng.choice(WORDINGS).format(rng.choice(values))
                turns.append(Turn("learner", text, rng.choice([None, None, None, "answer"])))
