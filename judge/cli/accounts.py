"""`judge accounts`: lets people into a web site, from the machine that holds its data."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.cli import site
from judge.cli.output import say
from judge.cli.usage import CommandGroup
from judge.errors import UsageError
from judge.text import brief

if TYPE_CHECKING:
    from judge.web.accounts.models import User

_USUAL_ADDRESS = "http://127.0.0.1:8000"


@click.group("accounts", cls=CommandGroup)
def command() -> None:
    """Create the users of a web site, whether or not `judge serve` is running.

    The links begin with the `--url` that the site was last served with, or else with JUDGE_URL.
    """


@command.command(examples=["judge accounts add zli --token", "judge accounts add awu --teacher"])
@click.argument("name")
@site.data
@click.option("--token", is_flag=True, help="Also print an API token, as the last word.")
@click.option("--teacher", is_flag=True, help="Let the user create courses.")
@click.option("--admin", is_flag=True, help="Let the user create courses and manage all users.")
def add(name: str, data: Path | None, token: bool, teacher: bool, admin: bool) -> None:
    """Create a user, and print a link for choosing the password."""
    _open(data)
    from judge.web.accounts.tokens import issue_token
    from judge.web.accounts.users import add_user

    user = add_user(name, is_teacher=teacher, is_admin=admin)
    say(f"Created the user {user.username}.")
    _say_link(user)
    if token:
        say(f"API token: {issue_token(user, 'judge accounts add')}")


@command.command(examples=["judge accounts reset zli"])
@click.argument("name")
@site.data
def reset(name: str, data: Path | None) -> None:
    """Print a link that lets a user choose a new password."""
    folder = _open(data)
    from judge.web.accounts.users import user_named

    if not (user := user_named(name)):
        raise UsageError(f"the site in {folder} has no user {brief(name)}")
    if not user.is_active:
        user.is_active = True
        user.save(update_fields=["is_active"])
        say(f"Activated {user.username} again.")
    _say_link(user)


def _open(data: Path | None) -> Path:
    site.require_web()
    from judge.web.site import open_site

    return open_site(data)


def _say_link(user: "User") -> None:
    from django.conf import settings

    from judge.web.accounts.links import LIFETIME, password_path

    known = settings.SITE_URL or os.environ.get("JUDGE_URL", "").rstrip("/")
    say(f"This link sets the password. It works once, within {LIFETIME.days} days:")
    say((known or _USUAL_ADDRESS) + password_path(user))
    if not known:
        say(f"If the site is not at {_USUAL_ADDRESS}, put its address in that place.")
