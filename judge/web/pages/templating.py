"""The Jinja environment of the site, which extends that of the reports."""

from datetime import UTC, datetime
from typing import Any

from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince, timeuntil
from jinja2 import Environment
from markupsafe import Markup

from judge.reports.html.render import new_environment
from judge.web.pages.markdown import markdown


def environment(**options: Any) -> Environment:
    jinja = new_environment(**options)
    jinja.globals.update(static=static, url=url, query=query)
    jinja.filters.update(markdown=markdown, when=when, relative=relative)
    jinja.tests["leads_to"] = lambda address, path: path.startswith(address)
    return jinja


def url(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)


def query(request: HttpRequest, **changes: object) -> str:
    """Return the query of the current page, with some of its parameters changed."""
    parameters = request.GET.copy()
    for name, value in changes.items():
        parameters[name] = str(value)
    return f"?{parameters.urlencode()}"


def when(time: datetime) -> Markup:
    """Write a time in UTC. site.js rewrites it in the reader's own zone."""
    text = f"{time.astimezone(UTC):%a %d %b %Y, %H:%M} UTC"
    return Markup('<time datetime="{}">{}</time>').format(time.isoformat(), text)


def relative(time: datetime) -> str:
    """Write how far off a time is, such as "in 2 days" or "5 minutes ago"."""
    seconds = (time - timezone.now()).total_seconds()
    if abs(seconds) < 60:
        return "within a minute" if seconds > 0 else "just now"
    return f"in {timeuntil(time)}" if seconds > 0 else f"{timesince(time, depth=1)} ago"
