from django.urls import path

from judge.web.pages.refusals import not_found

app_name = "assignments"
urlpatterns = [
    path("courses/<int:pk>/assignments/new/", not_found, {"exception": None}, name="new"),
    path("assignments/<int:pk>/", not_found, {"exception": None}, name="show"),
    path("assignments/<int:pk>/settings/", not_found, {"exception": None}, name="edit"),
    path("assignments/<int:pk>/extensions/", not_found, {"exception": None}, name="extensions"),
]
