from django.urls import path

from judge.web.pages.refusals import not_found

app_name = "similarity"
urlpatterns = [
    path("sets/<int:pk>/similarity/", not_found, {"exception": None}, name="show"),
]
