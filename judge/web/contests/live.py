"""Pages of which a part renews itself, and is sent again only when it has changed."""

import hashlib
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from markupsafe import Markup

from judge.web.accounts.middleware import Request


def live_page(request: Request, name: str, context: dict[str, Any]) -> HttpResponse:
    """Render contests/NAME.html around contests/NAME_live.html, or for a poll only the latter."""
    part = render_to_string(f"contests/{name}_live.html", context, request)
    version = hashlib.sha256(part.encode()).hexdigest()[:16]  # it tells no more than the part does
    if request.htmx and request.headers.get("X-Shown") == version:
        return HttpResponse(status=204)
    template = "contests/live.html" if request.htmx else f"contests/{name}.html"
    return render(request, template, context | {"part": Markup(part), "version": version})
