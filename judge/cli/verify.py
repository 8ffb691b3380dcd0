import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from judge.cli import options
from judge.cli.output import say, working
from judge.grading.catalogue import catalogue, find, names_tasks
from judge.grading.verification import Finding, Status, verify
from judge.reporting.documents import document
from judge.reporting.tables import Format, Table
from judge.reporting.terminal import bold, coloured, one_line, safe
from judge.verdicts import Verdict


@click.command("verify")
@click.argument("problems", metavar="[PROBLEM]...", nargs=-1)
@options.output_format
@options.judging("auto")
def command(problems: list[str], form: Format, **settings: Any) -> None:
    """Prove problems sound; by default, all that `judge list` shows.

    Inputs must be legal, the reference must agree with the stored answers well inside the limits,
    the checker must survive junk, and each file in submissions/ must get its folder's verdict.
    """
    reports = []
    for name, prove in list(map(_proof, problems or catalogue().values())):
        with working(f"verifying {name}") as progress:
            findings = prove(progress=progress, **settings)
        reports.append((name, findings))
        if form is Format.TABLE:
            say(_section(name, findings))
    if form is Format.JSON:
        say(document(problems=[_as_json(*report) for report in reports]))
    elif form is not Format.TABLE:
        rows = [
            [name, finding.check, "FAIL" if finding.status else "ok", finding.message]
            for name, findings in reports
            for finding in findings
        ]
        say(Table(["problem", "check", "result", "message"], rows).render(form))
    sys.exit(max(finding.status for _, findings in reports for finding in findings))


def _proof(problem: str | Path) -> tuple[str, Callable[..., list[Finding]]]:
    if names_tasks(problem):
        from judge.grading.task_verification import verify_tasks

        return str(problem), partial(verify_tasks, str(problem))
    file = find(problem)
    return file.parent.name if file.stem == "problem" else file.stem, partial(verify, file)


def _section(name: str, findings: list[Finding]) -> str:
    ok, fail = coloured(Verdict.AC, "ok  "), coloured(Verdict.WA, "FAIL")
    width = max(len(finding.check) for finding in findings)
    summary = "not sound" if any(finding.status for finding in findings) else "sound"
    lines = [f"{bold(one_line(name))}: {summary}"]
    for check, status, message in findings:
        text = safe(message).replace("\n", "\n" + " " * 8)
        lines.append(f"  {fail if status else ok}  {one_line(check):<{width}}  {text}")
    return "\n".join(lines)


def _as_json(name: str, findings: list[Finding]) -> dict[str, object]:
    checks = [
        {"check": check, "sound": status is Status.SOUND, "message": message}
        for check, status, message in findings
    ]
    return {"problem": name, "sound": all(check["sound"] for check in checks), "checks": checks}
