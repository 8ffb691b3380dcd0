"""The reader of problem.yaml, and of files of cases. It runs no code but pytest's listing."""

import os
import re
import unicodedata
from dataclasses import replace
from functools import partial
from pathlib import Path

from judge.errors import UsageError
from judge.formats.base import problem_id
from judge.formats.native import identities, suites
from judge.formats.native.bounds import read_bounds
from judge.formats.native.case_options import read_options
from judge.formats.native.cases import REFERENCE, CaseReader, GeneratedCase, Spec, read_code
from judge.formats.native.judging import parameter_named, read_board, read_checker, read_pictures
from judge.formats.native.languages import read_languages
from judge.formats.native.rules import read_rules
from judge.formats.native.values import Parameters, ValueReader
from judge.formats.suite.recognising import is_released, is_suite
from judge.languages.registry import PYTHON
from judge.model.cases import Case, CaseOptions
from judge.model.checking import Compare
from judge.model.interfaces import Class, Console, Function, Interface, Stdio, TestFiles, TestSuite
from judge.model.problem import Authoring, Difficulty, Display, Growth, Problem
from judge.model.submission import SubmissionRules
from judge.model.types import CALLS, CallsType, Method, RepliesType, Scalar, Type, parse_type
from judge.sandbox.policy import Limits
from judge.text import shown, suggestion
from judge.yamlio import units
from judge.yamlio.nodes import IssueCollector, MappingNode, ScalarNode, SequenceNode
from judge.yamlio.parse import parse, read_text
from judge.yamlio.schema import SCHEMA_FILE, Section, read_file, read_settings

_CALL_KEYS = """
    parameters returns in_place prints class methods bounds board draw growth unordered_depth
    cycle node_of answer_nodes inverse
"""
_CASE_KEYS = "interface function cases helpers checker tolerance flags ignore"
_OF_NOTEBOOKS = Limits(time=30.0, memory=1 << 30)  # nbgrader allows a cell 30 s
_normalised = partial(unicodedata.normalize, "NFKC")  # as Python treats the names in a solution


def read_spec(file: Path, *, needs_cases: bool = True, is_trusted: bool = True) -> Spec:
    """Read a spec, or raise `SpecError` with every fault that it has."""
    # Faults name the file as the user would; the problem must outlive a change of folder.
    home = Path(os.path.abspath(file))
    file = home if home.parent == Path.cwd() and home.stem == "problem" else Path(shown(home))
    keys = "the keys of a problem: function, parameters, returns, cases"
    has_spec, values = not is_suite(home), ValueReader(file)
    spec = read_file(file, SCHEMA_FILE, keys) if has_spec else suites.implied_spec(file)
    keyword, reference = _interface_keyword(spec), _reference(spec, home, is_trusted)
    parameters, returns, answer_type = _signature(spec, keyword)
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
    code_rules, int64 = read_rules(spec, scoring.points), _int64(spec, parameters or {}, returns)
    languages, chars = _languages(spec, keyword), _chars(spec, parameters or {})
    typed = {name: type_ for name, type_ in (parameters or {}).items() if type_}
    entry = spec.get("class") or spec.get("function", [])
    names = tuple(map(_normalised, filter(None, [entry] if isinstance(entry, str) else entry)))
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
    return _bounded(Spec(problem, cases))


def _bounded(spec: Spec) -> Spec:
    """Return the spec, or raise `SpecError` if it is untrusted and asks for too much."""
    problem, cases = spec
    if not problem.is_trusted:
        from judge.formats.untrusted import check_cases, check_limits

        check_limits(problem.file, problem.limits)
        options = (it.options if isinstance(it, Case) else it.case_options for it in cases)
        check_cases(problem.file, options)
    return spec


def with_cases_of(file: Path, problem: Problem) -> Spec:
    """Give a problem a file's cases in place of its own, or raise `SpecError`."""
    if isinstance(problem.interface, TestFiles):
        raise UsageError(f"--cases does not take {problem.id}: give another test file instead")
    faults, values = IssueCollector(), ValueReader(file)
    root = parse(read_text(file, str(file)), str(file), faults)
    if isinstance(root, SequenceNode):  # the list alone, without its key
        key = ScalarNode(root.file, root.line, "cases")
        root = MappingNode(root.file, root.line, [(key, root)])
    if not isinstance(root, MappingNode):
        raise root.error("", "expected the key `cases`, with a list of cases as in a spec")
    if root.named().keys() & {"input", "Input"}:
        cause = (
            "the cases form a list: write `- ` before each input, and indent its output to match"
        )
        raise root.error("", cause)
    settings = read_settings(root, faults)
    # The problem supplies the signature, and the groups that a case copied from it names.
    faults.found[:] = (f for f in faults.found if f.path not in ("function", "parameters"))
    known = [group.name for group in problem.scoring.children]
    settings.data["groups"] = {name: {} for name in known} | settings.get("groups", {})
    cases, scoring = CaseReader.of(problem, settings, values).read(is_required=True)
    faults.raise_any()
    sources = (*problem.sources, file.absolute(), *values.includes.files)
    return _bounded(Spec(replace(problem, scoring=scoring, sources=sources), cases))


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


def _signature(spec: Section, keyword: str) -> tuple[Parameters | None, Type | None, Type | None]:
    """Return the parameters, the return type and the answer's type, each None if it is faulty."""
    if keyword != Function.keyword:
        return dict(Stdio.parameters), Stdio.answer_type, Stdio.answer_type
    parameters = None if spec.get("parameters") is None else _parameters(spec)
    if "class" in spec or "methods" in spec:
        others = ["function", "returns", "in_place", *identities.KEYS]
        spec.forbid(others, "does not go with `class` and `methods`")
        cause = "is the name of a case's operations; pick another"
        spec.section("parameters").forbid([CALLS], cause)
        calls = _calls(spec.section("methods"))
        replies = calls and RepliesType(calls)
        return (parameters or {}) | {CALLS: calls}, replies, replies
    returns = spec.converted("returns", parse_type)
    if spec.get("prints"):
        if returns not in (None, Scalar.NONE):
            spec.refuse("returns", "would not be checked: with `prints`, the answer is the text")
        return parameters, Scalar.NONE, Scalar.STR
    if "in_place" not in spec:
        spec.require("returns")
        if "inverse" in spec and parameters:
            return parameters, returns, next(iter(parameters.values()))
        return parameters, returns, returns
    name = parameters is not None and parameter_named(spec, "in_place", parameters)
    changed = parameters[name] if parameters and name else None
    if isinstance(changed, Scalar) and changed is not Scalar.ANY:
        spec.refuse("in_place", f"{name} is {changed}, which cannot change in place")
    return parameters, returns, changed


def _calls(section: Section) -> CallsType | None:
    methods = []
    for name in _identifiers(section, "method"):
        entry = section.section(name)
        parameters, returns = _parameters(entry), entry.converted("returns", parse_type)
        typed = tuple((key, type_) for key, type_ in parameters.items() if type_)
        if returns and len(typed) == len(parameters):
            methods.append(Method(_normalised(name), typed, returns))
    return CallsType(tuple(methods)) if 0 < len(methods) == len(section.entries) else None


def _parameters(owner: Section) -> Parameters:
    types = owner.section("parameters")
    return {name: types.converted(name, parse_type) for name in _identifiers(types, "parameter")}


def _identifiers(section: Section, noun: str) -> list[str]:
    """Return a section's keys, and refuse those that are no identifiers."""
    odd = (name for name in section.entries if not name.isidentifier())
    section.forbid(odd, f"a {noun}'s name must be a Python identifier")
    return list(section.entries)


def _int64(spec: Section, parameters: Parameters, returns: Type | None) -> tuple[str, ...]:
    methods = returns.calls.methods if isinstance(returns, RepliesType) else ()
    inner = (name for it in methods for name in (it.name, *dict(it.parameters)))
    known = [*parameters, *inner] if methods else [*parameters, "returns"]
    for name in (names := tuple(spec.get("int64", ()))):
        if name not in known:
            spec.refuse("int64", f"nothing is named '{name}'{suggestion(name, known)}")
    return names


def _chars(spec: Section, parameters: Parameters) -> tuple[str, ...]:
    names = tuple(filter(None, spec.get("chars", ())))
    for name in names:
        is_text = re.fullmatch(r"(list\[)*str\]*", str(parameters.get(name)))
        if "class" in spec or not is_text:
            spec.refuse("chars", f"'{name}' is no function's parameter of str, or of lists of str")
    return names


def _languages(spec: Section, keyword: str) -> tuple[str, ...]:
    """Return the ids of the allowed languages. Rules can be checked only in Python."""
    named = read_languages(spec)
    for language in (it for it in named if it is not PYTHON):
        if keyword in (TestSuite.keyword, TestFiles.keyword):
            spec.refuse("languages", f"{language.name} cannot answer a problem made of tests")
        elif keyword == Function.keyword and not language.can_be_called:
            spec.refuse("languages", f"{language.name} can answer only with a whole program")
    if not named and keyword == Function.keyword and spec.get("rules"):
        named = [PYTHON]
    return tuple(language.id for language in named)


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
