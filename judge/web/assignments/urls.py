from django.urls import path

from judge.web.assignments import task_views
from judge.web.pages.refusals import not_found

app_name = "assignments"
urlpatterns = [
    path("courses/<int:pk>/assignments/new/", not_found, {"exception": None}, name="new"),
    path("assignments/<int:pk>/", not_found, {"exception": None}, name="show"),
    path("assignments/<int:pk>/settings/", not_found, {"exception": None}, name="edit"),
    path("assignments/<int:pk>/extensions/", not_found, {"exception": None}, name="extensions"),
    path("sets/<int:pk>/add/", task_views.add_task, name="add_task"),
    path("tasks/<int:pk>/points/", task_views.edit_task, name="edit_task"),
    path("tasks/<int:pk>/move/", task_views.move_task, name="move_task"),
    path("tasks/<int:pk>/remove/", task_views.remove_task, name="remove_task"),
]
