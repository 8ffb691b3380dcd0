from django.urls import path

from judge.web.pages.refusals import not_found

app_name = "courses"
urlpatterns = [
    path("courses/new/", not_found, {"exception": None}, name="new"),
    path("join/", not_found, {"exception": None}, name="join"),
    path("courses/<int:pk>/people/", not_found, {"exception": None}, name="people"),
    path("courses/<int:pk>/settings/", not_found, {"exception": None}, name="edit"),
]
