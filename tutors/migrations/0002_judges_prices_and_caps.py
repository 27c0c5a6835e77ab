import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tutors", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Price",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("model", models.CharField(max_length=300, unique=True, verbose_name="model")),
                (
                    "input",
                    models.FloatField(
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="input",
                    ),
                ),
                (
                    "output",
                    models.FloatField(
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="output",
                    ),
                ),
                (
                    "cached",
                    models.FloatField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="cached input",
                    ),
                ),
                (
                    "cache_write",
                    models.FloatField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="input written to the cache",
                    ),
                ),
            ],
            options={
                "verbose_name": "price",
                "verbose_name_plural": "prices",
                "ordering": ["model"],
            },
        ),
        migrations.AddField(
            model_name="experiment",
            name="daily_cap",
            field=models.FloatField(
                blank=True,
                null=True,
                validators=[django.core.validators.MinValueValidator(0)],
                verbose_name="daily spending cap",
            ),
        ),
        migrations.AddField(
            model_name="experiment",
            name="judge",
            field=models.CharField(blank=True, max_length=500, verbose_name="judge"),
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
                ],
                default="solved_unaided",
                max_length=40,
                verbose_name="primary metric",
            ),
        ),
        migrations.CreateModel(
            name="SpendingDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                ("spent", models.FloatField(default=0)),
                ("replies", models.PositiveIntegerField(default=0)),
                ("reached_cap", models.FloatField(null=True)),
                (
                    "experiment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="spending",
                        to="tutors.experiment",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Hold",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("dollars", models.FloatField()),
                ("rates", models.JSONField()),
                ("until", models.DateTimeField()),
                (
                    "day",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holds",
                        to="tutors.spendingday",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Ticket",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.UUIDField(unique=True)),
                ("queue", models.CharField(max_length=500)),
                ("slot", models.PositiveIntegerField(null=True)),
                ("until", models.DateTimeField()),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("queue", "slot"), name="one_reply_a_slot")
                ],
            },
        ),
        migrations.CreateModel(
            name="ArmPause",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("paused_at", models.DateTimeField(verbose_name="paused")),
                ("failures", models.JSONField()),
                ("learners", models.PositiveIntegerField()),
                ("resumed_at", models.DateTimeField(null=True, verbose_name="resumed")),
                (
                    "resumed_by",
                    models.CharField(blank=True, max_length=150, verbose_name="resumed by"),
                ),
                (
                    "arm",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pauses",
                        to="tutors.arm",
                        verbose_name="arm",
                    ),
                ),
                (
                    "experiment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pauses",
                        to="tutors.experiment",
                    ),
                ),
            ],
            options={
                "verbose_name": "pause of an arm",
                "verbose_name_plural": "pauses of arms",
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("resumed_at", None)),
                        fields=("arm",),
                        name="one_open_pause",
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="spendingday",
            constraint=models.UniqueConstraint(fields=("experiment", "date"), name="one_sum_a_day"),
        ),
    ]
