"""Who may use each route. Each module holds the `ROUTES` of one app; test_access.py tries them."""

from collections.abc import Callable
from typing import NamedTuple

NOBODY = frozenset()
TEACHER = frozenset({"teacher"})
STAFF = TEACHER | {"assistant"}
MEMBERS = STAFF | {"student", "classmate"}
USERS = MEMBERS | {"outsider", "removed", "rival", "admin"}
ANYBODY = USERS | {"stranger"}


class Route(NamedTuple):
    """A URL's name, and the roles that may use each method. A name may have several rows."""

    name: str
    arguments: Callable = lambda world: ()  # it may add to the world what the route needs
    get: frozenset = NOBODY
    post: frozenset = NOBODY
    data: Callable = lambda world: {}  # for the POST: valid, so that only the role can refuse it
    query: str = ""
