"""The views of a user's own account, and of the one-time links that lead to one."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from judge.web.accounts import forms
from judge.web.accounts.links import link_for, use_up
from judge.web.accounts.middleware import Request
from judge.web.accounts.models import Link, User
from judge.web.accounts.throttling import forget_failures
from judge.web.accounts.tokens import issue_token
from judge.web.accounts.users import log_in, save_new
from judge.web.pages.forms import posted
from judge.web.pages.refusals import Refusal

MAX_TOKENS = 20


@require_http_methods(["GET", "HEAD", "POST"])
def profile(request: Request) -> HttpResponse:
    user = request.user
    form = forms.NameForm(posted(request), initial={"name": user.name})
    if not form.is_valid():
        return render(request, "accounts/profile.html", {"form": form})
    user.name = form.cleaned_data["name"]
    with transaction.atomic():
        user.save(update_fields=["name"])
        user.memberships.filter(student_id="").update(name=user.name)  # a roster's name stays
    messages.success(request, "Your name is saved.")
    return redirect("accounts:profile")


@require_http_methods(["GET", "HEAD", "POST"])
def password(request: Request) -> HttpResponse:
    form = forms.ChangePasswordForm(request.user, posted(request))
    if not form.is_valid():
        return render(request, "accounts/password.html", {"form": form})
    form.save(commit=False).save(update_fields=["password"])
    request.user.links.all().delete()
    update_session_auth_hash(request, request.user)
    messages.success(request, "Your password is changed, and your other browsers are logged out.")
    return redirect("accounts:password")


@require_http_methods(["GET", "HEAD", "POST"])
def tokens(request: Request) -> HttpResponse:
    form, token = forms.TokenForm(posted(request)), ""
    if form.is_valid():
        if request.user.tokens.count() >= MAX_TOKENS:
            raise Refusal(f"You may have {MAX_TOKENS} tokens. Revoke one first.", 409)
        # There is no redirect, since the token would have to be stored to survive one.
        form, token = forms.TokenForm(), issue_token(request.user, form.cleaned_data["name"])
    context = {"form": form, "token": token, "tokens": request.user.tokens.order_by("-pk")}
    return render(request, "accounts/tokens.html", context)


@require_POST
def revoke(request: Request, pk: int) -> HttpResponse:
    get_object_or_404(request.user.tokens, pk=pk).delete()
    messages.success(request, "The token is revoked.")
    return redirect("accounts:tokens")


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def welcome(request: HttpRequest, secret: str) -> HttpResponse:
    link = link_for(secret)
    return _choose_password(request, link, link.user) if link.user else _sign_up(request, link)


def _choose_password(request: HttpRequest, link: Link, user: User) -> HttpResponse:
    form = forms.ChoosePasswordForm(user, posted(request))
    if not form.is_valid():
        return render(request, "accounts/welcome.html", {"form": form, "link": link})
    form.save(commit=False)
    with transaction.atomic():
        use_up(link)
        user.save(update_fields=["password"])
        forget_failures(user.username)
    log_in(request, user)
    messages.success(request, f"Your password is set. Your username is {user.username}.")
    return redirect("home")


def _sign_up(request: HttpRequest, link: Link) -> HttpResponse:
    form = forms.SignUpForm(posted(request))
    if not form.is_valid():
        return render(request, "accounts/welcome.html", {"form": form, "link": link})
    user = form.new_user()
    user.is_teacher, user.is_superuser = link.is_teacher, link.is_superuser
    with transaction.atomic():
        use_up(link)
        save_new(user)
    log_in(request, user)
    messages.success(request, f"Your account is ready. Your username is {user.username}.")
    return redirect("home")
