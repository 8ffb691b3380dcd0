"""`judge grade` for a file of a model's samples."""

import sys
from pathlib import Path
from typing import Any

from judge.cli.exits import ExitCode
from judge.cli.output import say, width, working
from judge.errors import UsageError
from judge.evaluation import evaluate
from judge.formats.humaneval.format import holds_tasks
from judge.reports.tables import Format
from judge.reports.terminal.evaluation import evaluation_document, remarks, sample_table, summary


def grade_samples(*, path: str, problems: list[str], form: Format, **settings: Any) -> None:
    if len(problems) != 1 or not holds_tasks(problems[0]):
        raise UsageError("samples need one file of tasks, as in --problem HumanEval.jsonl.gz")
    with working("grading", "samples") as progress:
        evaluation = evaluate(Path(path), problems[0], progress=progress, **settings)
    table = sample_table(evaluation, form, width())
    for piece in evaluation_document(evaluation) if form is Format.JSON else table:
        say(piece)
    if form in (Format.TABLE, Format.MARKDOWN):
        say(f"\n{summary(evaluation, form)}")
    if lines := list(remarks(evaluation)):
        say("\n".join(["", *lines]), err=form is not Format.TABLE)
    sys.exit(ExitCode.FAILED if evaluation.judge_errors else ExitCode.OK)
