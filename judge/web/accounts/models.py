"""Users."""

from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    """An account. An administrator is a superuser, who sees only her own courses too."""

    first_name = last_name = None  # type: ignore[assignment]
    name = models.CharField("full name", max_length=150, blank=True)
    is_teacher = models.BooleanField("may create courses", default=False)

    def __str__(self) -> str:
        return self.name or self.username
