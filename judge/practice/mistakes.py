"""Names the likely cause of a failure, by comparing a solution with a problem's wrong submissions.

Two programs fail alike if they give the same wrong answers on nearly all the small inputs that
either of them fails. Those inputs are visible cases or generated, so no hidden case takes part.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from judge import cache
from judge.checkers.checker import coerce_answer
from judge.engine.solutions import sources_in
from judge.fuzzing.generate import InputStream
from judge.fuzzing.oracle import Oracle, Target, Trial
from judge.languages.registry import PYTHON, language_of
from judge.languages.sources import read_alone
from judge.model.cases import pack
from judge.model.job import Job
from judge.model.problem import Problem
from judge.model.runs import Failure
from judge.model.submission import Submission
from judge.text import decode
from judge.verdicts import Rejected, Verdict

LEAST_INPUTS = 3  # on which both must be wrong in the same way
LEAST_SHARE = 0.95  # of the inputs that either fails
MOST_SECONDS = 5.0  # for one program on all the inputs
_GENERATED = 400
_BATCH = 64
_LARGEST_INPUT = 4000  # bytes
_FOLDERS = ("wrong_answer", "run_time_error")

Failures = dict[int, bytes]  # by the number of an input: a digest of what was done on it
OracleFor = Callable[[Sequence[tuple[str, Job]]], Oracle]
Tick = Callable[[], None]  # called between batches of inputs; it may raise, to give up


class LikelyCause(NamedTuple):
    mistake: str  # as the wrong submission states it
    inputs: int  # on which the two are wrong in the same way


class _Survey(NamedTuple):
    """What the wrong submissions do. The failures are by the submission's name."""

    inputs: list[bytes]
    failures: dict[str, Failures]


def likely_cause(
    oracle: Oracle, shown: bytes, oracle_for: OracleFor, tick: Tick
) -> LikelyCause | None:
    """Return the one known mistake that explains the oracle's solution and its input `shown`."""
    problem, known = oracle.problem, dict(_known(oracle.problem))
    if not (known and oracle.targets):
        return None
    jobs = {name: Job(problem, submission) for name, (submission, _) in known.items()}
    survey = _cached_survey(problem, jobs, oracle_for, tick)
    [own] = oracle.targets
    trials = _run(oracle, own, survey.inputs, tick)
    if not trials or _does_nothing(problem, own, trials):
        return None
    failures = _failures(problem, own, trials)
    alike = {name: _same(failures, theirs) for name, theirs in survey.failures.items()}
    alike = {name: inputs for name, inputs in alike.items() if inputs}
    if len(alike) != 1:
        return None
    [(name, inputs)] = alike.items()
    # A solution may have a second bug, and the cause must be that of the failure on the screen.
    here = _fails_on(oracle, shown)
    if here and here == _fails_on(oracle_for([(name, jobs[name])]), shown):
        return LikelyCause(known[name][1], inputs)
    return None


def has_known_mistakes(problem: Problem) -> bool:
    """Return whether a failure on this problem could be given a likely cause."""
    return bool(problem.reference) and any(_known(problem))


def _known(problem: Problem) -> Iterator[tuple[str, tuple[Submission, str]]]:
    """Yield each wrong submission that needs no toolchain, with the comment that it begins with."""
    for folder in _FOLDERS:
        for file in sources_in(problem.submissions / folder):
            if language_of(file.name) is PYTHON:
                submission = read_alone(file)
                lines = decode(submission.source).splitlines()
                comment = takewhile(lambda line: line.startswith("# "), lines)
                if mistake := " ".join(line[2:].strip() for line in comment):
                    yield f"{folder}/{file.name}", (submission, mistake)


def _cached_survey(
    problem: Problem, jobs: dict[str, Job], oracle_for: OracleFor, tick: Tick
) -> _Survey:
    assert problem.authoring
    files = filter(None, (problem.file, problem.reference, problem.authoring.inputs))
    sources = [(name, job.submission.source) for name, job in jobs.items()]
    content = pack((problem.digest, sources, [cache.digest_of_path(str(it)) for it in files]))

    def survey() -> _Survey:
        inputs, oracle = _inputs(problem), oracle_for(list(jobs.items()))
        runs = ((each, _run(oracle, each, inputs, tick)) for each in oracle.targets)
        return _Survey(inputs, {it.name: _failures(problem, it, trials) for it, trials in runs})

    return cache.get_or_compute(f"mistakes {problem.file}", content, survey)


def _inputs(problem: Problem) -> list[bytes]:
    stream = InputStream(problem, seed=0)
    generated = (entry.packed for entry in islice(stream.small_inputs(), _GENERATED) if entry)
    distinct = dict.fromkeys((*stream.stored, *generated))
    return [packed for packed in distinct if len(packed) <= _LARGEST_INPUT]


def _run(oracle: Oracle, target: Target, inputs: list[bytes], tick: Tick) -> list[Trial]:
    """Return a trial for each input, or none at all if the target did not get through them."""
    trials, deadline = list[Trial](), time.monotonic() + MOST_SECONDS
    for start in range(0, len(inputs), _BATCH):
        tick()
        batch = inputs[start : start + _BATCH]
        done = oracle.try_inputs(batch, [target], lambda: time.monotonic() > deadline)
        if sum(target in trial.runs for trial in done) < len(batch):
            return []
        trials += done
    return trials


def _fails_on(oracle: Oracle, packed: bytes) -> Failures:
    for target in oracle.targets:
        return _failures(oracle.problem, target, oracle.try_inputs([packed], [target]))
    return {}


def _failures(problem: Problem, target: Target, trials: list[Trial]) -> Failures:
    """Return what a target did wrong. Nothing is made of runs among which the judge failed."""
    if any(trial.verdict(target) is Verdict.JE for trial in trials):
        return {}
    return {
        number: cache.digest([ascii(_outcome(problem, target, trial)).encode()])
        for number, trial in enumerate(trials)
        if target in trial.failures
    }


def _outcome(problem: Problem, target: Target, trial: Trial) -> object:
    """Return an answer in the problem's own types, or the kind of a failure."""
    if isinstance(outcome := trial.runs[target].outcome, Failure):
        return outcome.verdict, outcome.exception
    try:
        return coerce_answer(problem, outcome.value)[0]
    except Rejected:
        return outcome.value


def _does_nothing(problem: Problem, target: Target, trials: list[Trial]) -> bool:
    """Return whether a solution always does the same, or leaves its input as it is.

    Some known mistakes do that too, but so do a starter and countless other bugs.
    """
    outcomes = [_outcome(problem, target, trial) for trial in trials]
    pairs = zip(outcomes, trials, strict=True)
    is_constant = all(outcome == outcomes[0] for outcome in outcomes)
    return is_constant or all(outcome in trial.case.arguments for outcome, trial in pairs)


def _same(ours: Failures, theirs: Failures) -> int:
    """Return on how many inputs two programs are wrong alike, or 0 if that is too little proof."""
    same = len(ours.items() & theirs.items())
    return same if same >= max(LEAST_INPUTS, LEAST_SHARE * len(ours.keys() | theirs.keys())) else 0
