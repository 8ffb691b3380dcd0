import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("background", "0001_initial"),
        ("courses", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Problem",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.CharField(max_length=255)),
                ("title", models.CharField(max_length=255)),
                ("listed_as", models.CharField(blank=True, max_length=255)),
                ("added", models.DateTimeField(default=django.utils.timezone.now)),
                ("path", models.CharField(blank=True, max_length=1000)),
                ("is_trusted", models.BooleanField(default=False)),
                ("is_ready", models.BooleanField(default=False)),
                ("time_limit", models.FloatField(null=True)),
                ("max_score", models.FloatField(default=0)),
                ("findings", models.JSONField(default=list)),
                ("is_unsound", models.BooleanField(default=False)),
                (
                    "added_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "course",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="problems",
                        to="courses.course",
                    ),
                ),
                (
                    "replaces",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="successors",
                        to="problems.problem",
                    ),
                ),
                (
                    "verification",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="background.backgroundtask",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("course", None)), fields=("slug",), name="listed_once"
                    )
                ],
            },
        ),
    ]
