import pytest

from content.banks.readers import tal_scq5k
from tests.content.banks.readers.open_sets import read_question, read_refusal, write_rows


def write(options=("$$6$$ ", "$$x+1$$ "), **changes):
    row = {
        "dataset_name": "prime_math_competition_ch_single_choice",
        "difficulty": "0",
        "problem": "（3分）$$2$$只猫各有$$3$$条鱼，共有~\\uline{~~~}~条． ",
        "answer_option_list": [
            [{"aoVal": letter, "content": text}]
            for letter, text in zip("ABCD", options, strict=False)
        ],
        "knowledge_point_routes": ["拓展思维->能力->运算求解", "拓展思维->计算模块->整数->乘法"],
        "answer_analysis": ["用乘法．  $$2\\times 3$$  $$=6$$．  故选$$\\text{A}$$． "],
        "answer_value": "A",
    }
    return write_rows(row | changes)


def test_a_question_is_filed_by_topic_with_its_steps():
    question = read_question(tal_scq5k, write())
    assert question.text == "2只猫各有3条鱼，共有＿＿＿＿条．"
    assert (question.options, question.answer) == (("6", r"\(x+1\)"), "A")
    assert question.steps == ("用乘法．", "\\(2\\times 3\\)\n\\(=6\\)．\n故选\\(\\text{A}\\)．")
    assert (question.category, question.difficulty) == ("数学 / 计算 / 整数", 1)
    assert question.language == "zh"


def test_the_english_half_is_filed_in_english():
    row = write(
        problem="How many fish do $2$ cats have? ",
        knowledge_point_routes=["Overseas Competition->Knowledge Point->Counting Modules->Lists"],
        answer_analysis=["NA "],
    )
    question = read_question(tal_scq5k, row)
    assert (question.language, question.category) == ("en", "Mathematics / Counting / Lists")
    assert question.steps == ()


@pytest.mark.parametrize(
    ("written", "restored"),
    [
        (r"\begin{cases}x=1    y=2   \end{cases}", r"\begin{cases}x=1 \\ y=2 \end{cases}"),
        (r"\left { 3.5 \right }", r"\left\{ 3.5 \right\}"),
        (r"A= {1,2 }", r"A= \{1,2\}"),
        (r"\frac {1}{2 }+{{\alpha }^{2}}", r"\frac {1}{2 }+{{\alpha }^{2}}"),
        ("1$ $9", r"1\sim 9"),
    ],
)
def test_lost_backslashes_are_restored(written, restored):
    assert read_question(tal_scq5k, write(problem=f"求$${written}$$")).text == rf"求\({restored}\)"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"answer_value": "D"}, "names no option"),
        ({"answer_value": "B"}, "the solution chooses A"),
        ({"options": ["答案请写在答题纸上", "5"]}, "answer sheet"),
        ({"options": ["6"]}, "two options"),
        ({"problem": "$$111$$ "}, "no question"),
        ({"problem": "下图中有几个三角形？"}, "figure"),
    ],
)
def test_what_cannot_be_served_is_listed(changes, reason):
    assert reason in read_refusal(tal_scq5k, write(**changes))
