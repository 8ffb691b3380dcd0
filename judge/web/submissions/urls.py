from django.urls import path, re_path

from judge.web.submissions import browsing, solving, views

app_name = "submissions"
urlpatterns = [
    path("problems/", browsing.problems, name="problems"),
    re_path(r"^problems/(?P<slug>[^/\x00]+)/$", solving.problem, name="problem"),
    path("tasks/<int:pk>/", solving.task, name="task"),
    path("submissions/", views.history, name="list"),
    path("submissions/<int:pk>/", views.show, name="show"),
    path("submissions/<int:pk>/files/<int:file_id>/", views.download, name="download"),
]
