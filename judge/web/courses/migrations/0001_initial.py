import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import judge.web.courses.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Course",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=150)),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                (
                    "code",
                    models.CharField(
                        default=judge.web.courses.models.new_class_code,
                        max_length=10,
                        null=True,
                        unique=True,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.PositiveSmallIntegerField(
                        choices=[(0, "Removed"), (1, "Student"), (2, "Assistant"), (3, "Teacher")],
                        default=1,
                    ),
                ),
                ("name", models.CharField(max_length=150)),
                ("student_id", models.CharField(blank=True, max_length=150)),
                ("aliases", models.JSONField(default=list)),
                ("invitation", models.CharField(max_length=40, null=True, unique=True)),
                ("invited_until", models.DateTimeField(null=True)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="courses.course",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["name", "pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("course", "user"), name="member_once")
                ],
            },
        ),
    ]
