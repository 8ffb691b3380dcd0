from django.urls import path

from judge.web.assignments import creating, extensions, task_views, views

app_name = "assignments"
urlpatterns = [
    path("courses/<int:pk>/assignments/new/", views.new, name="new"),
    path("assignments/<int:pk>/", views.show, name="show"),
    path("assignments/<int:pk>/settings/", views.edit, name="edit"),
    path("assignments/<int:pk>/delete/", creating.delete, {"is_contest": False}, name="delete"),
    path("assignments/<int:pk>/extensions/", extensions.grant, name="extensions"),
    path("extensions/<int:pk>/", extensions.change, name="extension"),
    path("sets/<int:pk>/add/", task_views.add_task, name="add_task"),
    path("tasks/<int:pk>/points/", task_views.edit_task, name="edit_task"),
    path("tasks/<int:pk>/move/", task_views.move_task, name="move_task"),
    path("tasks/<int:pk>/remove/", task_views.remove_task, name="remove_task"),
]
