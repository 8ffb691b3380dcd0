"""One-time links, which create an account or set a password. Only their digests are stored."""

from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from judge.web.accounts.models import Link, User, digest_of, new_secret
from judge.web.pages.refusals import Refusal

LIFETIME = timedelta(days=7)
_DEAD = (
    "This link has been used, has expired or has been replaced. "
    "If it was you who used it, log in. Otherwise ask for a new one."
)


@transaction.atomic
def setup_path() -> str | None:
    """Return the path of a link that creates the administrator, or None if there is one.

    Earlier such links stop working.
    """
    Link.objects.filter(is_superuser=True).delete()
    return None if _has_administrator() else _issue(Link(is_teacher=True, is_superuser=True))


def invitation_path(*, is_teacher: bool) -> str:
    """Return the path of a link that creates one account, which is in no course."""
    return _issue(Link(is_teacher=is_teacher))


@transaction.atomic
def password_path(user: User) -> str:
    """Return the path of a link that sets a user's password. Her earlier ones stop working."""
    user.links.all().delete()
    return _issue(Link(user=user))


def link_for(secret: str) -> Link:
    """Return the link with this secret, or raise `Refusal` if it no longer works."""
    working = Link.objects.filter(expires__gt=timezone.now()).exclude(user__is_active=False)
    link = working.filter(digest=digest_of(secret)).first()
    if not link or (link.is_superuser and _has_administrator()):
        raise Refusal(_DEAD, 404)
    return link


def use_up(link: Link) -> None:
    """Delete a link, or raise `Refusal` if another request was quicker."""
    deleted, _ = Link.objects.filter(pk=link.pk).delete()
    if not deleted:
        raise Refusal(_DEAD, 404)


def _has_administrator() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def _issue(link: Link) -> str:
    secret, now = new_secret(), timezone.now()
    Link.objects.filter(expires__lte=now).delete()
    link.digest, link.expires = digest_of(secret), now + LIFETIME
    link.save()
    return reverse("accounts:welcome", args=[secret])
