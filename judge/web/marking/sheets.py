"""Puts the class's marks into a plain table, or into the sheet of a course system."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from judge.classroom.gradebook.filling import Gradebook
from judge.classroom.model import Student, label
from judge.classroom.sheets import folded
from judge.model.results import Result
from judge.reports.tables import Format
from judge.reports.terminal import scoreboard
from judge.standings.points import Scoreboard, standings
from judge.verdicts import Verdict
from judge.web.courses.models import Member
from judge.web.marking.marks import Marks
from judge.web.pages.refusals import Refusal

_NOBODY = "the row fits no student of the course's roster, or several"
_NO_ACCOUNT = "the student has no account, and the work of somebody without a row may be theirs"


def as_csv(marks: Marks) -> bytes:
    """Return the table of `judge grade --format csv`. Authors are the roster's ids."""
    ids = _distinct({it.pk: it.student_id for it in marks.students}, "site")
    results = [result for pk in ids for result in _results(marks, pk, ids[pk])]
    names = {ids[it.pk]: it.name for it in marks.students}
    board = Scoreboard(tuple(results), standings(results, names))
    # Without the byte-order mark, Excel would garble names.
    return f"{scoreboard.standings(board, Format.CSV).render(Format.CSV)}\n".encode("utf-8-sig")


def filled(book: Gradebook, marks: Marks) -> tuple[bytes, list[str]]:
    """Return the copy of a gradebook to upload, and notices about it."""
    owners = matched(book.students, marks.students)
    if not (owners and marks.tasks):
        raise Refusal(
            "No row of this sheet fits a student of the course's roster. Import the sheet as the "
            "roster, and link those who joined by the class code to their rows."
            if marks.tasks
            else "This assignment has no problem to take marks from."
        )
    found, graded = {it.pk for it in owners.values()}, {member for member, _ in marks.judgings}
    rowless = [it for it in marks.students if it.pk not in found]
    has_unlinked_work = any(it.pk in graded and not it.student_id for it in rowless)
    results: list[Result] = []
    for row in book.students:
        own = _results(marks, (owners.get(row.key) or marks.students[0]).pk, row.key)
        is_absent = not any(it.file or it.adjustments for it in own)
        if row.key not in owners:
            own = _withheld(own, _NOBODY)
        elif is_absent and row.has_submitted:
            own = _withheld(own, "Moodle shows a submission, and nothing was submitted here")
        elif is_absent and has_unlinked_work and not owners[row.key].user_id:
            own = _withheld(own, _NO_ACCOUNT)
        results += own
    copy, remarks = book.filled(Scoreboard(tuple(results), ()))
    notices = [each.removeprefix("gradebook: ") for each in remarks]
    if rowless:
        names = "; ".join(label(it.student_id or "not on the roster", it.name) for it in rowless)
        notices.append(f"no mark, as the student fits no row of the sheet, or several: {names}")
    return copy, notices


def matched(rows: Sequence[Student], members: Sequence[Member]) -> dict[str, Member]:
    """Return the member of each row by its key. They share more handles than any rival does."""
    by_handle = defaultdict(set)
    for member in members:
        for handle in filter(None, (member.student_id, *member.aliases)):
            by_handle[handle.casefold()].add(member)
    of_row: dict[str, Counter[Member]] = defaultdict(Counter)
    of_member: dict[Member, Counter[str]] = defaultdict(Counter)
    for row in rows:
        shared = Counter(
            it for alias in {*map(str.casefold, row.aliases)} for it in by_handle[alias]
        )
        # A course system's own number may be somebody else's student number by chance.
        shared.update(
            it for it in by_handle[row.key.casefold()] if _words(it.name) & _words(row.name)
        )
        for member, number in shared.items():
            of_row[row.key][member] = of_member[member][row.key] = number
    return {
        key: member
        for key, claims in of_row.items()
        for member in claims
        if _is_ahead(claims[member], claims) and _is_ahead(claims[member], of_member[member])
    }


def _is_ahead(number: int, claims: Counter[str] | Counter[Member]) -> bool:
    return sum(each >= number for each in claims.values()) == 1


def _words(name: str) -> set[str]:
    return set(map(folded, name.replace(",", " ").split())) - {""}


def _results(marks: Marks, member: int, author: str) -> list[Result]:
    """Return a member's results under names that people know."""
    slugs = _distinct({task.pk: task.problem.slug for task in marks.tasks}, "task")
    own = {slug: marks.results[member, task] for task, slug in slugs.items()}
    # Students whose files have one name would be taken for a group.
    return [
        replace(it, author=author, problem=slug, file=it.file and f"{author}/{it.file}")
        for slug, it in own.items()
    ]


def _withheld(results: list[Result], reason: str) -> list[Result]:
    """Return results that leave a row as it is, for this reason."""
    return [
        Result(it.problem, it.author, None, Verdict.PENDING, reason, None, it.max_score)
        for it in results
    ]


def _distinct(names: Mapping[int, str], noun: str) -> dict[int, str]:
    """Put the id into each name that is empty or is used twice."""
    uses = Counter(names.values())
    return {pk: it if it and uses[it] == 1 else f"{it or noun}#{pk}" for pk, it in names.items()}
