"""The tasks of a HumanEval file as problems, and its samples as jobs."""

from functools import partial

from judge.errors import UsageError
from judge.formats.humaneval import TASK_MARK, Sample, read_tasks
from judge.grading.problem import Problem
from judge.grading.tally import Job


def load_task(reference: str) -> Problem:
    first, *others = read_tasks(reference).values()
    if others:
        raise UsageError(
            f"{reference} holds {len(others) + 1} tasks: name one, as in "
            f"{reference}{TASK_MARK}{first.spec.id}, or grade a .jsonl file of samples"
        )
    return Problem.as_given(first.spec)


def job_of(problem: Problem, sample: Sample, file: str) -> Job:
    return Job(problem, file, f"{file}:{sample.line}", partial(sample.submission, problem.spec))
