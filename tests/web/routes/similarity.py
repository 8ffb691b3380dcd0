import json

from judge.web.similarity.models import Report
from tests.web.routes import STAFF, Route
from tests.web.world import RIGHT


def pair(world):
    report = Report.objects.create(problem_set=world.assignment, made=world.now)
    one, other = world.submission, world.send(world.classmate, RIGHT).submission
    marked = json.dumps([1, [{"mine.py": [[1, "STUDENT_CODE", 1]]}] * 2])
    report.pairs.create(one=one, other=other, names=["A", "B"], shares=[1, 1], marked=marked)
    return [one.pk, other.pk]


ROUTES = [
    Route("similarity:show", lambda w: [w.assignment.pk], STAFF, STAFF),
    Route("similarity:show", lambda w: [w.contest.pk], STAFF, STAFF),
    Route("similarity:pair", pair, get=STAFF),
]
