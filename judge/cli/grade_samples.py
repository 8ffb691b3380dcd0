"""`judge grade` for a file of a model's samples."""

import sys
from pathlib import Path
from typing import Any, NoReturn

import click

from judge.classroom.evaluation import evaluate
from judge.cli.exits import ExitCode
from judge.cli.output import say, width, working
from judge.errors import UsageError
from judge.grading.catalogue import names_tasks
from judge.reporting.evaluation import evaluation_document, remarks, sample_table, summary
from judge.reporting.tables import Format

_SETTINGS = ("ks", "db", "jobs", "time_scale", "isolation")


def grade_samples(context: click.Context) -> NoReturn:
    given: dict[str, Any] = context.params
    for option in context.command.params:
        if given.get(option.name or "") and option.name not in (
            "path",
            "problems",
            "form",
            *_SETTINGS,
        ):
            raise UsageError(f"{option.opts[0]} is for a class: it does not go with samples")
    if len(given["problems"]) != 1 or not names_tasks(given["problems"][0]):
        raise UsageError("samples need one file of tasks, as in --problem HumanEval.jsonl.gz")
    settings, form = {name: given[name] for name in _SETTINGS}, given["form"]
    with working("grading", "samples") as progress:
        evaluation = evaluate(
            Path(given["path"]), given["problems"][0], progress=progress, **settings
        )
    if form is Format.JSON:
        say(evaluation_document(evaluation))
    else:
        for piece in sample_table(evaluation, form, width()):
            say(piece)
    if form in (Format.TABLE, Format.MARKDOWN):
        say(f"\n{summary(evaluation, form)}")
    if lines := list(remarks(evaluation)):
        say("\n".join(["", *lines]), err=form is not Format.TABLE)
    sys.exit(ExitCode.FAILED if evaluation.judge_errors else ExitCode.OK)
