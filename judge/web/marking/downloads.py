"""The views that hand out the marks. A sheet travels in the page's form, and is never stored."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from io import BytesIO
from pathlib import PurePath
from typing import Any

from django import forms
from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from judge.classroom.assignment import Assignment
from judge.classroom.gradebook.canvas import find_canvas
from judge.classroom.gradebook.filling import DOCKED_TWICE
from judge.classroom.roster import gradebook_in
from judge.classroom.sheets import parse_sheet
from judge.errors import UsageError
from judge.text import printable, size, slug
from judge.web.accounts.middleware import Request
from judge.web.courses.models import Role
from judge.web.marking import sheets
from judge.web.marking.marks import marks_of
from judge.web.pages.refusals import Refusal
from judge.web.problemsets.access import problem_set_for
from judge.web.problemsets.models import ProblemSet

MAX_SHEET_BYTES = 4 << 20


class UploadForm(forms.Form):
    upload = forms.FileField(
        label="The sheet from Canvas or Moodle",
        help_text="Canvas's gradebook export, or the assignment's grading worksheet from Moodle.",
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
    )


@require_safe
def table(request: Request, pk: int) -> FileResponse:
    problem_set, _ = problem_set_for(request.user, pk, Role.TEACHER, is_contest=False)
    name = f"{slug(problem_set.title) or 'assignment'}-marks.csv"
    return _attachment(sheets.as_csv(marks_of(problem_set)), name)


@require_http_methods(["GET", "HEAD", "POST"])
def gradebook(request: Request, pk: int) -> HttpResponse:
    problem_set, member = problem_set_for(request.user, pk, Role.TEACHER, is_contest=False)
    context = {"problem_set": problem_set, "member": member, "form": UploadForm()}
    if request.method == "POST":
        try:
            choices = request.POST.get("column"), request.POST.get("canvas_policy") == "none"
            context |= _filling(problem_set, *_sheet_in(request), *choices)
        except (UsageError, Refusal) as error:
            context |= {"fault": str(error)}
    return render(request, "marking/gradebook.html", context)


@require_POST
def download(request: Request, pk: int) -> FileResponse:
    """Hand out the very copy that the notices were about, whatever has been marked since."""
    problem_set_for(request.user, pk, Role.TEACHER, is_contest=False)
    content, name = _sheet_in(request)
    return _attachment(content, f"{PurePath(name).stem}-filled.csv")


def _sheet_in(request: Request) -> tuple[bytes, str]:
    """Return the content and the name of the sheet that is uploaded, or that the form carries."""
    if upload := request.FILES.get("upload"):
        if (upload.size or 0) > MAX_SHEET_BYTES:
            raise Refusal(f"A sheet may have {size(MAX_SHEET_BYTES)}.", 413)
        return upload.read(), printable(upload.name or "")
    try:
        return urlsafe_b64decode(request.POST["sheet"]), printable(request.POST["name"])[:200]
    except (KeyError, ValueError):
        raise Refusal("Choose the sheet that you exported from Canvas or Moodle.") from None


def _filling(
    problem_set: ProblemSet, saved: bytes, name: str, column: str | None, is_alone: bool
) -> dict[str, Any]:
    """Return the columns to choose from and, once one is clear, the copy with its notices."""
    late = replace(problem_set.late_policy, is_alone=is_alone)
    sheet, rules = parse_sheet(saved, name), Assignment(title=problem_set.title, late=late)
    canvas = find_canvas(sheet)
    columns = [canvas.heading[each] for each in canvas.maxima] if canvas else []
    found: dict[str, Any] = {"name": name, "sheet": _packed(saved), "columns": columns}
    if column not in columns:
        column = None
        if canvas and columns[1:] and canvas.column_for(rules.title) is None:
            return found
    book = gradebook_in(sheet, column, rules)
    copy, notices = sheets.filled(book, marks_of(problem_set))
    found["may_dock"] = any(DOCKED_TWICE in notice for notice in notices)
    return found | {"copy": _packed(copy), "notices": notices, "column": book.heading[book.column]}


def _packed(content: bytes) -> str:
    return urlsafe_b64encode(content).decode()


def _attachment(content: bytes, name: str) -> FileResponse:
    return FileResponse(
        BytesIO(content), as_attachment=True, filename=name, content_type="text/csv"
    )
