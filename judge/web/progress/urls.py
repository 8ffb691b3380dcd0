from django.urls import path

from judge.web.progress import views

app_name = "progress"
urlpatterns = [
    path("sets/<int:pk>/progress/", views.show, name="show"),
    path("tasks/<int:pk>/progress/<slug:state>/", views.people, name="people"),
]
