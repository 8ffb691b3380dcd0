"""The test data of a 2025-09 package: samples, and secret cases or groups of them."""

from collections.abc import Iterator
from pathlib import Path

from judge.formats.kattis.cases import SAMPLE, SECRET, CaseFiles, Data, stored_case
from judge.formats.kattis.folder import TEXT, TEXT_OR_TEXTS, TEXTS, Schema, keys, one_of
from judge.formats.kattis.inherited import TEST_GROUP, TESTDATA, Inherited, inheritable
from judge.formats.kattis.metadata import ProblemKind, words
from judge.formats.kattis.model import PASS_FAIL_POINTS, ValidatorTest
from judge.model.cases import Case
from judge.model.scoring import Group
from judge.yamlio.schema import Section

_SCORING_KEYS: dict[str, Schema] = {
    "max_score": {"type": ["integer", "string"], "minimum": 0},
    "score_aggregation": one_of("pass-fail", "sum", "min"),
    "require_pass": TEXT_OR_TEXTS,
}
_STATIC_KEYS = {"static_validation_score": TEXT, "static_validator_args": TEXTS}
_SECRET_POINTS = 100
_PROBES = ("invalid_input", "invalid_output", "valid_output")


class CurrentData:
    """A draft may have a settings file in any folder, under either name."""

    def __init__(self, files: CaseFiles, kind: ProblemKind, settings_name: str) -> None:
        self._files, self._folder = files, files.folder
        self._is_scoring, self._settings_name = kind.is_scoring, settings_name
        self._schema = keys(**inheritable(files.is_draft), **_SCORING_KEYS, **_STATIC_KEYS)
        self._cases: list[Case] = []
        self._probes: list[ValidatorTest] = []
        self._pass_fail = {SAMPLE}  # so far, which is what a group may require

    def read(self) -> Data:
        root = self._files.root
        if (file := root / self._settings_name).exists() and not self._files.is_draft:
            self._folder.refuse(file, "belongs in sample/, secret/ or a group")
        inherited = Inherited.defaults(self._files).with_file(file, self._files)
        for path in self._members(root):
            if path.name in (_PROBES[:1] if self._files.is_interactive else _PROBES):
                self._probes += self._probes_in(path, inherited, path.name)
            elif path.name not in (SAMPLE, SECRET):
                self._folder.pass_over(path)
        sample, secret = (self._group(root / name, inherited) for name in (SAMPLE, SECRET))
        if not self._is_scoring:
            scoring = Group("", (sample, secret), "pass-fail", "all", PASS_FAIL_POINTS, True)
            return Data(self._cases, scoring, tuple(self._probes))
        scoring = Group("", (sample, secret), points=secret.highest, only_last=True)
        best = scoring.results({case.name: case.options.worth or 0.0 for case in self._cases})
        if breach := best[SECRET].breach:
            cause = f"with every case accepted, {breach}"
            self._folder.refuse(root / SECRET / self._settings_name, cause)
        return Data(self._cases, scoring, tuple(self._probes))

    def _group(self, folder: Path, above: Inherited) -> Group:
        settings = self._folder.settings(folder / self._settings_name, self._schema)
        for key in _STATIC_KEYS:
            if key in settings:
                settings.refuse(key, "static validation is not supported")
        group, inherited = self._scoring(folder, settings), above.updated(settings, self._files)
        members = self._members(folder)
        if group.name == SECRET and any(map(self._is_group, members)):
            return group._replace(members=tuple(self._groups(members, inherited, group)))
        files = dict(self._inputs(members, inherited))
        worth = None
        if self._is_scoring and group.aggregate != "pass-fail":
            worth = group.highest / (len(files) if files and group.aggregate == "sum" else 1)
        ordered = sorted(files, key=self._files.name)
        names = (self._case(file, group.name, files[file], worth) for file in ordered)
        return group._replace(members=tuple(names))

    def _is_group(self, path: Path) -> bool:
        """Whether a member of secret/ has a score of its own, or in 2025-09 settings at all."""
        if self._files.is_draft and not self._is_scoring:
            return False
        return path.is_dir() if self._settings_name == TESTDATA else (path / TEST_GROUP).is_file()

    def _groups(self, members: list[Path], inherited: Inherited, secret: Group) -> Iterator[Group]:
        for path in members:
            if not self._is_group(path):
                cause = f"lies among groups, so must be a folder with {self._settings_name}"
                self._folder.refuse(path, cause)
                continue
            group = self._group(path, inherited)
            if not group.members:
                self._folder.refuse(path, "is a group with no case")
            if group.aggregate == "pass-fail":
                self._pass_fail.add(group.name)
            elif secret.aggregate == "pass-fail":
                cause = "must be pass-fail, because secret is"
                self._folder.refuse(path / self._settings_name, cause)
            yield group

    def _scoring(self, group: Path, settings: Section) -> Group:
        name = self._files.name(group)
        if name == SAMPLE or not self._is_scoring:
            for key in filter(settings.__contains__, _SCORING_KEYS):
                settings.refuse(key, "is only for the secret data of a scoring problem")
            return Group(name, (), "pass-fail", "all", highest=0.0)
        most = settings.get("max_score", _SECRET_POINTS if name == SECRET else "unbounded")
        if isinstance(most, str):
            settings.refuse("max_score", "give a whole number: unbounded scores are not supported")
            most = 0
        requires = words(settings, "require_pass")
        for other in set(requires) - self._pass_fail:
            settings.refuse(
                "require_pass", f"'{other}' is not sample or an earlier pass-fail group"
            )
        aggregate = settings.get("score_aggregation", "sum" if name == SECRET else "pass-fail")
        return Group(
            name,
            aggregate=aggregate,
            acceptance="all" if aggregate == "pass-fail" else "always",
            points=float(most),
            all_or_nothing=aggregate != "sum",
            requires=requires,
            highest=float(most),
        )

    def _members(self, folder: Path) -> list[Path]:
        for path in self._folder.entries(folder):
            is_of_a_case = path.suffix in (".yaml", ".files") and path.name != self._settings_name
            if is_of_a_case and path.name == TESTDATA:
                self._folder.refuse(path, f"belongs to the legacy format; 2025-09 has {TEST_GROUP}")
            elif is_of_a_case and path.name == TEST_GROUP:
                self._folder.refuse(path, f"belongs to 2025-09, and this package uses {TESTDATA}")
            elif is_of_a_case and not path.with_suffix(".in").is_file():
                self._folder.refuse(path, "has no .in file beside it")
        return self._files.members(folder, ".yaml", ".files")

    def _inputs(self, members: list[Path], above: Inherited) -> Iterator[tuple[Path, Inherited]]:
        for path in members:
            if not path.is_dir():
                yield path, above.of_case(path, self._files)
                continue
            if (file := path / self._settings_name).is_file() and not self._files.is_draft:
                self._folder.refuse(file, "a group may lie only directly in secret/")
            yield from self._inputs(self._members(path), above.with_file(file, self._files))

    def _case(self, file: Path, group: str, own: Inherited, worth: float | None) -> str:
        # A validator cannot tell a sample, which earns nothing, from a secret case.
        options = own.options._replace(
            worth=worth, ignores_score=self._is_scoring and group == SAMPLE
        )
        case = self._files.case(file, group if self._is_scoring else "", options, own.full_feedback)
        self._cases.append(case)
        shown = file.with_suffix(".ans" if case.example else ".out")
        if shown.is_file() and not self._files.is_interactive:
            self._probes.append(ValidatorTest(case, shown, is_valid=True))
        return case.name

    def _probes_in(self, group: Path, above: Inherited, kind: str) -> Iterator[ValidatorTest]:
        inherited = above.with_file(group / self._settings_name, self._files)
        for path in self._members(group):
            if path.is_dir():
                yield from self._probes_in(path, inherited, kind)
                continue
            name, options = self._files.name(path), inherited.of_case(path, self._files).options
            answer, output = path.with_suffix(".ans"), path.with_suffix(".out")
            if kind == "invalid_input":
                yield ValidatorTest(stored_case(name, path, None, options=options))
            elif answer.is_file() and output.is_file():
                case = stored_case(name, path, answer, options=options)
                yield ValidatorTest(case, output, is_valid=kind == "valid_output")
            else:
                self._folder.refuse(path, "needs an .ans and an .out file beside it")
