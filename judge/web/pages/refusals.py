"""How the site says no: with a page, a notice if only a part of a page was asked for, or JSON."""

import codecs
import logging
import sys
from collections.abc import Callable
from typing import Any

from django.core.exceptions import DisallowedHost
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from judge.reports.documents import FORMAT
from judge.web.disk import is_outage

_TITLES = {403: "Not allowed", 404: "Not found", 413: "Too large", 429: "Too many"}
LARGEST_ID = (1 << 63) - 1
_log = logging.getLogger(__name__)


class Refusal(Exception):
    """A request that cannot be granted. The message is a sentence for the user."""

    def __init__(self, message: str, status: int = 400, retry_seconds: int = 0) -> None:
        super().__init__(message)
        self.status, self.retry_seconds = status, retry_seconds


def as_refusal(error: BaseException | None) -> Refusal | None:
    """Return what to tell the user of an error, or None if it is a bug."""
    if is_outage(error):
        _log.error("the database or the disk failed: %s", error)
        return Refusal(
            "The site cannot reach its database, or its disk is full. "
            "Nothing was saved: keep your work, and try again in a minute.",
            503,
        )
    return error if isinstance(error, Refusal) else None


class RefusalMiddleware:
    """Shows a view's `Refusal`, and refuses what a database could not be asked about.

    It also keeps pages out of the caches of shared computers.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if codecs.lookup(request.encoding or "utf-8").name == "utf-8":
            response = self._get_response(request)
        else:  # some others decode to lone surrogates, which cannot be stored
            response = refuse(request, "The site takes text only in UTF-8.", 415)
        add_never_cache_headers(response)
        return response

    def process_view(
        self, request: HttpRequest, view: object, args: object, parts: dict[str, Any]
    ) -> None:
        if any(isinstance(part, int) and part > LARGEST_ID for part in parts.values()):
            raise Http404

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not (refusal := as_refusal(error)):
            return None
        response = refuse(request, str(refusal), refusal.status)
        if refusal.retry_seconds:
            response["Retry-After"] = refusal.retry_seconds
        return response


def refuse(request: HttpRequest, message: str, status: int) -> HttpResponse:
    if f"{request.path_info}/".startswith("/api/"):
        return JsonResponse({"format": FORMAT, "detail": message}, status=status)
    context = {"message": message, "title": _TITLES.get(status, "That did not work")}
    if "HX-Request" in request.headers:
        return HttpResponse(message, "text/plain; charset=utf-8", status)  # site.js shows it
    if status >= 500 or not hasattr(request, "user"):  # the user cannot be looked up
        return HttpResponse(render_to_string("pages/refusal.html", context), status=status)
    return render(request, "pages/refusal.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return refuse(request, "The site does not answer to this name, only to its own URL.", 400)
    return refuse(request, "The site cannot take this request. It may be too large.", 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, str(exception) or "Your account may not do this.", 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, "There is no such page, or it is not open to you.", 404)


def server_error(request: HttpRequest) -> HttpResponse:
    if refusal := as_refusal(sys.exception()):  # it came from a middleware, not from a view
        return refuse(request, str(refusal), refusal.status)
    return refuse(request, "The site failed, through no fault of yours. Please try again.", 500)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, "This form has expired. Reload its page, and try again.", 403)
