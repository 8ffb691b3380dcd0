"""A case's values as every report shows them: drawn where the spec tells how, and else written."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from judge.checkers.tokens import first_difference, flags_for
from judge.errors import ProblemError
from judge.model.cases import Case
from judge.model.checking import Tokens
from judge.model.interfaces import Interactive
from judge.model.problem import ANSWER, Form, Problem
from judge.model.results import Evidence
from judge.model.types import CallsType, LinkedListType, RepliesType, TreeType, options_of
from judge.reports.figures import values as figures
from judge.reports.figures.maze import MazeFigure, scene_of
from judge.reports.figures.passages import passage
from judge.reports.figures.values import Figure
from judge.text import brief, to_bytes
from judge.verdicts import Verdict

EXPECTED, GOT = "expected", "got"
_VALUE_WIDTH = 300


class Value(NamedTuple):
    """`text` is empty where the figure says it all."""

    label: str
    text: str
    figure: Figure | None
    is_argument: bool


class CaseView(NamedTuple):
    scene: MazeFigure | None  # its grid is not among the values
    values: tuple[Value, ...]

    def without_got(self) -> "CaseView":
        kept = (value for value in self.values if value.is_argument or value.label != GOT)
        return self._replace(values=tuple(kept))


def view_of(evidence: Evidence, *, for_page: bool = False) -> CaseView:
    problem, case, result, sample = evidence
    is_wrong, interface = result.verdict is Verdict.WA, problem.interface
    if result.verdict is Verdict.JE and problem.checker_file and interface.board:
        # The move rule may be what hung or crashed, and a drawing would run it in this process.
        problem = replace(problem, interface=replace(interface, board=None))
    return depict(problem, case, *sample.answers, is_wrong=is_wrong, for_page=for_page)


def depict(
    problem: Problem,
    case: Case,
    *got: object,
    is_wrong: bool = False,
    expected_as: str = EXPECTED,
    for_page: bool = False,
) -> CaseView:
    """`got` is the solution's answer, if there is one. If it is wrong, differences are flagged."""
    if isinstance(problem.interface, Interactive):  # its input is the interactor's secret
        return CaseView(None, ())
    if not problem.interface.is_typed:
        return CaseView(None, tuple(_texts(problem, case, got, is_wrong, expected_as)))
    scene = None
    with suppress(ProblemError):  # a verdict stands without its picture
        scene = scene_of(problem, case, *got, for_page=for_page)
    arguments = dict(zip(problem.interface.parameters, case.arguments, strict=True))
    expected = () if case.packed_output is None else (case.expected,)
    rivals = (*got, *expected) if is_wrong and got and expected else (None, None)
    painter = _Painter(problem, arguments, rivals)
    values = [
        painter.value(name, name, value)
        for name, value in arguments.items()
        if not (scene and problem.interface.board and name == problem.interface.board.grid)
    ]
    values += [painter.value(expected_as, ANSWER, answer, rivals[0]) for answer in expected]
    values += [painter.value(GOT, ANSWER, answer, rivals[1]) for answer in got]
    return CaseView(scene, tuple(values))


def _texts(
    problem: Problem, case: Case, got: tuple[object, ...], is_wrong: bool, expected_as: str
) -> Iterator[Value]:
    """Only the default validator tells where an answer goes wrong."""
    expected = None if case.packed_output is None else case.expected
    found = None
    if (
        isinstance(problem.checker, Tokens)
        and is_wrong
        and got
        and isinstance(got[0], str)
        and expected is not None
    ):
        found = first_difference(
            to_bytes(got[0]), to_bytes(expected), flags_for(problem.checker, case)
        )
    label = "input" if problem.interface.has_answers else "test"
    yield Value(label, "", passage(case.arguments[0]), is_argument=True)
    if isinstance(expected, str):
        yield Value(expected_as, "", passage(expected, found and found.in_expected), False)
    for answer in got:
        if isinstance(answer, str):
            yield Value(GOT, "", passage(answer, found and found.in_got), False)
        elif answer is not None:  # too long to keep
            yield Value(GOT, written(answer), None, False)


class _Painter:
    def __init__(
        self, problem: Problem, arguments: dict[str, Any], rivals: tuple[Any, ...]
    ) -> None:
        self._interface, self._arguments = problem.interface, arguments
        self._pictures = dict(problem.display.pictures)
        number = len(list(arguments.values())[-1]) if problem.interface.calls else 0
        self._span = figures.span_of_calls(number, *rivals)

    def value(self, label: str, name: str, value: Any, rival: Any = None) -> Value:
        figure = self._declared(name, value, rival) or self._typed(name, value, rival)
        says_all = isinstance(figure, figures.Chain | figures.Lines) or (
            isinstance(figure, figures.Grid) and self._form(name) is Form.GRID
        )
        return Value(label, "" if says_all else written(value), figure, name != ANSWER)

    def _key(self, name: str) -> str:
        """An answer given in place looks like its argument, unless it has a picture of its own."""
        is_inherited = name == ANSWER and name not in self._pictures
        return self._interface.in_place or name if is_inherited else name

    def _form(self, name: str) -> Form | None:
        picture = self._pictures.get(self._key(name))
        return picture.form if picture else None

    def _declared(self, name: str, value: Any, rival: Any) -> Figure | None:
        pictures = self._pictures
        if not (picture := pictures.get(self._key(name))):
            return None
        if picture.over:
            under = self._arguments[picture.over]
            return figures.cells(value, under, pictures.get(picture.over), rival)
        if picture.form is Form.ARROWS:
            return figures.arrows(value, is_reversed=picture.is_reversed)
        return figures.grid(value, picture, rival)

    def _typed(self, name: str, value: Any, rival: Any) -> Figure | None:
        interface = self._interface
        for kind in options_of(
            interface.answer_type if name == ANSWER else interface.parameters[name]
        ):
            match kind:
                case LinkedListType():
                    return figures.chain(value, rival)
                case TreeType():
                    return figures.branches(value, rival)
                case CallsType():
                    return figures.calls(value, self._span)
                case RepliesType():
                    return figures.replies(value, self._span, rival)
        return None


def written(value: object, most_rows: int = 12) -> str:
    """A value for reading: a long table takes a line for each of its first rows."""
    line = brief(value, _VALUE_WIDTH)
    if len(line) < 40 or not isinstance(value, list) or set(map(type, value)) != {list}:
        return line
    if all(len(row) == 2 for row in value):  # pairs read better in a line
        return line
    rows = [brief(row, _VALUE_WIDTH // 3) for row in value[:most_rows]]
    if len(value) > most_rows:
        rows.append(f"... {len(value)} rows in all")
    return "[" + ",\n ".join(rows) + "]"
