from django.urls import path

from judge.web.pages.refusals import not_found

app_name = "marking"
urlpatterns = [
    path("assignments/<int:pk>/marks/", not_found, {"exception": None}, name="marks"),
    path("assignments/<int:pk>/history/", not_found, {"exception": None}, name="history"),
    path("assignments/<int:pk>/feedback/", not_found, {"exception": None}, name="feedback"),
]
