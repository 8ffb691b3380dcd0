"""Limits wrong passwords. django-axes counts them, and asks these functions; see settings.py.

Every count is of one address, so that nobody can lock a student out from elsewhere.
"""

import math
from datetime import datetime, timedelta
from ipaddress import ip_address, ip_network

from axes.models import AccessAttempt
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from judge.text import count
from judge.web.pages.refusals import refuse

MAX_FOR_A_USERNAME = 10
MAX_FOR_ALL_USERNAMES = 100  # a class may share an address, and a student's typos stop at the above

Credentials = dict[str, str]


def address_of(request: HttpRequest) -> str | None:
    """Return the client's address. One client has a whole /64 of IPv6, so that counts as one."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return None
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False)[0])


def failure_limit(request: HttpRequest, credentials: Credentials) -> int:
    """Return how often a username may fail here, which is never if too many others have."""
    return 0 if _locked_until(request, MAX_FOR_ALL_USERNAMES) else MAX_FOR_A_USERNAME


def locked_out(request: HttpRequest, page: HttpResponse, credentials: Credentials) -> HttpResponse:
    now = timezone.now()
    hers = _locked_until(request, MAX_FOR_A_USERNAME, username=credentials["username"])
    everybodys = _locked_until(request, MAX_FOR_ALL_USERNAMES)
    minutes = max(1, math.ceil((max(hers or now, everybodys or now) - now) / timedelta(minutes=1)))
    whose = "from your network" if everybodys else "for this username"
    message = (
        f"Too many logins have failed {whose}. Wait {count(minutes, 'minute')}, and try again."
    )
    response = refuse(request, message, 429)
    response["Retry-After"] = 60 * minutes
    return response


def forget_failures(username: str) -> None:
    AccessAttempt.objects.filter(username=username).delete()


def _locked_until(request: HttpRequest, limit: int, **where: str) -> datetime | None:
    """Return when the failures from a client's address fall below a limit, if they are at it."""
    period: timedelta = settings.AXES_COOLOFF_TIME
    recent = AccessAttempt.objects.filter(
        ip_address=address_of(request), attempt_time__gte=timezone.now() - period, **where
    )
    for attempt in recent.order_by("-attempt_time").only("attempt_time", "failures_since_start"):
        if (limit := limit - attempt.failures_since_start) <= 0:
            last: datetime = attempt.attempt_time
            return last + period
    return None
