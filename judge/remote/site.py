"""What the command line asks of a site, and the parts of its answers that it reads."""

import random
import re
from collections.abc import Callable
from time import monotonic, sleep
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote, urlencode

from judge.errors import JudgeError, UsageError
from judge.remote.connection import Connection, Unavailable, Unconfirmed
from judge.verdicts import Verdict

_PATIENCE_SECONDS = 300  # with a site that has stopped answering
_SOONEST_RETRY, _LATEST_RETRY = 0.25, 5.0


class Caller(NamedTuple):
    username: str


class Problem(NamedTuple):
    id: str
    task: int | None
    closed: str
    modules: list  # type: ignore[type-arg]  # `isinstance` takes no `list[str]`


class Submission(NamedTuple):
    id: int
    title: str
    course: str | None
    problem_set: str | None
    is_late: bool
    verdict: str
    cases_done: int
    cases: int
    ahead: int
    retry_seconds: int | float
    report: str | None


_Answer = TypeVar("_Answer", Caller, Problem, Submission)


def caller(site: Connection) -> Caller:
    return _read(site, Caller, site.get("me"))


def problem_named(site: Connection, name: str) -> Problem:
    """Look up a problem by any of its names, or a task by the address of its page."""
    if task := re.fullmatch(r"/?(tasks/[0-9]+)/?", name.removeprefix(site.url)):
        return _read(site, Problem, site.get(task[1]))
    if not name.strip("./"):
        raise UsageError(f"'{name}' is not the name of a problem")
    return _read(site, Problem, site.get(f"problems/{quote(name, '', errors='replace')}"))


def send(
    site: Connection, problem: Problem, files: dict[str, bytes], kind: str, *, force: bool
) -> Submission:
    """Submit files, the main one first. A task goes by its number, so it is never practice."""
    place = ("task", str(problem.task)) if problem.task else ("problem", problem.id)
    fields: list[tuple[str, str | bytes]] = [place, ("kind", kind), ("main", next(iter(files)))]
    fields += [("force", "true")] if force else []
    for name, content in files.items():
        fields += [("paths", name), ("files", content)]
    try:
        return _read(site, Submission, site.post("submissions", fields))
    except Unconfirmed as error:
        raise JudgeError(f"{error}\n{in_doubt(site)}") from None


def in_doubt(site: Connection) -> str:
    return f"The file may have arrived. Look at {site.url}/submissions/ before you send it again."


def wait(
    site: Connection,
    submission: Submission,
    looks: dict[str, object],
    on_news: Callable[[Submission], object],
    on_outage: Callable[[Unavailable], object],
) -> tuple[Verdict, str]:
    """Ask, as often as the site wants, until there is a verdict. Return it with its report."""
    query = urlencode(looks | {"wait": "true"}, errors="replace")
    while submission.report is None:
        sleep(min(_LATEST_RETRY, max(0, submission.retry_seconds)))
        answer = _patiently(site, f"submissions/{submission.id}?{query}", on_outage)
        on_news(submission := _read(site, Submission, answer))
    if submission.verdict not in list(Verdict):
        raise JudgeError("the site gave a verdict that this version of the judge does not know")
    return Verdict(submission.verdict), submission.report


def _patiently(
    site: Connection, path: str, on_outage: Callable[[Unavailable], object]
) -> dict[str, Any]:
    """Get an answer from a site that may be restarting."""
    pause, end = _SOONEST_RETRY, monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return site.get(path)
        except Unavailable as error:
            if monotonic() > end:
                raise
            if pause == _SOONEST_RETRY:
                on_outage(error)
        sleep(pause * random.uniform(0.5, 1))  # so that a class does not come back as one
        pause = min(2 * pause, _LATEST_RETRY)


def _read(site: Connection, kind: type[_Answer], data: dict[str, Any]) -> _Answer:
    for name, wanted in kind.__annotations__.items():
        if not isinstance(data.get(name), wanted):
            raise site.no_judge(f"its answer has no '{name}'")
    values: list[Any] = [data.get(name) for name in kind._fields]
    return kind(*values)
