import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("quizapp", "0007_baselines_and_follow_ups"),
        ("tutors", "0007_factors_and_outcomes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Joined",
            fields=[
                (
                    "dialogue",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="joined",
                        serialize=False,
                        to="quizapp.dialogue",
                    ),
                ),
                ("covariates", models.JSONField(default=dict)),
                ("outcomes", models.JSONField(default=dict)),
                ("contested", models.BooleanField(default=False)),
                ("changed_at", models.DateTimeField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="dialogue",
            name="covariates",
            field=models.JSONField(db_default={}, default=dict, editable=False),
        ),
        migrations.AddField(
            model_name="dialogue",
            name="outcomes",
            field=models.JSONField(db_default={}, default=dict, editable=False),
        ),
        migrations.CreateModel(
            name="CohortDraw",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                ("period", models.PositiveIntegerField()),
                ("probability", models.FloatField()),
                ("rest", models.JSONField(default=list)),
                (
                    "arm",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="draws",
                        to="tutors.arm",
                    ),
                ),
                (
                    "cohort",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="quizapp.cohort",
                    ),
                ),
                (
                    "experiment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="draws",
                        to="tutors.experiment",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("experiment", "cohort"), name="draw_a_cohort_once"
                    ),
                    models.UniqueConstraint(fields=("experiment", "name"), name="one_draw_a_name"),
                ],
            },
        ),
    ]
