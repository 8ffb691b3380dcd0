from tests.web.routes import MEMBERS, USERS, Route

ROUTES = [
    Route("home", get=USERS),
    Route("course", lambda w: [w.course.pk], get=MEMBERS),
]
