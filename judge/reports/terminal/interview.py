"""The text of `judge interview`."""

import math
import shlex
from collections.abc import Sequence

from judge.model.problem import Problem
from judge.practice.attempt import PracticeAttempt, Stage
from judge.practice.interview import Question
from judge.reports.style import bold, one_line
from judge.reports.tables import Badge, Format, Table
from judge.reports.terminal.layout import indented
from judge.reports.terminal.practice import findings
from judge.text import count, cut
from judge.verdicts import Verdict

MENU = "u submit   n next   s statement   r run examples   q end"

_LONGEST_TITLE = 32  # so that the summary fits in a terminal


def clock(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def heading(number: int, total: int, seconds_left: float) -> str:
    return bold(f"\nProblem {number} of {total}, with {clock(seconds_left)} left\n")


def submitted(problem: Problem, attempt: PracticeAttempt, width: int) -> list[str]:
    """Explain a failure only if that shows no input but an example."""
    last = attempt.stages[-1]
    if attempt.verdict is Verdict.AC:
        return ["", bold("Accepted.")]
    if last.stage is Stage.EXAMPLES or last.case in problem.examples:
        return findings(attempt, width)
    if attempt.verdict is Verdict.JE:  # its message may quote a case
        return []
    return indented(["The failing input is hidden."]) if last.case else findings(attempt, width)


def summary(questions: Sequence[Question], seconds_allowed: float) -> str:
    solved = sum(each.verdict is Verdict.AC for each in questions)
    used = min(sum(each.seconds or 0 for each in questions), seconds_allowed)
    rows = [
        (
            cut(each.exercise.problem.title, _LONGEST_TITLE)
            if each.seconds is not None
            else "(not reached)",
            *_result(each),
            clock(each.seconds) if each.seconds is not None else "",
            len(each.submissions),
        )
        for each in questions
    ]
    headers = ("problem", "verdict", "result", "time", "submissions")
    score = f"You solved {solved} of {count(len(questions), 'problem')}"
    lines = ["", bold(f"{score} in {clock(used)} of {clock(seconds_allowed)}."), ""]
    lines.append(Table(headers, rows, headers[3:]).render(Format.TABLE))
    unsolved = [it for it in questions if it.seconds is not None and it.verdict is not Verdict.AC]
    if unsolved:
        words = (["judge", "practice", it.exercise.problem.id, str(it.file)] for it in unsolved)
        commands = (one_line(shlex.join(each)) for each in words)
        lines += ["", "To go on, with hints and the failing inputs:", *indented(commands)]
    return "\n".join(lines)


def _result(question: Question) -> tuple[Badge | str, str]:
    if not question.submissions:
        return "", "not submitted" * (question.seconds is not None)
    last = question.submissions[-1].stages[-1]
    if last.verdict is Verdict.AC:
        words = "solved"
    elif last.verdict is Verdict.JE:
        words = "the judge failed, not you"
    elif last.stage is Stage.FUZZING:
        words = "passed the cases, but not fuzzing"
    else:
        words = f"{last.passed}/{last.total} {last.stage} passed"
    return Badge(last.verdict, last.verdict), words
