from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tutors", "0006_served_judge"),
    ]

    operations = [
        migrations.AddField(
            model_name="arm",
            name="factors",
            field=models.JSONField(
                db_default={}, default=dict, editable=False, verbose_name="levels"
            ),
        ),
        migrations.AddField(
            model_name="experiment",
            name="covariates",
            field=models.JSONField(
                blank=True, db_default=[], default=list, verbose_name="covariates"
            ),
        ),
        migrations.AddField(
            model_name="experiment",
            name="outcomes",
            field=models.JSONField(
                blank=True, db_default=[], default=list, verbose_name="outside outcomes"
            ),
        ),
        migrations.AddField(
            model_name="experiment",
            name="per_person",
            field=models.JSONField(db_default=[], default=list, editable=False),
        ),
        migrations.AlterField(
            model_name="experiment",
            name="primary_metric",
            field=models.CharField(
                default="solved_unaided", max_length=100, verbose_name="primary metric"
            ),
        ),
        migrations.AlterField(
            model_name="experiment",
            name="unit",
            field=models.CharField(
                choices=[
                    ("dialogue", "Each dialogue"),
                    ("learner", "Each learner"),
                    ("cohort", "Each cohort"),
                ],
                default="dialogue",
                max_length=16,
                verbose_name="draw an arm for",
            ),
        ),
    ]
