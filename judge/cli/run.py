import sys
from typing import Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.output import say, width, working
from judge.grading.running import run
from judge.reporting.documents import run_document
from judge.reporting.explanation import explain
from judge.reporting.ranking import ranking
from judge.reporting.tables import Format
from judge.verdicts import Verdict


@click.command("run")
@click.argument("problem")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path())
@click.option("--all", "run_all", is_flag=True, help="Go on after a file's first timeout.")
@options.reveal
@options.output_format
@options.judging("auto")
def command(problem: str, files: list[str], run_all: bool, form: Format, **settings: Any) -> None:
    """Judge files, or folders of them, and explain each failure."""
    with working("judging") as progress:
        max_timeouts = None if run_all else 1
        results = run(problem, files, max_timeouts=max_timeouts, progress=progress, **settings)
    if form is Format.JSON:
        say(run_document(results))
    else:
        parts = [explain(result, width()) for result in results] if form is Format.TABLE else []
        if len(results) > 1 or not parts:
            parts.append(ranking(results, form).render(form))
        say("\n\n".join(parts))
    verdicts = {result.verdict for result in results}
    if Verdict.JE in verdicts:
        sys.exit(ExitCode.FAILED)
    sys.exit(ExitCode.OK if verdicts == {Verdict.AC} else ExitCode.REJECTED)
