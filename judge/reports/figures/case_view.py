"""A case as every report shows it: each value drawn if the problem says how, and else written."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from judge.checkers.paths import Maze
from judge.checkers.problem_code import call_problem_code
from judge.checkers.tokens import first_difference, flags_for
from judge.errors import ProblemError
from judge.model.cases import Case
from judge.model.checking import Compare, Tokens
from judge.model.interfaces import RETURNS, Class, Console, Function, Interactive
from judge.model.problem import ANSWER, Form, Problem
from judge.model.results import Evidence
from judge.model.types import (
    CallsType,
    GraphType,
    LinkedListType,
    RandomListType,
    RepliesType,
    TreeType,
    Type,
)
from judge.reports.figures import values
from judge.reports.figures.maze import maze_figures
from judge.reports.figures.panel import Panel
from judge.reports.figures.session import output_panels, setting_panels
from judge.text import brief, to_bytes
from judge.verdicts import Verdict

_WIDEST_VALUE, _MOST_WRITTEN_ROWS = 300, 12


def evidence_panels(evidence: Evidence, *, for_page: bool = False) -> list[Panel]:
    """Return the panels of a case that was run, with the solution's answer."""
    problem, case, result, sample = evidence
    if result.verdict is Verdict.JE and problem.checker_file and problem.interface.board:
        # The move rule may be what hung or crashed, and a drawing would run it in this process.
        problem = replace(problem, interface=replace(problem.interface, board=None))
    is_wrong = result.verdict is Verdict.WA
    return case_panels(problem, case, *sample.answers, is_wrong=is_wrong, for_page=for_page)


def case_panels(
    problem: Problem, case: Case, *got: Any, is_wrong: bool = False, for_page: bool = False
) -> list[Panel]:
    """Return a case's panels. `got` is the answer, if any; if wrong, differences are flagged."""
    interface = problem.interface
    if isinstance(interface, Interactive):  # only the interactor may know the input
        return []
    expected = () if case.packed_output is None else (case.expected,)
    compared = (*expected, *got) if is_wrong and expected and got else (None, None)
    setting = list(setting_panels(case))
    printed = output_panels(problem, case, got[0] if got else None, is_wrong)
    if isinstance(interface, Console):
        if case.arguments[0] and not case.options.dialogue:
            setting.append(Panel("argument", "input", values.text_lines(case.arguments[0])))
        return [*setting, *printed]
    if not interface.is_typed:
        return setting + _text_panels(problem, case, expected, got, compared)
    arguments = dict(zip(interface.parameters, case.arguments, strict=True))
    span = values.calls_to_show(len(case.arguments[-1]) if interface.calls else 0, *compared)
    panels, names = [], list(arguments)
    with suppress(ProblemError):  # a verdict stands without its picture
        if interface.board:
            maze, answer = Maze.of(_drawable(problem)), got[0] if got else None
            figures = call_problem_code(
                maze.file, lambda: maze_figures(maze, case, answer, for_page)
            )
            panels = [Panel("maze", title, figure) for title, figure in figures.items()]
            names = [name for name in names if not figures or name != interface.board.grid]

    def drawn(name: str, value: Any, other: Any = None) -> tuple[values.Figure | None, str]:
        if words := _in_words(problem, arguments, name, value):
            return None, words
        figure, shows_all = _figure(problem, arguments, span, name, value, other)
        return figure, "" if figure and shows_all else _written(value)

    panels += [Panel("argument", name, *drawn(name, arguments[name])) for name in names]
    panels += setting
    if interface.is_printed:
        return [*panels, *printed]
    panels += [Panel("expected", "expected", *drawn(ANSWER, v, compared[1])) for v in expected]
    return panels + [Panel("got", "got", *drawn(ANSWER, v, compared[0])) for v in got]


def _drawable(problem: Problem) -> Problem:
    """Leave out an untrusted problem's own move rule, and so the paths: drawing would run it."""
    interface, board = problem.interface, problem.interface.board
    if problem.is_trusted or not (board and board.file):
        return problem
    assert isinstance(interface, Function | Class)
    interface = replace(interface, board=board._replace(moves=None, file=None))
    return replace(problem, interface=interface, checker=Compare())


def _text_panels(problem: Problem, case: Case, expected: Any, got: Any, pair: Any) -> list[Panel]:
    """Show an input and printed answers. Only a word-by-word check tells where they differ."""
    found = None
    if isinstance(problem.checker, Tokens) and isinstance(pair[1], str):
        flags = flags_for(problem.checker, case)
        found = first_difference(to_bytes(pair[1]), to_bytes(pair[0]), flags)
    # A message names a test's line in its file, so numbers from 1 would mislead.
    is_input = problem.interface.has_answers
    shown = values.text_lines(case.arguments[0])._replace(is_numbered=is_input)
    panels = [Panel("argument", "input" if is_input else "test", shown)]
    if expected and isinstance(expected[0], str):
        figure = values.text_lines(expected[0], found and found.in_expected)
        panels.append(Panel("expected", "expected", figure))
    if got and isinstance(got[0], str):
        panels.append(Panel("got", "got", values.text_lines(got[0], found and found.in_got)))
    elif got and got[0] is not None:  # it was too long to keep
        panels.append(Panel("got", "got", None, _written(got[0])))
    return panels


def _figure(
    problem: Problem, arguments: dict[str, Any], span: range, name: str, value: Any, other: Any
) -> tuple[values.Figure | None, bool]:
    """Draw a value as the problem or its type says. Also return whether that replaces its text."""
    interface, pictures = problem.interface, dict(problem.display.pictures)
    in_place = pictures.get(interface.in_place or "") if name == ANSWER else None
    if picture := pictures.get(name, in_place):
        if over := picture.over:
            return values.cells(value, arguments[over], pictures.get(over), other), False
        if picture.form is Form.ARROWS:
            return values.graph(value, is_reversed=picture.is_reversed), False
        return values.grid(value, picture, other), True
    type_ = interface.answer_type if name == ANSWER else interface.parameters[name]
    return _figure_by_type(type_, span, value, other)


def _figure_by_type(
    type_: Type, span: range, value: Any, other: Any
) -> tuple[values.Figure | None, bool]:
    match type_:
        case LinkedListType():
            return values.linked_list(value, other), True
        case TreeType():
            return values.tree(value, other), False
        case RandomListType():
            return values.linked_list(*map(values.with_pointers, (value, other))), True
        case GraphType():
            return values.graph(values.arrows(value), is_reversed=False), False
        case CallsType():
            return values.calls(value, span), True
        case RepliesType():
            return values.replies(value, span, other), True
    return None, False


def _in_words(problem: Problem, arguments: dict[str, Any], name: str, value: Any) -> str:
    """Write a list with a cycle or a single node, which their types alone would show wrongly."""
    if isinstance(interface := problem.interface, Function):
        if name in interface.cycle and (index := arguments[interface.cycle[name]]) >= 0:
            return f"{_written(value)}, and from the last node back to index {index}"
        if value is not None and (RETURNS if name == ANSWER else name) in interface.node_of:
            return f"the node {_written(value)}"
    return ""


def _written(value: Any) -> str:
    """Write a value as Python does, but a long table with a line for each of its first rows."""
    line = brief(value, _WIDEST_VALUE)
    is_table = isinstance(value, list) and set(map(type, value)) == {list}
    if len(line) < 40 or not is_table or all(len(row) == 2 for row in value):
        return line
    rows = [brief(row, _WIDEST_VALUE // 3) for row in value[:_MOST_WRITTEN_ROWS]]
    if len(value) > _MOST_WRITTEN_ROWS:
        rows.append(f"... {len(value)} rows in all")
    return "[" + ",\n ".join(rows) + "]"
