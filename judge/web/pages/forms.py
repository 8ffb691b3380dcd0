"""What forms and lists share."""

from collections.abc import Sequence
from typing import Any, TypeVar

from django import forms
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

T = TypeVar("T")

PAGE_ROWS = 50


def posted(request: HttpRequest) -> Any:
    """Return the data to bind a form to, which is None unless the form was sent."""
    return request.POST if request.method == "POST" else None


def page_of(request: HttpRequest, rows: "Sequence[T] | QuerySet[Any, T]") -> "Page[T]":
    return Paginator(rows, PAGE_ROWS).get_page(request.GET.get("page"))


class TimeInput(forms.DateTimeInput):
    """The browser's own picker for a day and a time."""

    input_type = "datetime-local"

    def __init__(self) -> None:
        super().__init__(format="%Y-%m-%dT%H:%M")
