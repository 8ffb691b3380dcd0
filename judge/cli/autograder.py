"""What the scripts of a Gradescope autograder call. It is no command of `judge`."""

import os
import sys
from pathlib import Path

from judge.classroom.export.autograding import mark_submission, try_languages
from judge.classroom.export.gradescope import LANGUAGES, PROBLEMS, Settings
from judge.cli.exits import ExitCode
from judge.errors import JudgeError
from judge.files import write_whole
from judge.formats.catalogue import load_problem
from judge.model.job import JudgeOptions
from judge.reports.gradescope import results


def main(step: str, root: Path) -> None:
    """`build` proves the problems and languages, and caches the cases. `mark` writes results."""
    source, submission, out = root / "source", root / "submission", root / "results"
    settings = Settings.read(source)
    if (source / LANGUAGES).exists():
        os.environ["JUDGE_LANGUAGES"] = str(source / LANGUAGES)
    problems = [load_problem(source / PROBLEMS / name) for name in settings.problems]
    if step == "build" and (source / LANGUAGES).exists():
        try_languages()
    if step == "mark":
        rules = JudgeOptions(
            settings.max_timeouts, skip_lost_groups=True, time_scale=settings.time_scale
        )
        marks, unused = mark_submission(submission, problems, rules, [submission, source, out])
        write_whole(out / "results.json", results(marks, unused).encode())


if __name__ == "__main__":
    try:
        main(sys.argv[1], Path(sys.argv[2]))
    except JudgeError as error:
        # With no results, Gradescope reports a failed autograder, and shows this to the staff.
        print(f"judge: {error}", file=sys.stderr)
        sys.exit(ExitCode.FAILED)
