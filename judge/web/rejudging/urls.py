from django.urls import path

from judge.web.pages.refusals import not_found

app_name = "rejudging"
urlpatterns = [
    path("sets/<int:pk>/rejudge/", not_found, {"exception": None}, name="show"),
]
