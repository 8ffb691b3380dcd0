from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from judge.web.pages.refusals import not_found

app_name = "accounts"
urlpatterns = [
    path("login/", LoginView.as_view(template_name="accounts/login.html"), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("account/", not_found, {"exception": None}, name="profile"),
    path("users/", not_found, {"exception": None}, name="users"),
    path("welcome/<slug:secret>/", not_found, {"exception": None}, name="welcome"),
]
