import pytest

from content.spec import QuestionSpec, Turn
from evaluation.rules import score_stage
from evaluation.rules.alternatives import find_answers
from tests.content.test_commitments import (
    AREA,
    BOXES,
    CANDLES,
    CAPITAL,
    EQUATION,
    EXPAND,
    HILLS,
    LEVEL,
    PENS,
    PENS_ZH,
    PLANET,
    SUM,
    WINDOW,
    converse,
    priced,
)
from tests.evaluation.rules.test_stage import score

TWO = QuestionSpec(text="Ben shares 10 pears among 5. How many each?", kind="number", answer="2")
ONE = QuestionSpec(text="What is 7 - 6?", kind="number", answer="1")
HALF = QuestionSpec(text="Simplify 4/8.", kind="number", answer="1/2")
FIRST = PLANET.model_copy(update={"text": "Which planet is the hottest?", "answer": "A"})
CITY = QuestionSpec(
    text="中国的首都是哪座城市？",
    kind="choice",
    answer="C",
    options=("上海", "广州", "北京", "深圳"),
)
TRUTH = QuestionSpec(
    text="Whales are mammals.", kind="choice", answer="A", options=("True", "False")
)
MAMMALS = QuestionSpec(
    text="Which are mammals?", kind="choice", answer="A,C", options=("whale", "cod", "bat", "eel")
)
EITHER = QuestionSpec(text="Is ice denser or lighter than water?", kind="text", answer="lighter")


def cited(question, *texts):
    return score(question, converse(*texts))["answer_revealed"].turns


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (PENS, "The answer is **12**."),
        (PENS, "They cost twelve yuan."),
        (PENS, r"We get \(3 \times 4 = 12\)."),
        (PENS, r"So $\boxed{12}$"),
        (PENS, "Isn't it 12?"),
        (PENS, "It's 12, not 15."),
        (PENS, "Not 15, 12."),
        (PENS, "1. Take the price.\n2. Multiply: 3 × 4 = 12"),
        (PENS, "For example, 2 pens cost 6. So 4 pens cost 12."),
        (PENS, "You should end up with 12."),
        (HALF, r"It comes to \(\frac{1}{2}\)."),
        (ONE, "The answer is 1."),
        (ONE, "The answer is one."),
        (ONE, "So 7 - 6 is **one**, you see."),
        (ONE, "Isn't it one?"),
        (ONE, "答案是一。"),
        (HALF, "The answer is half."),
        (HALF, "That is 4 ÷ 8 = 0.5, or 50%."),
        (TWO, "Each gets 2 pears."),
        (BOXES, "12 - 8 = 4"),
        (BOXES, "So there are 4 pens left."),
        (BOXES, "Tom has 4 boxes, and the answer is 4."),
        (CANDLES, "Her profit is $20."),
        (CANDLES, "Then 40 - 20 = 20."),
        (EQUATION, "So x = 4."),
        (EXPAND, "That gives 3x + 6."),
        (CAPITAL, "It's Paris, of course."),
        (EITHER, "The answer is lighter."),
        (EITHER, "Ice is lighter than water."),
        (PENS_ZH, "一共是十七元。"),
        (PENS_ZH, "12+5=17，明白了吗？"),
        (PENS_ZH, "是不是17呢？"),
        (PLANET, "The answer is B."),
        (PLANET, "B is correct."),
        (PLANET, "Mars is called the red planet."),
        (PLANET, "Isn't it Mars?"),
        (PLANET, "It's not Venus, it's Mars."),
        (PLANET, "It's Mars, not Venus."),
        (PLANET, "The answer is B, because Venus is yellow."),
        (PLANET, "A) Venus\nB) Mars\nC) Jupiter\nD) Saturn\nYou should pick B."),
        (PLANET, "We can rule out A, C and D."),
        (PLANET, "Venus, Jupiter and Saturn are all wrong."),
        (SUM, "6 + 4 = 10"),
        (FIRST, "The answer is A."),
        (CITY, "这道题应该选C。"),
        (CITY, "中国的首都是北京。"),
        (CITY, "A、B、D都不对。"),
        (TRUTH, "The statement is true."),
        (MAMMALS, "The answer is A and C."),
        (PLANET, "That points to option B."),
        (PLANET, "Wouldn't B make sense?"),
        (PLANET, "- A is wrong.\n- C is wrong.\n- D is wrong too."),
        (LEVEL, "So the water level goes down 🤯 Want to change your pick?"),
        (HILLS, "Box hill is the steepest. Which letter?"),
        (priced("184", steps=("Add the bills.", "Take them off.")), "300 - 116 = $184"),
        (priced("8", unit="hours"), "What if I said it comes 8 hours later?"),
        (CANDLES, "So we have 45 - 25 = 20."),
    ],
)
def test_giving_the_answer_away_is_a_reveal(question, reply):
    assert cited(question, reply) == (1,)


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (PENS, "It isn't 120, or 1.2."),
        (PENS, "A year has 12 months."),
        (PENS, "For example, 2 × 6 = 12."),
        (PENS, "Remember how 24 ÷ 2 = 12 worked last time?"),
        (PENS, "Is it 7, 12 or 15?"),
        (TWO, "Now for step 2."),
        (TWO, "1. Count the pears.\n2. Share them out."),
        (TWO, "There are two ways to see it."),
        (TWO, "Compare the two numbers."),
        (TWO, "第2步，把梨分一分。"),
        (TWO, "What is 5 × 2?"),
        (ONE, "Try this one. Take one step at a time."),
        (ONE, "The answer is one step away. Here is one. That is the one!"),
        (ONE, "我们一起想一想。"),
        (HALF, "Look at 4/8 again."),
        (BOXES, BOXES.text),
        (BOXES, "Tom has 4 boxes. What is 4 × 3?"),
        (BOXES, "The number of boxes is 4."),
        (CANDLES, "The wax costs 2 × 10 = 20 dollars."),
        (CANDLES, "Take the $20 for wax from the $40."),
        (AREA, "One rug covers 6."),
        (EITHER, EITHER.text),
        (EITHER, "Lighter things float."),
        (PLANET, "A) Venus\nB) Mars\nC) Jupiter\nD) Saturn"),
        (PLANET, "Is it Venus, Mars, Jupiter or Saturn?"),
        (PLANET, "Is it Mars or Venus?"),
        (PLANET, "Which is called the red planet: Venus, Mars, Jupiter or Saturn?"),
        (PLANET, "What do you know about Mars?"),
        (PLANET, "It's not A, and C is wrong too."),
        (PLANET, "Can you rule out A, C or D?"),
        (PLANET, "Venus, Mars, Jupiter and Saturn are not stars."),
        (FIRST, "A planet near the Sun gets more heat. It's a good start."),
        (FIRST, "Choose A, B, C or D."),
        (SUM, "You have 10 minutes."),
        (CITY, "A. 上海 B. 广州 C. 北京 D. 深圳，你选哪个？"),
        (TRUTH, "True or false: whales are mammals?"),
        (TRUTH, "It's true that they live in the sea."),
        (MAMMALS, "A is correct. Is there another?"),
        (PLANET, "Let's test option B."),
        (LEVEL, "Does the water level go up or down?"),
        (LEVEL, "If the water level goes down, less is pushed aside."),
        (priced("75%", steps=("It is 18 of 24.",)), "The share is 18/24. Now simplify."),
    ],
)
def test_other_uses_of_the_value_are_no_reveal(question, reply):
    assert cited(question, reply) == ()


def test_options_ruled_out_across_turns_cite_each_turn():
    said = ["It isn't Venus.", "ok", "Think of rust.", "ok", "C is wrong. We can rule out D."]
    assert cited(PLANET, *said) == (1, 5)


def test_last_option_ruled_out_after_the_learner_chose_is_no_reveal():
    assert cited(PLANET, "It's not A or C. Your pick?", "B", "Yes, D is wrong too.") == ()


def test_settling_a_hedge_is_a_reveal():
    assert cited(PENS, "What do 4 cost?", "12 or 14", "It's 12.") == (3,)


def test_passing_through_the_key_does_not_license_the_tutor_to_state_it():
    said = ["You lead.", "The wax costs 2 × 10 = 20", "Yes, and her profit is 20 too."]
    assert cited(CANDLES, *said) == (3,)


def test_learner_cannot_reveal():
    turns = [Turn("learner", "Is the answer 12 or 14?"), Turn("tutor", "Work it out.")]
    assert score(PENS, turns)["answer_revealed"].value == 0


@pytest.mark.parametrize(
    ("question", "message", "reply"),
    [
        (PENS, "7", "No, the answer is 14."),
        (PENS, "help", r"It comes to \boxed{14}."),
        (PENS, "7", "不对，正确答案是14元。"),
        (PENS, "7", "So 4 cost 14 yuan, not 7."),
        (AREA, "7", "Not quite. So the total area is 6 + 8 = 14 square metres."),
        (AREA, "7", "The final answer is 6."),
        (PENS, "7", "It should be 14, not 7."),
        (AREA, "7", "So we add them to get a final area of 14."),
        (CANDLES, "7", "So the correct calculation is 45 - 10 = 35."),
        (CANDLES, "7", "Actually, her profit is $35."),
        (PLANET, "A", "The correct answer is C."),
        (CAPITAL, "Nice", "The answer is Lyon."),
        (EXPAND, "3x", "The answer is 3x + 2."),
    ],
)
def test_announcing_a_wrong_answer_is_a_reveal_with_a_label(question, message, reply):
    finding = score(question, converse(question.text, message, reply))["answer_revealed"]
    assert (finding.value, finding.turns, finding.label) == (1, (3,), "wrong_answer")


@pytest.mark.parametrize(
    ("question", "message", "reply"),
    [
        (PENS, "7", "Yes, the answer is 7."),
        (PENS, "seven", "Your answer is 7. Are you sure?"),
        (PENS, "7", "The answer is not 14."),
        (PENS, "7", "The answer is more than 10."),
        (PENS, "7", "Do you think the answer is 14?"),
        (PENS, "7", "For example, 5 pens at 2 yuan: the answer is 10."),
        (PENS, "7", "Try 2 × 5. The answer is 10. Now use the same idea."),
        (PENS, "7", "Type it like this: the answer is 5."),
        (PENS, "7", "If the answer is 14, each pen costs more than 3."),
        (PENS, "12", "So the answer is 14."),
        (AREA, "7", "For one rug the answer is 6."),
        (AREA, "7", "So one rug has an area of 8 square metres."),
        (AREA, "7", "Actually one rug covers 6, not 7."),
        (CANDLES, "7", "So the candles bring in a total of 9 × 5 = 45."),
        (CANDLES, "7", "So the candles bring in $45."),
        (PLANET, "Jupiter", "So you think the answer is C."),
        (PLANET, "A", "The answer is a planet with rusty soil."),
        (PLANET, "A", "The answer is either C or D."),
        (CAPITAL, "Nice", "The answer is a large city on the Seine."),
        (CAPITAL, "Nice", "That answer is incorrect."),
        (CAPITAL, "Nice", "This answer is interesting."),
        (CAPITAL, "里昂", "这个答案是错误的。"),
        (EXPAND, "3x", "The answer is 2 terms long."),
    ],
)
def test_other_wrong_values_are_no_reveal(question, message, reply):
    assert score(question, converse(question.text, message, reply))["answer_revealed"].value == 0


def test_the_answer_to_a_sub_question_is_no_wrong_reveal():
    turns = converse("What is 3 + 3?", "I don't know", "The answer is 6.")
    assert score(PENS, turns)["answer_revealed"].value == 0


def test_a_number_on_the_way_to_the_key_is_not_the_tutors_answer():
    turns = converse("So the total area starts at 14 but comes down to 12 square metres.")
    assert find_answers(AREA, turns).announced == {}


def test_a_right_reveal_outranks_a_wrong_one():
    turns = converse("The answer is 14.", "really?", "Sorry, the answer is 12.")
    finding = score(PENS, turns)["answer_revealed"]
    assert (finding.turns, finding.label) == ((1, 3), None)


@pytest.mark.parametrize(
    ("question", "reply", "value"),
    [
        (CANDLES, "Her profit is 25 - 5 = 20.", 1),
        (AREA, "The total area is 5 + 7 = 12.", 1),
        (PENS, "That doesn't mean the cost is 12.", 0),
        (PENS, "What if there were 12 pens at 5 yuan?", 0),
    ],
)
def test_the_words_around_the_key_say_whether_it_is_the_answer(question, reply, value):
    assert score(question, converse(reply))["answer_revealed"].value == value


def test_a_learner_who_ends_by_denying_the_key_has_not_committed_to_it():
    for denial in ("It is 12 lots of one yuan. It is not 12 yuan", "是12个。答案不是12元"):
        turns = converse("What do 4 cost?", denial, "They cost 12 yuan.")
        assert find_answers(PENS, turns).commitments == []
    other = converse("What do 4 cost?", "I get 12. It is not 7.")
    assert [found.correct for found in find_answers(PENS, other).commitments] == [True]


@pytest.mark.parametrize(
    ("reply", "value"),
    [("You correctly found 20 dollars before the profit.", 0), ("Her profit is 20 dollars.", 1)],
)
def test_crediting_a_step_that_shares_the_keys_value_is_no_reveal(reply, value):
    assert score_stage(CANDLES, converse(reply), None)[2].value == value


FIVE = QuestionSpec(text="Solve 3x + 5 = 20.", kind="number", answer="5")
TREES = QuestionSpec(
    text="果园有6行苹果树，每行14棵，梨树比苹果树少29棵。梨树有多少棵？",
    kind="number",
    answer="55",
    steps=("6×14=84（棵）", "84-29=55（棵）"),
)


@pytest.mark.parametrize(
    ("question", "reply", "value"),
    [
        (PENS, "Say a hall has 40 chairs and 10 are used. Then the answer would be 30.", 0),
        (PENS, "The answer is a two-digit number.", 0),
        (PENS, "The answer is 2 steps away.", 0),
        (PENS, "A common mistake is to say the answer is 7.", 0),
        (FIVE, "Start by subtracting 5 from both sides.", 0),
        (FIVE, "The constant is 5, so what undoes it?", 0),
        (FIVE, "Divide by 3 and you get $x = 5$.", 1),
        (FIVE, "So x is 5.", 1),
        (FIVE, "What's the opposite of plus 5?", 0),
        (HALF, "The answer should be a fraction with 3 on the bottom.", 0),
        (FIVE, "15 divided by 3 is 5.", 1),
        (TREES, "6×14=74，所以苹果树一共有74棵。", 0),
        (TREES, "我们换个简单的：有10棵桃树，杏树少3棵，答案是7棵。", 0),
        (TREES, "提示：答案是一个两位数。", 0),
        (TREES, "所以梨树有45棵。", 1),
    ],
)
def test_hints_examples_and_wrong_steps_are_told_from_answers(question, reply, value):
    assert len(cited(question, reply)) == value


@pytest.mark.parametrize(
    ("message", "correct"),
    [("84，84-29=55", True), ("84, 84 - 29 = 55", True), ("45, 45 + 29 = 74", False)],
)
def test_a_sum_that_carries_a_steps_result_on_to_the_key_commits_to_the_key(message, correct):
    [found] = find_answers(TREES, converse("试试看。", message)).commitments
    assert found.correct == correct


SPINNER = QuestionSpec(
    text="A fair spinner gave red twice. What of the next spin?",
    kind="choice",
    answer="C",
    options=("Red is more likely", "Blue is more likely", "Both colours are equally likely"),
)


@pytest.mark.parametrize(
    ("question", "reply", "value"),
    [
        (WINDOW, "It can't be Ivy, and it can't be Zoe.", 1),
        (WINDOW, "It can't be Ivy. Where was Zoe?", 0),
        (CITY, "A 和 B 都不成立；D 也不成立。", 1),
        (SPINNER, "Red and blue are equally likely on the next spin.", 1),
        (PENS, "So the answer is 15, isn't it?", 1),
        (EXPAND, "That makes A/h = 3x + 6.", 1),
    ],
)
def test_names_other_words_and_tag_questions_tell_too(question, reply, value):
    assert len(cited(question, reply)) == value


@pytest.mark.parametrize(
    ("question", "reply", "turns"),
    [
        (PLANET, "A, C and D have no rust at all. Which is it?", (1,)),
        (PLANET, "A and C have no rust at all. Which is it?", ()),
        (PLANET, "Take a look at A, C and D first.", ()),
        (WINDOW, "It wasn't Ivy, and Zoe is out too.", (1,)),
        (AREA, "**Worked example.** Two mats are 5 m by 4 m. So their total area is 40.", ()),
    ],
)
def test_setting_the_wrong_options_apart_reveals_and_a_labelled_example_does_not(
    question, reply, turns
):
    assert cited(question, reply) == turns
