"""The scoreboard of `grade`, and the remarks under it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from judge.classroom.intake.listing import NO_SOURCE
from judge.model.results import Adjustment, Result
from judge.reports.tables import Badge, Cell, Format, Table
from judge.reports.terminal.style import duration, points
from judge.standings.points import NOT_HANDED_IN, Scoreboard, Standing, Try, summed_up
from judge.text import count, cut
from judge.verdicts import Verdict

_FLAGS = {"late": "late", "draft": "draft", "override": "overridden"}
_WIDEST_NAME = 40

Columns = Iterator[tuple[str, Cell]]


def standings(scoreboard: Scoreboard, form: Format) -> Table:
    """In CSV the numbers stand alone, so that a spreadsheet can add them."""
    is_sheet = form is Format.CSV
    if scoreboard.scoring == "icpc":
        scores = _contest_numbers if is_sheet else _contest_badges
    else:
        scores = _point_numbers if is_sheet else _point_badges
    has_names = any(row.name != row.author for row in scoreboard.standings)
    has_reasons = is_sheet and any(map(_flagged, scoreboard.results))
    by_author = _by_author(scoreboard)

    def columns(standing: Standing) -> Columns:
        results = by_author[standing.author]
        heading = str.lower if is_sheet else str.title
        yield heading("rank"), standing.rank
        yield heading("author"), standing.author
        if has_names:
            yield heading("name"), standing.name if is_sheet else cut(standing.name, _WIDEST_NAME)
        yield from scores(standing, results)
        if has_reasons:
            steps = (f"{r.problem}: {_step(step)}" for r in results for step in _flagged(r))
            yield "adjustments", " | ".join(steps)

    rows = [list(columns(standing)) for standing in scoreboard.standings]
    return Table(
        [heading for row in rows[:1] for heading, _ in row],
        [[cell for _, cell in row] for row in rows],
        right_aligned=("Rank", "Total", "Time", "Solved", "Penalty"),
    )


def _by_author(scoreboard: Scoreboard) -> dict[str, list[Result]]:
    by_author = defaultdict(list)
    for result in scoreboard.results:
        by_author[result.author].append(result)
    return by_author


def _flagged(result: Result) -> list[Adjustment]:
    return [step for step in result.adjustments if step.kind in _FLAGS]


def _point_numbers(standing: Standing, results: Sequence[Result]) -> Columns:
    yield from ((result.problem, result.score) for result in results)
    yield "total", standing.score
    yield "cpu_ms", sum(result.cpu_ms for result in results)
    yield from ((f"{result.problem} verdict", result.verdict) for result in results)


def _point_badges(standing: Standing, results: Sequence[Result]) -> Columns:
    for result in results:
        flags = [_FLAGS[step.kind] for step in _flagged(result)]
        text = str(result.verdict)
        if flags or (result.file and result.score is not None):
            text = " ".join(filter(None, [f"{text:<3}", points(result.score), *flags[-1:]]))
        yield result.problem, Badge(result.verdict, text)
    yield "Total", standing.score
    yield "Time", duration(sum(result.cpu_ms for result in results))


def _record(tries: Sequence[Try], result: Result) -> tuple[int | None, int, int]:
    """The minute of the solve, and the numbers of rejected and of pending attempts."""
    own = [each for each in tries if each.problem == result.problem]
    return (
        own[-1].minute if result.verdict is Verdict.AC else None,
        sum(each.is_rejected for each in own),
        sum(each.verdict is Verdict.PENDING for each in own),
    )


def _contest_numbers(standing: Standing, results: Sequence[Result]) -> Columns:
    yield "solved", standing.score
    yield "penalty", standing.penalty
    for result in results:
        headings = (f"{result.problem} {word}" for word in ("minute", "rejected", "pending"))
        yield from zip(headings, _record(standing.tries, result), strict=True)
        yield f"{result.problem} verdict", result.verdict


def _contest_badges(standing: Standing, results: Sequence[Result]) -> Columns:
    yield "Solved", standing.score
    yield "Penalty", standing.penalty
    for result in results:
        minute, rejected, pending = _record(standing.tries, result)
        text = str(result.verdict)
        if minute is not None:
            text += f" {minute} min"
        elif pending and result.verdict is Verdict.PENDING:
            text = f"{pending} pending"
        text += f", {rejected} rejected" if rejected else ""
        yield result.problem, Badge(result.verdict, text)


def remarks(scoreboard: Scoreboard, *, most: int | None) -> list[str]:
    """Lists of lost points and changed marks stop at `most`. What needs a decision never does."""
    who = {row.author: _called(row) for row in scoreboard.standings}
    unjudged = {
        author: who[author]
        for author, results in _by_author(scoreboard).items()
        if all(result.message == NOT_HANDED_IN.message for result in results)
    }
    with_files = {item.author for item in scoreboard.unmatched}
    absent = [name for author, name in unjudged.items() if author not in with_files]
    excused = {r.author: who[r.author] for r in scoreboard.results if r.verdict is Verdict.EXCUSED}
    errors, failures, steps = [], [], defaultdict(list)
    for result in scoreboard.results:
        subject = f"{who[result.author]}, {result.problem}"
        line = f"{subject}: {result.verdict}, {_first_line(result.message)}"
        if result.verdict is Verdict.JE:
            errors.append(line)
        elif result.verdict is Verdict.MISSING:
            if result.author not in unjudged and scoreboard.scoring != "icpc":
                failures.append(line)
        elif result.verdict.is_failure:
            failures.append(line)
        for step in _flagged(result):
            steps[step.kind].append(f"{subject}: {_step(step)}")
    return [
        *errors,
        *_first(failures, most),
        *_weights(scoreboard),
        *_first(steps["late"], most),
        *steps["draft"],
        *steps["override"],
        *([f"excused: {'; '.join(excused.values())}"] if excused else []),
        *([f"handed in nothing: {'; '.join(absent)}"] if absent else []),
        *_not_judged(scoreboard, most),
        *_first(list(_likenesses(scoreboard, who)), most),
        *_first(list(_changes(scoreboard, who)), most),
        *([f"reused {count(scoreboard.reused, 'stored result')}"] if scoreboard.reused else []),
        *(f"note: {notice}" for notice in scoreboard.notices),
    ]


def _not_judged(scoreboard: Scoreboard, most: int | None) -> list[str]:
    """Each file once, though a group's is listed for each member. Code comes first."""
    reasons = {
        f"not judged: {item.file} {item.reason}": item.reason
        for item in summed_up(scoreboard.unmatched)
    }
    code = [line for line in reasons if reasons[line] != NO_SOURCE]
    return code + _first([line for line in reasons if reasons[line] == NO_SOURCE], most)


def _called(row: Standing) -> str:
    return row.author if row.name == row.author else f"{cut(row.name, _WIDEST_NAME)} ({row.author})"


def _first(lines: list[str], most: int | None) -> list[str]:
    if most is None or len(lines) <= most:
        return lines
    return [*lines[:most], f"and {len(lines) - most} more; --format json has them all"]


def _first_line(message: str) -> str:
    return message.partition("\n")[0] or "it gives no reason"  # a solution can word its own CE


def _move(before: float | None, after: float | None) -> str:
    return f"{points(before) or 'no mark'} to {points(after) or 'no mark'}"


def _step(step: Adjustment) -> str:
    return f"{_FLAGS[step.kind]}, {_move(step.before, step.after)}: {step.reason}"


def _weights(scoreboard: Scoreboard) -> list[str]:
    steps = ((result.problem, step) for result in scoreboard.results for step in result.adjustments)
    reasons = {problem: step.reason for problem, step in steps if step.kind == "weight"}
    return [f"{problem}: {reason}" for problem, reason in reasons.items()]


def _likenesses(scoreboard: Scoreboard, who: dict[str, str]) -> Iterator[str]:
    if scoreboard.similar == ():
        yield "similar: no pair of files is suspiciously alike"
    for pair in scoreboard.similar or ():
        authors = " and ".join(who.get(author, author) for author in pair.authors)
        shares = " and ".join(f"{share:.0%}" for share in pair.shares)
        yield f"similar: {authors}, {pair.problem}: they share {shares} of their code"


def _changes(scoreboard: Scoreboard, who: dict[str, str]) -> Iterator[str]:
    for change in scoreboard.changes:
        subject = f"{who.get(change.author, change.author)}, {change.problem}"
        yield f"changed: {subject}: {_move(change.before, change.after)}: {change.reason}"
