"""The reader of a whole package, which is strict and reports all faults in one pass."""

import re
from collections.abc import Iterator
from pathlib import Path

from judge.formats.kattis.cases import SECRET
from judge.formats.kattis.examples import read_examples
from judge.formats.kattis.folder import Folder, filled_in
from judge.formats.kattis.groups import CurrentReader, KitReader, LegacyReader, has_legacy_groups
from judge.formats.kattis.metadata import Metadata, check_flags, words
from judge.formats.kattis.model import Files, Package
from judge.formats.kattis.programs import LEGACY_RULES, SCRIPTS, output_validator
from judge.formats.kattis.recognising import ARCHIVES, METADATA
from judge.formats.kattis.statement import read_statement, sample_sections
from judge.languages.codes import CODES, code_of
from judge.languages.sources import is_source
from judge.model.checking import External, Tokens
from judge.model.interfaces import Interactive, Stdio
from judge.model.problem import Display, Problem
from judge.model.submission import AS_WRITTEN
from judge.text import suggestion

_STATEMENTS = ("statement", "problem_statement")
_INPUT_VALIDATORS = ("input_validators", "input_format_validators")
_OUTPUT_VALIDATORS = ("output_validator", "output_validators")
_READ = {METADATA, "data", "include", "submissions", *_STATEMENTS, *_INPUT_VALIDATORS}
_STATEMENT = re.compile(r"problem(?:\.([\w-]+))?\.(md|tex|pdf)")
_GRAMMARS = (".ctd", ".viva")
_DOCUMENT = re.compile(r"readme|licen[cs]e|.*\.(md|txt|rst|pdf)", re.IGNORECASE)


def read_package(file: Path) -> Package:
    """Read the package whose problem.yaml is `file`, or raise `SpecError`."""
    about = Metadata(folder := Folder(root := file.parent))
    validators = _output_validators(folder, about)
    inputs = tuple(p for name in _INPUT_VALIDATORS for p in _programs(folder, name, _GRAMMARS))
    is_legacy = about.is_legacy or (about.is_draft and has_legacy_groups(folder))
    reader = KitReader if about.is_kit else LegacyReader if is_legacy else CurrentReader
    data = reader(folder, about, inputs, validators)
    scoring = data.read()
    if not any(about.is_kit or case.name.startswith(f"{SECRET}/") for case in data.cases):
        folder.refuse(data.root / SECRET, "must hold at least one case")
    examples = tuple(read_examples(folder, scoring, is_legacy))
    included, statement_file = tuple(_included(folder)), _statement(folder)
    for path in validators:
        folder.files(path)  # which refuses links that lead out of the package
    _ignore_the_rest(folder)
    folder.faults.raise_any()

    name, constants = root.stem if root.suffix.lower() in ARCHIVES else root.name, folder.constants
    role = "interactor" if about.is_interactive else "output validator"
    external = External(
        tuple(output_validator(path, role, constants, is_legacy) for path in validators),
        about.validation_limits,
        reads_scores=about.validator_scores,
        bounds_scores=not is_legacy,  # a draft's legacy groups are scored in the legacy way
    )
    rules = LEGACY_RULES if about.is_legacy else AS_WRITTEN
    added = tuple((code, {n: filled_in(p, constants) for n, p in own}) for code, own in included)
    statement, title = read_statement(statement_file, constants)
    problem = Problem(
        id=name,
        title=about.title or title or name,
        file=file,
        interface=Interactive() if about.is_interactive else Stdio(),
        checker=external if validators else Tokens(),
        limits=about.limits,
        cases=tuple(data.cases),
        scoring=scoring,
        rules=rules._replace(languages=about.languages, size_limit=about.code_limit, added=added),
        display=Display(
            "\n\n".join(filter(None, [statement, *sample_sections(data.shown)])),
            origin=about.origin,
            tags=words(about.settings.get("keywords")),
            default_examples=0,
            time_limit_source=None,
            derives_time_limit=not about.timing.fixed,
        ),
    )
    return Package(
        problem,
        about.is_scoring,
        is_legacy,
        constants,
        about.timing,
        examples,
        tuple(data.tests),
        inputs,
        data.input_arguments,
        about.validation_limits,
        () if about.is_kit else tuple(folder.unused),  # a student works in a kit's folder
        validators,
        statement_file,
    )


def _output_validators(folder: Folder, about: Metadata) -> tuple[Path, ...]:
    home, misplaced = reversed(_OUTPUT_VALIDATORS) if about.is_legacy else _OUTPUT_VALIDATORS
    version, key = ("legacy", "validation") if about.is_legacy else ("2025-09", "type")
    if _programs(folder, misplaced):
        cause = f"a {version} package keeps its validator in {home}/"
        folder.refuse(folder.root / misplaced, cause)
    found = _programs(folder, home) if about.is_legacy else _one_program(folder, folder.root / home)
    if about.needs_validator and not found:
        about.settings.refuse(key, f"needs a program in {home}/")
    elif about.is_legacy and found and not about.needs_validator:
        about.settings.refuse(key, f"must be custom, since there is a program in {home}/")
    elif about.is_interactive and len(found) > 1:
        folder.refuse(folder.root / home, "an interactive problem has only one validator")
    elif not found:
        check_flags(about.settings, "validator_flags", about.flags)
    return found


def _programs(folder: Folder, home: str, endings: tuple[str, ...] = ()) -> tuple[Path, ...]:
    """Return the entries of a folder that hold code, and ignore the rest, such as a README."""
    found = []
    for path in folder.entries(folder.root / home):
        files = [file for _, file in folder.files(path)]
        is_known = any(file.name in SCRIPTS or file.suffix.lower() in endings for file in files)
        if is_known or any(code_of(file.name) or is_source(file) for file in files):
            found.append(path)
        else:
            folder.ignore(path)
    return tuple(found)


def _one_program(folder: Folder, home: Path) -> tuple[Path, ...]:
    """Return a folder as one program or, as in the drafts, the only folder in it.

    Any file but a document counts, so that a validator in an unknown language is never replaced
    by the default one.
    """
    parts = [path for path in folder.entries(home) if not _is_document(path)]
    if len(parts) > 1 or any(map(Path.is_file, parts)):
        return (home,)
    for path in filter(_is_document, folder.entries(home)):
        folder.ignore(path)
    return tuple(parts)


def _is_document(path: Path) -> bool:
    return path.is_file() and bool(_DOCUMENT.fullmatch(path.name))


def _included(folder: Folder) -> Iterator[tuple[str, Files]]:
    known = ["default", *CODES]
    for path in folder.entries(folder.root / "include"):
        if path.is_dir() and path.name in known:
            yield path.name, folder.files(path)
        elif _is_document(path):
            folder.ignore(path)
        else:
            folder.refuse(path, f"is no language's folder{suggestion(path.name, known)}")


def _statement(folder: Folder) -> Path | None:
    """Choose text before PDF, English before other languages, and Markdown before LaTeX."""
    ranked = [
        (match[2] == "pdf", not (match[1] or "en").startswith("en"), match[2], path)
        for name in _STATEMENTS
        for path in folder.entries(folder.root / name)
        if path.is_file() and (match := _STATEMENT.fullmatch(path.name))
    ]
    return min(ranked)[-1] if ranked else None


def _ignore_the_rest(folder: Folder) -> None:
    for path in folder.entries(folder.root):
        if path.name == "static_validator":
            folder.refuse(path, "static validators are not supported")
        elif path.name not in (*_READ, *_OUTPUT_VALIDATORS):
            folder.ignore(path)
    if (limit := folder.root / ".timelimit").exists():  # DOMjudge's
        folder.ignore(limit)
