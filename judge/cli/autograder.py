"""The program that the scripts of a Gradescope autograder run. It is not a command of `judge`."""

import json
import os
import sys
from pathlib import Path

from judge.checkers.checker import checker_for
from judge.classroom.assignment import Assignment
from judge.classroom.assignment_file import read_assignment
from judge.classroom.export.autograding import (
    ATTEMPT,
    autograder_policy,
    mark_submission,
    read_attempt,
)
from judge.classroom.export.gradescope import (
    ASSIGNMENT,
    LANGUAGES,
    SETTINGS,
    is_required,
    needed_languages,
)
from judge.cli.exits import ExitCode
from judge.errors import JudgeError
from judge.files import write_whole
from judge.formats.catalogue import load_problem
from judge.languages.compiled import self_test
from judge.languages.toolchain import toolchain_of
from judge.model.checking import External
from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.reports.gradescope import results
from judge.sandbox.sandbox import Sandbox


def main(step: str, root: Path) -> None:
    """Run `build`, which tests the problems and languages, or `mark`, which writes the results."""
    source, submission, out = root / "source", root / "submission", root / "results"
    settings = json.loads((source / SETTINGS).read_bytes())
    if has_languages := (source / LANGUAGES).exists():
        os.environ["JUDGE_LANGUAGES"] = str(source / LANGUAGES)
    rules = read_assignment(file) if (file := source / ASSIGNMENT).exists() else Assignment()
    limits = settings.pop("problems")
    problems = [rules.as_set(load_problem(source / it, time_limit=limits[it])) for it in limits]
    if step == "mark":
        options = JudgeOptions(**settings, skip_lost_groups=True)
        attempt = read_attempt(root / "submission_metadata.json", rules) if rules.late else ATTEMPT
        private = [submission, source, out]
        marks, unused = mark_submission(submission, problems, rules, attempt, options, private)
        write_whole(out / "results.json", results(rules, marks, unused).encode())
    elif has_languages:
        _test_languages(problems)


def _test_languages(problems: list[Problem]) -> None:
    with Sandbox(autograder_policy()) as sandbox:
        for language in needed_languages(problems):
            try:
                self_test(sandbox, toolchain_of(language))
            except JudgeError as error:
                if is_required(language, problems):
                    raise
                print(f"judge: work in {language.name} will get no mark: {error}", file=sys.stderr)
        for problem in (it for it in problems if isinstance(it.checker, External)):
            checker_for(problem).prepare(sandbox)


if __name__ == "__main__":
    try:
        main(sys.argv[1], Path(sys.argv[2]))
    except JudgeError as error:
        # With no results, Gradescope reports a failed autograder, and shows this to the staff.
        print(f"judge: {error}", file=sys.stderr)
        sys.exit(ExitCode.FAILED)
