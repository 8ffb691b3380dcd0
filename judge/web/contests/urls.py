from django.urls import path

from judge.web.pages.refusals import not_found

app_name = "contests"
urlpatterns = [
    path("courses/<int:pk>/contests/new/", not_found, {"exception": None}, name="new"),
    path("contests/<int:pk>/", not_found, {"exception": None}, name="show"),
    path("contests/<int:pk>/settings/", not_found, {"exception": None}, name="edit"),
    path("contests/<int:pk>/scoreboard/", not_found, {"exception": None}, name="scoreboard"),
    path(
        "contests/<int:pk>/clarifications/", not_found, {"exception": None}, name="clarifications"
    ),
    path("contests/<int:pk>/teams/", not_found, {"exception": None}, name="teams"),
]
