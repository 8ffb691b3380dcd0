from tests.web.routes import STAFF, Route

ROUTES = [
    Route("progress:show", lambda w: [w.assignment.pk], get=STAFF),
    Route("progress:show", lambda w: [w.contest.pk], get=STAFF),
    Route("progress:people", lambda w: [w.task.pk, "stuck"], get=STAFF, query="case=large"),
    Route("progress:people", lambda w: [w.task.pk, "asleep"]),
]
