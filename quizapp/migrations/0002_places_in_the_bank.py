from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("quizapp", "0001_initial"),
    ]

    operations = [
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
    ]
