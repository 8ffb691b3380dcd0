import sys
from contextlib import suppress
from typing import Any

import click

from judge.cli import options
from judge.cli.output import progress_bar, say
from judge.cli.usage import Command
from judge.errors import UsageError
from judge.formats.catalogue import catalogue, find, short_name, verify
from judge.formats.findings import Finding, Status, VerifyOptions
from judge.reports.documents import document
from judge.reports.style import bold, coloured, one_line, safe
from judge.reports.tables import Format, Table
from judge.text import count
from judge.verdicts import Verdict


@click.command(
    "verify",
    cls=Command,
    examples=["judge verify my-problem", "judge verify kattis-package.zip --time-limit 2s"],
)
@click.argument("problems", metavar="[PROBLEM...]", nargs=-1, type=options.PROBLEM)
@options.output_format
@options.time_limit
@options.judging("ask")
def command(problems: list[str], form: Format, **settings: Any) -> None:
    """Check that problems are sound.

    It checks the inputs, the reference, the checker and the files in submissions/. With no PROBLEM,
    it takes the problem in this folder, or else all of `judge list`.
    """
    reports = []
    # Naming them all first reports a mistyped one before any work is done.
    for name, problem in [(short_name(each), each) for each in problems or _by_default()]:
        with progress_bar(f"verifying {name}") as progress:
            findings = verify(problem, VerifyOptions(progress=progress, **settings))
        reports.append((name, findings))
        if form is Format.TABLE:
            say(_section(name, findings))
    if form is Format.JSON:
        say(document(problems=[_as_json(*report) for report in reports]))
    elif form is not Format.TABLE:
        rows = [
            [name, finding.check, _result(finding), finding.message]
            for name, findings in reports
            for finding in findings
        ]
        say(Table(["problem", "check", "result", "message"], rows).render(form))
    sys.exit(max(finding.status for _, findings in reports for finding in findings))


def _by_default() -> list[str]:
    with suppress(UsageError):
        return [str(find("."))]
    listed = list(map(str, catalogue().values()))
    problems = count(len(listed), "problem")
    say(f"verifying the {problems} of `judge list`; for another, name its folder", err=True)
    return listed


def _result(finding: Finding) -> str:
    return "FAIL" if finding.status else "note" if finding.is_note else "ok"


def _section(name: str, findings: list[Finding]) -> str:
    marks = {"ok": coloured(Verdict.AC, "ok  "), "FAIL": coloured(Verdict.WA, "FAIL")}
    width = max(len(finding.check) for finding in findings)
    summary = "not sound" if any(finding.status for finding in findings) else "sound"
    lines = [f"{bold(one_line(name))}: {summary}"]
    for finding in findings:
        text, result = safe(finding.message).replace("\n", "\n" + " " * 8), _result(finding)
        lines.append(f"  {marks.get(result, result)}  {one_line(finding.check):<{width}}  {text}")
    return "\n".join(lines)


def _as_json(name: str, findings: list[Finding]) -> dict[str, object]:
    checks = [
        {"check": check, "sound": status is Status.SOUND, "message": message, "note": is_note}
        | ({} if score is None else {"score": score})
        for check, status, message, is_note, score in findings
    ]
    return {"problem": name, "sound": all(check["sound"] for check in checks), "checks": checks}
