"""`judge accounts`."""

import re
from pathlib import Path

import pytest
from django.test import Client

from judge.web.accounts.links import setup_path
from judge.web.accounts.models import User
from judge.web.accounts.tokens import user_of
from tests.cli.test_usage import imported_by
from tests.support.commands import run_in_process
from tests.web.routes.accounts import NEW_PASSWORD, choice
from tests.web.test_accounts import log_in


@pytest.fixture
def accounts(db, monkeypatch):
    """Runs the command on the tests' own database."""
    monkeypatch.setattr("judge.web.site.open_site", lambda *_, **__: Path("site"))
    monkeypatch.setenv("JUDGE_URL", "http://testserver/")
    return lambda line: run_in_process(f"accounts {line}")


def follow_link(outcome):
    return Client().post(re.search(r"http://testserver/w\S+", outcome.stdout)[0], choice())


def test_a_new_user_gets_a_link_and_a_token_that_outlives_it(accounts):
    outcome = accounts("add ZLi --token")
    follow_link(outcome)
    assert log_in("zli", NEW_PASSWORD).status_code == 302
    user = user_of(outcome.stdout.split()[-1])
    assert (user.username, user.is_teacher, user.is_superuser) == ("zli", False, False)


def test_the_flags_make_a_teacher_or_an_administrator(accounts):
    accounts("add a --teacher")
    accounts("add b --admin")
    rights = User.objects.order_by("pk").values_list("is_teacher", "is_superuser")
    assert (list(rights), setup_path()) == ([(True, False), (True, True)], None)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("add ZLI --admin", "already a user 'zli'"),
        ("add 'Zoë Li'", "expected a username"),
        ("add ''", "expected a username"),
        ("reset awu", "has no user 'awu'"),
    ],
)
def test_a_wrong_name_changes_nothing(accounts, line, cause):
    accounts("add zli")
    outcome = accounts(line)
    assert (outcome.returncode, outcome.stdout, User.objects.get().is_superuser) == (2, "", False)
    assert cause in outcome.stderr


def test_a_reset_lets_a_deactivated_administrator_back_in(accounts):
    User.objects.create_user("admin", is_superuser=True, is_active=False)
    follow_link(accounts("reset Admin"))
    assert log_in("admin", NEW_PASSWORD).status_code == 302


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr("judge.cli.site.find_spec", lambda name: None)
    outcome = run_in_process("accounts add zli")
    assert outcome.returncode == 2
    assert "pip install 'judge-harness[web]'" in outcome.stderr


def test_the_help_imports_no_django():
    assert "django" not in imported_by("accounts", "add", "--help")


@pytest.mark.slow
def test_it_works_before_the_site_has_ever_been_served(cli):
    outcome = cli("accounts", "add", "zli", "--data", "new", "--token", env={"DATABASE_URL": ""})
    assert (outcome.returncode, outcome.stderr) == (0, "")
    assert re.fullmatch("judge_[0-9a-f]{40}", outcome.stdout.split()[-1])
    assert (
        cli("accounts", "reset", "zli", "--data", "new", env={"DATABASE_URL": ""}).returncode == 0
    )
