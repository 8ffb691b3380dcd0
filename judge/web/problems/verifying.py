"""Verifies a problem that a teacher has added, outside the web process."""

import os
import re
import tempfile
from pathlib import Path

from django.conf import settings

from judge import cache
from judge.errors import JudgeError
from judge.formats.base import LoadOptions
from judge.formats.catalogue import describe, load, verify
from judge.formats.findings import Finding, Status, VerifyOptions
from judge.reports.html.feedback import without_folders
from judge.text import cut, printable, shown
from judge.web.problems.loading import derived_limit
from judge.web.problems.models import Problem

_MAX_FINDINGS, _MAX_MESSAGE = 300, 3000


def verify_problem(pk: int) -> None:
    """Record a problem's findings, and make it ready if it loads.

    Loading leaves it in the cache on the disk, so that no page has to build it.
    """
    stored = Problem.objects.filter(pk=pk)  # it may be deleted at any time
    if not (problem := stored.first()):
        return
    file, limit, is_trusted = problem.file, problem.time_limit, problem.is_trusted
    progress = problem.verification.report if problem.verification else None
    findings: list[Finding] = []
    facts: dict[str, object] = {}
    try:
        if limit and not describe(file, is_trusted=is_trusted).display.derives_time_limit:
            limit = None
        options = VerifyOptions(
            time_limit=limit, isolation="full", progress=progress, is_trusted=is_trusted
        )
        findings = verify(file, options)
        built = load(file, LoadOptions(limit, "full", is_trusted=is_trusted))
    except JudgeError as error:
        said = {line for each in findings for line in each.message.split("\n")}
        if not said.issuperset(str(error).split("\n")):
            findings.append(Finding("loading", Status.BROKEN, str(error)))
    else:
        stated = printable(built.title)[:255].strip() if built.title != built.id else ""
        facts = {
            "is_ready": True,
            "title": problem.given_title or stated or title_from(problem.slug),
            "time_limit": derived_limit(built),
            "max_score": built.max_score,
        }
    findings.sort(key=lambda each: not each.status)  # the faults first
    stored.update(
        findings=[_as_stored(each, file) for each in findings[:_MAX_FINDINGS]],
        is_unsound=any(each.status for each in findings),
        **facts,
    )


def title_from(slug: str) -> str:
    """Return a title for a problem that states none: `Bank account` for `bank_account`."""
    words = " ".join(re.split("[-_]+", slug)).strip() or slug
    return words[0].upper() + words[1:]


def without_paths(message: str, file: Path) -> str:
    """Name a problem's files from its own folder, and hide where anything lies on the server."""
    for path in (file.parent.resolve(), file.parent):
        for name in (str(path), shown(path)):
            message = message.replace(name + os.sep, "").replace(name, path.name)
    for folder in (settings.SITE_DIR, cache.folder(), os.getcwd(), tempfile.gettempdir()):
        if len(Path(folder).parts) > 1:
            message = message.replace(str(folder) + os.sep, "..." + os.sep)
    return without_folders(message)


def _as_stored(finding: Finding, file: Path) -> dict[str, str]:
    message = without_paths(finding.message, file).replace("--time-limit", "the upload form")
    return {
        "check": cut(printable(finding.check), 200),
        "result": "fault" if finding.status else "note" if finding.is_note else "sound",
        "message": "\n".join(map(printable, cut(message, _MAX_MESSAGE).split("\n"))),
    }
