from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("background", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="backgroundtask",
            name="done",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="backgroundtask",
            name="total",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
