from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("quizapp", "0003_fill_places"),
    ]

    operations = [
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
            model_name="learner",
            name="opted_out",
            field=models.BooleanField(default=False),
        ),
    ]
