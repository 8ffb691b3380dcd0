"""Reads problem.yaml into a `Spec`. None of the problem's Python runs here."""

import os
from pathlib import Path

from judge.formats.native.assertions import read_code
from judge.formats.native.cases import CaseReader, Spec
from judge.formats.native.includes import Includes
from judge.formats.native.judging import CHECKER, parameter_named, read_board, read_checker
from judge.formats.native.pictures import read_pictures
from judge.formats.native.points import read_scoring
from judge.formats.native.signature import (
    Parameters,
    is_class,
    read_all_bounds,
    read_names,
    read_signature,
)
from judge.formats.native.streams import (
    read_interface,
    read_reference_name,
)
from judge.formats.native.study import read_display, read_growth
from judge.formats.native.values import ValueReader
from judge.model.interfaces import BoardSpec, Class, Function, Interface, Stdio, TestSuite
from judge.model.problem import Authoring, Problem
from judge.model.submission import SubmissionRules
from judge.model.types import CALLS, CallsType, Scalar, Type
from judge.sandbox.policy import Limits
from judge.text import shown
from judge.yamlio import units
from judge.yamlio.schema import SCHEMA_FILE, Section, read_file

_TEXT_SIGNATURE: tuple[Parameters, Type] = dict(Stdio.parameters), Stdio.answer_type


def read_spec(file: Path, *, needs_cases: bool = True) -> Spec:
    """Raises `SpecError` with every fault that the file has."""
    # Faults name the file as the user would; the problem must outlive a change of folder.
    home = Path(os.path.abspath(file))
    file = home if home.parent == Path.cwd() and home.stem == "problem" else Path(shown(home))
    keys = "the keys of a problem: function, parameters, returns, cases"
    spec = read_file(file, SCHEMA_FILE, keys)
    values = ValueReader(Includes(file))
    keyword, reference_name = read_interface(spec), read_reference_name(spec, file)
    is_called, own_checker = keyword == Function.keyword, home.with_name(CHECKER)
    parameters, returns = read_signature(spec) if is_called else _TEXT_SIGNATURE
    in_place = board = None
    if parameters is not None:
        in_place = parameter_named(spec, "in_place", parameters)
        board = read_board(spec.section("board"), parameters, values, own_checker)
    bounds = {} if parameters is None else read_all_bounds(spec, parameters, values)
    if is_class(spec) or not is_called:
        answer_type = returns
    elif "in_place" in spec:
        answer_type = parameters[in_place] if parameters and in_place else None
        if isinstance(answer_type, Scalar) and answer_type is not Scalar.ANY:
            spec.refuse("in_place", f"{in_place} is {answer_type}, which cannot change in place")
    else:
        spec.require("returns")
        answer_type = returns
    if needs_cases:
        spec.require("cases")
        if spec.get("cases") == []:
            spec.refuse("cases", "must not be empty")
    cases = CaseReader(
        spec, file, parameters, answer_type, values, keyword, reference_name
    ).read_all()
    scoring = read_scoring(spec, cases)
    checker = read_checker(spec, own_checker, board, is_printed=keyword == Stdio.keyword)
    limits = _limits(spec.section("limits"))
    pictures = read_pictures(spec.section("draw"), parameters or {}, answer_type)
    growth = read_growth(spec, file)
    helpers = read_code(spec, "helpers", values.includes)
    spec.faults.raise_any()

    name = home.parent.name if home.name.lower() in ("problem.yaml", "problem.yml") else home.stem
    reference, inputs = (_if_present(home.with_name(own)) for own in (reference_name, "inputs.py"))
    lenient = spec.get("lenient", True)
    interface: Interface = Stdio()
    if is_called:
        interface = _called(read_names(spec), parameters or {}, returns, in_place, board)
    elif keyword == TestSuite.keyword:
        # A trial load spares the other cases a file that fails. A lone strict case needs none.
        runs_whole_file = not lenient and len(cases) == 1
        interface = TestSuite(read_names(spec), helpers, bool(reference), runs_whole_file)
    problem = Problem(
        id=name,
        title=spec.get("title", name),
        file=home,
        interface=interface,
        checker=checker,
        limits=limits,
        scoring=scoring,
        rules=SubmissionRules(
            lenient,
            spec.get("implicit_imports", None if lenient else False),
            "detect" if spec.get("python2") else "never",
        ),
        authoring=Authoring(bounds, reference, inputs, growth),
        display=read_display(spec, pictures),
        sources=tuple(source.absolute() for source in values.includes.files),
    )
    return Spec(problem, cases)


def _called(
    names: tuple[str, ...],
    parameters: Parameters,
    returns: Type | None,
    in_place: str | None,
    board: BoardSpec | None,
) -> Function | Class:
    typed = {name: type_ for name, type_ in parameters.items() if type_}
    if isinstance(calls := typed.get(CALLS), CallsType):
        del typed[CALLS]
        return Class(names, typed, calls, board)
    return Function(names, typed, returns or Scalar.NONE, in_place, board)


def _if_present(file: Path) -> Path | None:
    return file if file.is_file() else None


def _limits(section: Section) -> Limits:
    return Limits(
        time=section.converted("time", units.seconds) or Limits.time,
        memory=section.converted("memory", units.memory_in_bytes) or Limits.memory,
        output=section.converted("output", units.size_in_bytes) or Limits.output,
    )
