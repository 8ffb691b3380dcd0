"""The test data of a 2025-09 package: samples, and secret cases or groups of them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge.formats.kattis.cases import SAMPLE, SECRET, CaseFiles, Data, check_flags, stored_case
from judge.formats.kattis.folder import BOOLEAN, TEXT, TEXT_OR_TEXTS, TEXTS, keys, one_of
from judge.formats.kattis.metadata import Kind, words
from judge.spec.model import Case, Terms
from judge.spec.package import PASS_FAIL_POINTS, Acceptance, Aggregate, Probe, Tier
from judge.spec.settings import Section
from judge.spec.standing import standings

SETTINGS = "test_group.yaml"

_OF_BOTH = {
    **dict.fromkeys(("args", "output_validator_args"), TEXTS),
    **dict.fromkeys(("input_visualizer_args", "output_visualizer_args"), TEXTS),
    "input_validator_args": TEXTS | {"type": ["array", "object"], "additionalProperties": TEXTS},
    "full_feedback": BOOLEAN,
}
_CASE = keys(**_OF_BOTH, hint=TEXT, description=TEXT)
_GROUP = keys(
    **_OF_BOTH,
    max_score={"type": ["integer", "string"], "minimum": 0},
    score_aggregation=one_of("pass-fail", "sum", "min"),
    require_pass=TEXT_OR_TEXTS,
    static_validation_score=TEXT,
    static_validator_args=TEXTS,
)
_SCORING_KEYS = ("max_score", "score_aggregation", "require_pass")
_SECRET_POINTS = 100
_PROBES = ("invalid_input", "invalid_output", "valid_output")


class _Inherited(NamedTuple):
    terms: Terms
    is_open: bool


class CurrentData:
    def __init__(self, files: CaseFiles, kind: Kind, *, has_validator: bool) -> None:
        self._files, self._folder = files, files.folder
        self._is_scoring, self._has_validator = kind.is_scoring, has_validator
        self._cases: list[Case] = []
        self._probes: list[Probe] = []
        self._pass_fail = {SAMPLE}  # so far, which is what a group may require

    def read(self) -> Data:
        root = self._files.root
        terms = Terms(input_validator_arguments=((),) * len(self._files.input_validators))
        for path in self._members(root):
            if path.name in (_PROBES[:1] if self._files.is_interactive else _PROBES):
                self._probes += self._probes_in(path, _Inherited(terms, is_open=True), path.name)
            elif path.name not in (SAMPLE, SECRET):
                self._folder.pass_over(path)
        if (root / SETTINGS).exists():
            self._folder.refuse(root / SETTINGS, "belongs in sample/, secret/ or a group")
        sample = self._tier(root / SAMPLE, _Inherited(terms, is_open=True))
        secret = self._tier(root / SECRET, _Inherited(terms, is_open=False))
        if not self._is_scoring:
            scheme = Tier("", (sample, secret), Aggregate.PASS_FAIL, highest=PASS_FAIL_POINTS)
            return Data(self._cases, scheme, PASS_FAIL_POINTS, {""}, tuple(self._probes))
        scheme = Tier("", (sample, secret), acceptance=Acceptance.NONE, only_last=True)
        best = standings(scheme, {case.name: case.terms.worth or 0.0 for case in self._cases})
        if breach := best[SECRET].breach:
            self._folder.refuse(root / SECRET / SETTINGS, f"with every case accepted, {breach}")
        whole = {tier.name for tier in secret.tiers() if tier.aggregate is not Aggregate.SUM}
        return Data(self._cases, scheme, secret.highest, whole, tuple(self._probes))

    def _tier(self, group: Path, above: _Inherited) -> Tier:
        settings = self._folder.settings(group / SETTINGS, _GROUP)
        for key in ("static_validation_score", "static_validator_args"):
            if key in settings:
                settings.refuse(key, "static validation is not supported")
        tier, inherited = self._scoring(group, settings), self._inherit(settings, above)
        members = self._members(group)
        if tier.name == SECRET and any((path / SETTINGS).is_file() for path in members):
            return tier._replace(members=tuple(self._groups(members, inherited, tier)))
        files = sorted(self._inputs(members), key=self._files.name)
        worth = None
        if self._is_scoring and tier.aggregate is not Aggregate.PASS_FAIL:
            worth = tier.highest / (len(files) if files and tier.aggregate is Aggregate.SUM else 1)
        inherited = inherited._replace(terms=inherited.terms._replace(worth=worth))
        return tier._replace(members=tuple(self._case(f, tier.name, inherited) for f in files))

    def _groups(self, members: list[Path], inherited: _Inherited, secret: Tier) -> Iterator[Tier]:
        for path in members:
            if not (path / SETTINGS).is_file():
                self._folder.refuse(path, f"lies among groups, so must be a folder with {SETTINGS}")
                continue
            tier = self._tier(path, inherited)
            if not tier.members:
                self._folder.refuse(path, "is a group with no case")
            if tier.aggregate is Aggregate.PASS_FAIL:
                self._pass_fail.add(tier.name)
            elif secret.aggregate is Aggregate.PASS_FAIL:
                self._folder.refuse(path / SETTINGS, "must be pass-fail, because secret is")
            yield tier

    def _scoring(self, group: Path, settings: Section) -> Tier:
        name = self._files.name(group)
        if name == SAMPLE or not self._is_scoring:
            for key in filter(settings.__contains__, _SCORING_KEYS):
                settings.refuse(key, "is only for the secret data of a scoring problem")
            return Tier(name, (), Aggregate.PASS_FAIL, highest=0.0)
        most = settings.get("max_score", _SECRET_POINTS if name == SECRET else "unbounded")
        if isinstance(most, str):
            settings.refuse("max_score", "give a whole number: unbounded scores are not supported")
            most = 0
        requires = words(settings, "require_pass")
        for other in set(requires) - self._pass_fail:
            settings.refuse(
                "require_pass", f"'{other}' is not sample or an earlier pass-fail group"
            )
        usual = Aggregate.SUM if name == SECRET else Aggregate.PASS_FAIL
        aggregate = Aggregate(settings.get("score_aggregation", usual))
        acceptance = Acceptance.ALL if aggregate is Aggregate.PASS_FAIL else Acceptance.NONE
        return Tier(name, (), aggregate, acceptance, requires=requires, highest=float(most))

    def _members(self, folder: Path) -> list[Path]:
        for path in self._folder.entries(folder):
            is_of_a_case = path.suffix in (".yaml", ".files") and path.name != SETTINGS
            if path.name == "testdata.yaml":
                self._folder.refuse(path, f"belongs to the legacy format; 2025-09 has {SETTINGS}")
            elif is_of_a_case and not path.with_suffix(".in").is_file():
                self._folder.refuse(path, "has no .in file beside it")
        return self._files.members(folder, ".yaml", ".files")

    def _inputs(self, members: list[Path]) -> Iterator[Path]:
        for path in members:
            if (path / SETTINGS).is_file():
                self._folder.refuse(path / SETTINGS, "a group may lie only directly in secret/")
            yield from self._inputs(self._members(path)) if path.is_dir() else [path]

    def _case(self, file: Path, group: str, inherited: _Inherited) -> str:
        terms, is_open = self._of_case(file, inherited)
        case = self._files.case(file, group if self._is_scoring else "", terms, is_open=is_open)
        self._cases.append(case)
        shown = file.with_suffix(".ans" if case.example else ".out")
        if shown.is_file() and not self._files.is_interactive:
            self._probes.append(Probe(case, shown, is_valid=True))
        return case.name

    def _probes_in(self, group: Path, above: _Inherited, kind: str) -> Iterator[Probe]:
        inherited = self._inherit(self._folder.settings(group / SETTINGS, _CASE), above)
        for path in self._members(group):
            if path.is_dir():
                yield from self._probes_in(path, inherited, kind)
                continue
            name, terms = self._files.name(path), self._of_case(path, inherited).terms
            answer, output = path.with_suffix(".ans"), path.with_suffix(".out")
            if kind == "invalid_input":
                yield Probe(stored_case(name, path, None, terms=terms))
            elif answer.is_file() and output.is_file():
                case = stored_case(name, path, answer, terms=terms)
                yield Probe(case, output, is_valid=kind == "valid_output")
            else:
                self._folder.refuse(path, "needs an .ans and an .out file beside it")

    def _of_case(self, file: Path, inherited: _Inherited) -> _Inherited:
        if (own := file.with_suffix(".yaml")).is_file():
            settings = self._folder.settings(own, _CASE)
            inherited = self._inherit(settings, inherited)
            if "hint" in settings:
                self._folder.pass_over("the hints of cases")
        files = self._folder.files(file.with_suffix(".files"))
        return inherited._replace(terms=inherited.terms._replace(files=files))

    def _inherit(self, settings: Section, above: _Inherited) -> _Inherited:
        terms = above.terms
        if "args" in settings:
            terms = terms._replace(arguments=words(settings, "args"))
        if (key := "output_validator_args") in settings:
            terms = terms._replace(validator_arguments=words(settings, key))
            if not self._has_validator:
                check_flags(settings, key, terms.validator_arguments, is_legacy=False)
        if (key := "input_validator_args") in settings:
            if isinstance(settings.get(key), dict):
                named = settings.section(key)
                by_name = {name: words(named, name) for name in named.data}
                each = self._files.for_each_validator(settings, key, by_name)
            else:
                each = (words(settings, key),) * len(self._files.input_validators)
            terms = terms._replace(input_validator_arguments=each)
        return _Inherited(terms, settings.get("full_feedback", above.is_open))
