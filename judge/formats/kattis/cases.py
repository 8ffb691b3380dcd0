"""Cases whose data stays in the package's files until it is needed."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from judge.checkers.tokens import read_flags
from judge.formats.kattis.folder import Folder
from judge.formats.kattis.metadata import Metadata
from judge.formats.kattis.model import ValidatorTest
from judge.model.cases import Case, CaseOptions, StoredCase
from judge.model.scoring import Group
from judge.yamlio.schema import Section

ShownSample = tuple[str, tuple[tuple[str, Path], ...]]

SAMPLE, SECRET = "sample", "secret"
_NEVER_JUDGED = ("sample/statement", "sample/download")  # in the drafts
_INSTEAD_OF_DATA = (".interaction", ".in.statement", ".ans.statement")
_READ = (".in", ".ans", ".out", *_INSTEAD_OF_DATA)


stored_case: Callable[..., Case] = StoredCase  # which takes paths for its bytes


class Data(NamedTuple):
    cases: list[Case]
    scoring: Group
    probes: tuple[ValidatorTest, ...] = ()


class CaseFiles:
    """Finds the cases of each folder under data/, for the readers of both versions."""

    def __init__(
        self,
        folder: Folder,
        about: Metadata,
        input_validators: tuple[Path, ...],
        output_validators: tuple[Path, ...],
    ) -> None:
        self.folder = folder
        self.root = folder.root / "data"
        self.input_validators, self.output_validators = input_validators, output_validators
        self.displays: list[ShownSample] = []
        self.input_arguments: dict[str, tuple[tuple[str, ...], ...]] = {}  # by case
        self.is_interactive, self.is_draft = about.kind.is_interactive, about.is_draft

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix().removesuffix(".in")

    def members(self, group: Path, *also_read: str) -> list[Path]:
        """Its input files and its folders, in order. `also_read` are endings of other files."""
        found, entries = [], self.folder.entries(group)
        for path in entries:
            if path.name.endswith(also_read):
                continue
            if self.is_draft and path.is_dir() and self.name(path) in _NEVER_JUDGED:
                self.folder.pass_over(path)
            elif path.is_dir() or path.suffix == ".in":
                found.append(path)
            elif path.suffix == ".interaction" and self._is_sample(path):
                self.displays.append((self.name(path.with_suffix("")), (("interaction", path),)))
            elif path.suffix == ".ans" and not path.with_suffix(".in").is_file():
                self.folder.refuse(path, "has no .in file beside it")
            elif not path.name.endswith(_READ):
                self.folder.pass_over(f"data/**/*{path.suffix}" if path.suffix else path)
        return sorted(found, key=lambda path: path.name.removesuffix(".in"))

    def case(
        self, file: Path, group: str, options: CaseOptions, full_feedback: bool | None
    ) -> Case:
        name, answer = self.name(file), file.with_suffix(".ans")
        if not answer.is_file():
            self.folder.refuse(file, "has no .ans file beside it")
        beside = {end: path for end in _READ if (path := file.with_suffix(end)).is_file()}
        is_veiled = self.is_interactive or not beside.keys().isdisjoint(_INSTEAD_OF_DATA)
        is_example = self._is_sample(file) and not is_veiled and ".out" not in beside
        has_text = not (self.is_interactive or ".interaction" in beside)
        if self._is_sample(file) and has_text and not is_example:
            printed = beside.get(".ans.statement") or beside.get(".out") or answer
            read = beside.get(".in.statement", file)
            self.displays.append((name, (("input", read), ("answer", printed))))
        is_open = self._is_sample(file) if full_feedback is None else full_feedback
        # Of an interactive case only the exchange is ever shown.
        hidden = (is_veiled and not self.is_interactive) or not is_open
        return stored_case(name, file, answer, group, hidden, is_example, options=options)

    def for_each_validator(
        self, settings: Section, key: str, by_name: dict[str, tuple[str, ...]]
    ) -> tuple[tuple[str, ...], ...]:
        known = {name for path in self.input_validators for name in (path.name, path.stem)}
        for name in by_name.keys() - known:
            settings.refuse(key, f"there is no input validator '{name}'")
        return tuple(by_name.get(p.name, by_name.get(p.stem, ())) for p in self.input_validators)

    def _is_sample(self, path: Path) -> bool:
        return path.is_relative_to(self.root / SAMPLE)


def check_flags(settings: Section, key: str, flags: tuple[str, ...], is_legacy: bool) -> None:
    """Refuse flags that the default validator does not take."""
    try:
        read_flags(flags, may_repeat=is_legacy)
    except ValueError as error:
        settings.refuse(key, str(error))
