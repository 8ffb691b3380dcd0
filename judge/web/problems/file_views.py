"""The pages on which staff read, edit and download a problem's files."""

import tempfile
from zipfile import ZIP_DEFLATED, ZipFile

from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from judge.text import size
from judge.web.accounts.middleware import Request
from judge.web.courses.models import Role
from judge.web.pages.forms import page_of, posted
from judge.web.pages.refusals import Refusal
from judge.web.problems import versions
from judge.web.problems.access import problem_for
from judge.web.problems.folders import names_in
from judge.web.problems.forms import EditForm, text_of


@require_safe
def files(request: Request, pk: int) -> HttpResponse:
    problem, member = problem_for(request.user, pk)
    page = page_of(request, names_in(folder := problem.file.parent))
    sizes = {name: size((folder / name).stat().st_size) for name in page}
    context = {"member": member, "problem": problem, "page": page, "sizes": sizes}
    return render(request, "problems/files.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def file(request: Request, pk: int, name: str) -> HttpResponse:
    least = Role.TEACHER if request.method == "POST" else Role.ASSISTANT
    problem, member = problem_for(request.user, pk, least)
    if name not in names_in(problem.file.parent):
        raise Http404
    text, status = text_of(problem.file.parent / name), 200
    form = EditForm(posted(request), initial={"text": text})
    if text is not None and form.is_valid():
        try:
            if (typed := form.cleaned_data["text"]) == text and problem.is_ready:
                raise Refusal("You have changed nothing.")
            new = versions.add_edited(member, problem, name, typed.encode())
        except Refusal as refusal:  # her text stays on the page
            form.add_error(None, str(refusal))
            status = refusal.status
        else:
            messages.success(request, f"Your {name} is saved in this new version.")
            return redirect(new)
    context = {"member": member, "problem": problem, "name": name, "text": text, "form": form}
    context["rival"] = versions.rivals_of(problem).first()
    return render(request, "problems/file.html", context, status=status)


@require_safe
def download(request: Request, pk: int) -> FileResponse:
    problem, _ = problem_for(request.user, pk)
    folder = problem.file.parent
    packed = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for name in names_in(folder):
            archive.write(folder / name, f"{folder.name}/{name}")
    packed.seek(0)
    return FileResponse(packed, as_attachment=True, filename=f"{problem.slug}.zip")
