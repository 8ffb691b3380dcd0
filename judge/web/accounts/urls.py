from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from judge.web.accounts import administration, views
from judge.web.accounts.forms import LoginForm

_login = LoginView.as_view(
    template_name="accounts/login.html",
    form_class=LoginForm,
    http_method_names=["get", "head", "post"],
)
_logout = login_not_required(LogoutView.as_view(http_method_names=["post"]))

app_name = "accounts"
urlpatterns = [
    path("login/", _login, name="login"),
    path("logout/", _logout, name="logout"),
    path("welcome/<slug:secret>/", views.welcome, name="welcome"),
    path("account/", views.profile, name="profile"),
    path("account/password/", views.password, name="password"),
    path("account/tokens/", views.tokens, name="tokens"),
    path("account/tokens/<int:pk>/revoke/", views.revoke, name="revoke"),
    path("users/", administration.users, name="users"),
    path("users/<int:pk>/", administration.user, name="user"),
    path("users/<int:pk>/change/", administration.change, name="change"),
]
