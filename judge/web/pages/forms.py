"""What forms and lists share."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar

from django import forms
from django.core.paginator import Page, Paginator
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from judge.text import printable

T = TypeVar("T")
M = TypeVar("M", bound=Model)

PAGE_ROWS = 50


def posted(request: HttpRequest) -> Any:
    """Return the data to bind a form to, which is None unless the form was sent."""
    return request.POST if request.method == "POST" else None


def page_of(request: HttpRequest, rows: "Sequence[T] | QuerySet[Any, T]") -> "Page[T]":
    return Paginator(rows, PAGE_ROWS).get_page(request.GET.get("page"))


def searched(request: HttpRequest, rows: QuerySet[M], *fields: str) -> QuerySet[M]:
    """Return the rows that have each word of the parameter `q` in one of these fields."""
    for word in printable(request.GET.get("q", "")[:200]).split()[:8]:
        # On SQLite, `icontains` would know the case of ASCII letters only.
        places = [(f"{field}__iregex", re.escape(word)) for field in fields]
        rows = rows.filter(Q(*places, _connector=Q.OR))
    return rows


def number_in(text: str) -> int:
    """Return the id or the position that a request names, or 0 if its text is no such number."""
    return int(text) if text.isdecimal() and len(text) < 19 else 0


class TextField(forms.CharField):
    """Lines of text. A browser sends each line end as two characters, and it is kept as one."""

    def __init__(self, rows: int = 4, **options: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": rows}), **options)

    def to_python(self, value: object) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class TimeInput(forms.DateTimeInput):
    """The browser's own picker for a day and a time."""

    input_type = "datetime-local"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%dT%H:%M")


class TimeField(forms.DateTimeField):
    """A day and a time in the active zone. Use and render its form under `timezone.override`."""

    widget = TimeInput

    def to_python(self, value: Any) -> datetime | None:
        try:
            time: datetime | None = super().to_python(value)
        except forms.ValidationError as error:
            if error.code != "ambiguous_timezone":
                raise
            raise forms.ValidationError(
                f"The clocks change then in {timezone.get_current_timezone_name()}, so this time "
                "is skipped or comes twice. Choose another."
            ) from None
        if time and not 2000 <= time.year < 3000:  # sums near the calendar's ends overflow
            raise forms.ValidationError("Check the year.")
        return time and time.astimezone(UTC)
