from django.urls import path

from judge.web.similarity import views

app_name = "similarity"
urlpatterns = [
    path("sets/<int:pk>/similarity/", views.show, name="show"),
    path("submissions/<int:one>/beside/<int:other>/", views.pair, name="pair"),
]
