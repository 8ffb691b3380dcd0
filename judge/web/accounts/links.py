"""One-time links, which create an account or set a password. Only their digests are stored."""

from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from judge.web.accounts.models import Link, User, digest_of, new_secret

LIFETIME = timedelta(days=7)


@transaction.atomic
def setup_path() -> str | None:
    """Return the path of a link that creates the administrator, or None if there is one.

    Earlier such links stop working.
    """
    Link.objects.filter(is_superuser=True).delete()
    if User.objects.filter(is_superuser=True).exists():
        return None
    return _issue(Link(is_teacher=True, is_superuser=True))


def _issue(link: Link) -> str:
    secret = new_secret()
    link.digest, link.expires = digest_of(secret), timezone.now() + LIFETIME
    link.save()
    return reverse("accounts:welcome", args=[secret])
