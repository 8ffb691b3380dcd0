"""Tells who calls the API, by her bearer token and never by a session."""

from django.http import HttpRequest
from ninja.security import HttpBearer

from judge.web.accounts.models import User
from judge.web.accounts.tokens import user_of


class Request(HttpRequest):
    """A request that has passed `Token`."""

    auth: User


class Token(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return user_of(token)
