"""A page for each student, which holds only what that student may see."""

import hashlib
import os
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from markupsafe import escape

from judge.checkers.coerce import WHOLE_FLOAT
from judge.classroom.intake.listing import FEEDBACK_SIGNATURE, NO_SOURCE
from judge.errors import UsageError
from judge.files import write_whole
from judge.model.results import CaseResult, Evidence, Result, without_judge_message
from judge.reports.html.summary import students, titles
from judge.standings.points import Scoreboard, summed_up
from judge.verdicts import Verdict

_PLAIN_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_RESERVED = re.compile(r"index|con|prn|aux|nul|(com|lpt)\d")  # by web servers, and by Windows
_LONGEST_SLUG = 40
_NOTES_ON_CASES = (WHOLE_FLOAT, "ran close to the time limit")  # a hidden case can cause them


class FeedbackItem(NamedTuple):
    """All that a page is told of one result."""

    result: Result
    title: str
    source: str
    evidence: list[Evidence]


def feedback_pages(board: Scoreboard) -> Iterator[tuple[str, str]]:
    """Each student's file name and page. Judge with `JudgeOptions(for_page=True)`."""
    from judge.reports.html.render import render

    problems = titles(board)
    ungraded = defaultdict(list)
    for item in summed_up(board.unmatched):
        why = " (not source code)" if item.reason == NO_SOURCE else ""  # others may name files
        ungraded[item.author].append(_base_name(item.file) + why)
    for standing, results in students(board):
        page = render(
            "feedback.html",
            title=standing.name,
            course=board.title,
            author=standing.author,
            is_contest=board.scoring == "icpc",
            total=standing.score,
            penalty=standing.penalty,
            tries=[replace(each, file=_base_name(each.file)) for each in standing.tries],
            ungraded=ungraded[standing.author],
            works=[_for_its_author(result, problems[result.problem]) for result in results],
        )
        page = _without_folders(page)
        yield file_name(standing.author), page + _seal(page.encode()).decode()


def write_feedback(board: Scoreboard, folder: Path) -> None:
    """Writes nothing if that would replace any file but an untouched page of an earlier run."""
    files = [folder / file_name(standing.author) for standing in board.standings]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if taken := [file.name for file in files if os.path.lexists(file) and not _is_ours(file)]:
            more = f" and {len(taken) - 1} more" if len(taken) > 1 else ""
            raise UsageError(
                f"--feedback {folder}: {taken[0]}{more} would be replaced, but is not as the "
                "judge wrote it; move it, or name another folder"
            )
        for name, page in feedback_pages(board):
            write_whole(folder / name, page.encode())  # half a page would stop the next run
    except OSError as error:
        raise UsageError(f"--feedback {folder}: cannot be written: {error.strerror}") from None


def file_name(author: str) -> str:
    """It depends on the id alone, so it stays the same whoever else is in the class."""
    if _PLAIN_ID.fullmatch(author) and not _RESERVED.fullmatch(author):
        return f"{author}.html"
    letters = unicodedata.normalize("NFKD", author).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall(r"[a-z0-9]+", letters))[:_LONGEST_SLUG] or "student"
    digest = hashlib.sha256(author.encode(errors="surrogatepass")).hexdigest()[:12]
    return f"{slug}+{digest}.html"  # no plain id has a plus


def _for_its_author(result: Result, title: str) -> FeedbackItem:
    """Redacts again, so that not even a revealed result can give a hidden case away."""
    is_judged = result.verdict is not Verdict.JE  # its message is the teacher's business
    cases = tuple(map(_redacted, result.cases)) if is_judged else ()
    has_run = any(case.verdict is not Verdict.SKIP for case in cases)
    own = replace(
        result,
        file=result.file and _base_name(result.file),
        message=result.message if is_judged and not has_run else "",
        notes=tuple(note for note in result.notes if not note.endswith(_NOTES_ON_CASES)),
        cases=cases if has_run else (),
        cpu_ms=0,
        memory_kb=0,
        _evidence=None,
        _passes=(),
        _details=None,
    )
    if not (details := result._details):
        return FeedbackItem(own, title, "", [])
    evidence = [shown for shown in details.evidence if not shown.case.hidden] if is_judged else []
    evidence = [shown._replace(result=without_judge_message(shown.result)) for shown in evidence]
    return FeedbackItem(own, title, details.source, evidence)


def _base_name(file: str) -> str:
    return re.split(r"[/\\]", file)[-1]


def _redacted(case: CaseResult) -> CaseResult:
    return (
        CaseResult(case.name, case.verdict, hidden=True)
        if case.hidden
        else without_judge_message(case)
    )


def _without_folders(page: str) -> str:
    """An ImportError, for one, names the file of a library, and so where the teacher keeps it."""
    installed = (sys.prefix, sys.base_prefix, str(Path(__file__).parents[3]))
    folders = {folder for folder in installed if len(Path(folder).parts) > 2}  # but not /usr
    folders |= {os.path.expanduser("~")} - {os.sep, "~"}
    for folder in sorted(folders, key=len, reverse=True):
        page = re.sub(rf"(?<![\w<]){re.escape(escape(folder))}(?![\w-])", "...", page)
    return page


def _seal(page: bytes) -> bytes:
    """A page's last line, by which a later run knows that nobody has edited it."""
    return f"\n{FEEDBACK_SIGNATURE}{hashlib.sha256(page).hexdigest()} -->\n".encode()


def _is_ours(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    content, length = file.read_bytes(), len(_seal(b""))
    return content[-length:] == _seal(content[:-length])
