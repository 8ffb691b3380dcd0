from django.urls import path

from judge.web.problems import file_views, views

app_name = "problems"
urlpatterns = [
    path("courses/<int:pk>/problems/", views.problems, name="list"),
    path("courses/<int:pk>/problems/new/", views.add, name="add"),
    path("course-problems/<int:pk>/", views.show, name="show"),
    path("course-problems/<int:pk>/statement/", views.statement, name="statement"),
    path("course-problems/<int:pk>/new-version/", views.replace, name="replace"),
    path("course-problems/<int:pk>/delete/", views.delete, name="delete"),
    path("course-problems/<int:pk>/files/", file_views.files, name="files"),
    path("course-problems/<int:pk>/files/<path:name>", file_views.file, name="file"),
    path("course-problems/<int:pk>/zip/", file_views.download, name="download"),
]
