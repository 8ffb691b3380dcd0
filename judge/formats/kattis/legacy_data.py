"""The test data of a legacy package: a tree of groups, each with its testdata.yaml."""

import math
from pathlib import Path
from typing import NamedTuple

from judge.formats.kattis.cases import SAMPLE, SECRET, CaseFiles, Data, check_flags
from judge.formats.kattis.folder import NUMBER, TEXT, Schema, keys, one_of
from judge.formats.kattis.metadata import ProblemKind, words
from judge.formats.kattis.model import PASS_FAIL_POINTS, Acceptance, Aggregate, Tier
from judge.formats.kattis.terms import TEST_GROUP, TESTDATA, Inherited, inheritable
from judge.model.scoring import group_results
from judge.model.spec import Case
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
_AGGREGATES = ("sum", "avg", "min", "max")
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
        scheme = self._tier(self._files.root, _Inherited(Inherited.defaults(self._files)))
        if not self._kind.is_scoring:
            scheme = scheme._replace(aggregate=Aggregate.PASS_FAIL, highest=PASS_FAIL_POINTS)
            return Data(self._cases, scheme, PASS_FAIL_POINTS, {""})
        stopping = {tier.name for tier in scheme.tiers() if tier.stops}
        return Data(self._cases, scheme, self._points(scheme), stopping)

    def _points(self, scheme: Tier) -> float:
        """The top of the range, or else what passing every case earns."""
        if self._kind.validator_scores:
            tops = [scheme.highest]
            if scheme.only_last and scheme.members and isinstance(scheme.members[-1], Tier):
                tops.append(scheme.members[-1].highest)
            if min(tops) == math.inf:
                cause = "unbounded scores are not supported: give the highest, as in `range: 0 100`"
                self._folder.refuse(self._files.root / TESTDATA, cause)
            return min(tops)
        best = group_results(scheme, {case.name: case.terms.worth or 0.0 for case in self._cases})
        for name, standing in best.items():
            if standing.breach:
                cause = f"with every case accepted, {standing.breach}"
                self._folder.refuse(self._files.root / name / TESTDATA, cause)
        return scheme.highest if math.isfinite(scheme.highest) else best[scheme.name].score

    def _tier(self, group: Path, above: _Inherited) -> Tier:
        is_root = group == self._files.root
        name = "" if is_root else self._files.name(group)
        terms = self._inherit(self._folder.settings(group / TESTDATA, self._schema), above, is_root)
        members: list[Tier | str] = []
        for path in self._files.members(group, *self._also_read):
            if is_root and path.name not in (SAMPLE, SECRET):
                self._folder.pass_over(path)
            elif not path.is_dir():
                members.append(self._case(path, name, terms))
            elif (tier := self._tier(path, terms)).members:
                members.append(tier)
        if (other := group / TEST_GROUP).exists():
            self._folder.refuse(other, f"belongs to 2025-09, and this package uses {TESTDATA}")
        aggregates = [flag for flag in terms.grader if flag in _AGGREGATES]
        return Tier(
            name,
            tuple(members),
            Aggregate(aggregates[-1]) if aggregates else Aggregate.SUM,
            _acceptance(terms.grader),
            terms.stops,
            only_last=is_root and "ignore_sample" in terms.grader,
            reject_score=terms.reject_score,
            lowest=terms.range[0],
            highest=terms.range[1],
        )

    def _case(self, file: Path, group: str, inherited: _Inherited) -> str:
        is_scoring, own = self._kind.is_scoring, inherited.for_cases
        if self._files.is_draft:
            own = own.of_case(file, self._files)
        terms = own.terms._replace(
            validator_arguments=(*self._flags, *own.terms.validator_arguments),
            worth=inherited.accept_score if is_scoring else None,
        )
        case = self._files.case(file, group if is_scoring else "", terms, own.full_feedback)
        self._cases.append(case)
        return case.name

    def _inherit(self, settings: Section, above: _Inherited, is_root: bool) -> _Inherited:
        if settings.get("grading") == "custom":
            settings.refuse("grading", "custom graders are not supported")
        for key in ("accept_score", "reject_score", "range"):
            if key in settings and not self._kind.is_scoring:
                settings.refuse(key, "needs `type: scoring`")
        self._check_grader(settings, is_root)
        terms = above.for_cases.terms
        for_output = self._output_flags(settings, terms.validator_arguments)
        for_input = self._input_flags(settings) or terms.input_validator_arguments
        terms = terms._replace(validator_arguments=for_output, input_validator_arguments=for_input)
        return _Inherited(
            above.for_cases._replace(terms=terms).updated(settings, self._files),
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
        return Acceptance.NONE
    return Acceptance.ANY if "accept_if_any_accepted" in flags else Acceptance.ALL


def _range(typed: str) -> tuple[float, float]:
    try:
        lowest, highest = map(float, typed.split())
    except ValueError:
        lowest = highest = math.nan
    if not lowest <= highest:
        raise ValueError(f"expected the lowest and the highest score, as in `0 100`, not {typed}")
    return lowest, highest
