"""The views by which somebody joins a course, with her account or a new one."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from judge.web.accounts.forms import SignUpForm
from judge.web.accounts.models import User
from judge.web.accounts.users import log_in, save_new
from judge.web.courses import linking, members
from judge.web.courses.forms import CodeForm, course_with
from judge.web.courses.models import Course, Member
from judge.web.pages.forms import posted
from judge.web.pages.refusals import Refusal


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def type_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(posted(request))
    if form.is_valid():
        return redirect("courses:by_code", form.cleaned_data["code"])
    return render(request, "courses/code.html", {"form": form})


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def by_code(request: HttpRequest, code: str) -> HttpResponse:
    if not (course := course_with(code)):
        raise Refusal("No course has this class code. Ask your teacher for the current one.", 404)
    if isinstance(request.user, User) and course.members.filter(user=request.user).exists():
        messages.info(request, "You are already in this course.")
        return redirect(course)
    return _join(request, course, None, lambda user: members.join(course, user))


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def by_invitation(request: HttpRequest, secret: str) -> HttpResponse:
    invited = linking.invited_by(secret)
    if isinstance(request.user, User):
        linking.own_row(request.user, invited)
    return _join(request, invited.course, invited, lambda user: linking.accept(secret, user))


def _join(
    request: HttpRequest, course: Course, invited: Member | None, enter: Callable[[User], None]
) -> HttpResponse:
    """Ask whether to join, and on a POST `enter` the reader, or the account that she describes."""
    form = SignUpForm(posted(request), initial={"name": invited.name if invited else ""})
    if isinstance(request.user, User) and request.method == "POST":
        enter(request.user)
    elif form.is_valid():
        user = form.new_user()
        with transaction.atomic():
            enter(save_new(user))
        log_in(request, user)
    else:
        context = {"form": form, "course": course, "invited": invited}
        return render(request, "courses/join.html", context)
    messages.success(request, f"You have joined {course}.")
    return redirect(course)
