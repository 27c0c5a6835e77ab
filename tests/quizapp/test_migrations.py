from importlib import import_module

from django.apps import apps

from quizapp.models import Dialogue, Stage


def test_dialogues_stored_earlier_get_their_place_in_the_bank(dialogue):
    def read():
        stages = Stage.objects.values_list("question_name", "question_version", "difficulty")
        return [*Dialogue.objects.values_list("field_name", "topic_name"), *stages]

    as_started = read()
    Dialogue.objects.update(field_name="", topic_name="")
    Stage.objects.update(question_name="", question_version=None, difficulty=None)
    assert read() != as_started
    import_module("quizapp.migrations.0003_fill_places").fill(apps, None)
    assert read() == as_started
