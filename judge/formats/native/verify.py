"""Checks a problem: its inputs, its reference, its checker, and what its cases catch."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judge.checkers.checker import checker_for
from judge.engine.inputs import MAX_SIZE, Inputs
from judge.engine.pool import policy_for
from judge.engine.reference import REFERENCE_POLICY, read_reference, reference_policy
from judge.engine.solutions import (
    entries,
    find_solutions,
    is_clutter,
    read_or_fault,
    sources_in,
)
from judge.errors import ProblemError
from judge.formats.findings import Finding, Status, VerifyOptions
from judge.formats.native.build import build
from judge.formats.native.junk import junk_answers
from judge.formats.native.languages import missing_from_int64
from judge.formats.native.reader import read_spec
from judge.formats.trivial import BestTrivial, constant_finding, finding_of, trivial_programs
from judge.languages.choosing import missing_toolchain
from judge.languages.python.toolkit import with_toolkit
from judge.languages.registry import language_of
from judge.languages.sources import is_source
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.results import Result
from judge.model.runs import CheckResult
from judge.model.submission import Submission
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from judge.text import brief, count, cut, size, suggestion
from judge.verdicts import Verdict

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
_FIRST_FAILURE = JudgeOptions(max_failures=1)


def verify_problem(file: Path, options: VerifyOptions) -> Iterator[Finding]:
    try:
        spec = read_spec(file, is_trusted=options.is_trusted)
        problem = build(spec).with_time_limit(options.time_limit)
    except ProblemError as error:
        yield Finding("cases", Status.BROKEN, str(error))
        return
    if wide := missing_from_int64(problem):
        cause = f"starters in other languages need `int64: [{', '.join(wide)}]` for these cases"
        yield Finding("int64", Status.SOUND, cause, is_note=True)
    problem = problem.with_languages(())  # they bind solvers, and not the problem's own programs
    if problem.interface.has_answers:
        inputs = Inputs(problem)
        yield from (_cases(problem, inputs), *_generator(inputs), *_growth(inputs))
        with Sandbox(reference_policy(problem)) as sandbox:
            yield from (_junk(problem, sandbox), constant_finding(problem, sandbox))
    else:
        yield from _tests(problem, options)
    if problem.reference:
        yield _reference(problem, problem.reference, options._replace(progress=None))
    yield from _submissions(problem, options)


def _tests(problem: Problem, options: VerifyOptions) -> Iterator[Finding]:
    proof = "the reference passes" if problem.reference else "no reference has tried"
    yield Finding("cases", Status.SOUND, f"{count(len(problem.cases), 'test')} that {proof}")
    rules, programs = JudgeOptions(max_timeouts=1, skip_lost_groups=True), trivial_programs(problem)
    # The tests are the problem's own code, and the programs are the judge's.
    policy = policy_for(options.isolation, [problem])._replace(trusted=problem.is_trusted)
    results = options.judge([Job(problem, each, rules) for each in programs.values()], policy)
    scores = zip(programs, (result.score or 0 for result in results), strict=True)
    yield finding_of(problem, BestTrivial(*max(scores, key=lambda pair: pair[1]), len(results)))


def _cases(problem: Problem, inputs: Inputs) -> Finding:
    proofs = "well typed" + ", legal" * ("validate" in inputs.functions)
    proofs += ", in agreement with the reference" * bool(problem.reference)
    return Finding("cases", Status.SOUND, f"{count(len(problem.cases), 'case')}: {proofs}")


def _generator(inputs: Inputs) -> Iterator[Finding]:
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


def _growth(inputs: Inputs) -> Iterator[Finding]:
    if not (growth := inputs.authoring.growth):
        return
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


def _junk(problem: Problem, sandbox: Sandbox) -> Finding:
    checker, tried = checker_for(problem), 0
    for case in sorted(problem.cases, key=lambda case: case.size)[:_JUNK_CASES]:
        for junk in junk_answers(problem.interface, case):
            tried += 1
            try:
                result = checker.check(sandbox, case, junk)
            except ProblemError as error:
                result = CheckResult(Verdict.JE, str(error))
            if result.verdict is Verdict.JE:
                cause = f"the answer {brief(junk)} is a judge error: {result.message}"
                return Finding("checker", Status.BROKEN, f"on case '{case.name}', {cause}")
    return Finding("checker", Status.SOUND, f"survives {count(tried, 'junk answer')}")


def _reference(problem: Problem, file: Path, options: VerifyOptions) -> Finding:
    """Run the reference as a solution: confined, and with no data but the cases' `files`."""
    original = read_reference(problem)
    whole = with_toolkit(original)

    def judged(submission: Submission, policy: Policy | None = None) -> Result:
        return options.judge([Job(problem, submission, _FIRST_FAILURE)], policy)[0]

    if (result := judged(replace(whole, data={}))).verdict is not Verdict.AC:
        message = f"{result.verdict}, {result.message}"
        may_run = problem.is_trusted and result.verdict is not Verdict.JE
        if whole.data and judged(whole).verdict is Verdict.AC:
            files = cut(", ".join(whole.data), 100)
            message = f"needs a file that solutions are not given ({files}): {message}"
        elif may_run and judged(original, REFERENCE_POLICY).verdict is Verdict.AC:
            message = f"passes only outside the sandbox that solutions run in: {message}"
        return Finding(file.name, Status.of_unwanted(result.verdict), message)
    if result.adjustments:
        return Finding(file.name, Status.UNSOUND, f"breaks a rule: {result.adjustments[0].reason}")
    limits, seconds, memory = problem.limits, _slowest(result), result.memory_kb << 10
    allowed = limits.time * options.time_scale
    usage = f"{seconds:.2f} s of {allowed:g} s and {size(memory)} of {size(limits.memory)}"
    if max(seconds / allowed, memory / limits.memory) > _REFERENCE_SHARE:
        return Finding(file.name, Status.UNSOUND, f"needs over half of a limit: {usage}")
    return Finding(file.name, Status.SOUND, f"AC within {usage}")


def _submissions(problem: Problem, options: VerifyOptions) -> Iterator[Finding]:
    root = problem.submissions
    files = []
    for folder in entries(root) if root.is_dir() else ():
        if folder.name in FOLDER_VERDICTS:
            files += sources_in(folder)
        elif not is_clutter(folder) and (folder.is_dir() or is_source(folder)):
            message = f"is no verdict's folder{suggestion(folder.name, FOLDER_VERDICTS)}"
            yield Finding(f"submissions/{folder.name}", Status.UNSOUND, message)
    found = []
    for each in find_solutions(problem, files) if files else ():
        if lacking := missing_toolchain(language_of(each.path.name)):
            name = f"{each.path.parent.name}/{each.path.name}"
            yield Finding(name, Status.SOUND, f"not run: {lacking}", is_note=True)
        else:
            found.append(each)
    results = options.judge([Job(problem, read_or_fault(it.read), _FIRST_FAILURE) for it in found])
    for (file, *_), result in zip(found, results, strict=True):
        name, wanted = f"{file.parent.name}/{file.name}", FOLDER_VERDICTS[file.parent.name]
        if result.verdict is not wanted:
            message = f"should get {wanted} but gets {result.verdict}: {result.message}"
            yield Finding(name, Status.of_unwanted(result.verdict), message)
        elif wanted is Verdict.AC:
            yield Finding(name, Status.SOUND, f"AC within {_slowest(result):.2f} s")
        else:
            stops = (case.name for case in result.cases if case.verdict is wanted)
            yield Finding(name, Status.SOUND, f"{wanted} on '{next(stops, 'loading')}'")


def _slowest(result: Result) -> float:
    return max(case.cpu_ms or 0 for case in result.cases) / 1000
