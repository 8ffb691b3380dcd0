"""Logging in, one-time links, tokens, and the administrator's pages."""

import re
import threading
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext

from judge.web.accounts import links, views
from judge.web.accounts.models import Link, Token, User
from judge.web.accounts.tokens import issue_token, user_of
from tests.web.routes.accounts import NEW_PASSWORD, choice, sign_up
from tests.web.world import PASSWORD

HERE, ELSEWHERE = "192.0.2.1", "192.0.2.2"


def log_in(username, password=PASSWORD, address=HERE, **headers):
    data = {"username": username, "password": password}
    return Client().post("/login/", data, REMOTE_ADDR=address, **headers)


def is_in(client):
    return client.get("/account/").status_code == 200


def link_in(response):
    return re.search(r"/welcome/\w+/", response.text)[0]


def at_once(*requests):
    """Returns the sorted statuses of requests that start together."""
    barrier, statuses = threading.Barrier(len(requests)), []

    def run(request):
        barrier.wait()
        statuses.append(request().status_code)
        connection.close()

    threads = [threading.Thread(target=run, args=[each]) for each in requests]
    for each in threads:
        each.start()
    for each in threads:
        each.join()
    return sorted(statuses)


@pytest.mark.parametrize("typed", ["émile", " ÉMILE\t", "E\u0301mile", "\uff25\u0301mile"])
def test_a_username_is_one_whatever_its_case_and_spaces(world, typed):
    world.user("Émile")
    assert log_in(typed).status_code == 302
    refused = Client().post(links.invitation_path(is_teacher=False), sign_up(username=typed))
    assert "This username is taken" in refused.text


@pytest.mark.parametrize("typed", ["", "a\0b", "x" * 5000, "ß" * 150])
def test_an_odd_username_is_an_error_of_the_form(world, typed):
    assert log_in(typed).status_code == 200
    path = links.invitation_path(is_teacher=False)
    assert Client().post(path, sign_up(username=typed)).status_code == 200


def test_a_guesser_is_stopped_though_she_varies_the_name_and_her_browser(world):
    for guess in range(9):
        name = " student"[: guess % 8].upper() + " student"[guess % 8 :]
        assert log_in(name, "wrong", HTTP_USER_AGENT=str(guess)).status_code == 200
    assert log_in("student", "wrong").status_code == 429
    refused = log_in("Student")
    assert (refused.status_code, refused["Retry-After"]) == (429, "900")
    assert "for this username. Wait 15 minutes" in refused.text
    assert log_in("classmate").status_code == 302
    assert log_in("student").status_code == 429
    assert log_in("student", address=ELSEWHERE).status_code == 302


def test_trying_during_a_lockout_does_not_prolong_it(world):
    for _ in range(10):
        log_in("student", "wrong")
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=12))
    assert "Wait 3 minutes" in log_in("student", "wrong").text
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=3))
    assert log_in("student").status_code == 302


def test_one_students_typos_never_lock_out_her_class(world):
    for _ in range(110):
        log_in("student", "wrong")
    assert log_in("classmate").status_code == 302


def test_a_sprayer_is_stopped_though_she_logs_in_between_and_moves_in_her_network(world):
    for number in range(99):
        assert log_in(f"user{number}", "123456", f"2001:db8::{number}").status_code == 200
    assert log_in("classmate", address="2001:db8::1").status_code == 302
    assert log_in("hundredth", "123456", "2001:db8::1").status_code == 429
    refused = log_in("student", address="2001:db8::ffff")
    assert refused.status_code == 429
    assert "from your network. Wait 15 minutes" in refused.text
    assert log_in("student", address="2001:db8:0:1::1").status_code == 302


def test_only_the_latest_setup_link_works_and_only_once(db):
    old, new, client = links.setup_path(), links.setup_path(), Client()
    assert client.get(old).status_code == 404
    assert client.get(new).status_code == client.get(new).status_code == 200
    assert client.post(new, sign_up()).status_code == 302
    assert client.get("/users/").status_code == client.get("/courses/new/").status_code == 200
    assert Client().post(new, sign_up(username="second")).status_code == 404
    assert links.setup_path() is None


def test_a_setup_link_dies_when_an_administrator_is_made_otherwise(world):
    path = links.setup_path()
    assert world.admin
    assert Client().post(path, sign_up()).status_code == 404


def test_a_link_that_two_have_opened_at_once_makes_one_account(transactional_db, monkeypatch):
    path, both_have_it = links.setup_path(), threading.Barrier(2)

    def link_for(secret):
        link = links.link_for(secret)
        both_have_it.wait(30)
        return link

    monkeypatch.setattr(views, "link_for", link_for)
    requests = [lambda it=it: Client().post(path, sign_up(username=it)) for it in "ab"]
    assert at_once(*requests) == [302, 404]
    assert User.objects.count() == 1


@pytest.mark.parametrize("weak", ["short", "password123", "20260309140", "newcomer1", "New Comer!"])
def test_a_weak_password_is_refused_and_the_link_stays(db, weak):
    path, client = links.invitation_path(is_teacher=False), Client()
    assert (
        "password2_error"
        in client.post(path, sign_up() | {"password1": weak, "password2": weak}).text
    )
    assert client.post(path, sign_up()).status_code == 302


@pytest.mark.parametrize(("data", "is_teacher"), [({}, False), ({"is_teacher": "on"}, True)])
def test_an_invitation_decides_what_the_account_is(world, data, is_teacher):
    path = link_in(world.client(world.admin).post("/users/", data))
    Client().post(path, sign_up() | {"is_teacher": "on", "is_superuser": "on"})
    user = User.objects.get(username="newcomer")
    assert (user.is_teacher, user.is_superuser, user.memberships.count()) == (is_teacher, False, 0)


def test_a_link_expires_and_is_not_stored(world):
    path = links.password_path(world.student)
    assert path.split("/")[2] not in str(Link.objects.values().get())
    Link.objects.update(expires=F("expires") - timedelta(days=7))
    assert Client().post(path, choice()).status_code == 404


def test_a_link_for_a_password_ends_the_lockout_the_sessions_and_earlier_links(world):
    admin, session = world.client(world.admin), world.client(world.student)
    old, new = (link_in(admin.post(f"/users/{world.student.pk}/")) for _ in range(2))
    for _ in range(10):
        log_in("student", "wrong")
    assert Client().post(old, choice()).status_code == 404
    assert Client().post(new, choice()).status_code == 302
    assert Client().get(new).status_code == 404
    assert not is_in(session)
    assert log_in("student", NEW_PASSWORD).status_code == 302


def test_changing_a_password_needs_the_old_one_and_logs_out_the_other_browsers(world):
    here, there = world.client(world.student), world.client(world.student)
    path = links.password_path(world.student)
    here.post("/account/password/", choice() | {"old_password": "wrong"})
    assert is_in(there)
    here.post("/account/password/", choice() | {"old_password": PASSWORD})
    assert (is_in(here), is_in(there), Client().get(path).status_code) == (True, False, 404)
    assert log_in("student", NEW_PASSWORD).status_code == 302


def test_a_new_name_shows_in_a_course_unless_its_roster_has_one(world):
    world.classmate.memberships.update(student_id="7")
    for user in (world.student, world.classmate):
        world.client(user).post("/account/", {"name": " Zoë \n Li "})
    names = [world.member(user).name for user in (world.student, world.classmate)]
    assert names == ["Zoë Li", "The Classmate"]


def test_a_token_is_shown_once_and_works_until_it_is_revoked(world):
    client = world.client(world.student)
    page = client.post("/account/tokens/", {"name": "laptop"}).text
    token = re.search(r"JUDGE_TOKEN=(\w+)", page)[1]
    assert "JUDGE_URL=http://testserver\n" in page
    assert user_of(token) == world.student
    assert token not in client.get("/account/tokens/").text + str(list(Token.objects.values()))
    client.post(f"/account/tokens/{Token.objects.get(name='laptop').pk}/revoke/")
    assert [user_of(each) for each in (token, "", "\0", "\ud800")] == [None] * 4


def test_the_tokens_of_one_user_are_limited(world):
    client = world.client(world.student)  # which has the first
    assert [client.post("/account/tokens/").status_code for _ in range(20)] == [200] * 19 + [409]


def test_deactivating_closes_every_way_in(world):
    admin, session = world.client(world.admin), world.client(world.student)
    token, path = issue_token(world.student), links.password_path(world.student)
    admin.post(f"/users/{world.student.pk}/change/", {"change": "deactivate"})
    assert (is_in(session), user_of(token), log_in("student").status_code) == (False, None, 200)
    admin.post(f"/users/{world.student.pk}/change/", {"change": "activate"})
    assert (log_in("student").status_code, Client().get(path).status_code) == (302, 404)
    own = admin.post(f"/users/{world.admin.pk}/change/", {"change": "deactivate"})
    assert (own.status_code, is_in(admin)) == (409, True)


def test_the_administrator_decides_who_creates_courses(world):
    admin, student = world.client(world.admin), world.client(world.student)
    for change, status in (("allow", 200), ("forbid", 403)):
        admin.post(f"/users/{world.student.pk}/change/", {"change": change})
        assert student.get("/courses/new/").status_code == status


def test_the_users_are_searched_and_paged_with_a_fixed_number_of_queries(world):
    admin = world.client(world.admin)
    with CaptureQueriesContext(connection) as few:
        admin.get("/users/")
    expected = len(few)
    User.objects.bulk_create(User(username=f"u{n}", name=f"Émile No{n}.") for n in range(120))
    with CaptureQueriesContext(connection) as many:
        assert "1 to 50 of 125" in admin.get("/users/").text
    assert len(many) == expected
    assert re.findall(r">(u\d+)<", admin.get("/users/", {"q": "no7. éMILE"}).text) == ["u7"]
    assert "Nobody matches" in admin.get("/users/", {"q": "(\0["}).text
