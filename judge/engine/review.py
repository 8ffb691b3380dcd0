"""Reviews submissions. That is no part of judging, so only those who show a review pay for it."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from importlib.util import find_spec

from judge import cache
from judge.engine.future import Future
from judge.engine.pool import SandboxPool, usable_cores
from judge.errors import message_of
from judge.languages.registry import PYTHON, language_of, starters
from judge.model.cases import pack
from judge.model.job import Job
from judge.model.results import Result
from judge.model.review import Review, Rule
from judge.notices import say_once
from judge.programs.rules import entry_to_read
from judge.sandbox.box import Cancelled
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

_FILES_A_CORE = 8  # fewer do not repay the start of another sandbox


def with_reviews(
    results: Sequence[Result],
    job_of: Callable[[Result], Job],
    policy: Policy,
    cores: int | None = None,
) -> list[Result]:
    """Return the results, of which each accepted one has a review if its code can have one."""
    due = {at: partial(job_of, it) for at, it in enumerate(results) if it.verdict is Verdict.AC}
    found = dict(zip(due, review_all(list(due.values()), policy, cores), strict=True))
    return [replace(result, review=found.get(at)) for at, result in enumerate(results)]


def review_all(
    jobs: Sequence[Callable[[], Job]], policy: Policy, cores: int | None = None
) -> list[Review | None]:
    """Review each job's submission. It has no review if it is not Python 3, or if that fails."""
    threads = min(cores or usable_cores(), 1 + len(jobs) // _FILES_A_CORE)
    with closing(Reviewer(policy, threads)) as reviewer:
        return [future.result() for future in list(map(reviewer.submit, jobs))]


class Reviewer:
    """Sandboxes that review code for as long as they are open. They start on first use."""

    def __init__(self, policy: Policy, threads: int) -> None:
        hosts = ("judge.harness.python.review.host:serve",)
        policy = policy._replace(hosts=hosts, packages=())
        self._pool = SandboxPool(policy, [None] * threads, _warm_up_ruff)

    def submit(self, make_job: Callable[[], Job]) -> Future[Review | None]:
        """Queue a review. The job is made again in its turn, which keeps memory flat."""
        submission, known = (job := make_job()).submission, Future[Review | None]()
        if submission.fault or language_of(submission.name) is not PYTHON:
            known.set_result(None)
        elif cached := cache.get(*_key(job)):
            known.set_result(cached)
        return known if known.done() else self._pool.submit(partial(_review, make_job))

    def close(self) -> None:
        self._pool.close()


def _warm_up_ruff(sandbox: Sandbox) -> None:
    from judge.languages.python import ruff

    with suppress(Exception):  # each review will meet the same error, and report it
        ruff.warm_up(sandbox)


def _review(make_job: Callable[[], Job], sandbox: Sandbox) -> Review | None:
    from judge.languages.python.review import review

    problem, submission, options = job = make_job()
    rules = (*problem.rules.code, Rule(False, options.banned))
    try:
        given = {line.strip() for code in starters(problem, PYTHON) for line in code.split("\n")}
        found = review(sandbox, submission, entry_to_read(problem), rules, given)
    except Cancelled:
        raise
    except Exception as error:  # the verdict stands without a review
        say_once(f"{submission.name} is not reviewed: {message_of(error)}")
        return None
    cache.put(*_key(job), found)
    return found


def _key(job: Job) -> tuple[str, bytes]:
    """Return a slot of the cache, which has 256 for reviews, and all that a review depends on."""
    problem, submission, options = job
    ruff = find_spec("ruff")
    version = ruff and ruff.origin and os.stat(ruff.origin).st_mtime_ns
    asked = entry_to_read(problem), problem.rules, problem.display.starter, options.banned, version
    content = cache.digest([pack(submission.code), repr(asked).encode()])
    return f"review {content[0]}", content
