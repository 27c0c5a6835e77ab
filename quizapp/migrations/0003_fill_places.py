from django.apps.registry import Apps
from django.db import migrations
from django.db.models import OuterRef, Subquery


def fill(apps: Apps, schema_editor: object) -> None:
    topic = apps.get_model("content", "Topic").objects.filter(pk=OuterRef("topic"))
    apps.get_model("quizapp", "Dialogue").objects.exclude(topic=None).update(
        field_name=Subquery(topic.values("field__slug")), topic_name=Subquery(topic.values("slug"))
    )
    version = apps.get_model("content", "QuestionVersion").objects.filter(pk=OuterRef("version"))
    apps.get_model("quizapp", "Stage").objects.exclude(version=None).update(
        question_name=Subquery(version.values("question__slug")),
        question_version=Subquery(version.values("number")),
        difficulty=Subquery(version.values("question__difficulty")),
    )


class Migration(migrations.Migration):
    dependencies = [("quizapp", "0002_cohorts_flags_and_privacy")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
