"""The submissions of a package, and what their folders and submissions.yaml demand of each."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from judge.formats.kattis.folder import ANYTHING, BOOLEAN, NUMBER, TEXT, Folder, Schema, one_of
from judge.formats.kattis.model import Example, Expectation, PackageVerdict
from judge.languages.codes import CODES
from judge.model.scoring import Group
from judge.text import suggestion
from judge.yamlio.schema import Section

AC, WA, TLE, RTE = PackageVerdict
_ANY = frozenset(PackageVerdict)

# What each folder permits, and requires.
_LEGACY = {
    "accepted": ({AC}, _ANY),
    "partially_accepted": (_ANY, _ANY),
    "wrong_answer": ({AC, WA}, {WA}),
    "time_limit_exceeded": ({AC, WA, TLE}, {TLE}),
    "run_time_error": (_ANY, {RTE}),
}
_CURRENT = {
    "accepted": ({AC}, _ANY),
    "rejected": (_ANY, {RTE, TLE, WA}),
    "wrong_answer": ({AC, WA}, {WA}),
    "time_limit_exceeded": ({AC, TLE}, {TLE}),
    "run_time_error": ({AC, RTE}, {RTE}),
    "brute_force": ({AC, RTE, TLE}, {RTE, TLE}),
}

_OUTCOMES: Schema = {"type": "array", "items": one_of(*PackageVerdict), "minItems": 1}
_DEMAND = {
    "permitted": _OUTCOMES,
    "required": _OUTCOMES,
    "score": {"type": ["number", "array"], "items": NUMBER},
    "message": TEXT,
    "use_for_time_limit": {"type": ["boolean", "string"]},
}
_ABOUT = {
    "language": one_of(*CODES),
    "entrypoint": TEXT,
    "authors": ANYTHING,
    "model_solution": BOOLEAN,
}
_SCOPED: Schema = {"type": "object", "properties": _DEMAND, "additionalProperties": False}
_SCHEMA: Schema = {
    "type": "object",
    "additionalProperties": {
        "type": "object",
        "properties": _DEMAND | _ABOUT,
        "additionalProperties": _SCOPED,
    },
}
_BRACES = re.compile(r"\{([^{}]*)\}")


def legacy_examples(folder: Folder, scoring: Group) -> Iterator[Example]:
    if (file := folder.root / "submissions" / "submissions.yaml").exists():
        folder.pass_over(file)
    cases = frozenset(scoring.cases())
    for name, path in _submissions(folder):
        if (home := path.parent.name) not in _LEGACY:
            folder.pass_over(path.parent)
            continue
        permitted, required = map(frozenset, _LEGACY[home])
        demand = Expectation(
            cases,
            permitted,
            required,
            is_partial=home == "partially_accepted",
            bounds_below=home == "accepted",
            bounds_above=home == "time_limit_exceeded",
        )
        yield Example(name, path, folder.files(path), (demand,))


def current_examples(folder: Folder, scoring: Group) -> Iterator[Example]:
    settings = folder.settings(folder.root / "submissions" / "submissions.yaml", _SCHEMA)
    sections = {glob: settings.section(glob) for glob in (*_CURRENT, *settings.data)}
    demands = {glob: list(_demands(glob, section, scoring)) for glob, section in sections.items()}
    unmatched = set(settings.data) - set(_CURRENT)
    for name, path in _submissions(folder):
        names = [name, *(f"{name}/{inner}" for inner, _ in folder.files(path) if path.is_dir())]
        globs = [glob for glob in sections if any(_covers(glob, each) for each in names)]
        if not globs:
            folder.pass_over(path)
            continue
        unmatched -= set(globs)
        about: dict[str, Any] = {k: v for glob in globs for k, v in sections[glob].data.items()}
        wanted = tuple(demand for glob in globs for demand in demands[glob])
        language, entry = (about.get(key) or "" for key in ("language", "entrypoint"))
        yield Example(name, path, folder.files(path), wanted, language, entry)
    for glob in sorted(unmatched):
        folder.pass_over(f"'{glob}' in submissions.yaml (it matches no submission)")


def _submissions(folder: Folder) -> Iterator[tuple[str, Path]]:
    for home in folder.entries(folder.root / "submissions"):
        if home.is_file() and home.name != "submissions.yaml":
            folder.pass_over(home)
        yield from ((f"{home.name}/{path.name}", path) for path in folder.entries(home))


def _demands(glob: str, section: Section, scoring: Group) -> Iterator[Expectation]:
    permitted, required = map(frozenset, _CURRENT.get(glob, (_ANY, _ANY)))
    yield _stated(
        section, Expectation(frozenset(scoring.cases()), permitted, required, groups=("",))
    )
    for scope in sorted(section.data.keys() - _DEMAND.keys() - _ABOUT.keys()):
        cases = frozenset(name for name in scoring.cases() if _covers(scope, name))
        groups = tuple(group.name for group in scoring.groups() if _matches(scope, group.name))
        if not cases:
            hint = suggestion(
                scope, [*_DEMAND, *_ABOUT, *(t.name for t in list(scoring.groups())[1:])]
            )
            section.refuse(scope, f"is no key, and matches no case{hint}")
        elif "score" in section.section(scope) and not groups:
            section.section(scope).refuse("score", "is only for groups")
        yield _stated(section.section(scope), Expectation(cases, scope=scope, groups=groups))


def _stated(section: Section, usual: Expectation) -> Expectation:
    permitted, required = (
        frozenset(map(PackageVerdict, filter(None, section.get(key, default))))
        for key, default in (("permitted", usual.permitted), ("required", usual.required))
    )
    use = section.get("use_for_time_limit", True)
    if use == "lower":
        permitted -= {TLE}
    elif use == "upper":
        required &= {TLE}
    elif not isinstance(use, bool):
        section.refuse("use_for_time_limit", "expected true, false, lower or upper")
    if not permitted & required:
        section.refuse("required", "none of these verdicts is permitted")
    return usual._replace(
        permitted=permitted,
        required=required,
        score=_score(section),
        message=section.get("message", ""),
        bounds_below=bool(use) and TLE not in permitted,
        bounds_above=bool(use) and required == {TLE},
    )


def _score(section: Section) -> tuple[float, float] | None:
    match section.get("score"):
        case float(exact):
            return exact, exact
        case [float(lowest), float(highest)]:
            return lowest, highest
        case list():
            section.refuse("score", "expected a number, or the lowest and the highest")
    return None


def _covers(glob: str, name: str) -> bool:
    """Whether it matches the path, or a folder above it."""
    parts = name.split("/")
    return any(_matches(glob, "/".join(parts[: end + 1])) for end in range(len(parts)))


def _matches(glob: str, name: str) -> bool:
    if braces := _BRACES.search(glob):
        before, after = glob[: braces.start()], glob[braces.end() :]
        return any(_matches(before + choice + after, name) for choice in braces[1].split(","))
    pattern = "[^/]*".join(map(re.escape, re.split(r"\*+", glob.rstrip("/"))))
    return bool(re.fullmatch(pattern, name))
