"""API tokens. Only their digests are stored."""

from judge.web.accounts.models import Token, User, digest_of, new_secret


def issue_token(user: User, name: str = "") -> str:
    """Return a new token, which cannot be looked up again."""
    token = f"judge_{new_secret()}"
    Token.objects.create(user=user, name=name, digest=digest_of(token))
    return token


def user_of(token: str) -> User | None:
    """Return whose token this is, unless it was revoked or she was deactivated."""
    return User.objects.filter(tokens__digest=digest_of(token), is_active=True).first()
