import pytest

from content.answers import check_answer
from content.banks.readers import agieval
from tests.content.banks.readers.open_sets import read_question, read_refusal, write_rows

ROW = {
    "passage": None,
    "question": "Which is prime?",
    "options": ["(A)4", "(B)$5$", "(C)7"],
    "label": "B",
    "answer": None,
    "other": None,
}


def write(name="set.jsonl", **changes):
    return write_rows(ROW | changes, name=name)


@pytest.mark.parametrize("label", [["B", "C"], "BC", "C B"])
def test_several_labels_make_a_multi_select(label):
    question = read_question(agieval, write(label=label))
    assert question.answer == "B,C"
    assert "all that apply" in question.text


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        (["(A)4", "(B)$5$"], ("4", "5")),
        (["A? North", "(B)South"], ("North", "South")),
        (["A cat", "The dog"], ("A cat", "The dog")),
    ],
)
def test_only_real_option_labels_are_removed(options, shown):
    assert read_question(agieval, write(options=options)).options == shown


def test_the_passage_leads_and_the_task_sets_the_licence():
    question = read_question(agieval, write("logiqa-en.jsonl", passage="Ann has three cards."))
    assert question.text == "Ann has three cards.\n\nWhich is prime?"
    assert question.category == "Logic / Logical reasoning"
    assert question.licence.startswith("CC BY-NC-SA")


def test_the_exam_names_the_subject_of_a_renamed_file():
    row = write(question="下列哪个是 质数?", other={"source": "某年高考数学"})
    question = read_question(agieval, row)
    assert (question.text, question.language) == ("下列哪个是质数?", "zh")
    assert question.category == "数学 / 高考数学"


def test_a_solution_is_split_into_working_and_rebuttals():
    solution = (
        r"Choice $\mathbf{B}$ is correct. List the factors. Only two remain."
        r"Choice $A$ is incorrect because it is even."
    )
    question = read_question(agieval, write(other={"solution": solution}))
    assert question.steps == ("List the factors.", "Only two remain.")
    assert [mistake.answer for mistake in question.mistakes] == ["A"]


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        (r"$-\dfrac12$", "-0.5"),
        (r"10,\!000", "10000"),
        (r"$45^{\circ}$", "45 degrees"),
        (r"3 + 2 \sqrt{2}", "2sqrt(2)+3"),
        (r"\left(3,4\right]", "(3, 4]"),
        (r"\text{Monday}", "monday"),
    ],
)
def test_a_fill_in_key_accepts_what_a_learner_types(answer, typed):
    row = write(options=None, label=None, answer=answer, other={"level": 4, "type": "Algebra"})
    question = read_question(agieval, row)
    assert check_answer(question, typed).verdict == "correct"
    assert (question.category, question.difficulty) == ("Mathematics / Algebra", 4)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"label": "E"}, "names no option"),
        ({"options": ["(A)5", "(B)5"]}, "reads the same"),
        ({"options": ["(A)", "(B)"]}, "is empty"),
        ({"options": ["(B)4", "(A)5"]}, "in order"),
        ({"question": "如图, 求角的大小"}, "figure"),
        ({"question": "Find it. [asy]draw(A--B);[/asy]"}, "figure"),
        ({"question": "Which row of the table above is largest?"}, "table"),
        ({"question": "What is the passage about?"}, "passage"),
        ({"question": "Which supports the answer to the previous question?"}, "another question"),
        ({"options": None, "answer": "$1$;$2$"}, "several blanks"),
        ({"options": None, "question": "若 $x=2$, 则 $2x=4$.", "answer": "4"}, "is printed"),
        ({"options": None, "answer": r"\clubsuit_{7}"}, "cannot mark"),
        ({"options": 5}, "options"),
    ],
)
def test_what_cannot_be_served_is_listed(changes, reason):
    assert reason in read_refusal(agieval, write(**changes))


@pytest.mark.parametrize("text", ["图书馆有几本以上图书?", "Where does the graph of $y=x$ turn?"])
def test_words_that_only_look_like_a_figure_are_kept(text):
    assert read_question(agieval, write(question=text)).answer == "B"
