import sys
from contextlib import closing
from functools import cache
from pathlib import Path

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import note, progress_bar, say, say_folded, width
from judge.cli.usage import Command
from judge.errors import JudgeError, UsageError
from judge.languages.folder import resolved
from judge.languages.sources import read_lone
from judge.remote.connection import Connection
from judge.remote.login import current_login
from judge.remote.site import Problem, Submission, in_doubt, problem_named, send, wait
from judge.reports.style import one_line, safe, safe_in_colour
from judge.reports.tables import Format
from judge.verdicts import Verdict


@click.command(
    "submit",
    cls=Command,
    examples=["judge submit maze-ii mine.py", "judge submit tasks/12 mine.py --examples"],
)
@click.argument("name", metavar="PROBLEM", type=options.PROBLEM)
@click.argument("file", type=options.FILE)
@click.option("--examples", is_flag=True, help="Only run the examples, which does not count.")
@click.option(
    "--force",
    is_flag=True,
    help="Submit even if that loses your rubric points, or brings a higher late penalty.",
)
@options.output_format
def command(name: str, file: Path, examples: bool, force: bool, form: Format) -> None:
    """Submit a file to a site, wait for its verdict, and print what `judge run` prints.

    The site is that of JUDGE_URL and JUDGE_TOKEN, or of `judge login`. Exits 0 if the file is
    accepted, and 1 if not.

    PROBLEM is the id, title or LeetCode number of a problem on the site, or the address of its
    page in an assignment or a contest.
    """
    if not file.is_file():
        raise UsageError(f"{file}: no such file")
    with closing(Connection(current_login())) as site:
        problem = problem_named(site, name)
        submission = _send(site, problem, file, "examples" if examples else "full", force)
        address = f"{site.url}/submissions/{submission.id}/"
        try:
            _tell(f"{_where(submission, examples)}: {address}")
            verdict, report = _wait(site, submission, {"format": form, "file": file})
        except (KeyboardInterrupt, JudgeError):
            _tell(f"your submission stands, and its verdict will be at {address}")
            raise
    if form is Format.TABLE:
        say_folded(safe_in_colour(report))
    else:
        say(safe(report))
    if problem.closed and not (problem.task or examples):  # last, where no drawing can hide it
        _tell(f"{problem.closed} This was practice, and does NOT count.")
    sys.exit(ExitCode.of([verdict]))


def _send(site: Connection, problem: Problem, file: Path, kind: str, force: bool) -> Submission:
    program = read_lone(file, {resolved(file)}, list(map(str, problem.modules)))
    for each in program.notes:
        _tell(each)
    try:
        return send(site, problem, program.code, kind, force=force)
    except KeyboardInterrupt:
        note(in_doubt(site))
        raise


def _where(submission: Submission, is_trial: bool) -> str:
    if is_trial:
        return f"running the examples of {submission.title}, which does not count"
    if submission.problem_set is None:
        return f"sent {submission.title} as practice, not to any assignment"
    when = " LATE" if submission.is_late else ""
    return f"submitted {submission.title}{when} to {submission.problem_set} ({submission.course})"


def _wait(
    site: Connection, submission: Submission, looks: dict[str, object]
) -> tuple[Verdict, str]:
    tell_once = cache(_tell)
    with progress_bar("judging") as progress:

        def on_news(now: Submission) -> None:
            if now.ahead:
                tell_once("other submissions are ahead of yours; Ctrl-C only stops the waiting")
            if now.cases and now.report is None:
                progress(now.cases_done, now.cases)

        def on_outage(error: JudgeError) -> None:
            _tell(f"{error}; your file is safe, so the wait goes on")

        return wait(site, submission, looks | {"width": width()}, on_news, on_outage)


def _tell(text: str) -> None:
    note(f"judge: {one_line(text)}")
