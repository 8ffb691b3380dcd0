"""The smallest problem, and jobs for it."""

from judge.model.job import Job, JudgeOptions
from judge.model.submission import Submission

DOUBLE = """\
title: Double
function: double
parameters: {n: int}
returns: int
limits: {time: 500ms, memory: 128MB}
cases:
  - {name: two, input: {n: 2}, output: 4}
"""


def job(problem, source="def double(n): return 2 * n", **options):
    return Job(problem, Submission("double.py", source.encode()), JudgeOptions(**options))
