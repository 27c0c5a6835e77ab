"""A tiny bank and experiments of our own, so that tests do not lean on the starter topics."""

import uuid

from content.models import Field, Question, Topic
from content.spec import QuestionSpec
from content.writes import save_version
from quizapp.dialogue.machine import Quiz
from quizapp.dialogue.store import claim_reply, run_command, store_reply
from tutors.experiments.lifecycle import create_experiment, start_experiment
from tutors.models import Arm, Experiment
from tutors.protocols import Protocol
from tutors.reply import Reply

BASIC = {
    "text": "A pen costs 37 yuan. What do 13 pens cost?",
    "kind": "number",
    "answer": "481",
    "steps": ["Multiply the price by the count: 37 × 13 = 481."],
}
ADVANCED = {
    "text": "A box holds 29 pens. How many pens are in 23 boxes?",
    "kind": "number",
    "answer": "667",
    "steps": ["Multiply: 29 × 23 = 667."],
}
TEMPLATE = {
    "text": "A box holds <<a>> pens. How many pens are in 97 boxes?",
    "kind": "number",
    "answer": "<<a * 97>>",
    "variables": ["a = 1100..1900"],
}
CHECK = {
    "text": "A crate holds <<a>> jars. How many jars are in 89 crates?",
    "kind": "number",
    "answer": "<<a * 89>>",
    "variables": ["a = 2100..2900"],
    "steps": ["Worked out: <<a * 89>>."],
    "mistakes": [{"answer": "<<a + 89>>", "feedback": "That adds them."}],
}
# As the first release shipped it: one check, which is a twin of the second question.
TWIN_CHECK = Protocol(
    name="quiz-with-check",
    version=1,
    seconds=600,
    extra_seconds=300,
    primary_metric="transfer_correct",
    stages=[
        {"level": "basic", "lead": "tutor"},
        {"level": "advanced", "lead": "learner"},
        {"level": "advanced", "lead": "learner", "tutor": False, "parallel_to": 2, "seconds": 240},
    ],
)
PUZZLE = {
    "text": "A carrot and a scarf lie on the lawn. Nobody dropped them.",
    "kind": "open",
    "answer": "They were part of a snowman, which melted.",
    "steps": ["There was a snowman.", "It melted."],
}


def make_topic(slug="pens", *, basic=BASIC, advanced=ADVANCED, languages=("en", "zh"), **fields):
    field, _ = Field.objects.get_or_create(slug="sums", title_en="Sums", title_zh="算术")
    topic = Topic.objects.create(field=field, slug=slug, title_en=slug.title(), title_zh="钢笔")
    for language in languages:
        for level, body in (("basic", basic), ("advanced", advanced)):
            add_question(topic, f"{slug}-{level}", level, body, language=language, **fields)
    return topic


def add_question(topic, slug, level, body, *, language="en", status="published", **fields):
    question = Question.objects.create(
        slug=slug, language=language, topic=topic, level=level, status=status, **fields
    )
    save_version(question, QuestionSpec(**body), author="test")
    return question


def add_checks(topic, count=3, body=CHECK, languages=("en", "zh")):
    for language in languages:
        for number in range(1, count + 1):
            add_question(topic, f"{topic.slug}-check-{number}", "check", body, language=language)
    return topic


def run_experiment(*backends, name="trial", **fields):
    arms = [Arm(name=f"arm-{n}", backend=backend) for n, backend in enumerate(backends, 1)]
    experiment = create_experiment(Experiment(name=name, **fields), arms)
    start_experiment(experiment)
    return experiment


def tutor_says(dialogue, text, **fields):
    store_reply(claim_reply(dialogue.id), Reply(text=text, **fields))


def learner_says(dialogue, text, **fields):
    def say(quiz, now):
        quiz.say(now, client_id=uuid.uuid4().hex, stage=quiz.stage, text=text, **fields)

    return run_command(dialogue.id, say)


def play(dialogue, *answers):
    """Answer each stage once, with a tutor that then moves on."""
    for answer in answers:
        tutor_says(dialogue, "What is your answer?")
        learner_says(dialogue, answer)
        tutor_says(dialogue, "On we go.", advance=True)
    dialogue.refresh_from_db()
    return dialogue


def answer_checks(dialogue, *answers):
    """None is "I don't know"."""
    run_command(dialogue.id, Quiz.begin_checks)
    for answer in answers:
        learner_says(dialogue, answer or "I don't know", action=None if answer else "pass")
    dialogue.refresh_from_db()
    return dialogue


def kinds(dialogue):
    return list(dialogue.events.values_list("kind", flat=True))
