"""Checks the tasks of a HumanEval file: each test must accept its canonical solution."""

from collections.abc import Iterator

from judge.engine.collector import JudgeOptions
from judge.formats.base import Location
from judge.formats.findings import Finding, Status, VerifyOptions
from judge.formats.humaneval.tasks import job_of, read_tasks
from judge.formats.trivial import CONSTANT, trivial_jobs
from judge.text import count, cut
from judge.verdicts import Verdict

_CONSTANTS = 3  # for each task; its one test passes a constant only if all its answers are alike


def verify_tasks(location: Location, options: VerifyOptions) -> Iterator[Finding]:
    tasks = read_tasks(location).values()
    pairs = [(task.problem.with_time_limit(options.time_limit), task.canonical) for task in tasks]
    work = [job_of(problem, sample, str(location.file)) for problem, sample in pairs if sample]
    faults = [
        Finding(
            result.problem,
            Status.of_unwanted(result.verdict),
            f"its canonical solution gets {result.verdict}: {result.message}",
        )
        for result in options.judge(work, JudgeOptions())
        if result.verdict is not Verdict.AC
    ]
    lacking = (problem.id for problem, sample in pairs if not sample)
    faults += (Finding(name, Status.UNSOUND, "it has no canonical_solution") for name in lacking)
    accepted = f"{len(tasks) - len(faults)} of {count(len(tasks), 'task')} accept theirs"
    yield Finding("canonical solutions", Status.UNSOUND if faults else Status.SOUND, accepted)
    yield from faults

    work = [job for problem, _ in pairs for job in trivial_jobs(problem)[:_CONSTANTS]]
    results = options.judge(work, JudgeOptions())
    passed = {result.problem: result.author for result in results if result.verdict is Verdict.AC}
    listed = cut(", ".join(f"{name} ({what})" for name, what in passed.items()), 300)
    message = f"passes {len(passed)} of {count(len(tasks), 'task')}"
    yield Finding(CONSTANT, Status.SOUND, f"{message}: {listed}" if passed else message)
