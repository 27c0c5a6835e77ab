import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0001_initial"),
        ("evaluation", "0001_initial"),
        ("quizapp", "0001_initial"),
        ("tutors", "0002_judges_prices_and_caps"),
    ]

    operations = [
        migrations.CreateModel(
            name="JudgeSpending",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("dollars", models.FloatField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="KeyCorrection",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("question", models.JSONField()),
                ("author", models.CharField(max_length=150, verbose_name="author")),
                ("reason", models.TextField(verbose_name="reason")),
                ("created_at", models.DateTimeField(verbose_name="created")),
            ],
            options={
                "verbose_name": "key correction",
                "verbose_name_plural": "key corrections",
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Label",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("stage", models.PositiveSmallIntegerField()),
                ("indicator", models.CharField(max_length=64)),
                ("value", models.PositiveSmallIntegerField(null=True)),
                ("turns", models.JSONField(default=list)),
                ("only_turn", models.PositiveIntegerField(null=True)),
                ("note", models.TextField(blank=True)),
                ("labeller", models.CharField(max_length=200)),
                (
                    "made_by",
                    models.CharField(
                        choices=[("person", "A person"), ("model", "A model")], max_length=8
                    ),
                ),
                (
                    "selection",
                    models.CharField(
                        choices=[
                            ("random", "Random sample"),
                            ("disputed", "Rule and judge disagree"),
                            ("unknown", "Chosen elsewhere"),
                        ],
                        max_length=16,
                    ),
                ),
                ("version", models.CharField(blank=True, max_length=64)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "verbose_name": "label",
                "verbose_name_plural": "labels",
            },
        ),
        migrations.CreateModel(
            name="QuestionHealth",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("figures", models.JSONField()),
                ("flags", models.CharField(blank=True, max_length=100)),
                ("measured_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Release",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reviewer", models.CharField(max_length=200)),
                ("skipped", models.BooleanField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("stage", models.PositiveSmallIntegerField()),
                ("position", models.PositiveIntegerField()),
                ("reviewer", models.CharField(blank=True, max_length=200)),
                ("claimed_at", models.DateTimeField(null=True)),
                ("done", models.BooleanField(default=False)),
                ("answers", models.JSONField(default=dict)),
            ],
            options={
                "verbose_name": "review queue",
                "verbose_name_plural": "review queues",
                "ordering": ["sample", "position", "id"],
            },
        ),
        migrations.CreateModel(
            name="ReviewSample",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "selection",
                    models.CharField(
                        choices=[
                            ("random", "Random sample"),
                            ("disputed", "Rule and judge disagree"),
                            ("unknown", "Chosen elsewhere"),
                        ],
                        max_length=16,
                    ),
                ),
                ("seed", models.BigIntegerField(null=True)),
                ("arms", models.JSONField(default=dict)),
                ("twice_share", models.FloatField(default=0)),
                ("author", models.CharField(max_length=150)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "verbose_name": "review sample",
                "verbose_name_plural": "review samples",
            },
        ),
        migrations.CreateModel(
            name="RubricVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.CharField(max_length=64, unique=True)),
                ("body", models.JSONField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ScoringAttempt",
            fields=[
                (
                    "dialogue",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="quizapp.dialogue",
                    ),
                ),
                ("tries", models.PositiveIntegerField(default=0)),
                ("retry_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("stage", models.PositiveSmallIntegerField()),
                ("version", models.CharField(max_length=64)),
                ("counts", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="ExperimentReport",
            fields=[],
            options={
                "verbose_name": "report",
                "verbose_name_plural": "reports",
                "proxy": True,
                "default_permissions": (),
                "indexes": [],
                "constraints": [],
            },
            bases=("tutors.experiment",),
        ),
        migrations.RemoveConstraint(
            model_name="score",
            name="score_once",
        ),
        migrations.AddField(
            model_name="score",
            name="quotes",
            field=models.JSONField(default=list),
        ),
        migrations.AlterField(
            model_name="score",
            name="dialogue",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="scores",
                to="quizapp.dialogue",
            ),
        ),
        migrations.AddField(
            model_name="keycorrection",
            name="stage",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="corrections",
                to="quizapp.stage",
            ),
        ),
        migrations.AddField(
            model_name="score",
            name="voided_by",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="voided",
                to="evaluation.keycorrection",
            ),
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.UniqueConstraint(
                condition=models.Q(("voided_by", None)),
                fields=("dialogue", "method", "version", "scorer", "stage", "indicator"),
                name="score_once",
            ),
        ),
        migrations.AddField(
            model_name="label",
            name="dialogue",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="labels",
                to="quizapp.dialogue",
            ),
        ),
        migrations.AddField(
            model_name="questionhealth",
            name="question",
            field=models.OneToOneField(
                db_constraint=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="health",
                to="content.question",
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="dialogue",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reviews",
                to="quizapp.dialogue",
            ),
        ),
        migrations.AddField(
            model_name="release",
            name="review",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="releases",
                to="evaluation.review",
            ),
        ),
        migrations.AddField(
            model_name="reviewsample",
            name="experiment",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="review_samples",
                to="tutors.experiment",
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="sample",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reviews",
                to="evaluation.reviewsample",
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="dialogue",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tallies",
                to="quizapp.dialogue",
            ),
        ),
        migrations.AddConstraint(
            model_name="label",
            constraint=models.CheckConstraint(
                condition=models.Q(("value__lte", 1)), name="a_label_is_0_or_1"
            ),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(
                fields=("dialogue", "version", "stage"), name="tally_once"
            ),
        ),
    ]
