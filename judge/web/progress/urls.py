from django.urls import path

from judge.web.pages.refusals import not_found

app_name = "progress"
urlpatterns = [
    path("sets/<int:pk>/progress/", not_found, {"exception": None}, name="show"),
]
