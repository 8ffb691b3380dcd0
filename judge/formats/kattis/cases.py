"""The cases under data/, and the settings that they inherit, in every version of the format."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judge.formats.kattis.folder import Folder
from judge.formats.kattis.metadata import Metadata, check_flags, words
from judge.formats.kattis.model import Files, ValidatorTest
from judge.model.cases import Case, CaseOptions, StoredCase
from judge.model.scoring import Group
from judge.yamlio.schema import BOOLEAN, TEXT, TEXT_OR_TEXTS, TEXTS, Schema, Section, keys

Inherited = dict[str, Any]  # the nearest value of each key, from a folder and those above it

SAMPLE, SECRET = "sample", "secret"
TESTDATA, TEST_GROUP = "testdata.yaml", "test_group.yaml"
_NOTES = {"hint": TEXT, "description": TEXT}
_NEVER_JUDGED = ("sample/statement", "sample/download")  # in the drafts
_INSTEAD_OF_DATA = (".interaction", ".in.statement", ".ans.statement")
_READ = (".in", ".ans", ".out", *_INSTEAD_OF_DATA)

_stored_case: Callable[..., Case] = StoredCase  # `StoredCase` takes paths in place of bytes


@dataclass
class DataReader:
    """The base of each version's reader of data/, with what it has found so far."""

    folder: Folder
    about: Metadata
    input_validators: tuple[Path, ...]
    output_validators: tuple[Path, ...]
    cases: list[Case] = field(default_factory=list)
    tests: list[ValidatorTest] = field(default_factory=list)
    shown: dict[str, dict[str, Path]] = field(default_factory=dict)  # by sample, then by label
    input_arguments: dict[str, tuple[tuple[str, ...], ...]] = field(default_factory=dict)

    @property
    def root(self) -> Path:
        return self.folder.root / "data"

    def name(self, path: Path) -> str:
        return "/".join(path.relative_to(self.root).parts).removesuffix(".in")

    def case_keys(self) -> dict[str, Schema]:
        """Return the schemas of the keys that a case inherits in 2025-09 and its drafts."""
        is_draft = self.about.is_draft  # BAPCtools wrote a draft's arguments as one string
        arguments = TEXT_OR_TEXTS if is_draft else TEXTS
        by_name = {"type": ["string"] * is_draft + ["array", "object"]}
        return {
            **dict.fromkeys(("args", "output_validator_args"), arguments),
            **dict.fromkeys(("input_visualizer_args", "output_visualizer_args"), arguments),
            "input_validator_args": TEXTS | by_name | {"additionalProperties": arguments},
            "full_feedback": BOOLEAN,
            **(_NOTES if is_draft else {}),
        }

    def members(self, group: Path, *also_read: str) -> list[Path]:
        """Return a folder's inputs and folders in order. `also_read` are other files' endings."""
        found = []
        for path in self.folder.entries(group):
            if path.name.endswith(also_read):
                continue
            if self.about.is_draft and path.is_dir() and self.name(path) in _NEVER_JUDGED:
                self.folder.ignore(path)
            elif path.is_dir() or path.suffix == ".in":
                found.append(path)
            elif path.suffix == ".interaction" and path.is_relative_to(self.root / SAMPLE):
                self.shown[self.name(path.with_suffix(""))] = {"interaction": path}
            elif path.suffix == ".ans" and not path.with_suffix(".in").is_file():
                self.folder.refuse(path, "has no .in file beside it")
            elif not path.name.endswith(_READ):
                self.folder.ignore(f"data/**/*{path.suffix}" if path.suffix else path)
        return sorted(found, key=lambda path: path.name.removesuffix(".in"))

    def inherit(self, settings: Section, above: Inherited) -> Inherited:
        """Return `above` with a file's settings. The `_args` keys outrank the legacy `_flags`."""
        own = {key: value for key, value in settings.data.items() if value is not None}
        if "hint" in own:
            self.folder.ignore("the hints of cases")
        for ending in ("flags", "args"):
            if (key := f"input_validator_{ending}") in own:
                own["input_validator"] = self._input_arguments(settings, key)
            if (key := f"output_validator_{ending}") in own:
                own["output_validator"] = self._output_arguments(settings, key)
        return above | own

    def inherit_file(self, file: Path, above: Inherited) -> Inherited:
        """Return `above` with the settings of an optional file that has only a case's keys."""
        if not file.is_file():
            return above
        return self.inherit(self.folder.settings(file, keys(**self.case_keys() | _NOTES)), above)

    def _options(self, file: Path, above: Inherited) -> tuple[CaseOptions, bool | None]:
        """Return a case's options and its `full_feedback`, and record its `input_arguments`."""
        own, files = above, Files()
        if not self.about.is_legacy:
            own = self.inherit_file(file.with_suffix(".yaml"), above)
            files = self.folder.files(file.with_suffix(".files"))
        default = ((),) * len(self.input_validators)
        self.input_arguments[self.name(file)] = own.get("input_validator", default)
        flags = (*self.about.flags, *own.get("output_validator", ()))
        return CaseOptions(words(own.get("args")), files, flags), own.get("full_feedback")

    def add_case(self, file: Path, group: str, above: Inherited, **scoring: Any) -> Case:
        """Add the case of an input file. `scoring` has further fields of its options."""
        name, (options, full_feedback) = self.name(file), self._options(file, above)
        beside = {end: path for end in _READ if (path := file.with_suffix(end)).is_file()}
        if not (answer := file.with_suffix(".ans")).is_file():
            self.folder.refuse(file, "has no .ans file beside it")
        is_sample, is_interactive = name.startswith(f"{SAMPLE}/"), self.about.is_interactive
        is_replaced = not beside.keys().isdisjoint(_INSTEAD_OF_DATA)
        is_example = is_sample and not (is_interactive or is_replaced or ".out" in beside)
        if is_sample and not (is_example or is_interactive or ".interaction" in beside):
            printed = beside.get(".ans.statement") or beside.get(".out") or answer
            self.shown[name] = {"input": beside.get(".in.statement", file), "answer": printed}
        is_open = is_sample if full_feedback is None else full_feedback
        # Of an interactive case only the exchange is ever shown.
        hidden = (is_replaced and not is_interactive) or not is_open
        group, options = group if self.about.is_scoring else "", options._replace(**scoring)
        case = _stored_case(name, file, answer, group, hidden, is_example, options=options)
        self.cases.append(case)
        return case

    def add_test(self, file: Path, above: Inherited, kind: str) -> None:
        """Add a test of the validators, from the folder of data/ that is named `kind`."""
        name, options = self.name(file), self._options(file, above)[0]
        answer, output = file.with_suffix(".ans"), file.with_suffix(".out")
        if kind == "invalid_input":
            self.tests.append(ValidatorTest(_stored_case(name, file, None, options=options)))
        elif answer.is_file() and output.is_file():
            case = _stored_case(name, file, answer, options=options)
            self.tests.append(ValidatorTest(case, output, is_valid=kind == "valid_output"))
        else:
            self.folder.refuse(file, "needs an .ans and an .out file beside it")

    def best_score(self, root: Group, settings_name: str) -> float:
        """Return what passing every case earns, and refuse a score outside a group's range."""
        best = root.results({case.name: case.options.worth or 0.0 for case in self.cases})
        for name, result in best.items():
            if result.breach:
                cause = f"with every case accepted, {result.breach}"
                self.folder.refuse(self.root / name / settings_name, cause)
        return best[root.name].score

    def _input_arguments(self, settings: Section, key: str) -> tuple[tuple[str, ...], ...]:
        """Return the arguments of each input validator."""
        if not isinstance(named := settings.get(key), dict):
            return (words(named),) * len(self.input_validators)
        if key.endswith("flags"):
            named = {named.get("name") or "": named.get("flags")}
        known = {name for path in self.input_validators for name in (path.name, path.stem)}
        for name in named.keys() - known:
            settings.refuse(key, f"there is no input validator '{name}'")
        return tuple(words(named.get(p.name, named.get(p.stem))) for p in self.input_validators)

    def _output_arguments(self, settings: Section, key: str) -> tuple[str, ...]:
        if isinstance(given := settings.get(key), dict):
            if any(given.get("name") not in (p.name, p.stem) for p in self.output_validators):
                cause = "choosing among output validators is not supported"
                settings.section(key).refuse("name", cause)
            given = given.get("flags")
        if not self.output_validators:
            check_flags(settings, key, (*self.about.flags, *words(given)))
        return words(given)
