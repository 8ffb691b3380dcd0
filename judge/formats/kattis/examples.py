"""The submissions of a package, and what their folders and submissions.yaml expect of each."""

import math
import re
from collections.abc import Iterator

from judge.formats.kattis.folder import Folder
from judge.formats.kattis.model import Example, Expectation, PackageVerdict
from judge.languages.codes import CODES
from judge.model.scoring import Group
from judge.text import suggestion
from judge.yamlio.nodes import Node
from judge.yamlio.schema import BOOLEAN, NUMBER, TEXT, Schema, Section, keys, one_of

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

_VERDICTS = {"type": "array", "items": one_of(*PackageVerdict), "minItems": 1}
_EXPECTED: dict[str, Schema] = {
    "permitted": _VERDICTS,
    "required": _VERDICTS,
    "score": {"type": ["number", "array"], "items": NUMBER},
    "message": TEXT,
    "use_for_time_limit": {"type": ["boolean", "string"]},
}
_ABOUT = {"language": one_of(*CODES), "entrypoint": TEXT, "authors": {}, "model_solution": BOOLEAN}
_ENTRY = keys(**_EXPECTED, **_ABOUT) | {"additionalProperties": keys(**_EXPECTED)}
_SCHEMA = {"type": "object", "additionalProperties": _ENTRY}
_BRACES = re.compile(r"\{([^{}]*)\}")
_MOST_ALTERNATIVES = 10_000


def read_examples(folder: Folder, scoring: Group, is_legacy: bool) -> Iterator[Example]:
    """Yield the submissions of which something is expected."""
    file = folder.root / "submissions" / "submissions.yaml"
    settings = Section(Node("", 1), {}, "", folder.faults)
    if not is_legacy:
        settings = folder.settings(file, _SCHEMA)
    elif file.exists():
        folder.ignore(file)
    usual, cases = _LEGACY if is_legacy else _CURRENT, frozenset(scoring.cases())
    sections, expected = {glob: settings.section(glob) for glob in (*usual, *settings.data)}, {}
    for glob, entry in sections.items():
        _require_few_alternatives(settings, glob)
        permitted, required = map(frozenset, usual.get(glob, (_ANY, _ANY)))
        whole = _stated(entry, Expectation(cases, permitted, required, groups=("",)))
        if is_legacy:
            is_partial = glob == "partially_accepted"
            whole = whole._replace(is_partial=is_partial, bounds_below=glob == "accepted")
        expected[glob] = (whole, *_scoped(entry, scoring))
    unmatched = settings.data.keys() - usual.keys()
    for home in folder.entries(file.parent):
        if home.is_file() and home != file:
            folder.ignore(home)
        for path in folder.entries(home):
            name, files = f"{home.name}/{path.name}", folder.files(path)
            names = [name, *(f"{name}/{inner}" for inner, _ in files if path.is_dir())]
            globs = [glob for glob in sections if any(_matches(glob, n, below=True) for n in names)]
            if not globs:
                folder.ignore(home if is_legacy else path)
                continue
            unmatched -= set(globs)
            about = {key: value for glob in globs for key, value in sections[glob].data.items()}
            wanted = tuple(each for glob in globs for each in expected[glob])
            language, main = (about.get(key) or "" for key in ("language", "entrypoint"))
            yield Example(name, path, files, wanted, language, main)
    for glob in sorted(unmatched):
        folder.ignore(f"'{glob}' in submissions.yaml", "it matches no submission")


def _scoped(entry: Section, scoring: Group) -> Iterator[Expectation]:
    """Yield what is expected on the cases that an entry's other keys select."""
    names = [group.name for group in scoring.groups()]
    for scope in sorted(entry.data.keys() - _ENTRY["properties"].keys()):
        cases = frozenset(name for name in scoring.cases() if _matches(scope, name, below=True))
        groups, section = tuple(n for n in names if _matches(scope, n)), entry.section(scope)
        if not cases:
            hint = suggestion(scope, [*_ENTRY["properties"], *names[1:]])
            entry.refuse(scope, f"is no key, and matches no case{hint}")
        elif not groups:
            section.forbid(["score"], "is only for groups")
        yield _stated(section, Expectation(cases, scope=scope, groups=groups))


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


def _require_few_alternatives(settings: Section, key: str) -> None:
    """Raise `SpecError` if a pattern of this entry would take too long to expand."""
    for glob in (key, *settings.section(key).data):
        braces = glob.count("{") or 1  # commas that are spread evenly over them give the most
        if braces * math.log(1 + glob.count(",") / braces) > math.log(_MOST_ALTERNATIVES):
            settings.refuse(key, f"braces may give at most {_MOST_ALTERNATIVES:,} alternatives")
            settings.faults.raise_any()


def _matches(glob: str, name: str, below: bool = False) -> bool:
    """Return whether a pattern matches a path, or with `below` also a folder above it."""
    if braces := _BRACES.search(glob):
        before, after = glob[: braces.start()], glob[braces.end() :]
        return any(_matches(before + each + after, name, below) for each in braces[1].split(","))
    first, *rest = map(re.escape, re.split(r"\*+", glob.rstrip("/")))
    # The earliest match of an inner part will do, and backtracking could take for ever.
    inner = (f"(?>[^/]*?{part})" for part in rest[:-1])
    pattern = "".join((first, *inner, *(f"[^/]*{part}" for part in rest[-1:])))
    return bool(re.fullmatch(pattern + "(/.*)?" * below, name))
