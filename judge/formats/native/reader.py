"""Reads problem.yaml into a `Spec`. None of the problem's Python runs here."""

import os
from pathlib import Path

from judge.formats.native.assertions import read_code
from judge.formats.native.cases import CaseReader
from judge.formats.native.includes import Includes
from judge.formats.native.judging import parameter_named, read_board, read_checker
from judge.formats.native.pictures import read_pictures
from judge.formats.native.points import read_groups
from judge.formats.native.signature import is_class, read_all_bounds, read_names, read_signature
from judge.formats.native.streams import (
    read_flag_words,
    read_interface,
    read_reference_name,
    text_signature,
)
from judge.formats.native.study import read_growth, read_study
from judge.formats.native.values import ValueReader
from judge.model.spec import Checker, Interface, Spec
from judge.model.types import Scalar
from judge.sandbox.policy import Limits
from judge.yamlio import units
from judge.yamlio.schema import SCHEMA_FILE, Section, read_file


def read_spec(file: Path, *, needs_cases: bool = True) -> Spec:
    """Raises `SpecError` with every fault that the file has."""
    keys = "the keys of a problem: function, parameters, returns, cases"
    spec = read_file(file, SCHEMA_FILE, keys)
    values = ValueReader(Includes(file))
    interface, reference_name = read_interface(spec), read_reference_name(spec, file)
    is_called = interface is Interface.CALL
    parameters, returns = read_signature(spec) if is_called else text_signature()
    in_place = board = None
    if parameters is not None:
        in_place = parameter_named(spec, "in_place", parameters)
        board = read_board(spec.section("board"), parameters, values)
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
        spec, file, parameters, answer_type, values, interface, reference_name
    ).read_all()
    groups = read_groups(spec, cases)
    checker = read_checker(spec, file)
    flags = read_flag_words(spec, has_own_checker=checker is Checker.CUSTOM)
    limits = _limits(spec.section("limits"))
    pictures = read_pictures(spec.section("draw"), parameters or {}, answer_type)
    growth = read_growth(spec, file)
    helpers = read_code(spec, "helpers", values.includes)
    spec.faults.raise_any()

    problem_id, lenient = _id_of(file), spec.get("lenient", True)
    return Spec(
        id=problem_id,
        file=file,
        title=spec.get("title", problem_id),
        functions=() if interface is Interface.STREAMS else read_names(spec),
        parameters={name: type_ for name, type_ in (parameters or {}).items() if type_},
        returns=returns or Scalar.NONE,
        limits=limits,
        cases=cases,
        groups=groups,
        interface=interface,
        checker=checker,
        flags=flags,
        tolerance=0.0 if checker is Checker.EXACT else spec.get("tolerance", Spec.tolerance),
        unordered_depth=spec.get("unordered_depth", Spec.unordered_depth),
        board=board,
        in_place=in_place,
        lenient=lenient,
        implicit_imports=spec.get("implicit_imports", None if lenient else False),
        python2=spec.get("python2", False),
        reference_name=reference_name,
        origin=spec.get("origin", ""),
        study=read_study(spec),
        growth=growth,
        pictures=pictures,
        sources=(file, *values.includes.files),
        bounds=bounds,
        helpers=helpers,
    )


def _id_of(file: Path) -> str:
    if file.name.lower() in ("problem.yaml", "problem.yml"):
        return Path(os.path.abspath(file)).parent.name
    return file.stem


def _limits(section: Section) -> Limits:
    return Limits(
        time=section.converted("time", units.seconds) or Limits.time,
        memory=section.converted("memory", units.memory_in_bytes) or Limits.memory,
        output=section.converted("output", units.size_in_bytes) or Limits.output,
    )
