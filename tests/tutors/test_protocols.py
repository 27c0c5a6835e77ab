"""Protocol files, and the experiments that name them."""

import io

import pytest
from django.core.management import call_command

from content.errors import InputError
from content.spec import QuestionSpec, Turn
from tests.support.lessons import BASIC, TWIN_CHECK
from tutors.cues import Cue
from tutors.experiments.lifecycle import stop_experiment
from tutors.experiments.routing import find_serving, prepare_serving
from tutors.models import Arm, Experiment
from tutors.prompts import LEVELS, register_level, register_text
from tutors.protocols import Protocol, load_protocol, read_protocol

pytestmark = pytest.mark.django_db

HEAD = 'name = "mine"\nversion = 1\nseconds = 300\n'
LESSON = '[[stages]]\nlevel = "basic"\nlead = "tutor"\n'
ALONE = '[[stages]]\nlevel = "basic"\nlead = "learner"\n'
MODEL = "openai:m@http://127.0.0.1:9/v1"


@pytest.fixture
def write(tmp_path):
    def write(text, name="mine.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return str(tmp_path / name)

    return write


def experiment(*arguments):
    call_command("experiment", *arguments, stdout=(out := io.StringIO()), stderr=io.StringIO())
    return out.getvalue()


def system_prompt(protocol, prompt, stage=1, language="en"):
    arm, question = Arm(backend=MODEL, prompt=prompt), QuestionSpec(**BASIC)
    turns = [Turn("learner", "Hi")]
    cue = Cue.for_arm(arm, protocol, stage, question=question, turns=turns, language=language)
    return cue.write_request()[0]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (LESSON + "turn = 3", "stages.1.turn: no such key"),
        (LESSON.replace("[[stages]]", "[stages]"), "begin each stage with [[stages]]"),
        (LESSON + 'indicators = "recap"', "indicators: Input should be a list"),
        (LESSON + 'prompts = "Teach."', "prompts: Input should be a table"),
        (LESSON + "turns = 0", "stages.1.turns"),
        (LESSON + 'title.fr = "Salut"', "stages.1.title.fr"),
        (LESSON + "parallel_to = 1", "only to an earlier stage"),
        (LESSON + "tutor = false", 'needs lead = "learner"'),
        (LESSON + ALONE + "tutor = false\nturns = 2", "no tutor takes no `turns`"),
        (ALONE + "tutor = false", "at least one stage needs a tutor"),
        (LESSON + ALONE.replace("basic", "advanced") + "parallel_to = 1", "so must be basic"),
        (ALONE.replace("basic", "puzzle"), "A puzzle needs `prompts.default`"),
        (LESSON + 'prompts.gaol = "Teach."', "prompt 'gaol' must be goal, "),
        (LESSON + 'indicators = ["kindness"]', "kindness"),
        (LESSON + ALONE.replace("basic", "puzzle") + 'prompts.default = "Host."', "cannot mix"),
        (ALONE + 'replies = { hot = ["Hot"] }', "`default_reply` must be one of hot"),
        (ALONE + 'default_reply = "a"\nreplies = { a = ["X"], b = ["x"] }', "both a and b"),
        (LESSON + 'prompts.goal = "{{key}}"', "uses {{key}}"),
        ('primary_metric = "transfer_correct"\n' + LESSON, "transfer_correct"),
        ("", "stages: Field required"),
    ],
)
def test_a_faulty_protocol_is_refused_with_its_cause(write, text, problem):
    with pytest.raises(InputError, match=r"mine\.toml: ") as refusal:
        load_protocol(write(HEAD + text))
    assert problem in str(refusal.value)


def test_a_shipped_name_means_one_thing(write):
    with pytest.raises(InputError, match="give it another name"):
        load_protocol(write(HEAD.replace("mine", "ten-minute-quiz") + LESSON))
    with pytest.raises(InputError, match="choose quiz-with-check, situation-puzzle, ten-minute"):
        load_protocol("quiz")


def test_the_quiz_as_first_stored_is_still_the_quiz():
    stages = [
        {"level": "basic", "lead": "tutor", "tutor": True},
        {"level": "advanced", "lead": "learner", "tutor": True},
    ]
    stored = {"name": "ten-minute-quiz", "version": 1, "seconds": 600.0, "extra_seconds": 300.0}
    assert Protocol.model_validate({**stored, "stages": stages}) == load_protocol("ten-minute-quiz")


def test_an_experiment_keeps_the_protocol_that_it_named(write):
    write(HEAD + 'primary_metric = "user_correct"\n' + LESSON + "turns = 4")
    arms = '[[arms]]\nbackend = "practice:guided"'
    experiment("create", write(f'name = "x"\nprotocol = "mine.toml"\n{arms}', "x.toml"))
    write("spoilt")
    shown = experiment("start")
    assert "Protocol: mine v1\nPrimary metric: user_correct" in shown
    assert "1 basic tutor 300 shared 4" in " ".join(shown.split())


def test_practice_tutors_cannot_host(write):
    text = 'name = "x"\nprotocol = "situation-puzzle"\n[[arms]]\nbackend = "practice:coach"'
    with pytest.raises(InputError, match="needs a model as its host, and practice:coach is"):
        experiment("create", write(text))
    with pytest.raises(InputError, match="name one with --tutor"):
        prepare_serving([], load_protocol("situation-puzzle"))
    assert not Experiment.objects.exists()


def test_serving_another_protocol_is_another_experiment(settings):
    settings.TENQUIZ_PINNED_EXPERIMENT = ""
    checked = find_serving()
    plain = prepare_serving([], load_protocol("ten-minute-quiz"))[0]
    both = prepare_serving([], baseline=True)[0]
    assert [(one.name, one.primary_metric) for one in (checked, plain, both)] == [
        ("practice", "transfer_correct"),
        ("practice-ten-minute-quiz", "solved_unaided"),
        ("practice-baseline", "transfer_correct"),
    ]
    assert prepare_serving([], load_protocol("ten-minute-quiz"))[0] == plain
    assert prepare_serving([], load_protocol("quiz-with-check")) == (checked, [])
    assert prepare_serving([], baseline=True)[0] == both


def test_an_unchanged_command_carries_on_what_an_earlier_release_began(settings, write):
    settings.TENQUIZ_PINNED_EXPERIMENT = ""
    tutors, lesson = [("practice:coach", {})], load_protocol("ten-minute-quiz")
    own = load_protocol(write(HEAD + LESSON + ALONE + "tutor = false"))
    assert own.primary_metric == "transfer_correct"
    then = own.model_copy(update={"primary_metric": "solved_unaided"})
    begun = [prepare_serving(tutors, protocol)[0] for protocol in (TWIN_CHECK, then, lesson)]
    Experiment.objects.filter(id=begun[2].id).update(by_default=True)

    assert prepare_serving(tutors, load_protocol("quiz-with-check"))[0] == begun[0]
    assert prepare_serving(tutors, own)[0] == begun[1]
    kept, [warning] = prepare_serving(tutors)
    assert (kept, read_protocol(kept), kept.primary_metric) == (begun[2], lesson, "solved_unaided")
    assert f"tenquiz experiment stop {kept.name}" in warning
    stop_experiment(kept)
    assert read_protocol(prepare_serving(tutors)[0]) == load_protocol()


def test_a_new_experiment_is_decided_by_checks_and_may_have_a_baseline(write, admin_client):
    arms = '[[arms]]\nbackend = "practice:guided"'
    experiment("create", write(f'name = "file"\nbaseline = true\n{arms}'))
    form = {"name": "admin", "unit": "dialogue", "arms-TOTAL_FORMS": 0, "arms-INITIAL_FORMS": 0}
    admin_client.post("/admin/tutors/experiment/add/", form | {"baseline": "on"})
    for one in map(Experiment.objects.in_bulk(field_name="name").__getitem__, ("file", "admin")):
        assert read_protocol(one) == load_protocol().with_baseline()
        assert one.primary_metric == "transfer_correct"
    url = f"/admin/tutors/experiment/{one.id}/change/"
    assert admin_client.get(url).context["adminform"].form.initial["baseline"]
    with pytest.raises(InputError, match="A puzzle cannot have a baseline"):
        load_protocol("situation-puzzle").with_baseline()


def test_the_admin_chooses_a_protocol_for_a_draft(admin_client):
    draft = Experiment.objects.create(name="x")
    url = f"/admin/tutors/experiment/{draft.id}/change/"
    form = {"name": "x", "unit": "dialogue", "arms-TOTAL_FORMS": 1, "arms-INITIAL_FORMS": 0}
    form |= {"arms-0-name": "a", "arms-0-backend": "practice:coach", "arms-0-weight": 1}
    refused = admin_client.post(url, form | {"follows": "situation-puzzle"})
    assert "needs a model as its host" in refused.text
    admin_client.post(url, form | {"follows": "quiz-with-check", "_start": "1"})
    draft.refresh_from_db()
    assert (draft.status, draft.primary_metric) == ("running", "transfer_correct")
    assert read_protocol(draft) == load_protocol("quiz-with-check")
    page = admin_client.get(url).text
    assert "quiz-with-check v2" in page
    assert 'name="follows"' not in page


@pytest.mark.parametrize(("source", "origin"), [("import", "live"), ("trial", "simulated")])
def test_a_record_with_any_protocol_is_shown_and_never_run(admin_client, source, origin):
    record = Experiment.objects.create(
        name="x", source=source, origin=origin, status="stopped", protocol={"name": "theirs"}
    )
    record.arms.create(name="a", backend=MODEL)
    assert "Protocol: theirs" in experiment("show", "x")
    assert "theirs" not in admin_client.get("/admin/tutors/experiment/add/").text
    url = f"/admin/tutors/experiment/{record.id}/change/"
    assert "theirs" in admin_client.get(url).text
    assert admin_client.post(url, {"_start": "1"}).status_code == 403
    with pytest.raises(InputError, match="an import or a trial"):
        experiment("check", "x")


def test_a_check_leaves_the_lessons_prompts_as_they_are():
    quiz, checked = load_protocol("ten-minute-quiz"), load_protocol("quiz-with-check")
    for prompt in map(register_level, LEVELS):
        for stage in (1, 2):
            usual = system_prompt(quiz, prompt, stage)
            assert system_prompt(checked, prompt, stage) == usual
            assert system_prompt(checked.with_baseline(), prompt, stage + 2) == usual


def test_prompts_follow_the_protocol(write):
    own = 'turns = 3\nprompts.goal = { en = "Be brief.", zh = "简短些。" }\n'
    protocol = load_protocol(write(HEAD + LESSON + own + ALONE + ALONE))
    goal, outline = register_level("goal"), register_level("outline")
    assert system_prompt(protocol, goal).startswith("Be brief.")
    assert "481" in system_prompt(protocol, goal)
    assert system_prompt(protocol, goal, language="zh").startswith("简短些。")
    assert system_prompt(protocol, outline).endswith("may send in this stage: 3.")
    assert "This is stage 3 of 3" in system_prompt(protocol, outline, 3)
    assert "two stages" not in system_prompt(protocol, outline, 3)
    assert "两个阶段" not in system_prompt(protocol, outline, 3, "zh")
    assert system_prompt(protocol, register_text("own", "Mine.")).startswith("Mine.")


def test_allowed_words_are_listed_alike_however_a_database_orders_them():
    plan = load_protocol("situation-puzzle").stages[0]
    stored = plan.model_copy(update={"replies": dict(reversed(plan.replies.items()))})
    assert stored.list_words("en") == plan.list_words("en") == "Yes / No / Both / Irrelevant"
