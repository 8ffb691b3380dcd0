"""Proves the tasks of a HumanEval file sound: each test must accept its canonical solution."""

from judge.engine.collector import JudgeOptions
from judge.engine.local import judge_all, policy_for
from judge.formats.humaneval.tasks import TASK_MARK, HumanEvalTask, job_of, read_tasks
from judge.formats.native.verify import CONSTANT, Conditions, Finding, Status
from judge.formats.trivial import trivial_jobs
from judge.model.problem import Problem
from judge.text import count, cut
from judge.verdicts import Verdict

_CONSTANTS = 3  # for each task; its one test passes a constant only if all its answers are alike


def verify_tasks(reference: str, conditions: Conditions) -> list[Finding]:
    """Unlike a reference.py, a canonical solution is not trusted, and runs confined."""
    jobs, time_limit, time_scale, isolation, progress = conditions
    tasks, file = read_tasks(reference), reference.partition(TASK_MARK)[0]
    work = [
        job_of(Problem.as_given(task.spec).with_time_limit(time_limit), task.canonical, file)
        for task in tasks.values()
        if task.canonical
    ]
    rules = JudgeOptions(time_scale=time_scale)
    results = judge_all(work, rules, policy_for(work, isolation), jobs, progress)
    faults = [
        Finding(
            result.problem,
            Status.BROKEN if result.verdict is Verdict.JE else Status.UNSOUND,
            f"its canonical solution gets {result.verdict}: {result.message}",
        )
        for result in results
        if result.verdict is not Verdict.AC
    ]
    faults += [
        Finding(name, Status.UNSOUND, "it has no canonical_solution")
        for name, task in tasks.items()
        if not task.canonical
    ]
    passed = f"{len(tasks) - len(faults)} of {count(len(tasks), 'task')} accept theirs"
    status = Status.UNSOUND if faults else Status.SOUND
    return [Finding("canonical solutions", status, passed), *faults, _constants(tasks, conditions)]


def _constants(tasks: dict[str, HumanEvalTask], conditions: Conditions) -> Finding:
    jobs, time_limit, time_scale, isolation, progress = conditions
    problems = (Problem.as_given(task.spec).with_time_limit(time_limit) for task in tasks.values())
    work = [job for problem in problems for job in trivial_jobs(problem)[:_CONSTANTS]]
    rules = JudgeOptions(time_scale=time_scale)
    results = judge_all(work, rules, policy_for(work, isolation), jobs, progress)
    passed = {result.problem: result.author for result in results if result.verdict is Verdict.AC}
    listed = cut(", ".join(f"{name} ({what})" for name, what in passed.items()), 300)
    message = f"passes {len(passed)} of {count(len(tasks), 'task')}"
    return Finding(CONSTANT, Status.SOUND, f"{message}: {listed}" if passed else message)
