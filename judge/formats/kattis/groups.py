"""The groups under data/, and how they score, in the legacy format and in 2025-09."""

import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from judge.formats.kattis.cases import SAMPLE, SECRET, TEST_GROUP, TESTDATA, DataReader, Inherited
from judge.formats.kattis.folder import Folder
from judge.formats.kattis.metadata import check_flags, words
from judge.formats.kattis.model import ValidatorTest
from judge.model.scoring import Acceptance, Aggregate, Group
from judge.text import suggestion
from judge.yamlio.schema import NUMBER, TEXT, TEXT_OR_TEXTS, TEXTS, Section, keys, one_of

_POINTS = 100.0  # of a pass-fail problem, and by default of the secret data
_FLAGS = keys(name=TEXT, flags=TEXT) | {"type": ["string", "object"]}
_LEGACY_KEYS = {
    "on_reject": one_of("break", "continue"),
    "grading": one_of("default", "custom"),
    **dict.fromkeys(("grader_flags", "range"), TEXT),
    **dict.fromkeys(("input_validator_flags", "output_validator_flags"), _FLAGS),
    **dict.fromkeys(("accept_score", "reject_score"), NUMBER),
}
_AGGREGATES: tuple[Aggregate, ...] = ("sum", "avg", "min", "max")
_VERDICT_MODES = ("worst_error", "no_errors", "first_error", "always_accept")
_LENIENT = ("always_accept", "accept_if_any_accepted", "ignore_sample")
_SCORING_KEYS = {
    "max_score": {"type": ["integer", "string"], "minimum": 0},
    "score_aggregation": one_of("pass-fail", "sum", "min"),
    "require_pass": TEXT_OR_TEXTS,
}
_STATIC_KEYS = {"static_validation_score": TEXT, "static_validator_args": TEXTS}
_TEST_FOLDERS = ("invalid_input", "invalid_output", "valid_output")


def has_legacy_groups(folder: Folder) -> bool:
    """Return whether a draft has testdata.yaml files, with a legacy key or with no key at all."""
    found = list((folder.root / "data").rglob(TESTDATA))
    used = {key for file in found for key in folder.mapping(file).named()}
    return bool(found) and not (used and used.isdisjoint(_LEGACY_KEYS))


class LegacyReader(DataReader):
    """The reader of a legacy package, in which each folder is a group with its testdata.yaml."""

    def read(self) -> Group:
        root = self._group(self.root, {})
        if not self.about.is_scoring:
            return root._replace(aggregate="pass-fail", points=_POINTS, all_or_nothing=True)
        if self.about.validator_scores and self.output_validators:
            last = root.children[-1:] if root.only_last else []
            if (points := min(group.highest for group in (root, *last))) == math.inf:
                cause = "unbounded scores are not supported: give the highest, as in `range: 0 100`"
                self.folder.refuse(self.root / TESTDATA, cause)
            return root._replace(points=points)
        best = self.best_score(root, TESTDATA)
        return root._replace(points=root.highest if math.isfinite(root.highest) else best)

    def _group(self, path: Path, above: Inherited) -> Group:
        name, about = self.name(path), self.about
        schema = keys(**_LEGACY_KEYS, **(self.case_keys() if about.is_draft else {}))
        self._check(settings := self.folder.settings(path / TESTDATA, schema), is_root=not name)
        own = self.inherit(settings, above)
        own["range"] = settings.converted("range", _range) or above.get("range")
        members: list[Group | str] = []
        also_read = (".yaml", ".files") if about.is_draft else (TESTDATA, TEST_GROUP)
        for member in self.members(path, *also_read):
            if not name and member.name not in (SAMPLE, SECRET):
                self.folder.ignore(member)
            elif not member.is_dir():
                worth = own.get("accept_score", 1.0) if about.is_scoring else None
                members.append(self.add_case(member, name, own, worth=worth).name)
            elif (child := self._group(member, own)).members:
                members.append(child)
        if (other := path / TEST_GROUP).exists():
            self.folder.refuse(other, f"belongs to 2025-09, and this package uses {TESTDATA}")
        flags, stops = words(own.get("grader_flags")), own.get("on_reject") != "continue"
        aggregates = [each for flag in flags for each in _AGGREGATES if each == flag]
        acceptance: Acceptance = "any" if "accept_if_any_accepted" in flags else "all"
        if [flag for flag in flags if flag in _VERDICT_MODES][-1:] == ["always_accept"]:
            acceptance = "always"
        lowest, highest = own["range"] or (-math.inf, math.inf)
        return Group(
            name,
            tuple(members),
            aggregates[-1] if aggregates else "sum",
            acceptance,
            all_or_nothing=stops and about.is_scoring,
            stops=stops,
            only_last=not name and "ignore_sample" in flags,
            reject_score=own.get("reject_score", 0.0),
            lowest=lowest,
            highest=highest,
        )

    def _check(self, settings: Section, is_root: bool) -> None:
        if settings.get("grading") == "custom":
            settings.refuse("grading", "custom graders are not supported")
        if not self.about.is_scoring:
            settings.forbid(["accept_score", "reject_score", "range"], "needs `type: scoring`")
        for flag in words(settings.get("grader_flags")):
            if flag not in (known := {*_AGGREGATES, *_VERDICT_MODES, *_LENIENT}):
                settings.refuse("grader_flags", f"unknown flag '{flag}'{suggestion(flag, known)}")
            elif flag in _LENIENT and not self.about.is_scoring:
                settings.refuse("grader_flags", f"{flag} is supported only with `type: scoring`")
            elif flag == "ignore_sample" and not is_root:
                settings.refuse("grader_flags", f"ignore_sample belongs in data/{TESTDATA}")


class KitReader(DataReader):
    """The reader of a students' kit, whose cases are all visible, and pass or fail together."""

    def read(self) -> Group:
        listed = self.about.settings.section("kit").section("cases")
        for file in (file for _, file in self.folder.files(self.root) if file.suffix == ".in"):
            own = listed.section(self.name(file))
            flags, arguments = words(own.get("flags")), words(own.get("args"))
            if not self.output_validators:
                check_flags(own, "flags", flags)
            stated = {"output_validator": flags, "args": arguments, "full_feedback": True}
            files = self.folder.files(file.with_suffix(".files"))
            self.add_case(file, "", stated, files=files, ignores_score=True)
        names = tuple(case.name for case in self.cases)
        return Group("", names, "pass-fail", "all", _POINTS)


def _range(typed: str) -> tuple[float, float]:
    with suppress(ValueError):
        lowest, highest = map(float, typed.split())
        if lowest <= highest:
            return lowest, highest
    raise ValueError(f"expected the lowest and the highest score, as in `0 100`, not {typed}")


class CurrentReader(DataReader):
    """The reader of a 2025-09 package: samples, and secret cases or one level of groups."""

    def read(self) -> Group:
        has_old_name = self.about.is_draft and any(self.root.rglob(TESTDATA))
        self._settings_name = TESTDATA if has_old_name else TEST_GROUP
        self._pass_fail = {SAMPLE}  # the groups so far that a later one may require
        if (file := self.root / self._settings_name).exists() and not self.about.is_draft:
            self.folder.refuse(file, "belongs in sample/, secret/ or a group")
        inherited = self.inherit_file(file, {})
        for path in self._members(self.root):
            if path.name in (_TEST_FOLDERS[:1] if self.about.is_interactive else _TEST_FOLDERS):
                for file, own in self._inputs([path], inherited):
                    self.add_test(file, own, path.name)
            elif path.name not in (SAMPLE, SECRET):
                self.folder.ignore(path)
        sample, secret = (self._group(self.root / name, inherited) for name in (SAMPLE, SECRET))
        if not self.about.is_scoring:
            return Group("", (sample, secret), "pass-fail", "all", _POINTS, all_or_nothing=True)
        root = Group("", (sample, secret), points=secret.highest, only_last=True)
        self.best_score(root, self._settings_name)
        return root

    def _group(self, path: Path, above: Inherited) -> Group:
        schema = keys(**self.case_keys(), **_SCORING_KEYS, **_STATIC_KEYS)
        settings = self.folder.settings(path / self._settings_name, schema)
        settings.forbid(_STATIC_KEYS, "static validation is not supported")
        group, inherited = self._scoring(self.name(path), settings), self.inherit(settings, above)
        members, is_scoring = self._members(path), self.about.is_scoring
        if group.name == SECRET and any(map(self._is_group, members)):
            return group._replace(members=tuple(self._groups(members, inherited, group)))
        inputs, worth = dict(self._inputs(members, inherited)), None
        if is_scoring and group.aggregate != "pass-fail":
            worth = group.highest / (len(inputs) if inputs and group.aggregate == "sum" else 1)
        # A validator cannot tell a sample, which earns nothing, from a secret case.
        scoring = {"worth": worth, "ignores_score": is_scoring and group.name == SAMPLE}
        for file in (files := sorted(inputs, key=self.name)):
            case = self.add_case(file, group.name, inputs[file], **scoring)
            output = file.with_suffix(".ans" if case.example else ".out")
            if output.is_file() and not self.about.is_interactive:
                self.tests.append(ValidatorTest(case, output, is_valid=True))
        return group._replace(members=tuple(map(self.name, files)))

    def _is_group(self, path: Path) -> bool:
        """Return whether a member of secret/ has its own score, or in 2025-09 any settings."""
        if self.about.is_draft and not self.about.is_scoring:
            return False
        return path.is_dir() if self._settings_name == TESTDATA else (path / TEST_GROUP).is_file()

    def _groups(self, members: list[Path], inherited: Inherited, secret: Group) -> Iterator[Group]:
        for path in members:
            if not self._is_group(path):
                cause = f"lies among groups, so must be a folder with {self._settings_name}"
                self.folder.refuse(path, cause)
                continue
            if not (group := self._group(path, inherited)).members:
                self.folder.refuse(path, "is a group with no case")
            if group.aggregate == "pass-fail":
                self._pass_fail.add(group.name)
            elif secret.aggregate == "pass-fail":
                cause = "must be pass-fail, because secret is"
                self.folder.refuse(path / self._settings_name, cause)
            yield group

    def _scoring(self, name: str, settings: Section) -> Group:
        if name == SAMPLE or not self.about.is_scoring:
            settings.forbid(_SCORING_KEYS, "is only for the secret data of a scoring problem")
            return Group(name, (), "pass-fail", "all", highest=0.0)
        most = settings.get("max_score", _POINTS if name == SECRET else "unbounded")
        if isinstance(most, str):
            settings.refuse("max_score", "give a whole number: unbounded scores are not supported")
            most = 0
        for other in set(requires := words(settings.get("require_pass"))) - self._pass_fail:
            cause = f"'{other}' is not sample or an earlier pass-fail group"
            settings.refuse("require_pass", cause)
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

    def _members(self, group: Path) -> list[Path]:
        for path in self.folder.entries(group):
            if path.suffix not in (".yaml", ".files") or path.name == self._settings_name:
                continue
            if path.name == TESTDATA:
                self.folder.refuse(path, f"belongs to the legacy format; 2025-09 has {TEST_GROUP}")
            elif path.name == TEST_GROUP:
                self.folder.refuse(path, f"belongs to 2025-09, and this package uses {TESTDATA}")
            elif not path.with_suffix(".in").is_file():
                self.folder.refuse(path, "has no .in file beside it")
        return self.members(group, ".yaml", ".files")

    def _inputs(self, members: list[Path], above: Inherited) -> Iterator[tuple[Path, Inherited]]:
        """Yield each input at or below the members, with the settings of its folder."""
        for path in members:
            if not path.is_dir():
                yield path, above
                continue
            file, is_test = path / self._settings_name, self.name(path).startswith(_TEST_FOLDERS)
            if file.is_file() and not (is_test or self.about.is_draft):
                self.folder.refuse(file, "a group may lie only directly in secret/")
            yield from self._inputs(self._members(path), self.inherit_file(file, above))
