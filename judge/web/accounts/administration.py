"""The administrator's views of all users."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from judge.web.accounts import links
from judge.web.accounts.forms import InvitationForm
from judge.web.accounts.middleware import Request
from judge.web.accounts.models import User
from judge.web.pages.forms import page_of, posted, searched
from judge.web.pages.refusals import Refusal

# Each change that a button asks for: the field, its new value, and what is then true of the user.
_CHANGES = {
    "allow": ("is_teacher", True, "may now create courses"),
    "forbid": ("is_teacher", False, "may no longer create courses"),
    "activate": ("is_active", True, "can log in again"),
    "deactivate": ("is_active", False, "can no longer log in or use the API"),
}


@require_http_methods(["GET", "HEAD", "POST"])
def users(request: Request) -> HttpResponse:
    """List the users. A POST makes an invitation."""
    _require_administrator(request)
    form, path = InvitationForm(posted(request)), ""
    if form.is_valid():
        path = links.invitation_path(is_teacher=form.cleaned_data["is_teacher"])
    found = searched(request, User.objects.order_by("username"), "username", "name")
    context = {"form": form, "path": path, "days": links.LIFETIME.days}
    return render(request, "accounts/users.html", context | {"page": page_of(request, found)})


@require_http_methods(["GET", "HEAD", "POST"])
def user(request: Request, pk: int) -> HttpResponse:
    """Show a user. A POST makes a link for her forgotten password."""
    _require_administrator(request)
    shown, path = get_object_or_404(User, pk=pk), ""
    if request.method == "POST":
        if not shown.is_active:
            raise Refusal("This account is deactivated. Activate it first.", 409)
        path = links.password_path(shown)
    context = {"shown": shown, "path": path, "days": links.LIFETIME.days}
    return render(request, "accounts/user.html", context)


@require_POST
def change(request: Request, pk: int) -> HttpResponse:
    _require_administrator(request)
    changed = get_object_or_404(User, pk=pk)
    if (wanted := request.POST.get("change", "")) not in _CHANGES:
        raise Refusal("There is no such change.")
    if wanted == "deactivate":
        if changed.pk == request.user.pk:
            raise Refusal("You cannot deactivate your own account.", 409)
        changed.links.all().delete()
    field, value, outcome = _CHANGES[wanted]
    User.objects.filter(pk=pk).update(**{field: value})
    messages.success(request, f"{changed} {outcome}.")
    return redirect("accounts:user", pk)


def _require_administrator(request: Request) -> None:
    if not request.user.is_superuser:
        raise Http404
