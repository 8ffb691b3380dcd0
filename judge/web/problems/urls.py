from django.urls import path

from judge.web.pages.refusals import not_found

app_name = "problems"
urlpatterns = [
    path("courses/<int:pk>/problems/", not_found, {"exception": None}, name="list"),
    path("course-problems/<int:pk>/", not_found, {"exception": None}, name="show"),
]
