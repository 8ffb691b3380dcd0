from judge.web.accounts import links
from judge.web.accounts.tokens import issue_token
from tests.web.routes import ANYBODY, USERS, Route
from tests.web.world import PASSWORD

ADMIN = frozenset({"admin"})
NEW_PASSWORD = "quite another phrase"


def sign_up(world=None, username="newcomer"):
    return {"name": "New Comer", "username": username, "password1": PASSWORD, "password2": PASSWORD}


def choice(world=None):
    return {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}


def secret_in(path):
    return [path.split("/")[-2]]


def students_token(world):
    issue_token(world.student)
    return [world.student.tokens.get().pk]


def invitation(world):
    return secret_in(links.invitation_path(is_teacher=False))


def reset(world):
    return secret_in(links.password_path(world.user("forgetful")))


def credentials(world):
    return {"username": "student", "password": PASSWORD}


def change(world):
    return choice() | {"old_password": PASSWORD}


ROUTES = [
    Route("accounts:login", get=ANYBODY, post=ANYBODY, data=credentials),
    Route("accounts:logout", post=ANYBODY),
    Route("accounts:welcome", invitation, ANYBODY, ANYBODY, sign_up),
    Route("accounts:welcome", reset, ANYBODY, ANYBODY, choice),
    Route("accounts:welcome", lambda w: ["0" * 40], data=sign_up),
    Route("accounts:profile", get=USERS, post=USERS, data=lambda w: {"name": "Renamed"}),
    Route("accounts:password", get=USERS, post=USERS, data=change),
    Route("accounts:tokens", get=USERS, post=USERS),
    Route("accounts:revoke", students_token, post=frozenset({"student"})),
    Route("accounts:users", get=ADMIN, post=ADMIN),
    Route("accounts:user", lambda w: [w.student.pk], ADMIN, ADMIN),
    Route(
        "accounts:change", lambda w: [w.student.pk], post=ADMIN, data=lambda w: {"change": "allow"}
    ),
]
