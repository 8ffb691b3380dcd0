"""Judged attempts made by hand, for the tests of marks and of their reports."""

from datetime import datetime
from typing import NamedTuple

from judge.classroom.assignment_file import read_assignment
from judge.classroom.model import Attempt, Judged
from judge.model.results import Result
from judge.verdicts import Verdict

SPEC = "function: f\nparameters: {n: int}\nreturns: int\ncases: [{input: {n: 1}, output: 1}]\n"


class Posed(NamedTuple):
    """A stand-in with the parts of a problem that marking needs."""

    id: str
    max_score: float = 100


A, B = Posed("a"), Posed("b")


def handed(author, problem="a", score=100, time=None, *, verdict=None, late=False, file=None):
    verdict = Verdict(verdict or {100: "AC", None: "JE"}.get(score, "WA"))
    time = datetime.fromisoformat(time) if isinstance(time, str) else time
    file = file or f"{author}/{problem}.py"
    result = Result(problem, author, file, verdict, f"it is {verdict}", score, 100)
    return Judged(Attempt(author, problem, file, time, late), result)


def assignment_of(write, text, problems="problems: [a, b]\n"):
    write("course/problems/a.yaml", SPEC)
    write("course/problems/b.yaml", SPEC)
    return read_assignment(write("course/week.yaml", problems + text))
