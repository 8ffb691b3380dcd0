"""Creates accounts, and lets their users in."""

from django.contrib import auth
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from judge.errors import UsageError
from judge.text import brief
from judge.web.accounts.models import User
from judge.web.pages.refusals import Refusal


def save_new(user: User) -> User:
    """Save a new user, or raise `Refusal` if her username was taken meanwhile."""
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        raise Refusal("This username has just been taken. If it is yours, log in.", 409) from None
    return user


def log_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, "django.contrib.auth.backends.ModelBackend")


def add_user(username: str, *, is_teacher: bool = False, is_admin: bool = False) -> User:
    """Create a user who has no password yet, or raise `UsageError`."""
    user = User(
        username=User.normalize_username(username),
        is_teacher=is_teacher or is_admin,
        is_superuser=is_admin,
    )
    user.set_unusable_password()
    try:
        user.clean_fields()
        return save_new(user)
    except ValidationError:
        rule = "up to 150 letters, digits and @ . + - _"
        raise UsageError(f"expected a username of {rule}, found {brief(username)}") from None
    except Refusal:
        remedy = "`judge accounts reset` prints a link for a new password"
        raise UsageError(f"there is already a user '{user.username}'; {remedy}") from None


def user_named(username: str) -> User | None:
    wanted = User.normalize_username(username)
    return User.objects.filter(username=wanted).first() if wanted.isprintable() else None
