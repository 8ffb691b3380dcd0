"""Every address of the site. Each app names its own."""

from django.urls import include, path

from judge.web.pages import refusals

_APPS = """
    home accounts courses problems submissions marking rejudging progress similarity assignments
    contests api
"""

urlpatterns = [path("", include(f"judge.web.{app}.urls")) for app in _APPS.split()]
handler400, handler403 = refusals.bad_request, refusals.forbidden
handler404, handler500 = refusals.not_found, refusals.server_error
