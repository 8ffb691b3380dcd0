"""The views that create a course, and change its settings."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from judge.web.accounts.middleware import Request
from judge.web.courses.access import member_of
from judge.web.courses.forms import CourseForm
from judge.web.courses.members import create_course
from judge.web.courses.models import Course, Role, new_class_code
from judge.web.pages.forms import posted
from judge.web.pages.refusals import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: Request) -> HttpResponse:
    if not request.user.is_teacher:
        raise Refusal("Only teachers create courses. The administrator can make you one.", 403)
    zones = request.user.memberships.order_by("-course").values_list("course__time_zone", flat=True)
    form = CourseForm(posted(request), initial={"time_zone": zones.first()})
    if not form.is_valid():
        return render(request, "courses/new.html", {"form": form})
    course = create_course(request.user, **form.cleaned_data)
    messages.success(request, f"The course is created. Its class code is {course.class_code}.")
    return redirect(course)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, pk: int) -> HttpResponse:
    member = member_of(request.user, pk, Role.TEACHER)
    stored = {"title": member.course.title, "time_zone": member.course.time_zone}
    form = CourseForm(posted(request), initial=stored)
    if not form.is_valid():
        return render(request, "courses/edit.html", {"member": member, "form": form})
    Course.objects.filter(pk=pk).update(**form.cleaned_data)
    messages.success(request, "The settings are saved.")
    return redirect("courses:edit", pk)


@require_POST
def change_code(request: Request, pk: int) -> HttpResponse:
    member_of(request.user, pk, Role.TEACHER)
    code = None if "off" in request.POST else new_class_code()
    Course.objects.filter(pk=pk).update(code=code)
    done = "Only the new class code works now." if code else "Nobody can join by a code now."
    messages.success(request, done)
    return redirect("courses:edit", pk)
