"""The test data of a legacy package: a tree of groups, each with its testdata.yaml."""

import math
from pathlib import Path
from typing import NamedTuple

from judge.formats.kattis.cases import SAMPLE, SECRET, CaseFiles, Data, check_flags
from judge.formats.kattis.folder import NUMBER, TEXT, Schema, keys, one_of
from judge.formats.kattis.inherited import TEST_GROUP, TESTDATA, Inherited, inheritable
from judge.formats.kattis.metadata import ProblemKind, words
from judge.formats.kattis.model import PASS_FAIL_POINTS
from judge.model.cases import Case
from judge.model.scoring import Acceptance, Aggregate, Group
from judge.text import suggestion
from judge.yamlio.schema import Section

_FLAGS: Schema = keys(name=TEXT, flags=TEXT) | {"type": ["string", "object"]}
_SCHEMA = keys(
    on_reject=one_of("break", "continue"),
    grading=one_of("default", "custom"),
    grader_flags=TEXT,
    input_validator_flags=_FLAGS,
    output_validator_flags=_FLAGS,
    accept_score=NUMBER,
    reject_score=NUMBER,
    range=TEXT,
)
_AGGREGATES: tuple[Aggregate, ...] = ("sum", "avg", "min", "max")
_VERDICT_MODES = ("worst_error", "no_errors", "first_error", "always_accept")
_LENIENT = ("always_accept", "accept_if_any_accepted", "ignore_sample")


class _Inherited(NamedTuple):
    for_cases: Inherited
    stops: bool = True
    grader: tuple[str, ...] = ()
    accept_score: float = 1.0
    reject_score: float = 0.0
    range: tuple[float, float] = (-math.inf, math.inf)


def has_legacy_groups(files: CaseFiles) -> bool:
    """Whether a draft's testdata.yaml files have the legacy keys, or none of the draft's own."""
    found = list(files.root.rglob(TESTDATA))
    used = {key for file in found for key in files.folder.mapping(file).named()}
    is_of_the_draft = used and used.isdisjoint(_SCHEMA["properties"])
    return bool(found) and not is_of_the_draft


class LegacyData:
    """A draft may have the arguments of 2025-09 too, for a group or for a case."""

    def __init__(self, files: CaseFiles, kind: ProblemKind, flags: tuple[str, ...]) -> None:
        self._files, self._folder, self._kind = files, files.folder, kind
        self._flags = flags
        of_the_draft = inheritable(is_draft=True) if files.is_draft else {}
        self._schema = keys(**_SCHEMA["properties"], **of_the_draft)
        self._also_read = (".yaml", ".files") if files.is_draft else (TESTDATA, TEST_GROUP)
        self._cases: list[Case] = []

    def read(self) -> Data:
        root = self._group(self._files.root, _Inherited(Inherited.defaults(self._files)))
        if not self._kind.is_scoring:
            whole = root._replace(
                aggregate="pass-fail", points=PASS_FAIL_POINTS, all_or_nothing=True
            )
            return Data(self._cases, whole)
        return Data(self._cases, root._replace(points=self._points(root)))

    def _points(self, root: Group) -> float:
        """The top of the range, or else what passing every case earns."""
        if self._kind.validator_scores:
            tops = [root.highest]
            if root.only_last and root.members and isinstance(root.members[-1], Group):
                tops.append(root.members[-1].highest)
            if min(tops) == math.inf:
                cause = "unbounded scores are not supported: give the highest, as in `range: 0 100`"
                self._folder.refuse(self._files.root / TESTDATA, cause)
            return min(tops)
        best = root.results({case.name: case.options.worth or 0.0 for case in self._cases})
        for name, result in best.items():
            if result.breach:
                cause = f"with every case accepted, {result.breach}"
                self._folder.refuse(self._files.root / name / TESTDATA, cause)
        return root.highest if math.isfinite(root.highest) else best[root.name].score

    def _group(self, group: Path, above: _Inherited) -> Group:
        is_root = group == self._files.root
        name = "" if is_root else self._files.name(group)
        own = self._inherit(self._folder.settings(group / TESTDATA, self._schema), above, is_root)
        members: list[Group | str] = []
        for path in self._files.members(group, *self._also_read):
            if is_root and path.name not in (SAMPLE, SECRET):
                self._folder.pass_over(path)
            elif not path.is_dir():
                members.append(self._case(path, name, own))
            elif (child := self._group(path, own)).members:
                members.append(child)
        if (other := group / TEST_GROUP).exists():
            self._folder.refuse(other, f"belongs to 2025-09, and this package uses {TESTDATA}")
        aggregates = [each for flag in own.grader for each in _AGGREGATES if each == flag]
        return Group(
            name,
            tuple(members),
            aggregates[-1] if aggregates else "sum",
            _acceptance(own.grader),
            all_or_nothing=own.stops and self._kind.is_scoring,
            stops=own.stops,
            only_last=is_root and "ignore_sample" in own.grader,
            reject_score=own.reject_score,
            lowest=own.range[0],
            highest=own.range[1],
        )

    def _case(self, file: Path, group: str, inherited: _Inherited) -> str:
        is_scoring, own = self._kind.is_scoring, inherited.for_cases
        if self._files.is_draft:
            own = own.of_case(file, self._files)
        self._files.input_arguments[self._files.name(file)] = own.input_arguments
        options = own.options._replace(
            checker_arguments=(*self._flags, *own.options.checker_arguments),
            worth=inherited.accept_score if is_scoring else None,
        )
        case = self._files.case(file, group if is_scoring else "", options, own.full_feedback)
        self._cases.append(case)
        return case.name

    def _inherit(self, settings: Section, above: _Inherited, is_root: bool) -> _Inherited:
        if settings.get("grading") == "custom":
            settings.refuse("grading", "custom graders are not supported")
        for key in ("accept_score", "reject_score", "range"):
            if key in settings and not self._kind.is_scoring:
                settings.refuse(key, "needs `type: scoring`")
        self._check_grader(settings, is_root)
        options, for_input, full_feedback = above.for_cases
        for_output = self._output_flags(settings, options.checker_arguments)
        options = options._replace(checker_arguments=for_output)
        for_cases = Inherited(options, self._input_flags(settings) or for_input, full_feedback)
        return _Inherited(
            for_cases.updated(settings, self._files),
            settings.get("on_reject") == "break" if "on_reject" in settings else above.stops,
            words(settings, "grader_flags") if "grader_flags" in settings else above.grader,
            settings.get("accept_score", above.accept_score),
            settings.get("reject_score", above.reject_score),
            settings.converted("range", _range) or above.range,
        )

    def _check_grader(self, settings: Section, is_root: bool) -> None:
        known = {*_AGGREGATES, *_VERDICT_MODES, *_LENIENT}
        for flag in words(settings, "grader_flags"):
            if flag not in known:
                settings.refuse("grader_flags", f"unknown flag '{flag}'{suggestion(flag, known)}")
            elif flag in _LENIENT and not self._kind.is_scoring:
                settings.refuse("grader_flags", f"{flag} is supported only with `type: scoring`")
            elif flag == "ignore_sample" and not is_root:
                settings.refuse("grader_flags", f"ignore_sample belongs in data/{TESTDATA}")

    def _input_flags(self, settings: Section) -> tuple[tuple[str, ...], ...]:
        if (key := "input_validator_flags") not in settings:
            return ()
        if not isinstance(settings.get(key), dict):
            return (words(settings, key),) * len(self._files.input_validators)
        named = settings.section(key)
        flags = {named.get("name", ""): words(named, "flags")}
        return self._files.for_each_validator(settings, key, flags)

    def _output_flags(self, settings: Section, inherited: tuple[str, ...]) -> tuple[str, ...]:
        if (key := "output_validator_flags") not in settings:
            return inherited
        flags, validators = words(settings, key), self._files.output_validators
        if isinstance(settings.get(key), dict):
            named = settings.section(key)
            flags = words(named, "flags")
            if any(named.get("name") not in (p.name, p.stem) for p in validators):
                named.refuse("name", "choosing among output validators is not supported")
        if not validators:
            check_flags(settings, key, (*self._flags, *flags), is_legacy=True)
        return flags


def _acceptance(flags: tuple[str, ...]) -> Acceptance:
    if [flag for flag in flags if flag in _VERDICT_MODES][-1:] == ["always_accept"]:
        return "always"
    return "any" if "accept_if_any_accepted" in flags else "all"


def _range(typed: str) -> tuple[float, float]:
    try:
        lowest, highest = map(float, typed.split())
    except ValueError:
        lowest = highest = math.nan
    if not lowest <= highest:
        raise ValueError(f"expected the lowest and the highest score, as in `0 100`, not {typed}")
    return lowest, highest
