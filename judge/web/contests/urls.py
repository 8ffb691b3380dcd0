from django.urls import path

from judge.web.assignments import creating
from judge.web.contests import clarification_views, editing, team_views, views

app_name = "contests"
urlpatterns = [
    path("courses/<int:pk>/contests/new/", editing.new, name="new"),
    path("contests/<int:pk>/", views.show, name="show"),
    path("contests/<int:pk>/scoreboard/", views.scoreboard, name="scoreboard"),
    path("contests/<int:pk>/settings/", editing.edit, name="edit"),
    path("contests/<int:pk>/freeze/", editing.freeze, name="freeze"),
    path("contests/<int:pk>/delete/", creating.delete, {"is_contest": True}, name="delete"),
    path("contests/<int:pk>/teams/", team_views.teams, name="teams"),
    path("contests/<int:pk>/teams/<int:team_id>/", team_views.edit, name="team"),
    path("contests/<int:pk>/teams/<int:team_id>/remove/", team_views.remove, name="remove_team"),
    path("contests/<int:pk>/clarifications/", clarification_views.listing, name="clarifications"),
    path("contests/<int:pk>/clarifications/news/", clarification_views.news, name="news"),
    path(
        "contests/<int:pk>/clarifications/<int:clarification_id>/",
        clarification_views.answer,
        name="answer",
    ),
]
