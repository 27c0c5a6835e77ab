"""Checks in bank files: how they are marked, where they go, and what the summary says."""

import json

import pytest

from content.banks import pair_questions, write_bank, write_template
from content.models import Question, Topic
from content.writes import delete_rows, save_question
from tests.content.banks.helpers import read_clean, store
from tests.content.banks.test_pairs import placed, sheet
from tests.support.lessons import make_topic

WORDS = [
    "check",
    "CHECKS",
    "Exit Ticket",
    "post-test",
    "Posttest",
    "检测",
    "检测题",
    "后测",
    "测验",
]
LESSON = ["Maths / Sums,", "Maths / Sums,"]


@pytest.mark.parametrize("word", [*WORDS, "Check 2", "check (twin)", "ｃｈｅｃｋ", "Quiz", "測驗"])
def test_a_level_names_a_check_in_many_ways(word):
    files = [
        sheet("level", word),
        json.dumps({"text": "What is 1?", "answer": 1, "level": word}),
        f"- text: What is 1?\n  answer: 1\n  Level: {word}",
        f"1．一加一等于几？\n【答案】2\n【级别】{word}",
    ]
    assert [read_clean(text)[0].level for text in files] == ["check"] * 4


@pytest.mark.parametrize("word", WORDS)
def test_a_tag_or_a_type_marks_a_check(word):
    files = [
        sheet("tags", f"year 7; {word}", "checksum"),
        sheet("type", word, "number"),
        json.dumps([{"text": "One?", "answer": 1, "tags": tags} for tags in ([word], "sums")]),
        f"// [id:7] [tag:sums] [tag:{word}]\n::a:: One? {{#1}}\n\n::b:: Two? {{#2}}",
        "<quiz>{}</quiz>".format(
            "".join(
                '<question type="numerical"><questiontext><text>One?</text></questiontext>'
                f'<answer fraction="100"><text>1</text></answer><tags>{tags}</tags></question>'
                for tags in (f"<tag><text>{word}</text></tag>", "")
            )
        ),
        f"1．【{word}】一加一等于几？\n【答案】2\n2．二加二等于几？\n【答案】4",
    ]
    for text in files:
        assert [one.level for one in read_clean(text)] == ["check", ""], text


@pytest.mark.parametrize(
    ("row", "category", "level"),
    [
        ("Maths / Sums / Exit tickets,", "Maths / Sums", "check"),
        ("数学/分数/检测题,检测", "数学 / 分数", "check"),
        ("Money / Checks,basic", "Money / Checks", "basic"),
        ("Civics / Checks and balances,", "Civics / Checks and balances", ""),
        ("Maths / Quiz 1,", "Maths / Quiz 1", ""),
        ("化学 / 离子的检测,", "化学 / 离子的检测", ""),
    ],
)
def test_the_end_of_a_category_marks_a_check_only_if_it_says_no_more(row, category, level):
    [question] = read_clean(sheet("category,level", row))
    assert (question.category, question.level) == (category, level)


@pytest.mark.parametrize(
    ("headings", "checks"),
    [
        (["一、填空题", "二、检测题（每题5分）", "三、填空题"], [2]),
        (["一、填空题", "二、当堂检测\n（一）填空题", "（二）计算题"], [2, 3]),
        (["一、填空题", "【当堂检测】\n一、填空题", "二、计算题"], [2, 3]),
        (["一、加法", "（一）检测题", "二、减法"], [2]),
        (["第一单元 检测题", "", ""], []),
    ],
)
def test_a_worksheets_section_marks_its_checks(headings, checks):
    text = "\n".join(f"{h}\n{n}．{n}加0等于几？\n【答案】{n}" for n, h in enumerate(headings, 1))
    questions = read_clean(text)
    assert [one.answer for one in questions] == ["1", "2", "3"]
    assert [int(one.answer) for one in questions if one.level == "check"] == checks


@pytest.mark.parametrize(
    ("columns", "rows", "topic"),
    [
        ("category,level", ["maths / sums,check", *LESSON], "Sums"),
        ("category,level", ["M / Sums / Up,check", "M / Sums / Up,", "M / Sums / Down,"], "Sums"),
        ("category,level", [",check", ",", ","], "Bank"),
        ("category,level", [",check", *LESSON], "Sums"),
        ("topic,category,level", ["Sums,,check", *(f",{row}" for row in LESSON)], "Sums"),
        ("topic,field,level", ["Sums,,check", "Sums,Maths,", "Sums,Maths,"], "Sums"),
        ("topic,category,level", [",Unit 1,check", "Sums,Unit 1,", "Sums,Unit 1,"], "Sums"),
    ],
)
def test_a_check_joins_its_lesson(db, columns, rows, topic):
    store(sheet(columns, *rows))
    assert placed() == [(topic, "check"), (topic, "basic"), (topic, "advanced")]
    assert (Topic.objects.count(), Question.objects.filter(status="published").count()) == (1, 3)


@pytest.mark.parametrize(
    "rows",
    [
        [",Maths / Angles,check", *(f",{row}" for row in LESSON)],
        [",Unit 1,check", "A,Unit 1,", "A,Unit 1,", "B,Unit 1,", "B,Unit 1,"],
        [",Maths / Sums,check", ",Maths / Sums,"],
    ],
)
def test_a_check_with_no_one_lesson_stays_a_draft_and_says_so(db, rows):
    summary = store(sheet("topic,category,level", *rows))
    check = Question.objects.get(level="check")
    assert (check.topic, check.status) == (None, "draft")
    assert "Left as drafts: 1. These checks have no topic." in " ".join(summary.describe())


def test_checks_join_a_stored_lesson_by_its_category_or_its_title(db):
    make_topic()
    store(sheet("category", "M / Sums / Up", "M / Sums / Down"))
    store(sheet("category,level", "M / Sums / Up,check", start=5), "later.csv")
    store(sheet("category,level", "Pens,check", start=6), "later.csv", pair=False)
    pair_questions(Question.objects.all(), publish=True, author="bo")
    assert placed()[-2:] == [("Sums", "check"), ("Pens", "check")]


def test_marking_a_stored_question_in_its_file_holds_until_an_editor_undoes_it(db):
    store(sheet("category,level", *LESSON))
    marked = sheet("category,level", LESSON[0], "Maths / Sums,check")
    assert store(marked).incomplete_topics == ["Sums"]
    question = Question.objects.get(level="check")
    question.level = "advanced"
    save_question(question, question.current.spec, author="bo")
    store(marked)
    assert placed() == [("Sums", "basic"), ("Sums", "advanced")]


def test_an_open_question_is_never_published_as_a_check(db):
    store("question,answer,type,topic,level\nWhy?,,essay,Sums,basic")
    assert Question.objects.get().status == "published"
    summary = store(
        "question,answer,type,topic,level\nWhy?,,essay,Sums,check\nHow?,,essay,Sums,后测"
    )
    assert list(Question.objects.values_list("level", "status")) == [("check", "draft")] * 2
    assert "Left as drafts: 2. A check needs a key that code can mark" in summary.describe()[-1]


@pytest.mark.parametrize("format", ["csv", "xlsx", "yaml", "jsonl"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_templates_checks_survive_an_export(db, format, language):
    store(write_template("csv", language))
    before = placed()
    assert [level for topic, level in before if topic == before[0][0]].count("check") == 3
    file = write_bank(Question.objects.all(), format)
    delete_rows(list(Question.objects.values_list("pk", flat=True)))
    store(file)
    assert placed() == before


def test_the_summary_counts_stored_checks_and_new_ones(db):
    first = sheet("category,level", *LESSON, "Maths / Sums,check")
    assert store(first, dry_run=True) == (summary := store(first))
    assert summary.describe()[-1] == (
        "Too few checks: Sums (English) has 1. Until a topic has 3 published checks in a "
        "language, its lessons end with no check, and do not count towards the verdict."
    )
    assert store(first).too_few_checks == [{"topic": "Sums", "language": "en", "checks": 1}]

    summary = store(sheet("topic,level", "Sums,check", "Sums,check", start=5))
    assert summary.describe()[-1].startswith("Topics with no follow-up: Sums (English).")

    summary = store(sheet("topic,level", "Sums,check", "Sums,check", start=7))
    assert (summary.too_few_checks, summary.no_follow_up) == ([], [])
