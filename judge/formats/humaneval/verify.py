"""Checks the tasks of a HumanEval file: each test must accept its canonical solution."""

from collections.abc import Iterator
from itertools import islice

from judge.formats.base import Location
from judge.formats.findings import Finding, Status, VerifyOptions
from judge.formats.humaneval.tasks import read_tasks
from judge.formats.trivial import CONSTANT, trivial_programs
from judge.model.job import Job
from judge.text import count, cut
from judge.verdicts import Verdict

_CONSTANTS = 3  # for each task; its one test passes a constant only if all its answers are alike


def verify_tasks(location: Location, options: VerifyOptions) -> Iterator[Finding]:
    tasks = read_tasks(location).values()
    pairs = [(task.problem.with_time_limit(options.time_limit), task.canonical) for task in tasks]
    faults = [
        Finding(
            result.problem,
            Status.of_unwanted(result.verdict),
            f"its canonical solution gets {result.verdict}: {result.message}",
        )
        for result in options.judge([Job(p, sample.submission(p)) for p, sample in pairs if sample])
        if result.verdict is not Verdict.AC
    ]
    lacking = (problem.id for problem, sample in pairs if not sample)
    faults += (Finding(name, Status.UNSOUND, "it has no canonical_solution") for name in lacking)
    accepted = f"{len(tasks) - len(faults)} of {count(len(tasks), 'task')} accept theirs"
    yield Finding("canonical solutions", Status.UNSOUND if faults else Status.SOUND, accepted)
    yield from faults

    work = [
        (what, Job(problem, submission))
        for problem, _ in pairs
        for what, submission in islice(trivial_programs(problem).items(), _CONSTANTS)
    ]
    results = zip(work, options.judge([job for _, job in work]), strict=True)
    passed = {result.problem: what for (what, _), result in results if result.verdict is Verdict.AC}
    listed = cut(", ".join(f"{name} ({what})" for name, what in passed.items()), 300)
    message = f"passes {len(passed)} of {count(len(tasks), 'task')}"
    yield Finding(CONSTANT, Status.SOUND, f"{message}: {listed}" if passed else message)
