from typing import Any

from django.db import migrations, models


def keep_started_studies(apps: Any, schema_editor: Any) -> None:
    experiments = apps.get_model("tutors", "Experiment").objects.using(
        schema_editor.connection.alias
    )
    experiments.update(adjusted=False)
    experiments.filter(status="draft").update(adjusted=True)


class Migration(migrations.Migration):
    dependencies = [
        ("tutors", "0007_factors_and_outcomes"),
    ]

    operations = [
        migrations.AddField(
            model_name="experiment",
            name="adjusted",
            field=models.BooleanField(db_default=False, default=True, editable=False),
        ),
        migrations.RunPython(keep_started_studies, migrations.RunPython.noop),
    ]
