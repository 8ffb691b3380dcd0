"""Closes every page to strangers, unless its view is marked `login_not_required`."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponseBase

from judge.web.accounts.models import User
from judge.web.pages.refusals import refuse


class Request(HttpRequest):
    """A request that has passed `LoginRequired`."""

    user: User
    htmx: object  # true if only a part of a page is asked for


class LoginRequired(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        response: HttpResponseBase = super().handle_no_permission(request, view_func)
        if "HX-Request" in request.headers:  # a redirect would put the login form into the page
            return refuse(request, "You are logged out. Reload this page to log in again.", 403)
        return response
