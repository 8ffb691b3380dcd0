"""The reader of problem.yaml. It runs no code but pytest's listing."""

import os
from dataclasses import replace
from pathlib import Path

from judge.formats.base import problem_id
from judge.formats.native import identities, suites
from judge.formats.native.bounds import read_bounds
from judge.formats.native.case_options import read_options
from judge.formats.native.cases import REFERENCE, CaseReader, GeneratedCase, Spec, read_code
from judge.formats.native.judging import read_board, read_checker, read_pictures
from judge.formats.native.languages import allowed_languages
from judge.formats.native.rules import read_rules
from judge.formats.native.signature import normalised, read_chars, read_int64, read_signature
from judge.formats.native.values import ValueReader
from judge.formats.suite.recognising import is_released, is_suite
from judge.model.cases import Case, CaseOptions
from judge.model.checking import Compare
from judge.model.interfaces import Class, Console, Function, Interface, Stdio, TestFiles, TestSuite
from judge.model.problem import Authoring, Difficulty, Display, Growth, Problem
from judge.model.submission import SubmissionRules
from judge.model.types import CALLS, RepliesType, Scalar
from judge.sandbox.policy import Limits
from judge.text import shown
from judge.yamlio import units
from judge.yamlio.schema import SCHEMA_FILE, Section, read_file

_CALL_KEYS = """
    parameters returns in_place prints class methods bounds board draw growth unordered_depth
    cycle node_of answer_nodes inverse
"""
_CASE_KEYS = "interface function cases helpers checker tolerance flags ignore"
_OF_NOTEBOOKS = Limits(time=30.0, memory=1 << 30)  # nbgrader allows a cell 30 s


def read_spec(file: Path, *, needs_cases: bool = True, is_trusted: bool = True) -> Spec:
    """Read a spec, or raise `SpecError` with every fault that it has."""
    # Faults name the file as the user would; the problem must outlive a change of folder.
    home = Path(os.path.abspath(file))
    file = home if home.parent == Path.cwd() and home.stem == "problem" else Path(shown(home))
    keys = "the keys of a problem: function, parameters, returns, cases"
    has_spec, values = not is_suite(home), ValueReader(file)
    spec = read_file(file, SCHEMA_FILE, keys) if has_spec else suites.implied_spec(file)
    keyword, reference = _interface_keyword(spec), _reference(spec, home, is_trusted)
    parameters, returns, answer_type = read_signature(spec, keyword)
    board, bounds = None, {}
    if parameters is not None:
        board = read_board(spec.section("board"), parameters, values, home)
        bounds = read_bounds(spec, parameters, values)
    usual, prints = (
        read_options(spec, keyword, values.includes, CaseOptions()),
        spec.get("prints", False),
    )
    if any(text is not None for _, text in usual.writes):
        spec.refuse("writes", "here it lists only names; a file's text belongs in a case")
    suite, usual_limits = None, Limits()
    cases: tuple[Case | GeneratedCase, ...]
    if keyword == TestFiles.keyword:
        tests = suites.suite_files(spec, home.parent)
        if tests[0].suffix.lower() == ".ipynb":  # it holds the answers too
            is_solved = "reference" not in spec and not is_released(tests[0])
            reference, usual_limits = tests[0] if is_solved else reference, _OF_NOTEBOOKS
        suite, cases, scoring = suites.read_suite_cases(
            spec, home.parent, tests, reference, usual, is_trusted=is_trusted
        )
    else:
        types = parameters, answer_type
        reader = CaseReader(spec, values, keyword, *types, reference, usual, prints)
        cases, scoring = reader.read(is_required=needs_cases)
    checker = Compare() if suite else read_checker(spec, home, board, keyword)
    limits = _limits(spec.section("limits"), usual_limits)
    pictures = read_pictures(spec.section("draw"), parameters or {}, answer_type)
    authoring = _authoring(spec.section("growth"), reference)._replace(bounds=bounds)
    helpers = read_code(spec, "helpers", values)
    code_rules, int64 = (
        read_rules(spec, scoring.points),
        read_int64(spec, parameters or {}, returns),
    )
    languages, chars = allowed_languages(spec, keyword), read_chars(spec, parameters or {})
    typed = {name: type_ for name, type_ in (parameters or {}).items() if type_}
    entry = spec.get("class") or spec.get("function", [])
    names = tuple(map(normalised, filter(None, [entry] if isinstance(entry, str) else entry)))
    function = Function(names, typed, returns or Scalar.NONE, spec.get("in_place"), board)
    if keyword == Function.keyword and names and answer_type and typed == parameters:
        function = identities.with_identities(spec, function)
        authoring = authoring._replace(bounds=identities.with_implied(spec, function, bounds))
    spec.faults.raise_any()

    lenient, difficulty = spec.get("lenient", True), spec.get("difficulty")
    interface: Interface = Console() if keyword == Console.keyword else Stdio()
    if suite:
        interface, authoring = suite.interface, authoring._replace(inputs=None)
    elif keyword == TestSuite.keyword:
        # A trial load spares the other cases a file that fails. A lone strict case needs none.
        runs_whole_file = not lenient and len(cases) == 1
        interface = TestSuite(names, helpers, runs_whole_file)
    elif isinstance(returns, RepliesType):
        del typed[CALLS]
        interface = Class(names, typed, returns.calls, board, int64)
    elif keyword == Function.keyword:
        interface = replace(function, is_printed=prints, int64=int64, chars=chars)
    name = problem_id(home)
    imports = spec.get("implicit_imports", None if lenient else False)
    rules = SubmissionRules(lenient, imports, "detect" if spec.get("python2") else "never")
    rules = rules._replace(languages=languages, is_console=isinstance(interface, Console))
    problem = Problem(
        id=name,
        title=spec.get("title", name),
        file=home,
        interface=interface,
        checker=checker,
        limits=limits,
        scoring=scoring,
        options=usual,
        rules=rules._replace(code=code_rules),
        authoring=authoring,
        display=Display(
            origin=spec.get("origin", ""),
            pictures=tuple(pictures.items()),
            difficulty=difficulty and Difficulty(difficulty),
            tags=tuple(spec.get("tags", ())),
            prerequisites=tuple(spec.get("prerequisites", ())),
            questions=tuple((pair["ask"], pair["answer"]) for pair in spec.get("questions", ())),
            hints=tuple(spec.get("hints", ())),
        ),
        sources=(*values.includes.files, *(suite.files if suite else ())),
        is_trusted=is_trusted,
    )
    return bounded(Spec(problem, cases))


def bounded(spec: Spec) -> Spec:
    """Return the spec, or raise `SpecError` if it is untrusted and asks for too much."""
    problem, cases = spec
    if not problem.is_trusted:
        from judge.formats.untrusted import check_cases, check_limits

        check_limits(problem.file, problem.limits)
        options = (it.options if isinstance(it, Case) else it.case_options for it in cases)
        check_cases(problem.file, options)
    return spec


def _interface_keyword(spec: Section) -> str:
    """Return the interface's keyword, and refuse the keys that belong to the others."""
    keyword: str = spec.get("interface", Stdio.keyword if "interface" in spec else Function.keyword)
    foreign, cause = _CALL_KEYS.split(), f"does not go with `interface: {keyword}`"
    if "tests" in spec:
        spec.forbid([*foreign, *_CASE_KEYS.split()], "does not go with `tests`")
        return TestFiles.keyword
    spec.forbid(["module", "hidden"], "needs `tests`")
    for name in (groups := spec.section("groups")).entries:
        groups.section(name).forbid(["tests"], "needs `tests` at the top; a case names its `group`")
    if keyword == TestSuite.keyword:
        spec.require("function")
        spec.forbid([*foreign, "checker", "tolerance", "flags", "reference"], cause)
        return keyword
    spec.forbid(["helpers"], "needs `interface: assertions`")
    if keyword == Function.keyword:
        spec.forbid(["flags", "reference"], "needs `interface: streams`")
        if not spec.get("prints"):
            return keyword
        spec.forbid(
            ["in_place", "class", "methods", "board", *identities.KEYS], "does not go with `prints`"
        )
    else:
        spec.forbid([*foreign, "function", "implicit_imports"], cause)
    if keyword == Stdio.keyword:
        spec.forbid(["tolerance"], "for printed answers, write `flags: float_tolerance 1e-6`")
    elif keyword == Console.keyword:
        spec.forbid(["flags"], f"{cause}; write `ignore: [case, spacing]`, or `tolerance`")
    if spec.get("checker", "checker.py") != "checker.py":
        how = "by `flags`" if keyword == Stdio.keyword else "line by line"
        spec.refuse("checker", f"printed answers are compared {how}, or by a checker.py")
    return keyword


def _reference(spec: Section, file: Path, is_trusted: bool) -> Path:
    """Return the path of the reference solution, which need not exist."""
    name: str = spec.get("reference", REFERENCE)
    path = Path(name)
    if not is_trusted and (path.is_absolute() or ".." in path.parts or not path.parts):
        spec.refuse("reference", f"{name!r} is not in the spec's folder")
        return file.parent / REFERENCE
    # A suite's reference may be several modules, in a folder of their own.
    is_inside = "tests" in spec and (file.parent / name).is_file()
    if spec.get("reference") and not (is_inside or name in os.listdir(file.parent)):
        spec.refuse("reference", f"there is no file {name!r} beside the spec")
        name = REFERENCE
    return file.parent / name


def _limits(section: Section, usual: Limits) -> Limits:
    return Limits(
        time=section.converted("time", units.seconds) or usual.time,
        memory=section.converted("memory", units.memory_in_bytes) or usual.memory,
        output=section.converted("output", units.size_in_bytes) or usual.output,
    )


def _authoring(growth: Section, reference: Path) -> Authoring:
    files = reference, reference.with_name("inputs.py")
    solver, inputs = (file if file.is_file() else None for file in files)
    generator, least, most = map(growth.get, ("generate", "from", "to"))
    if not (generator and least and most):
        return Authoring({}, solver, inputs)
    if not inputs:
        growth.refuse("generate", "needs inputs.py beside the spec")
    if most <= least:
        growth.refuse("to", f"must be above `from`, which is {least}")
    return Authoring({}, solver, inputs, Growth(generator, least, most, growth.get("unit", "")))
