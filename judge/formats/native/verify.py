"""Proves a problem sound: its inputs, its reference, its checker, and the reach of its cases."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from judge.checkers.checker import checker_for
from judge.engine.collector import Job, JudgeOptions
from judge.engine.inputs import MAX_SIZE, Inputs
from judge.engine.local import judge_all, policy_for
from judge.engine.scheduler import Progress
from judge.engine.solutions import entries, is_clutter, is_source, lone_jobs, sources_in
from judge.errors import ProblemError, SpecError
from judge.formats.catalogue import read_spec
from judge.formats.kattis.recognising import is_package
from judge.formats.native.build import REFERENCE_POLICY, build, read_reference
from judge.formats.native.junk import junk_answers
from judge.formats.trivial import Best, best_answer, best_result, trivial_jobs
from judge.languages.sources import Submission
from judge.model.problem import Problem
from judge.model.results import Result
from judge.model.spec import Interface
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from judge.text import brief, count, cut, decode, size, suggestion
from judge.verdicts import BeatsReference, Rejected, Verdict

FOLDER_VERDICTS = {
    "accepted": Verdict.AC,
    "wrong_answer": Verdict.WA,
    "time_limit_exceeded": Verdict.TLE,
    "memory_limit_exceeded": Verdict.MLE,
    "output_limit_exceeded": Verdict.OLE,
    "run_time_error": Verdict.RE,
    "compile_error": Verdict.CE,
}
_REFERENCE_SHARE = 0.5
_JUNK_CASES = 12
_GENERATOR_SIZES = (1, 2, 3, 5, 8, 20, MAX_SIZE)
_GENERATOR_SEEDS = 10
_TOOLKIT = ("toolkit/*.py", "text.py", "verdicts.py")
CONSTANT = "constant answer"  # the name of that check


class Status(IntEnum):
    """The values are exit codes."""

    SOUND = 0
    UNSOUND = 1
    BAD_SPEC = 2
    BROKEN = 3


class Finding(NamedTuple):
    check: str
    status: Status
    message: str
    is_note: bool = False  # it says what was not checked
    score: float | None = None  # what the best constant answer earns


class Conditions(NamedTuple):
    """The options of `verify`, for the proof of each format."""

    jobs: int | None
    time_limit: float | None
    time_scale: float
    isolation: str
    progress: Progress | None


def verify(
    file: Path | str,
    *,
    jobs: int | None = None,
    time_limit: float | None = None,
    time_scale: float = 1.0,
    isolation: str = "ask",
    progress: Progress | None = None,
) -> list[Finding]:
    """Nothing is taken from the cache. A `str` names the tasks of a HumanEval file."""
    conditions = Conditions(jobs, time_limit, time_scale, isolation, progress)
    if isinstance(file, str):
        from judge.formats.humaneval.verify import verify_tasks

        return verify_tasks(file, conditions)
    if is_package(file):
        from judge.formats.kattis.verify import verify_package

        return verify_package(file, conditions)
    try:
        problem = build(read_spec(file)).with_time_limit(time_limit)
    except SpecError as error:
        return [Finding("spec", Status.BAD_SPEC, str(fault)) for fault in error.faults]
    except ProblemError as error:
        return [Finding("cases", Status.BROKEN, str(error))]
    rules = JudgeOptions(max_failures=1, reveal=True, time_scale=time_scale)
    if problem.spec.interface is Interface.ASSERTIONS:
        work = trivial_jobs(problem)
        # The tests are the problem's own code, and the programs are the judge's.
        policy = policy_for(work, isolation)._replace(trusted=True)
        scoring = JudgeOptions(
            max_timeouts=1, skip_lost_groups=True, reveal=True, time_scale=time_scale
        )
        best = best_result(judge_all(work, scoring, policy, jobs, progress))
        findings = [_tests(problem), _constant(problem, best)]
    else:
        findings = [_cases(problem), *_generator(problem), *_growth(problem), _junk(problem)]
        findings.append(constant_finding(problem))
    if reference := problem.spec.reference:
        findings.append(_reference(problem, reference, rules, conditions))

    def judge(work: list[Job]) -> list[Result]:
        return judge_all(work, rules, policy_for(work, isolation), jobs, progress)

    return [*findings, *_submissions(problem, judge)]


def constant_finding(problem: Problem, sandbox: Sandbox | None = None) -> Finding:
    """Reports what the best constant answer earns. A package's validators need `sandbox`."""
    if problem.spec.interface is Interface.INTERACTIVE:
        return Finding(CONSTANT, Status.SOUND, "not tried, since the problem is interactive", True)
    try:
        return _constant(problem, best_answer(problem, sandbox))
    except ProblemError as error:
        return Finding(CONSTANT, Status.SOUND, f"not tried: {error}", True)


def _constant(problem: Problem, best: Best) -> Finding:
    earned = f"{best.what} earns {round(best.score, 2):g} of {problem.max_score:g} points"
    message = f"{earned}, the most" if best.score else "no points for any"
    return Finding(CONSTANT, Status.SOUND, f"{message} of {best.tried} tried", score=best.score)


def _tests(problem: Problem) -> Finding:
    proof = "the reference passes" if problem.spec.reference else "no reference.py has tried"
    return Finding("cases", Status.SOUND, f"{count(len(problem.cases), 'test')} that {proof}")


def _cases(problem: Problem) -> Finding:
    proofs = ["well typed"]
    if "validate" in Inputs(problem.spec).functions:
        proofs.append("legal")
    if problem.spec.reference:
        proofs.append("in agreement with the reference")
    return Finding(
        "cases", Status.SOUND, f"{count(len(problem.cases), 'case')}: {', '.join(proofs)}"
    )


def _generator(problem: Problem) -> Iterator[Finding]:
    inputs = Inputs(problem.spec)
    if "generate" not in inputs.functions:
        return
    trials = [(seed, size) for size in _GENERATOR_SIZES for seed in range(_GENERATOR_SEEDS)]
    try:
        repeats = all(
            inputs.generate("generate", *trial) == inputs.generate("generate", *trial)
            for trial in trials
        )
    except ProblemError as error:
        yield Finding("generator", Status.BROKEN, str(error))
    else:
        if repeats:
            yield Finding("generator", Status.SOUND, f"{len(trials)} random inputs are legal")
        else:
            yield Finding("generator", Status.UNSOUND, "one seed gave two inputs: use only `rng`")


def _growth(problem: Problem) -> Iterator[Finding]:
    if not (growth := problem.spec.growth):
        return
    inputs = Inputs(problem.spec)
    try:
        smallest, largest = map(inputs.grown, (growth.least, growth.most))
    except ProblemError as error:
        yield Finding("growth", Status.BROKEN, str(error))
        return
    ends = f"n = {growth.least} and n = {growth.most}"
    if smallest == largest:
        yield Finding("growth", Status.UNSOUND, f"{growth.generator} makes one input for {ends}")
    else:
        yield Finding("growth", Status.SOUND, f"the inputs for {ends} are legal")


def _junk(problem: Problem) -> Finding:
    check = checker_for(problem.spec)
    tried = 0
    for case in sorted(problem.cases, key=lambda case: len(case.packed_input))[:_JUNK_CASES]:
        for junk in junk_answers(problem.spec, case):
            tried += 1
            try:
                with suppress(Rejected):
                    check(case, junk)
            except (ProblemError, BeatsReference) as error:
                message = (
                    f"on case '{case.name}', the answer {brief(junk)} is a judge error: {error}"
                )
                return Finding("checker", Status.BROKEN, message)
    return Finding("checker", Status.SOUND, f"survives {count(tried, 'junk answer')}")


def _reference(
    problem: Problem, file: Path, rules: JudgeOptions, conditions: Conditions
) -> Finding:
    """Runs it as a solution: confined, with its own modules, and without the problem's data."""
    name, whole = problem.spec.reference_name, _with_toolkit(read_reference(file))

    def run(submission: Submission, policy: Policy | None = None) -> Result:
        work = [Job(problem, "reference", str(file), lambda: submission)]
        # Being trusted lifts no confinement: it only leaves the name `judge` importable.
        policy = policy or policy_for(work, conditions.isolation)._replace(trusted=True)
        return judge_all(work, rules, policy, conditions.jobs)[0]

    result = run(replace(whole, data={}))
    if result.verdict is not Verdict.AC:
        message = f"{result.verdict}, {result.message}"
        if whole.data and run(whole).verdict is Verdict.AC:
            files = cut(", ".join(whole.data), 100)
            message = f"needs a file that solutions are not given ({files}): {message}"
        elif (
            result.verdict is not Verdict.JE and run(whole, REFERENCE_POLICY).verdict is Verdict.AC
        ):
            message = f"passes only outside the sandbox that solutions run in: {message}"
        return Finding(name, _status_of(result), message)
    limits = problem.spec.limits
    seconds, memory = _slowest(result), result.memory_kb << 10
    allowed = limits.time * rules.time_scale
    usage = f"{seconds:.2f} s of {allowed:g} s and {size(memory)} of {size(limits.memory)}"
    if max(seconds / allowed, memory / limits.memory) > _REFERENCE_SHARE:
        return Finding(name, Status.UNSOUND, f"needs over half of a limit: {usage}")
    return Finding(name, Status.SOUND, f"AC within {usage}")


def _with_toolkit(reference: Submission) -> Submission:
    """Adds the source of `judge.toolkit` if it may be imported, since a box cannot read ours."""
    sources = (reference.source, *reference.modules.values())
    if reference.language or not any("toolkit" in decode(source)[0] for source in sources):
        return reference
    home = Path(__file__).parents[2]
    files = (file for pattern in _TOOLKIT for file in home.glob(pattern))
    toolkit = {f"judge/{file.relative_to(home).as_posix()}": file.read_bytes() for file in files}
    return replace(reference, modules=reference.modules | toolkit)


def _submissions(problem: Problem, judge: Callable[[list[Job]], list[Result]]) -> Iterator[Finding]:
    root = problem.spec.submissions
    files = []
    for folder in entries(root) if root.is_dir() else ():
        if folder.name in FOLDER_VERDICTS:
            files += sources_in(folder)
        elif not is_clutter(folder) and (folder.is_dir() or is_source(folder)):
            message = f"is no verdict's folder{suggestion(folder.name, FOLDER_VERDICTS)}"
            yield Finding(f"submissions/{folder.name}", Status.UNSOUND, message)
    for result in judge(lone_jobs(problem, files)) if files else ():
        file = Path(result.file or "")
        name, wanted = f"{file.parent.name}/{file.name}", FOLDER_VERDICTS[file.parent.name]
        if result.verdict is not wanted:
            message = f"should get {wanted} but gets {result.verdict}: {result.message}"
            yield Finding(name, _status_of(result), message)
        elif wanted is Verdict.AC:
            yield Finding(name, Status.SOUND, f"AC within {_slowest(result):.2f} s")
        else:
            stops = (case.name for case in result.cases if case.verdict is wanted)
            yield Finding(name, Status.SOUND, f"{wanted} on '{next(stops, 'loading')}'")


def _slowest(result: Result) -> float:
    return max(case.cpu_ms or 0 for case in result.cases) / 1000


def _status_of(result: Result) -> Status:
    return Status.BROKEN if result.verdict is Verdict.JE else Status.UNSOUND
