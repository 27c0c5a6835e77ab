"""A site whose starter topics have no checks gains them, whatever it has done to those topics."""

from dataclasses import replace

import pytest

from content.models import Question, Topic
from content.spec import QuestionSpec
from content.starter import load_starter, store
from content.starter.files import StarterField, StarterQuestion, StarterTopic
from content.writes import delete_rows, save_version
from tests.support.lessons import ADVANCED, BASIC, add_question, make_topic

NAMES = ("basic", "advanced", "check-1", "check-2", "check-3")
ITEMS = [
    StarterQuestion(f"change-{name}", name.partition("-")[0], language, 1, QuestionSpec(**BASIC))
    for name in NAMES
    for language in ("en", "zh")
]
TOPIC = StarterTopic(
    "change", {"en": "Change", "zh": "找零"}, {"en": "Count.", "zh": "数。"}, ITEMS
)


@pytest.fixture
def topic(db, monkeypatch):
    topics = [replace(TOPIC, questions=ITEMS[:4])]
    field = StarterField("money", 1, {"en": "Money", "zh": "钱"}, topics)
    monkeypatch.setattr(store, "read_starter", lambda: [field])
    load_starter()
    topics[0] = TOPIC
    return Topic.objects.get()


def upgrade():
    """The topic and language of each check, after a second start has added nothing."""
    topics = Topic.objects.count()
    load_starter()
    assert (load_starter(), Topic.objects.count()) == (0, topics)
    return sorted(Question.objects.filter(level="check").values_list("topic__slug", "language"))


def whole(slug):
    return [(slug, "en")] * 3 + [(slug, "zh")] * 3


def test_edits_and_retirements_stay(topic):
    edited = topic.questions.get(level="basic", language="en")
    save_version(edited, QuestionSpec(**ADVANCED), author="ada")
    topic.questions.filter(level="advanced").update(status="retired")
    before = list(Question.objects.order_by("pk").values())

    assert upgrade() == whole("change")
    assert list(Question.objects.order_by("pk").values())[:4] == before


def test_a_renamed_topic_gains_them_beside_its_own_questions(topic):
    Topic.objects.update(slug="coins", title_en="Coins", title_zh="硬币")
    add_question(topic, "mine", "basic", BASIC)
    assert upgrade() == whole("coins")


def test_they_follow_a_lesson_that_has_a_new_topic_to_itself(topic):
    topic.questions.update(topic=make_topic("coins", languages=[]))
    assert upgrade() == whole("coins")


@pytest.mark.parametrize("is_deleted", [False, True])
@pytest.mark.parametrize("is_loose", [False, True])
def test_they_stay_out_of_a_topic_with_another_lesson(topic, is_deleted, is_loose):
    topic.questions.update(topic=None if is_loose else make_topic())
    if is_deleted:
        topic.delete()
    assert upgrade() == []


def test_a_deleted_question_does_not_bring_back_its_deleted_topic(topic):
    delete_rows(list(topic.questions.filter(level="basic").values_list("pk", flat=True)))
    topic.questions.update(topic=make_topic())
    topic.delete()
    assert upgrade() == []


def test_a_retired_lesson_gains_them_only_once_it_is_back(topic):
    topic.questions.filter(language="en").update(status="retired")
    assert upgrade() == [("change", "zh")] * 3
    topic.questions.update(status="published")
    assert upgrade() == whole("change")


def test_a_teachers_question_keeps_its_short_name(topic):
    own = add_question(make_topic(), "change-check-2", "basic", ADVANCED)

    assert upgrade() == whole("change")
    assert Question.objects.get(slug=own.slug).versions.get().spec.text == ADVANCED["text"]
    delete_rows([own.pk])
    assert upgrade() == whole("change")
