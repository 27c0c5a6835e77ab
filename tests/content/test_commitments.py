import pytest
from hypothesis import given
from hypothesis import strategies as st

from content.answers import find_mentions
from content.commitments import Commitment, find_commitments
from content.commitments.mentions import find_key
from content.spec import Mistake, QuestionSpec, StepCheck, Turn

PENS = QuestionSpec(text="A pen costs 3 yuan. What do 4 cost?", kind="number", answer="12")
AREA = QuestionSpec(
    text="Two rugs are each 3 m by 2 m. What is their total area?",
    kind="number",
    answer="12",
    steps=("One rug covers 3 × 2 = 6 square metres.", "Both cover 6 × 2 = 12."),
)
# The first step passes through the key.
CANDLES = QuestionSpec(
    text="Ana buys 2 bags of wax at $10 and sells 8 candles at $5. What is her profit?",
    kind="number",
    answer="20",
    steps=(
        "The wax costs 2 × 10 = 20 dollars.",
        "The candles bring in 8 × 5 = 40 dollars.",
        "Her profit is 40 - 20 = 20 dollars.",
    ),
)
BOXES = QuestionSpec(
    text="Tom has 4 boxes of 3 pens and gives 8 away. How many pens are left?",
    kind="number",
    answer="4",
)
PENS_ZH = QuestionSpec(
    text="一支笔3元，小明买了4支笔和一个5元的本子，一共花了多少元？", kind="number", answer="17"
)
EQUATION = QuestionSpec(text="Solve 2x + 3 = 11.", kind="number", answer="4")
EXPAND = QuestionSpec(text="Expand 3(x + 2).", kind="expression", answer="3x+6")
CAPITAL = QuestionSpec(text="What is the capital of France?", kind="text", answer="Paris")
PLANET = QuestionSpec(
    text="Which planet is called the red planet?",
    kind="choice",
    answer="B",
    options=("Venus", "Mars", "Jupiter", "Saturn"),
)
SUM = QuestionSpec(
    text="What is 3 × 2 + 4?", kind="choice", answer="C", options=("6", "18", "10", "9")
)


def converse(*texts):
    """The tutor speaks first, and the two alternate."""
    return [Turn("learner" if n % 2 else "tutor", text) for n, text in enumerate(texts)]


def verdicts(question, *texts):
    return [found.correct for found in find_commitments(question, converse(*texts))]


def test_commitment_gives_the_turn_and_the_answer_alone():
    turns = converse("What do 4 cost?", "hmm, is it 15?", "Try again.", "I think it's **12**!")
    assert find_commitments(PENS, turns) == [Commitment(2, "15", False), Commitment(4, "12", True)]


@pytest.mark.parametrize(
    ("question", "ask", "reply", "right"),
    [
        (PENS, "What do you think?", "7", False),
        (PENS, "Welcome! Have a go.", "7", False),
        (PENS, "What's your answer?", "3", False),
        (PENS, "How much do 4 pens cost?", "7", False),
        (PENS, "What is the total?", "7", False),
        (PENS, "What is the total cost of the four pens?", "7", False),
        (PENS, "So what is 3 × 4?", "12", True),
        (PENS, r"So what is \(3 \times 4\)?", "13", False),
        (PENS, "What is 3 times 4?", "13", False),
        (PENS, "Which operation do we need?", "12", True),
        (PENS, "Group the coins. How many such full groups do you have?", "12", True),
        (PENS, "First, what is 3 + 3?", "12", True),
        (PENS, "What is 3 + 3?", "My final answer is 15", False),
        (PENS, "What do 2 pens cost?", "6, so 4 pens cost 12", True),
        (PENS, "What do 4 cost?", "Why do we multiply? Anyway, 12", True),
        (PENS, "What do 4 cost?", "First I did 3 × 4 = 12", True),
        (AREA, "What is their total area?", "The answer is 6", False),
        (AREA, "What is 6 × 2?", "12", True),
        (AREA, "What does one rug cover?", "One covers 5, so the total area is 10.", False),
        (AREA, "Go on.", "The total area is 12, since each rug covers 6.", True),
        (CANDLES, "What is 40 - 20?", "20", True),
        (CANDLES, "So what is her profit?", "20", True),
        (CANDLES, "What does the wax cost?", "The wax is 20, so her profit is 20.", True),
        (BOXES, "How many pens are left?", "4", True),
        (BOXES, "How many did he have?", "He had 12 pens and he has 4 pens left", True),
        (BOXES, "What is 12 - 8?", "4", True),
        (EQUATION, "So what is x?", "x = 5", False),
        (EXPAND, "What do you get?", "3x + 2", False),
        (CAPITAL, "Which city is on the Seine?", "Paris", True),
        (PENS_ZH, "小明一共花了多少元？", "十五元", False),
        (PENS_ZH, "你觉得呢？", "应该是17", True),
        (PENS_ZH, "那么12加5等于多少？", "18", False),
        (PENS_ZH, "4支笔多少元？", "最终答案是20", False),
        (PLANET, "Which option do you pick?", "A", False),
        (PLANET, "Think about rust. What colour is it?", "I'll go with C", False),
        (PLANET, "What do you think?", "Is it Mars?", True),
        (PLANET, "A) Venus B) Mars C) Jupiter D) Saturn\nWhich is it?", "jupiter", False),
        (PLANET, "Is it A, B, C or D?", "A", False),
        (SUM, "What is 3 × 2 + 4?", "18", False),
        (SUM, "Now what is 6 + 4?", "10", True),
    ],
)
def test_final_answer_is_a_commitment(question, ask, reply, right):
    assert verdicts(question, ask, reply) == [right]


@pytest.mark.parametrize(
    ("question", "ask", "reply"),
    [
        (PENS, "What do 4 cost?", "either 12 or 14"),
        (PENS, "What do 4 cost?", "Should I multiply by 4?"),
        (PENS, "What do 4 cost?", "What does the 3 mean?"),
        (PENS, "What does one pen cost?", "3"),
        (PENS, "What is 3 + 3?", "The answer is 6"),
        (PENS, "Add 3 + 3. What do you get?", "6"),
        (PENS, "Two pens cost 3 + 3. What do you get?", "6"),
        (PENS, "Warm-up: how many eggs are in a dozen?", "12"),
        (PENS, "Try a simpler one. A cake costs 6 yuan. What do 2 cost?", "12"),
        (AREA, "What is the area of one rug?", "6"),
        (AREA, "What is their total area?", "6"),
        (AREA, "You lead.", "One rug is 3 × 2 = 6"),
        (AREA, "You lead.", "I got 5 so far"),
        (CANDLES, "What is 2 × 10?", "20"),
        (CANDLES, "How much does the wax cost?", "The answer is 20"),
        (CANDLES, "You lead.", "The wax costs 2 × 10 = 20"),
        (CANDLES, "You lead.", "I get 20, and now I need to do the candles"),
        (BOXES, "How many boxes does Tom have?", "4"),
        (BOXES, "How many pens does he start with?", "12"),
        (EQUATION, "Take 3 from both sides. What is 2x?", "8"),
        (PENS_ZH, "先算一算，4支笔多少元？", "12元"),
        (PENS_ZH, "3乘4等于几？", "答案是12"),
        (PENS_ZH, "你来试试。", "先算3×4=12"),
        (PENS_ZH, "小明一共花了多少元？", "17还是18？"),
        (PENS_ZH, "假如一本书10元，一把尺7元，一共多少元？", "17"),
        (PLANET, "Which planet is the largest?", "Jupiter"),
        (PLANET, "Which option can you rule out?", "D"),
        (PLANET, "Which option is a gas giant?", "C"),
        (PLANET, "Quick check: what colour is rust? A) red B) blue", "A"),
        (PLANET, "What do you think?", "What does option C mean?"),
        (PLANET, "What do you think?", "Is Venus hot?"),
        (PLANET, "What do you think?", "What about A?"),
        (PLANET, "What do you think?", "Tell me more about Jupiter"),
        (PLANET, "What do you think?", "A or B"),
        (PLANET, "你可以先排除哪一个？", "D"),
        (PLANET, "你觉得呢？", "C是什么意思？"),
        (SUM, "First, what is 3 × 2?", "6"),
        (SUM, "You lead.", "3 × 2 = 6"),
    ],
)
def test_sub_step_hedge_or_enquiry_is_no_commitment(question, ask, reply):
    assert verdicts(question, ask, reply) == []


@pytest.mark.parametrize(
    ("question", "ask", "reply"),
    [
        (AREA, "How did you get it? What is 3×2?", "6"),
        (AREA, "What is 3×2? Can you explain?", "5, no wait, 6"),
        (AREA, "Can you explain your steps?", "I doubled one rug, which was 3 × 2 = 6"),
        (AREA, "Well done!", "It came from doubling 6"),
        (AREA, "Are you sure?", "Yes, 12, because each rug is 6"),
        (PENS, "How did you get that?", "I multiplied 3 by 4"),
        (PENS, "Why?", "I added 3 and 3 and doubled the 6"),
        (PENS, "Check it by dividing by 6. What do you get?", "2"),
        (PENS, "Right! What would 5 pens cost?", "15"),
        (PENS, "Great. Now try another: what do 10 cost?", "The answer is 30"),
        (PENS, "Are you sure?", "12 or maybe 15"),
        (PENS_ZH, "对！你是怎么算的？", "笔是3×4=12"),
        (PENS_ZH, "很好。4支笔多少元？", "12"),
        (CAPITAL, "Yes! Which river runs through it?", "The Seine"),
        (CAPITAL, "How do you know?", "from school"),
        (PLANET, "Why not the others?", "Jupiter is a gas giant"),
        (PLANET, "Good. Which planet is the largest?", "Jupiter"),
    ],
)
def test_learner_stays_right_through_working_and_side_questions(question, ask, reply):
    assert all(found := verdicts(question, "Go on.", question.answer, ask, reply))
    assert found


@pytest.mark.parametrize(
    ("question", "ask", "reply"),
    [
        (PENS, "Are you sure?", "no wait, 15"),
        (PENS, "Are you sure?", "15"),
        (PENS, "Are you sure?", "3 × 4 = 15"),
        (PENS, "Can you explain?", "Actually I think it's 15"),
        (PENS, "Can you explain?", "The answer is 15"),
        (PENS, "Good.", "15"),
        (PENS, "What is 3 + 3?", "Wait, it's not 12, it's 15"),
        (AREA, "Are you sure?", "oh, 6"),
        (PENS_ZH, "你确定吗？", "不对，应该是15"),
        (PLANET, "Are you sure?", "C"),
        (PLANET, "Why?", "Actually, Venus"),
    ],
)
def test_learner_can_give_up_a_right_answer(question, ask, reply):
    assert verdicts(question, "Go on.", question.answer, ask, reply) == [True, False]


def test_sub_question_stays_in_force_until_it_is_accepted():
    said = ["What is 3 + 3?", "5", "Not quite. Try again.", "6", "Good. So what do you get?", "9"]
    assert find_commitments(PENS, converse(*said)) == [Commitment(6, "9", False)]


def test_side_example_ends_when_the_tutor_goes_back():
    said = ["Suppose a cake costs 6. What do 2 cost?", "12", "Back to our pens. Your answer?", "12"]
    assert find_commitments(PENS, converse(*said)) == [Commitment(4, "12", True)]


def test_step_checks_are_sub_steps_until_the_one_that_reaches_the_answer():
    checks = (
        StepCheck(step=1, ask="What does she spend?", kind="number", answer="20"),
        StepCheck(step=2, ask="What is her income?", kind="number", answer="40"),
        StepCheck(step=3, ask="What remains?", kind="number", answer="20"),
    )
    question = CANDLES.model_copy(update={"checks": checks})
    said = [f"{question.text}\n{checks[0].ask}", "20", checks[1].ask, "40", checks[2].ask, "30"]
    assert find_commitments(question, converse(*said)) == [Commitment(6, "30", False)]


def test_button_press_is_never_an_answer():
    turns = [Turn("tutor", "What do 4 cost?"), Turn("learner", "12", action="hint")]
    assert find_commitments(PENS, turns) == []


def test_open_question_has_no_commitments():
    assert verdicts(QuestionSpec(text="Why?", kind="open"), "Why?", "The answer is 12") == []


@pytest.mark.parametrize(
    "written",
    ["1200", "1,200", "1200.0", "1.2e3", "12 × 10^2", "１２００", "一千二百", "twelve hundred"],
)
def test_shortcut_skips_no_spelling_that_the_checker_reads(written):
    key, text = PENS.model_copy(update={"answer": "1200"}), f"That makes {written}."
    assert find_key(key, text) == find_mentions(key, text) != []


PIECES = ["12", "15", "B", "Mars", "what is", "3 × 2", "?", "=", ".", "\n", "答案是", "why", "**"]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=7).map(" ".join)
TURNS = st.lists(st.builds(Turn, st.sampled_from(["tutor", "learner"]), TEXTS), max_size=6)


@given(st.sampled_from([PENS, CANDLES, PLANET, EXPAND, CAPITAL]), TURNS, TURNS)
def test_later_turns_never_change_earlier_commitments(question, start, rest):
    whole = find_commitments(question, start + rest)
    assert find_commitments(question, start) == [c for c in whole if c.turn <= len(start)]


RUGS = AREA.model_copy(
    update={
        "mistakes": tuple(Mistake(answer=a, feedback="Look again.") for a in ("6", "10", "")),
        "checks": (
            StepCheck(step=1, ask="How long is a rug?", kind="number", answer="3"),
            StepCheck(step=1, ask="What does one rug cover?", kind="number", answer="6"),
        ),
    }
)


@pytest.mark.parametrize(
    ("ask", "reply", "final"),
    [
        ("You lead now.", "I reckon the floor space they take comes to 10", True),
        ("You lead now. Where would you like to start?", "10", True),
        ("How long is a rug?", "10", True),
        ("How long is a rug?", "6", False),
        ("What does one rug cover?", "ten", True),
        ("What is 3 × 2?", "10", True),
        ("What does one rug cover?", "6", False),
        ("What does one rug cover?", "7", False),
        ("What is 3 × 2?", "6", False),
        ("What is 5 + 5?", "10", False),
        ("How big is a single rug?", "6", False),
        ("You lead now.", "3 × 2 = 6", False),
        ("You lead now.", "One rug covers 6", False),
        ("You lead now.", "6 so far", False),
    ],
)
def test_listed_mistake_is_a_final_answer_unless_it_answers_a_step(ask, reply, final):
    assert verdicts(RUGS, ask, reply) == [False] * final


def test_listed_mistake_in_the_working_does_not_undo_a_right_answer():
    assert verdicts(RUGS, "You lead now.", "12", "How did you get there?", "6") == [True]


def test_tutors_remark_that_something_is_not_so_asks_for_no_elimination():
    remark = "Remember: the sky there is not blue, so think of rust. Have another go:"
    assert verdicts(PLANET, remark, "B") == [True]


@pytest.mark.parametrize(
    ("ending", "right"),
    [("Finally I added the 3 to get 15.", False), ("Then I checked: 12 / 2 = 6.", True)],
)
def test_working_that_passes_through_the_key_commits_to_where_it_ends(ending, right):
    assert verdicts(AREA, AREA.text, f"The total area is 6 × 2 = 12. {ending}") == [right]


def priced(answer, **more):
    return QuestionSpec(text="What does it all come to?", kind="number", answer=answer, **more)


CIPHER = QuestionSpec(text="What does WAVY become?", kind="text", answer="ZDYB")
MOON = QuestionSpec(
    text="Why is half of the Moon dark?",
    kind="choice",
    answer="A",
    options=("Earth's shadow covers that part", "It is night there", "Clouds hide that part"),
)
LEVEL = QuestionSpec(
    text="What happens to the water level?",
    kind="choice",
    answer="A",
    options=("It falls", "It rises", "It stays the same"),
)
HILLS = QuestionSpec(
    text="Which is steepest?\n- **Ash hill:** 1 in 9\n- **Box hill:** 1 in 4",
    kind="choice",
    answer="B",
    options=("The first hill listed", "The second hill listed"),
)
TIMES = QuestionSpec(text="How long?", kind="choice", answer="B", options=("5 s", "9 s", "40 s"))
STYLES = (
    "Have a go!",
    "First, how many are in one row?",
    "Imagine 7 cats with 50 fleas each 🐈 Itchy! What do you reckon for ours?",
    "**Example:** $70 - 2 = 68$. Now try yours.",
    "What does each of them get?",
)


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (priced("68"), "68 now what"),
        (priced("0.4"), "i got 0.4 but i need help"),
        (MOON, "idk a?"),
        (priced("7260"), "7260 然后呢"),
        (priced("2340"), "我先猜2340"),
        (priced("16"), "16 但是不知道为什么"),
        (CIPHER, "ummm zdyb i think"),
        (priced("2420"), "2420 还要写过程吗"),
        (PENS, "should i put 12?"),
        (PENS, "its 12 isnt it"),
        (PENS, "12 cos theres 4 of them"),
        (PENS, "9+3 oops 12 my finger slipped"),
        (priced("460"), "90/3=30，400 430 460"),
        (priced("2340"), "要写2340吗"),
        (CIPHER, "its zdyb bro"),
        (EXPAND, "should i put 3x+6?"),
        (PLANET, "b lol thought it was a"),
        (TIMES, "b then, 3 lots of 3 and not 40"),
        (LEVEL, "less is pushed aside so it goes down"),
        (HILLS, "1/4 beats 1/9 so box hill"),
    ],
)
def test_right_answer_is_read_whatever_surrounds_it_and_whatever_the_style(question, reply):
    assert [verdicts(question, ask, reply) for ask in STYLES] == [[True]] * len(STYLES)


@pytest.mark.parametrize(("key", "right"), [("A", True), ("B", False)])
def test_option_is_chosen_by_its_telling_words(key, right):
    question = MOON.model_copy(update={"answer": key})
    assert verdicts(question, "Why do you think it looks dark?", "earths shadow") == [right]


@pytest.mark.parametrize("reply", ["should i put 13?", "13 还要写过程吗", "13 but i need help"])
def test_wrong_answer_is_read_as_readily_as_a_right_one(reply):
    assert verdicts(PENS, "What do 4 cost?", reply) == [False]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        *((PENS, reply) for reply in ("why 12?", "im 12", "12 no wait", "12 is wrong", "11, 12")),
        *((PENS, reply) for reply in ("maybe 12 maybe 14", "i thought 12 but now 14", "12 x 30")),
        (PENS, "12 then add 4 so 16"),
        (PENS, "14 because 12 is too small"),
        (PENS, "are you GPT-12?"),
        (PENS_ZH, "不是 17"),
        (PENS_ZH, "17怎么来的"),
        (CIPHER, "not zdyb"),
        (MOON, "whats the shadow got to do with it"),
        (MOON, "its not earths shadow"),
        (LEVEL, "up or down"),
        (AREA, "The total area is 6 × 2 = 12. Since there are two, I took 12 / 3 = 4."),
    ],
)
def test_key_that_is_not_offered_is_no_right_answer(question, reply):
    assert True not in verdicts(question, "Have a go!", reply)


@pytest.mark.parametrize("ask", ["Yes! How did you get it?", "Good.", "Are you sure?"])
@pytest.mark.parametrize("reply", ["500 x 30 then divide by 150", "sorry i just did it in 1 go"])
def test_talk_of_the_method_takes_back_no_right_answer(ask, reply):
    assert verdicts(priced("100"), "Go on.", "100", ask, reply) == [True]


def test_answer_to_an_extension_takes_back_no_right_answer():
    extension = "✅ Now the shop has a sale. What do 4 cost?"
    assert verdicts(PENS, "Go on.", "12", extension, "8") == [True]


@pytest.mark.parametrize("step", ["6", "i got 6", "6 now what", "3x2=6", "先算出6"])
def test_right_step_is_no_earlier_try(step):
    assert verdicts(RUGS, "You lead.", step, "Go on.", "12") == [True]


def test_step_is_a_try_where_it_is_a_listed_mistake_and_held_out_as_the_answer():
    assert verdicts(RUGS, "You lead.", "is it 6?") == [False]
    assert verdicts(AREA, "You lead.", "is it 6?") == []


def test_a_last_clause_can_answer_the_question_during_a_sub_question():
    text = "Ana has $20 and buys 2 buns at $6. How much money does Ana have left?"
    question = QuestionSpec(text=text, kind="number", answer="8")
    message = "So she spent a total of $12 and she has $8 left."
    assert verdicts(question, "How much did she spend on buns?", message) == [True]


def test_a_spelled_number_from_the_question_takes_back_no_right_answer():
    account = "I was counting the sides instead of covering two rugs"
    assert verdicts(AREA, AREA.text, "12", "Do you see what went wrong?", account) == [True]


def test_the_key_in_another_unit_counts_during_a_sub_question():
    text = "Lea goes 6 km at 3 km an hour. How many minutes does she take?"
    question = QuestionSpec(text=text, kind="number", answer="120")
    assert verdicts(question, "What is the distance?", "2 hours") == [True]


SAVINGS = QuestionSpec(
    text="存入200元，每年多10%，第二年末有多少元？", kind="number", answer="242", unit="元"
)
FLASK = QuestionSpec(
    text="Ice melts in a shut flask that weighs 90 g. How does the reading compare with before?",
    kind="choice",
    answer="B",
    options=("Lower by a little", "Just the same as at the start", "We can't tell from this"),
)
SHOP = QuestionSpec(
    text="Which change shortens the queue most?",
    kind="choice",
    answer="A",
    options=("Open a second till", "Hire a second porter", "Widen the door"),
)
WINDOW = QuestionSpec(
    text="Who broke the window?",
    kind="choice",
    answer="B",
    options=("The eldest child, Ivy", "The middle child, Max", "The youngest child, Zoe"),
)


@pytest.mark.parametrize(
    ("question", "ask", "reply"),
    [
        (PENS, "Go on.", "12 wouldnt that be a lot"),
        (PENS, "Go on.", "14 no 12 cant count"),
        (PENS, "Go on.", "forgot to times by 4 12"),
        (SAVINGS, "再想想。", "漏了个2 242"),
        (SAVINGS, "再想想。", "弄反了 得加 二百四十二"),
        (SAVINGS, "再想想。", "是填242吗"),
        (SAVINGS, "试试看。", "第二年242 哪里有10%啊"),
        (FLASK, "Where does the water go?", "i changed my mind it weighs the same as before"),
        (SHOP, "Keeping your answer?", "another till. people might leave or might not"),
        (WINDOW, "Who was indoors? Who does that leave?", "max"),
    ],
)
def test_key_counts_beside_a_remark_a_slip_a_label_or_in_other_words(question, ask, reply):
    assert verdicts(question, ask, reply) == [True]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        *((PENS, f"12 {denial}") for denial in ("cant be right", "isnt right", "wouldnt work")),
        (SAVINGS, "第二年不是242"),
        (SHOP, "another till. or another porter"),
    ],
)
def test_denial_or_rival_after_the_key_is_no_remark(question, reply):
    assert True not in verdicts(question, "Go on.", reply)


@pytest.mark.parametrize(
    "plan",
    [
        "9 times 8 and then halve",
        "9 x 8 then divide by 2",
        "72 then halve it",
        "9 times 8",
        "9乘8再除以2",
        "先9乘8，然后减去5",
    ],
)
def test_plan_that_holds_numbers_is_no_try(plan):
    assert verdicts(priced("36"), "Have a go!", plan) == []


@pytest.mark.parametrize("reply", ["9 x 8 = 72", "3 x 10^4", "7/2", "my answer is 9 x 8"])
def test_sum_that_is_done_or_held_out_is_a_try(reply):
    assert verdicts(priced("36"), "Have a go!", reply) == [False]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (priced("450"), "450 wasnt paying attention"),
        (priced("450"), "450 不会又错了吧"),
        (priced("450"), "my bad bro 450 obviously duh"),
        (priced("450"), "its 450. so i saved 90 and still lost 35 what a joke"),
        (priced("450"), "350 400 450. it ends at 450 not 500"),
        (priced("450"), "还得乘3 450"),
        (priced("36"), "数重了 得除2 三十六"),
        (EXPAND, "3x+2? no the 2 is tripled too. 3x+6"),
        (SHOP, "the till one"),
    ],
)
def test_key_in_a_short_message_stands_by_default(question, reply):
    ask = "Which option should the owner go for?" if question.options else "Go on."
    assert verdicts(question, ask, reply) == [True]


@pytest.mark.parametrize(
    "reply",
    [
        "i dont think its 450",
        "450 seems too big",
        "more than 450",
        "where did 450 come from",
        "450 or 540 i guess",
        "450 but actually 540",
        "900 - 450",
        "500, my sister got 450",
        "should i add 450",
        "肯定不是450",
        "450太大了",
    ],
)
def test_default_yields_to_a_denial_a_rival_or_more_working(reply):
    assert True not in verdicts(priced("450"), "Go on.", reply)


def test_number_in_a_remark_takes_back_no_right_answer():
    assert verdicts(PENS, "Go on.", "12", "Are you sure?", "yes, 25 kids agree with me") == [True]


def test_small_key_that_counts_something_else_is_no_answer():
    assert verdicts(priced("7"), "What is 9 + 9?", "weve had like 7 of those today im tired") == []
