"""A package as students may have it: its statement, its visible cases and what checks those.

A kit's problem.yaml has the key `kit`, which no version of the format has. It holds the time limit,
since a kit has no submission to time, and each case's arguments, since it has no groups.
"""

import re
from collections.abc import Collection

import yaml

from judge.errors import UsageError
from judge.formats.base import Contents
from judge.formats.kattis.cases import TESTDATA
from judge.formats.kattis.folder import Folder, filled_in
from judge.formats.kattis.load import read_package
from judge.formats.kattis.metadata import Metadata
from judge.formats.kattis.recognising import METADATA
from judge.formats.markdown import without_comments
from judge.languages.choosing import languages_of
from judge.languages.codes import code_of
from judge.model.problem import Problem
from judge.text import to_bytes

_PUBLIC_KEYS = ("problem_format_version", "type", "validation", "languages")
_PICTURES = (".png", ".jpg", ".jpeg", ".svg")
_INCLUDE = "include"


def kit_files(problem: Problem, allowed: Collection[str]) -> Contents:
    """Return a kit, or raise `UsageError` if it needs programs that are not `allowed`."""
    package, folder = read_package(problem.file, hashed=True), Folder(problem.file.parent)
    about, files = Metadata(folder), Contents()
    programs = [*package.output_validators, *[folder.root / _INCLUDE] * bool(problem.rules.added)]
    if withheld := [it.name for it in programs if it.name not in allowed]:
        raise UsageError(
            f"{problem.id} gets no kit: no answer can be checked without {', '.join(withheld)}, "
            "whose code may hold a solution. If students may read it, pass "
            + " ".join(f"--include {name}" for name in withheld)
        )
    for _, file in (it for program in programs for it in folder.files(program)):
        files[file.relative_to(folder.root).as_posix()] = filled_in(file, package.constants)
    files |= {f"attachments/{name}": it for name, it in folder.files(folder.root / "attachments")}
    if package.is_legacy and about.is_draft:  # this is what tells how its validator is run
        files[f"data/{TESTDATA}"] = b""
    cases = {}
    for case in (it for it in problem.cases if not it.hidden):
        stem, options = f"data/{case.name}", case.options
        files |= {stem + end: folder.root / (stem + end) for end in (".in", ".ans")}
        files |= {f"{stem}.files/{name}": file for name, file in options.files}
        cases[case.name] = {"args": options.arguments, "flags": options.checker_arguments}
    stated = about.settings.data
    # Without a version, the key `cases` would make it a problem in the judge's own format.
    settings: dict[str, object] = {"problem_format_version": "legacy"}
    settings |= {key: stated[key] for key in _PUBLIC_KEYS if key in stated}
    if problem.rules.languages != about.languages:  # an assignment has narrowed them
        codes = (code_of(f"main{it.suffixes[0]}") for it in languages_of(problem))
        settings["languages"] = sorted(set(filter(None, codes)))
    settings |= {"name": problem.title, "limits": stated.get("limits", {})}
    settings["kit"] = {"time_limit": problem.limits.time, "cases": cases}
    spec = yaml.safe_dump(settings, allow_unicode=True, sort_keys=False, default_flow_style=None)
    return {METADATA: spec.encode()} | statement_files(problem) | files


def statement_files(problem: Problem) -> Contents:
    """Return the statement as it is shown, and its pictures. Its source may have comments."""
    source, files = read_package(problem.file, hashed=True).statement, Contents()
    text = without_comments(problem.display.statement)
    if source and source.suffix == ".pdf":
        text, files["statement/problem.pdf"] = text.replace(str(source), "problem.pdf"), source
    elif source:
        for name, file in Folder(problem.file.parent).files(source.parent):
            is_shown = re.search(rf"(\(|Picture ){re.escape(name.rpartition('.')[0])}\b", text)
            if is_shown and file.suffix.lower() in _PICTURES:
                files[f"statement/{name}"] = file
    return {"statement/problem.en.md": to_bytes(text)} | files
