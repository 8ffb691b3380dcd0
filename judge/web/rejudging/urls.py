from django.urls import path

from judge.web.rejudging import views

app_name = "rejudging"
urlpatterns = [
    path("sets/<int:pk>/rejudge/", views.show, name="show"),
    path("tasks/<int:pk>/rejudge/", views.preview, name="preview"),
    path("tasks/<int:pk>/rejudge/start/", views.start, name="start"),
    path("tasks/<int:pk>/rejudge/discard/", views.discard, name="discard"),
]
