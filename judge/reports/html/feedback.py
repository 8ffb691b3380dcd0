"""A page for each student, which holds only what that student may see."""

import hashlib
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from markupsafe import escape

from judge.checkers.coerce import WHOLE_FLOAT
from judge.classroom.intake.listing import FEEDBACK_SIGNATURE, NO_SOURCE
from judge.errors import UsageError
from judge.files import write_whole
from judge.model.results import Result, redact, with_timing_note
from judge.reports.html.render import render, titles
from judge.reports.tables import grouped
from judge.standings.points import Scoreboard, collapse_unmatched
from judge.verdicts import Verdict

_PLAIN_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_RESERVED = re.compile(r"index|con|prn|aux|nul|(com|lpt)\d")  # by web servers, and by Windows
_LONGEST_SLUG = 40


def feedback_pages(board: Scoreboard) -> Iterator[tuple[str, str]]:
    """Yield each student's file name and page. The board must be made with `for_page`."""
    problems = titles(board.results)
    results = grouped((result.author, _for_its_author(result)) for result in board.results)
    ungraded = grouped(
        # No other reason is given, since it may name a classmate's file.
        (item.author, _base_name(item.file) + " (not source code)" * (item.reason == NO_SOURCE))
        for item in collapse_unmatched(board.unmatched)
    )
    for standing in board.standings:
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
            results=results[standing.author],
            titles=problems,
        )
        page = _without_folders(page)
        yield file_name(standing.author), page + _checksum_line(page.encode()).decode()


def write_feedback(board: Scoreboard, folder: Path) -> None:
    """Write all pages, or none if that would replace any file but an unedited earlier page."""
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
    """Name a page after the id alone, so that the name does not depend on the classmates."""
    if _PLAIN_ID.fullmatch(author) and not _RESERVED.fullmatch(author):
        return f"{author}.html"
    letters = unicodedata.normalize("NFKD", author).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall(r"[a-z0-9]+", letters))[:_LONGEST_SLUG] or "student"
    digest = hashlib.sha256(author.encode(errors="surrogatepass")).hexdigest()[:12]
    return f"{slug}+{digest}.html"  # no plain id has a plus


def _for_its_author(result: Result) -> Result:
    """Drop what only the teacher may see, even of a result that was made with `reveal`."""
    is_judged = result.verdict is not Verdict.JE  # the cause of a judge error is not shown
    cases = tuple(redact(case, "student") for case in result.cases if is_judged)
    has_run = any(case.verdict is not Verdict.SKIP for case in cases)
    if details := result._details:
        visible = (each for each in details.evidence if is_judged and not each.case.hidden)
        shown = tuple(each._replace(result=redact(each.result, "student")) for each in visible)
        details = details._replace(evidence=shown)
    # A solution could signal a hidden input with this note.
    notes = (note for note in result.notes if not note.endswith(WHOLE_FLOAT))
    return replace(
        result,
        file=result.file and _base_name(result.file),
        message=result.message if is_judged and not has_run else "",
        notes=with_timing_note(notes, cases),
        cases=cases if has_run else (),
        _details=details,
    )


def _base_name(file: str) -> str:
    return re.split(r"[/\\]", file)[-1]


def _without_folders(page: str) -> str:
    """Hide the teacher's home and Python's folders, which an ImportError, for one, names."""
    installed = (sys.prefix, sys.base_prefix, str(Path(__file__).parents[3]))
    folders = {folder for folder in installed if len(Path(folder).parts) > 2}  # but not /usr
    folders |= {os.path.expanduser("~")} - {os.sep, "~"}
    for folder in sorted(folders, key=len, reverse=True):
        page = re.sub(rf"(?<![\w<]){re.escape(escape(folder))}(?![\w-])", "...", page)
    return page


def _checksum_line(page: bytes) -> bytes:
    """Return a page's last line, by which a later run knows that nobody has edited it."""
    return f"\n{FEEDBACK_SIGNATURE}{hashlib.sha256(page).hexdigest()} -->\n".encode()


def _is_ours(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    content, length = file.read_bytes(), len(_checksum_line(b""))
    return content[-length:] == _checksum_line(content[:-length])
