from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("problems", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="problem",
            name="given_title",
            field=models.CharField(blank=True, max_length=255),
        ),
    ]
