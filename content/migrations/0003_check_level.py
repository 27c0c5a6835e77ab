from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0002_puzzle_level"),
    ]

    operations = [
        migrations.AlterField(
            model_name="question",
            name="level",
            field=models.CharField(
                blank=True,
                choices=[
                    ("basic", "Basic"),
                    ("advanced", "Advanced"),
                    ("check", "Check"),
                    ("puzzle", "Situation puzzle"),
                ],
                max_length=16,
                verbose_name="level",
            ),
        ),
    ]
