from django.urls import path

from judge.web.marking import downloads, marking, views

app_name = "marking"
urlpatterns = [
    path("assignments/<int:pk>/marks/", views.marks, name="marks"),
    path("assignments/<int:pk>/marks/release/", views.release, name="release"),
    path("assignments/<int:pk>/marks/csv/", downloads.table, name="csv"),
    path("assignments/<int:pk>/marks/gradebook/", downloads.gradebook, name="gradebook"),
    path("assignments/<int:pk>/marks/gradebook/filled/", downloads.download, name="filled"),
    path("assignments/<int:pk>/history/", views.history, name="history"),
    path("assignments/<int:pk>/feedback/", views.feedback, name="feedback"),
    path("tasks/<int:pk>/students/<int:student_id>/", marking.mark, name="mark"),
]
