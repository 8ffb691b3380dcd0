from django.urls import path

from judge.web.pages.refusals import not_found

app_name = "api"
urlpatterns = [
    path("api/", not_found, {"exception": None}, name="root"),
]
