import re
from fractions import Fraction as F
from itertools import count, product
from statistics import mean, median

import pytest

from content.answers import check_answer, describe_key_problem, find_mentions
from content.bank import save_version
from content.models import Field, Question, QuestionVersion, Topic
from content.rendering import render_markdown
from content.spec import Key
from content.starter import load_starter
from content.starter.reading import read_starter

TOPICS = [topic for field in read_starter() for topic in field.topics]
BANK = {(item.slug, item.language): item.spec for topic in TOPICS for item in topic.questions}
SLUGS = sorted({slug for slug, _ in BANK})
CHINESE = re.compile(r"[\u4e00-\u9fff]")

every_question = pytest.mark.parametrize("spec", BANK.values(), ids=map("-".join, BANK))


def is_right(key, answer):
    return check_answer(key, answer).verdict == "correct"


def list_help(spec):
    """All that a tutor may say before the learner has the answer."""
    return [
        *spec.hints,
        *spec.explanations,
        *spec.steps[:-1],
        *(text for check in spec.checks for text in (check.ask, check.hint)),
        *(mistake.feedback for mistake in spec.mistakes),
    ]


def count_matches(squares):
    uprights = {("upright", x + side) for x in range(squares) for side in (0, 1)}
    return len(uprights | {(edge, x) for x in range(squares) for edge in ("top", "bottom")})


def find_path_formula():
    def tiles(n):
        cells = product(range(-2, n + 2), repeat=2)
        return sum(not (0 <= x < n and 0 <= y < n) for x, y in cells)

    slope = tiles(2) - tiles(1)
    return f"{slope}*n + {tiles(50) - 50 * slope}"


def count_halvings(items):
    return 0 if items == 1 else 1 + count_halvings(-(-items // 2))


def find_affected_chance():
    anas = [genes for genes in product("Ff", repeat=2) if genes != ("f", "f")]
    children = [child for ana in anas for child in product(ana, "Ff")]
    return F(children.count(("f", "f")), len(children))


def count_bonds():
    strand = next(
        s for a in count() if (s := "A" * a + "G" * (200 - a)) and F(a, 400) == F(15, 100)
    )
    return sum({"A": 2, "G": 3}[base] for base in strand)


def find_new_gap():
    journeys = [10, 15, 18, 20, 22, 30, 40, 50, 65]
    assert (mean(journeys), median(journeys)) == (30, 22)
    journeys[-1] += 90
    return mean(journeys) - median(journeys)


# Each question solved from its wording, by enumeration where that is possible.
SOLVED = {
    "percentages-basic": (60 + 20) * F(85, 100),
    "percentages-advanced": next(p for p in count() if p * F(120, 100) * F(70, 100) == 126),
    "patterns-basic": count_matches(20),
    "patterns-advanced": find_path_formula(),
    "average-speed-basic": mean([18, 24 // 2, 24 // 2]),
    "average-speed-advanced": 2 / (F(1, 10) + F(1, 15)),
    "net-force-basic": F(130 - 30, 25),
    "net-force-advanced": next(push for push in count() if F(push - 60 * 10, 60) == -2),
    "concentration-basic": f"{F(30, 30 + 120) * 100}%",
    "concentration-advanced": f"{mean([5] * 400 + [40] * 100)}%",
    "reaction-ratios-basic": F(21 * 2, 3),
    "reaction-ratios-advanced": 18 * min(F(8, 2), 2 * F(48, 32)),
    "inheritance-basic": f"{mean('R' in genes for genes in product('Rr', repeat=2)):.0%}",
    "inheritance-advanced": find_affected_chance(),
    "dna-pairing-basic": "GATTCA".translate(str.maketrans("ATGC", "TACG")),
    "dna-pairing-advanced": count_bonds(),
    "binary-basic": int("10110", 2),
    "binary-advanced": next(bits for bits in count() if 2**bits >= 10 * 2**5),
    "binary-search-basic": count_halvings(64),
    "binary-search-advanced": f"{F(30, count_halvings(1024)) * count_halvings(1024**2)} µs",
    "mean-and-median-basic": F(median([7, 3, 45, 13, 5, 17])),
    "mean-and-median-advanced": find_new_gap(),
    "false-alarms-basic": f"{F(45, 45 + 15) * 100}%",
    "false-alarms-advanced": f"{F(4 * 80, 4 * 80 + 96 * 10) * 100}%",
}


@pytest.mark.parametrize("slug", SLUGS)
def test_key_agrees_with_a_computed_answer(slug):
    spec = BANK[slug, "en"]
    key = dict(spec.lettered_options).get(spec.answer, spec.answer)

    assert key == str(SOLVED[slug]).replace("*", "").replace(" + ", "+")


@pytest.mark.parametrize("slug", SLUGS)
def test_translations_share_their_numbers_and_keys(slug):
    english, chinese = BANK[slug, "en"], BANK[slug, "zh"]

    def list_keys(spec):
        return [item.answer for item in (spec, *spec.checks, *spec.mistakes)]

    def find_numbers(spec):
        return set(re.findall(r"\d+", re.sub(r"(?<=\d),(?=\d{3})", "", spec.text))) - {"0", "1"}

    assert list_keys(english) == list_keys(chinese)
    assert find_numbers(english) == find_numbers(chinese)
    assert not CHINESE.search(english.text + "".join(list_help(english)))
    assert all(CHINESE.search(text) for text in (chinese.text, *list_help(chinese)))


@every_question
def test_question_has_all_that_a_tutor_needs(spec):
    assert len(spec.steps) >= 3
    assert [check.step for check in spec.checks] == list(range(1, len(spec.steps) + 1))
    assert all(check.hint for check in spec.checks)
    assert len(set(spec.hints)) in (2, 3)
    assert len(set(spec.explanations)) == 2
    assert len(spec.mistakes) >= 2
    assert all(getattr(spec.checks[-1], name) == getattr(spec, name) for name in Key.model_fields)


@every_question
def test_checker_accepts_each_key_and_finds_it_in_its_step(spec):
    for check, text in zip(spec.checks, spec.steps, strict=True):
        assert describe_key_problem(check) is None
        assert is_right(check, check.answer)
        assert is_right(check, check.full_answer)
        assert find_mentions(check, text), text


@every_question
def test_no_help_gives_the_answer_away(spec):
    assert [text for text in (spec.text, *list_help(spec)) if find_mentions(spec, text)] == []


@every_question
def test_final_answer_steps_and_mistakes_can_be_told_apart(spec):
    for check in spec.checks[:-1]:
        assert not is_right(spec, check.answer)
        assert not any(is_right(check, mistake.answer) for mistake in spec.mistakes)
    for mistake in spec.mistakes:
        assert check_answer(spec, mistake.answer).verdict == "incorrect"


@every_question
def test_markdown_and_maths_are_drawn(spec):
    for text in (spec.text, spec.steps[-1], *list_help(spec)):
        assert not re.search(r"\*\*|\\|\$\$", re.sub(r"<[^>]*>", "", render_markdown(text))), text


@every_question
def test_arithmetic_in_the_working_is_true(spec):
    for formula in re.findall(r"\\\((.+?)\\\)", " ".join([*spec.steps, *spec.explanations])):
        plain = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"(\1/\2)", formula)
        for tex, python in ((r"\times", "*"), (r"\div", "/"), ("^", "**"), ("{", "("), ("}", ")")):
            plain = plain.replace(tex, python)
        first, *others = (eval(re.sub(r"(\d)n", r"\1*7", side)) for side in plain.split("="))
        assert others == pytest.approx([first] * len(others)), formula


def test_first_load_publishes_every_topic_in_both_languages(db):
    assert load_starter() == Question.objects.filter(status="published").count() == 48
    assert [field.topics.count() for field in Field.objects.all()] == [2] * 6
    assert {(q.slug, q.language): q.current.spec for q in Question.objects.all()} == BANK
    for topic in Topic.objects.all():
        assert all([topic.title_en, topic.title_zh, topic.summary_en, topic.summary_zh])
        slugs = set(topic.questions.values_list("slug", "level"))
        assert slugs == {(f"{topic.slug}-{level}", level) for level in ("basic", "advanced")}


def test_second_load_only_reads(db, django_assert_num_queries):
    load_starter()

    with django_assert_num_queries(1):
        assert load_starter() == 0


def reword(author, status="published"):
    load_starter()
    question = Question.objects.get(slug="binary-basic", language="en")
    save_version(question, question.current.spec.model_copy(update={"text": "Old"}), author=author)
    Question.objects.filter(pk=question.pk).update(status=status)
    return question


@pytest.mark.parametrize("status", ["published", "retired", "draft"])
def test_upgrade_rewords_a_question_and_keeps_its_status(db, status):
    question = reword("starter", status)

    assert load_starter() == 0
    question.refresh_from_db()
    assert (question.current.spec, question.status) == (BANK["binary-basic", "en"], status)
    assert QuestionVersion.objects.count() == len(BANK) + 2


def test_load_keeps_what_an_admin_edited(db):
    question = reword("ada")
    Topic.objects.filter(slug="binary").update(title_en="Bits")

    load_starter()
    question.refresh_from_db()
    assert question.current.spec.text == "Old"
    assert question.topic.title_en == "Bits"
