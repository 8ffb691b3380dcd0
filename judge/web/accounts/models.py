"""Users, and the secrets that stand in for a password."""

import hashlib
import secrets
import unicodedata

from django.contrib.auth.models import AbstractUser
from django.db import models


def new_secret() -> str:
    """Return 160 random bits as hex digits, which no shell or mail program takes apart."""
    return secrets.token_hex(20)


def digest_of(secret: str) -> str:
    """Return what is stored of a secret. It is random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class User(AbstractUser):
    """An account. An administrator is a superuser, who sees only her own courses too."""

    first_name = last_name = None  # type: ignore[assignment]
    name = models.CharField("full name", max_length=150, blank=True)
    is_teacher = models.BooleanField("may create courses", default=False)

    def __str__(self) -> str:
        return self.name or self.username

    @classmethod
    def normalize_username(cls, username: str) -> str:
        """Return the one form in which a username is stored and looked up."""
        plain = unicodedata.normalize("NFKC", username).strip()
        return unicodedata.normalize("NFKC", plain.casefold())


class Token(models.Model):
    """What lets a program use the API as a user."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=100, blank=True)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True)


class Link(models.Model):
    """A one-time link. It sets its user's password, or creates an account if it has no user."""

    digest = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="links")
    # What a new account will be.
    is_teacher = models.BooleanField(default=False)
    is_superuser = models.BooleanField(default=False)
