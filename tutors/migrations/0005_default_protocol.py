from typing import Any

from django.db import migrations, models
from django.db.models import Q


def mark_defaults(apps: Any, _editor: Any) -> None:
    """Until now, `serve` with no --protocol meant the lesson alone."""
    served = apps.get_model("tutors", "Experiment").objects.filter(source="serve")
    served.filter(Q(protocol__name="ten-minute-quiz") | Q(protocol={})).update(by_default=True)


class Migration(migrations.Migration):
    dependencies = [
        ("tutors", "0004_spending_of_every_experiment"),
    ]

    operations = [
        migrations.AddField(
            model_name="experiment",
            name="by_default",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AlterField(
            model_name="experiment",
            name="primary_metric",
            field=models.CharField(
                choices=[
                    ("solved_unaided", "solved_unaided"),
                    ("user_correct", "user_correct"),
                    ("transition_accuracy", "transition_accuracy"),
                    ("correct_with_steps", "correct_with_steps"),
                    ("adherence", "adherence"),
                    ("transfer_correct", "transfer_correct"),
                    ("retention_correct", "retention_correct"),
                ],
                default="solved_unaided",
                max_length=40,
                verbose_name="primary metric",
            ),
        ),
        migrations.RunPython(mark_defaults, migrations.RunPython.noop),
    ]
