"""Tries every route as every role, with every method."""

import pkgutil
from importlib import import_module

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse

from tests.web import routes
from tests.web.routes import ANYBODY, MEMBERS, NOBODY, STAFF
from tests.web.world import HIDDEN_INPUT, TITLES

TABLE = [
    route
    for module in pkgutil.iter_modules(routes.__path__)
    for route in import_module(f"{routes.__name__}.{module.name}").ROUTES
]
# Text that no response may hold, except for these roles.
SECRETS = {
    "STUDENT_CODE": STAFF | {"student"},
    HIDDEN_INPUT: STAFF,
    TITLES["exam"]: STAFF,
    "UNRELEASED_COMMENT": STAFF,
    "RELEASED_TO_STUDENT": STAFF | {"student"},
    "Week One": MEMBERS,
    "Biology Beta": {"rival"},
}
REFUSALS = (401, 403, 404, 405)


def names_in(patterns, namespace=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            inner = f"{each.namespace}:" if each.namespace else ""
            yield from names_in(each.url_patterns, namespace + inner)
        else:
            yield f"{namespace}{each.name}"


def test_the_table_knows_every_route():
    assert set(names_in(get_resolver().url_patterns)) == {route.name for route in TABLE}


@pytest.mark.parametrize("route", TABLE, ids=lambda route: route.name)
def test_only_the_listed_roles_get_in(route, world):
    users = {role: getattr(world, role) for role in ANYBODY - {"stranger"}} | {"stranger": None}
    _ = world.submission, world.unopened
    address = f"{reverse(route.name, args=route.arguments(world))}?{route.query}"
    for role, user in users.items():
        for method, allowed in (("get", route.get), ("post", route.post), ("delete", NOBODY)):
            for headers in ({}, {"HX-Request": "true"})[: 1 + (method == "get")]:
                with transaction.atomic():
                    data = route.data(world) if method == "post" else None
                    send = getattr(world.client(user), method)
                    with CaptureQueriesContext(connection) as queries:
                        response = send(address, data, headers=headers)
                    what = f"{role}, {method}: {response.status_code}"
                    check(response, queries, role, what, is_allowed=role in allowed)
                    transaction.set_rollback(True)


def check(response, queries, role, what, *, is_allowed):
    body = response.getvalue().decode(errors="replace")
    is_sent_to_login = response.get("Location", "").startswith("/login/?next=")
    assert response.status_code < 500, what
    assert (response.status_code in REFUSALS or is_sent_to_login) != is_allowed, what
    if is_allowed:  # or else the row's request would be too faulty to show what a role can do
        assert response.status_code < 400, what
        assert 'class="fault"' not in body, what
    else:
        changes = ("INSERT", "UPDATE", "DELETE")
        assert [each["sql"] for each in queries if each["sql"].startswith(changes)] == [], what
    assert [text for text in SECRETS if text in body and role not in SECRETS[text]] == [], what
    assert "default-src 'none'" in response["Content-Security-Policy"], what
    assert "no-store" in response["Cache-Control"], what
