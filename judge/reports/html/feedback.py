"""A page for each student, which holds only what that student may see."""

import hashlib
import os
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from markupsafe import escape

from judge.checkers.coerce import WHOLE_FLOAT
from judge.classroom.intake.addresses import FEEDBACK_FILE
from judge.classroom.intake.listing import NO_SOURCE
from judge.classroom.model import slug
from judge.model.results import CaseResult, Result, redact, with_timing_note
from judge.reports.html.render import render, titles
from judge.reports.tables import grouped
from judge.reports.terminal.feedback import feedback_text
from judge.standings.points import Scoreboard, Standing, collapse_unmatched
from judge.verdicts import Verdict

_PLAIN_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_RESERVED = re.compile(r"index|con|prn|aux|nul|(com|lpt)\d")  # by web servers, and by Windows
_RENAME = f"Your feedback. To see all of it as a web page, rename it to {FEEDBACK_FILE}."
_END_OF_TEXT = "That is the end of the text. The rest of this file is the web page."


def feedback_pages(board: Scoreboard, *, reveal: bool = False) -> Iterator[tuple[str, str]]:
    """Yield each student's file name and page."""
    page_of = page_renderer(board, reveal)
    for standing in board.standings:
        yield file_name(standing.author), page_of(standing, "")


def page_renderer(
    board: Scoreboard, reveal: bool, *, with_text: bool = False
) -> Callable[[Standing, str], str]:
    """Return a function that renders a student's page, under a group's name if it is given one.

    The board must be made with `for_page`. Hidden cases are shown only if it is also revealed,
    and `reveal` is set. With `with_text`, the page begins with a comment that can be read alone.
    """
    problems = titles(board.results)
    results = grouped((result.author, result) for result in board.results)
    notebooks = grouped((author, (name, text)) for author, name, text in board._notebooks)
    ungraded = grouped(
        # No other reason is given, since it may name a classmate's file.
        (item.author, _base_name(item.file) + " (not source code)" * (item.reason == NO_SOURCE))
        for item in collapse_unmatched(board.unmatched)
    )

    def page_of(standing: Standing, group: str) -> str:
        own = [_for_its_author(result, reveal) for result in results[standing.author]]
        page = render(
            "feedback.html",
            title=group or standing.name,
            course=board.title,
            author=group or standing.author,
            is_contest=board.scoring == "icpc",
            is_revealed=reveal,
            total=standing.score,
            penalty=standing.penalty,
            tries=[replace(each, file=_base_name(each.file)) for each in standing.tries],
            ungraded=ungraded[standing.author],
            results=own,
            notebooks=notebooks[standing.author],
            titles=problems,
        )
        if with_text:
            title = ", ".join(filter(None, (board.title, group or standing.name)))
            page = _as_preface(feedback_text(title, standing.score, own, problems)) + page
        return without_folders(page)

    return page_of


def file_name(author: str) -> str:
    """Name a page after the id alone, so that the name does not depend on the classmates."""
    if _PLAIN_ID.fullmatch(author) and not _RESERVED.fullmatch(author):
        return f"{author}.html"
    digest = hashlib.sha256(author.encode(errors="surrogatepass")).hexdigest()[:12]
    return f"{slug(author)}+{digest}.html"  # no plain id has a plus


def _for_its_author(result: Result, reveal: bool) -> Result:
    """Drop what only the teacher may see. Without `reveal`, that includes revealed cases."""

    def seen(case: CaseResult) -> CaseResult:
        return case if reveal else redact(case, "student")

    is_judged = result.verdict is not Verdict.JE  # the cause of a judge error is not shown
    cases = tuple(seen(case) for case in result.cases if is_judged)
    has_run = any(case.verdict is not Verdict.SKIP for case in cases)
    if details := result._details:
        visible = (each for each in details.evidence if reveal or not each.case.hidden)
        shown = tuple(each._replace(result=seen(each.result)) for each in visible if is_judged)
        details = details._replace(evidence=shown)
    # A solution could signal a hidden input with this note.
    notes = (note for note in result.notes if reveal or not note.endswith(WHOLE_FLOAT))
    return replace(
        result,
        file=result.file and _base_name(result.file),
        message=result.message if is_judged and not has_run else "",
        notes=with_timing_note(notes, cases),
        cases=cases if has_run else (),
        _details=details,
    )


def _as_preface(text: str) -> str:
    """Make a comment that no text can end early.

    It pushes the page's charset beyond where browsers look for one, so a byte-order mark leads.
    """
    inert = re.sub("(--!?)>", r"\1 >", text)
    return f"\ufeff<!-- {_RENAME}\n\n{inert}\n\n\n{_END_OF_TEXT} -->" + "\n" * 40


def _base_name(file: str) -> str:
    return re.split(r"[/\\]", file)[-1]


def without_folders(page: str) -> str:
    """Hide the teacher's home and Python's folders, which an ImportError, for one, names."""
    installed = (sys.prefix, sys.base_prefix, str(Path(__file__).parents[3]))
    folders = {folder for folder in installed if len(Path(folder).parts) > 2}  # but not /usr
    folders |= {os.path.expanduser("~")} - {os.sep, "~"}
    folders |= {str(escape(folder)) for folder in folders}
    for folder in sorted((it for it in folders if it in page), key=len, reverse=True):
        page = re.sub(rf"(?<![\w<]){re.escape(folder)}(?![\w-])", "...", page)
    return page
