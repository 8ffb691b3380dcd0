"""The tasks of a HumanEval file as problems, and the proof that they are sound."""

from functools import partial

from judge.errors import UsageError
from judge.formats.humaneval import TASK_MARK, Sample, Task, read_tasks
from judge.grading.problem import Problem
from judge.grading.tally import Job
from judge.spec.model import Case


def load_task(reference: str) -> Problem:
    first, *others = read_tasks(reference).values()
    if others:
        raise UsageError(
            f"{reference} holds {len(others) + 1} tasks: name one, as in "
            f"{reference}{TASK_MARK}{first.spec.id}, or grade a .jsonl file of samples"
        )
    return problem_of(first)


def problem_of(task: Task) -> Problem:
    return Problem(task.spec, tuple(case for case in task.spec.cases if isinstance(case, Case)))


def job_of(problem: Problem, sample: Sample, file: str) -> Job:
    return Job(problem, file, f"{file}:{sample.line}", partial(sample.submission, problem.spec))
