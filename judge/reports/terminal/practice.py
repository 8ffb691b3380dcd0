"""What the practice loop says."""

import shlex
from collections.abc import Iterable, Mapping, Sequence

from judge.model.problem import ProblemInfo
from judge.practice.attempt import PracticeAttempt, Stage, StageResult
from judge.practice.curriculum import next_problem
from judge.practice.progress import ProblemProgress
from judge.reports.terminal.explanation import show_evidence
from judge.reports.terminal.layout import indented
from judge.reports.terminal.statement import rendered
from judge.reports.terminal.style import bold, coloured, dim, duration, noted, one_line, safe
from judge.text import count
from judge.verdicts import Verdict

_RULE_WIDTH = 72


def rule(title: str, width: int) -> str:
    return dim(f"── {one_line(title)} ".ljust(min(width, _RULE_WIDTH), "─"))


def stage_line(outcome: StageResult) -> str:
    if outcome.verdict is Verdict.JE:
        fact = "the judge or the problem failed, not you: this counts for nothing"
    elif outcome.stage is Stage.FUZZING:
        is_clean = outcome.verdict is Verdict.AC
        fact = f"{count(outcome.total, 'input')} passed" if is_clean else "found a failing input"
    elif outcome.verdict is Verdict.AC:
        fact = f"{outcome.passed}/{outcome.total} passed, {duration(outcome.cpu_ms)}"
    elif outcome.case:
        fact = f"{outcome.passed}/{outcome.total} passed"
        fact += f", {outcome.skipped} not run" * bool(outcome.skipped)
    else:
        fact = "the file does not load"
    return f"{coloured(outcome.verdict, outcome.verdict.ljust(3))}  {outcome.stage:<8}  {fact}"


def findings(attempt: PracticeAttempt, width: int) -> list[str]:
    """The notes of all stages, and the failure if there is one."""
    notes = dict.fromkeys(note for outcome in attempt.stages for note in outcome.notes)
    lines = noted(notes)
    last = attempt.stages[-1]
    if evidence := attempt.smaller or last.evidence:
        lines += ["", bold(_heading(attempt)), *show_evidence(evidence, width - 2)]
    elif last.verdict is not Verdict.AC:
        lines += ["", *safe(last.message).split("\n")]
    return indented(lines)


def _heading(attempt: PracticeAttempt) -> str:
    last = attempt.stages[-1]
    if last.verdict is Verdict.JE:
        return "The input"
    if last.stage is Stage.FUZZING or not last.case:
        return "Smallest failing input"
    name = one_line(last.case.name)
    if attempt.smaller:
        return f"Smallest failing input (case '{name}' fails too)"
    return f"Smallest failing case: {name}"


def hints(problem: ProblemInfo, numbers: Iterable[int], width: int) -> list[str]:
    texts = problem.display.hints
    return [rendered(f"**Hint {n} of {len(texts)}.** {texts[n - 1]}", width) for n in numbers]


def solved(problem: ProblemInfo, record: ProblemProgress | None) -> str:
    """With a record, for the first success."""
    line = coloured(Verdict.AC, f"Solved {one_line(problem.title)}")
    if not record:
        return line
    return f"{line} at attempt {record.attempts}, with {count(record.hints, 'hint')}"


def what_next(problems: Sequence[ProblemInfo], progress: Mapping[str, ProblemProgress]) -> str:
    done = {
        problem.id for problem in problems if progress.get(problem.id, ProblemProgress()).solved
    }
    tally = f"{len(done)} of {count(len(problems), 'problem')} solved."
    problem = next_problem(problems, progress)
    if problem is None:
        return f"{tally} None is left."
    study = problem.display
    facts = [
        study.difficulty,
        ", ".join(study.tags),
        (basis := ", ".join(n for n in study.prerequisites if n in done)) and f"builds on {basis}",
        "already begun" * (problem.id in progress),
    ]
    lines = [one_line("; ".join(filter(None, facts))), f"judge practice {shlex.quote(problem.id)}"]
    return "\n".join(
        [f"{tally} Next: {bold(one_line(problem.title))}", *indented(filter(None, lines))]
    )
