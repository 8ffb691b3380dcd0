from django.urls import path

from judge.web.courses import joining, people, views

_PEOPLE = "courses/<int:pk>/people/"
_PERSON = f"{_PEOPLE}<int:member_id>/"

app_name = "courses"
urlpatterns = [
    path("courses/new/", views.new, name="new"),
    path("courses/<int:pk>/settings/", views.edit, name="edit"),
    path("courses/<int:pk>/settings/code/", views.change_code, name="change_code"),
    path("join/", joining.type_code, name="join"),
    path("join/<str:code>/", joining.by_code, name="by_code"),
    path("invitation/<slug:secret>/", joining.by_invitation, name="invitation"),
    path(_PEOPLE, people.people, name="people"),
    path(f"{_PEOPLE}invite/", people.invite, name="invite"),
    path(f"{_PEOPLE}import/", people.import_roster, name="import"),
    path(f"{_PEOPLE}invitations.csv", people.invitations, name="invitations"),
    path(f"{_PEOPLE}renew/", people.renew_expired, name="renew_expired"),
    path(_PERSON, people.person, name="person"),
    path(f"{_PERSON}remove/", people.remove, name="remove"),
    path(f"{_PERSON}renew/", people.renew, name="renew"),
    path(f"{_PERSON}link/", people.link, name="link"),
    path(f"{_PERSON}unlink/", people.unlink, name="unlink"),
]
