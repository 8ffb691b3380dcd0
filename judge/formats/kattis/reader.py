"""Reads a package into a `Package`, strictly, and with all its faults in one pass."""

import re
from collections.abc import Iterable
from pathlib import Path

from judge.formats.kattis.cases import SECRET, CaseFiles, Data, check_flags
from judge.formats.kattis.data import CurrentData
from judge.formats.kattis.examples import current_examples, legacy_examples
from judge.formats.kattis.folder import Folder, filled_in
from judge.formats.kattis.inherited import TEST_GROUP, TESTDATA
from judge.formats.kattis.legacy_data import LegacyData, has_legacy_groups
from judge.formats.kattis.metadata import Metadata, read_metadata
from judge.formats.kattis.model import Package, PackageVersion
from judge.formats.kattis.programs import LEGACY_RULES, SCRIPTS, output_validator
from judge.formats.kattis.recognising import ARCHIVES, METADATA
from judge.formats.kattis.statement import statement_of
from judge.languages.codes import CODES, code_of
from judge.languages.sources import is_source
from judge.model.checking import External, Tokens
from judge.model.interfaces import Interactive, Stdio
from judge.model.problem import Display, Problem
from judge.model.submission import AS_WRITTEN
from judge.text import decode, suggestion

Files = tuple[tuple[str, Path], ...]

_STATEMENTS = ("statement", "problem_statement")
_INPUT_VALIDATORS = ("input_validators", "input_format_validators")
_OUTPUT_VALIDATORS = ("output_validator", "output_validators")
_READ = {METADATA, "data", "include", "submissions", *_STATEMENTS, *_INPUT_VALIDATORS}
_STATEMENT = re.compile(r"problem(?:\.([\w-]+))?\.(md|tex|pdf)")
_GRAMMARS = (".ctd", ".viva")
_DOCUMENT = re.compile(r"readme|licen[cs]e|.*\.(md|txt|rst|pdf)", re.IGNORECASE)
_TITLES = (r"%% *plainproblemname: *(.+)", r"\\problemname *\{(.+)\}")


def read_package(file: Path) -> Package:
    folder = Folder(file.parent)
    about = read_metadata(folder)
    validators = _output_validators(folder, about)
    checkers = tuple(
        path for name in _INPUT_VALIDATORS for path in _programs(folder, name, _GRAMMARS)
    )
    files = CaseFiles(folder, about, checkers, validators)
    has_legacy_data = about.version is PackageVersion.LEGACY or (
        about.is_draft and has_legacy_groups(files)
    )
    data = _data(files, about, has_legacy_data)
    examples = tuple(
        (legacy_examples if has_legacy_data else current_examples)(folder, data.scoring)
    )
    included, statement = tuple(_included(folder)), _statement(folder)
    for path in validators:
        folder.files(path)  # which refuses links that lead out of the package
    _note_the_rest(folder)
    folder.faults.raise_any()

    root, constants, kind = folder.root, folder.constants, about.kind
    name = root.stem if root.suffix.lower() in ARCHIVES else root.name
    role = "interactor" if kind.is_interactive else "output validator"
    external = External(
        tuple(output_validator(path, role, constants, has_legacy_data) for path in validators),
        about.validation_limits,
        reads_scores=kind.validator_scores,
        bounds_scores=not has_legacy_data,  # a draft's legacy groups are scored in the legacy way
    )
    rules = LEGACY_RULES if about.version is PackageVersion.LEGACY else AS_WRITTEN
    added = ((code, {n: filled_in(path, constants) for n, path in own}) for code, own in included)
    problem = Problem(
        id=name,
        title=about.title or _stated_title(statement) or name,
        file=file,
        interface=Interactive() if kind.is_interactive else Stdio(),
        checker=external if validators else Tokens(),
        limits=about.limits,
        cases=tuple(data.cases),
        scoring=data.scoring,
        rules=rules._replace(
            languages=about.languages, size_limit=about.code_limit, added=tuple(added)
        ),
        display=Display(
            statement_of(statement, files.displays, constants),
            origin=about.origin,
            tags=about.keywords,
            default_examples=0,
            time_limit_source=None,
        ),
    )
    return Package(
        problem,
        kind.is_scoring,
        has_legacy_data,
        constants,
        about.timing,
        examples,
        data.probes,
        checkers,
        files.input_arguments,
        about.validation_limits,
        tuple(folder.unused),
    )


def _data(files: CaseFiles, about: Metadata, is_legacy: bool) -> Data:
    scores = about.kind.validator_scores and bool(files.output_validators)
    kind = about.kind._replace(validator_scores=scores)
    if is_legacy:
        data = LegacyData(files, kind, about.flags).read()
    else:
        has_old_name = about.is_draft and any(files.root.rglob(TESTDATA))
        data = CurrentData(files, kind, TESTDATA if has_old_name else TEST_GROUP).read()
    if not any(case.name.startswith(f"{SECRET}/") for case in data.cases):
        files.folder.refuse(files.root / SECRET, "must hold at least one case")
    return data


def _output_validators(folder: Folder, about: Metadata) -> tuple[Path, ...]:
    current, legacy = (folder.root / name for name in _OUTPUT_VALIDATORS)
    is_legacy = about.version is PackageVersion.LEGACY
    home, misplaced = (legacy, current) if is_legacy else (current, legacy)
    if _programs(folder, misplaced.name):
        folder.refuse(misplaced, f"a {about.version} package keeps its validator in {home.name}/")
    found = _programs(folder, home.name) if is_legacy else _whole_program(folder, home)
    key = "validation" if is_legacy else "type"
    if about.kind.has_validator and not found:
        about.settings.refuse(key, f"needs a program in {home.name}/")
    elif is_legacy and found and not about.kind.has_validator:
        about.settings.refuse(key, f"must be custom, since there is a program in {home.name}/")
    elif about.kind.is_interactive and len(found) > 1:
        folder.refuse(home, "an interactive problem has only one validator")
    elif not found:
        check_flags(about.settings, "validator_flags", about.flags, is_legacy)
    return found


def _programs(folder: Folder, home: str, endings: tuple[str, ...] = ()) -> tuple[Path, ...]:
    """The entries of a folder that hold code. The rest, such as a README, are named as unused."""

    def is_code(file: Path) -> bool:
        is_known = file.name in SCRIPTS or file.suffix.lower() in endings
        return is_known or bool(code_of(file.name) or is_source(file))

    found = []
    for path in folder.entries(folder.root / home):
        if any(is_code(file) for _, file in folder.files(path)):
            found.append(path)
        else:
            folder.pass_over(path)
    return tuple(found)


def _whole_program(folder: Folder, home: Path) -> tuple[Path, ...]:
    """The folder as one program or, as in the drafts, the only folder in it.

    Any file but a document counts, so that a validator in an unknown language is never replaced
    by the default one.
    """
    parts = [path for path in folder.entries(home) if not _is_document(path)]
    if len(parts) > 1 or any(map(Path.is_file, parts)):
        return (home,)
    for path in filter(_is_document, folder.entries(home)):
        folder.pass_over(path)
    return tuple(parts)


def _is_document(path: Path) -> bool:
    return path.is_file() and bool(_DOCUMENT.fullmatch(path.name))


def _included(folder: Folder) -> Iterable[tuple[str, Files]]:
    known = ["default", *CODES]
    for path in folder.entries(folder.root / "include"):
        if path.is_dir() and path.name in known:
            yield path.name, folder.files(path)
        elif _is_document(path):
            folder.pass_over(path)
        else:
            folder.refuse(path, f"is no language's folder{suggestion(path.name, known)}")


def _statement(folder: Folder) -> Path | None:
    """Text before PDF, English before other languages, and Markdown before LaTeX."""
    ranked = [
        (match[2] == "pdf", not (match[1] or "en").startswith("en"), match[2], path)
        for name in _STATEMENTS
        for path in folder.entries(folder.root / name)
        if path.is_file() and (match := _STATEMENT.fullmatch(path.name))
    ]
    return min(ranked)[-1] if ranked else None


def _stated_title(statement: Path | None) -> str:
    text = decode(statement.read_bytes())[0] if statement and statement.suffix == ".tex" else ""
    return next((found[1].strip() for title in _TITLES if (found := re.search(title, text))), "")


def _note_the_rest(folder: Folder) -> None:
    for path in folder.entries(folder.root):
        if path.name == "static_validator":
            folder.refuse(path, "static validators are not supported")
        elif path.name not in (*_READ, *_OUTPUT_VALIDATORS):
            folder.pass_over(path)
    if (limit := folder.root / ".timelimit").exists():  # DOMjudge's
        folder.pass_over(limit)
