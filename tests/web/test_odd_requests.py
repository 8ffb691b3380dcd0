"""Sends each route of the table what no page of the site would, as somebody who may use it."""

import pytest
from django.db import transaction
from django.urls import NoReverseMatch, reverse

from judge.web.accounts.models import User
from judge.web.courses.models import Course, Member
from judge.web.problems.models import Problem
from judge.web.problemsets.models import ProblemSet, Team
from tests.web.test_access import TABLE

HUGE = "9" * 30
ODD = (HUGE, "a\0b", "nan", "-1")
PARAMETERS = ["page", "q", "student", "submission", "open", "language", "case", "show", "file"]
MARKUP = '"><blink>'
OPEN = list({route.name: route for route in reversed(TABLE) if route.get | route.post}.values())


def client_for(world, roles):
    role = next(it for it in ("teacher", "student", "admin") if it in roles)
    return world.client(getattr(world, role))


def status(send, *arguments, **options):
    with transaction.atomic():
        response = send(*arguments, **options)
        response.getvalue()  # which closes a download's file
        transaction.set_rollback(True)
    return response.status_code


@pytest.mark.parametrize("route", OPEN, ids=lambda route: route.name)
def test_odd_values_are_no_failure_of_the_site(route, world):
    arguments, client = list(route.arguments(world)), client_for(world, route.post or route.get)
    client.raise_request_exception = False
    address, found = reverse(route.name, args=arguments), {}
    for odd in ODD:
        for at in range(len(arguments)):
            try:
                other = reverse(route.name, args=[*arguments[:at], odd, *arguments[at + 1 :]])
            except NoReverseMatch:
                continue
            found[other] = status(client.get if route.get else client.post, other)
        if route.get:
            found["query", odd] = status(client.get, address, dict.fromkeys(PARAMETERS, odd))
        with transaction.atomic():
            for name in route.data(world):
                found[name, odd] = status(client.post, address, route.data(world) | {name: odd})
            transaction.set_rollback(True)
    assert [what for what, code in found.items() if code >= 500] == []


@pytest.mark.parametrize("route", [it for it in OPEN if it.get], ids=lambda route: route.name)
def test_names_and_titles_stay_text(route, world):
    address = reverse(route.name, args=route.arguments(world))
    for model in (User, Member, Team):
        model.objects.update(name=MARKUP)
    for model in (Course, ProblemSet, Problem):
        model.objects.update(title=MARKUP)
    response = client_for(world, route.get).get(f"{address}?{route.query}", follow=True)
    assert b"<blink>" not in response.getvalue() or "html" not in response["Content-Type"]


def test_a_character_set_that_can_spell_half_a_character_is_refused(world):
    body = b'--b\r\nContent-Disposition: form-data; name="name"\r\n\r\n+2AA-\r\n--b--\r\n'
    kind = "multipart/form-data; boundary=b; charset=utf-7"
    assert world.client(world.student).generic("POST", "/account/", body, kind).status_code == 415
