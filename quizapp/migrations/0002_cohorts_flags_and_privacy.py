import django.core.validators
import django.db.models.deletion
import django.db.models.functions.text
from django.db import migrations, models

import quizapp.models.cohorts


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0001_initial"),
        ("quizapp", "0001_initial"),
        ("tutors", "0002_judges_prices_and_caps"),
    ]

    operations = [
        migrations.CreateModel(
            name="Cohort",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="Learners see it, and reports filter by it.",
                        max_length=200,
                        verbose_name="name",
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=quizapp.models.cohorts.make_token,
                        editable=False,
                        max_length=32,
                        unique=True,
                    ),
                ),
                (
                    "access_code",
                    models.CharField(
                        blank=True,
                        help_text="Optional. Learners type it once; case and spaces do not matter.",
                        max_length=100,
                        validators=[
                            django.core.validators.RegexValidator(
                                "(\\S\\s*){6}", "Use at least 6 characters."
                            )
                        ],
                        verbose_name="access code",
                    ),
                ),
                (
                    "id_parameter",
                    models.CharField(
                        blank=True,
                        help_text="Optional. The part of the link that names the learner, such as PROLIFIC_PID.",
                        max_length=50,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[A-Za-z0-9_.-]+\\Z", "Use only A-Z, 0-9, _, . and -."
                            )
                        ],
                        verbose_name="id parameter",
                    ),
                ),
                (
                    "closed",
                    models.BooleanField(
                        default=False,
                        help_text="Nobody can join or start a quiz. Quizzes under way can finish.",
                        verbose_name="closed",
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
            ],
            options={
                "verbose_name": "cohort",
                "verbose_name_plural": "cohorts",
            },
        ),
        migrations.CreateModel(
            name="Erasure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("period", models.PositiveIntegerField(null=True)),
                ("probability", models.FloatField(null=True)),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("opted_out", "Opted Out"),
                            ("deleted", "Deleted"),
                            ("expired", "Expired"),
                        ],
                        max_length=20,
                    ),
                ),
                ("dialogues", models.PositiveIntegerField(default=0)),
                ("learners", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Flag",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("event", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[("distress", "Possible distress"), ("reply", "Flagged reply")],
                        max_length=16,
                        verbose_name="kind",
                    ),
                ),
                (
                    "note",
                    models.CharField(blank=True, max_length=500, verbose_name="learner's note"),
                ),
                ("raised_at", models.DateTimeField(auto_now_add=True, verbose_name="raised")),
                (
                    "handled_at",
                    models.DateTimeField(db_index=True, null=True, verbose_name="handled"),
                ),
                (
                    "handled_by",
                    models.CharField(blank=True, max_length=150, verbose_name="handled by"),
                ),
                (
                    "handling",
                    models.TextField(blank=True, max_length=2000, verbose_name="what was done"),
                ),
            ],
            options={
                "verbose_name": "flag",
                "verbose_name_plural": "flags",
                "permissions": [("handle_flag", "Can read and handle flags")],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "learner",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="quizapp.learner",
                    ),
                ),
                ("outside_id", models.CharField(blank=True, max_length=200)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Throttle",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("turns", models.JSONField(default=list)),
                ("until", models.DateTimeField(db_index=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Uptime",
            fields=[
                ("since", models.DateTimeField()),
                ("until", models.DateTimeField()),
                ("number", models.PositiveIntegerField(primary_key=True, serialize=False)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="dialogue",
            name="cohort_name",
            field=models.CharField(blank=True, max_length=200, verbose_name="cohort"),
        ),
        migrations.AddField(
            model_name="dialogue",
            name="excluded",
            field=models.CharField(blank=True, max_length=20, verbose_name="left out of analysis"),
        ),
        migrations.AddField(
            model_name="dialogue",
            name="field_name",
            field=models.CharField(blank=True, max_length=200, verbose_name="field"),
        ),
        migrations.AddField(
            model_name="dialogue",
            name="topic_name",
            field=models.CharField(blank=True, max_length=200, verbose_name="topic"),
        ),
        migrations.AddField(
            model_name="learner",
            name="opted_out",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="stage",
            name="difficulty",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="stage",
            name="question_name",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="stage",
            name="question_version",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddIndex(
            model_name="dialogue",
            index=models.Index(fields=["external_learner", "experiment"], name="by_outside_id"),
        ),
        migrations.AddIndex(
            model_name="dialogue",
            index=models.Index(fields=["arm", "-started_at"], name="latest_of_an_arm"),
        ),
        migrations.AddIndex(
            model_name="dialogue",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)),
                fields=["experiment", "due_at"],
                name="dialogues_under_way",
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["at"], name="recent_events"),
        ),
        migrations.AddField(
            model_name="cohort",
            name="topics",
            field=models.ManyToManyField(
                blank=True,
                help_text="Choose none to offer all.",
                related_name="+",
                to="content.topic",
                verbose_name="topics",
            ),
        ),
        migrations.AddField(
            model_name="erasure",
            name="arm",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tutors.arm"
            ),
        ),
        migrations.AddField(
            model_name="erasure",
            name="experiment",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="erasures",
                to="tutors.experiment",
            ),
        ),
        migrations.AddField(
            model_name="flag",
            name="dialogue",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="flags",
                to="quizapp.dialogue",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="cohort",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="members",
                to="quizapp.cohort",
            ),
        ),
        migrations.AddConstraint(
            model_name="cohort",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("name"),
                name="one_cohort_a_name",
                violation_error_message="Another cohort has this name.",
            ),
        ),
        migrations.AddConstraint(
            model_name="flag",
            constraint=models.UniqueConstraint(
                fields=("dialogue", "event"), name="flag_a_turn_once"
            ),
        ),
    ]
