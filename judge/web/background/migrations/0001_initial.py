from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="BackgroundTask",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("function", models.CharField(max_length=200)),
                ("argument", models.BigIntegerField()),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("is_finished", models.BooleanField(db_index=True, default=False)),
                ("error", models.TextField(blank=True)),
            ],
        ),
    ]
