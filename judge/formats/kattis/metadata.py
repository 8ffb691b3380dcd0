"""A package's problem.yaml, in either version."""

from dataclasses import replace
from typing import NamedTuple

from judge.formats.kattis.folder import (
    ANYTHING,
    BOOLEAN,
    TEXT,
    TEXT_OR_TEXTS,
    Constants,
    Folder,
    Schema,
    keys,
    one_of,
)
from judge.formats.kattis.model import PackageVersion, TimeLimitRule
from judge.formats.kattis.recognising import METADATA
from judge.languages.codes import CODES
from judge.sandbox.policy import Limits
from judge.text import suggestion
from judge.yamlio.nodes import MappingNode, Node, ScalarNode, SequenceNode, flow_text
from judge.yamlio.schema import Section, read_settings

_DRAFTS = ("2023-07-draft", "2023-07", "2025-09-draft")  # earlier names of 2025-09
_VERSIONS = {
    **dict.fromkeys(("legacy", "legacy-icpc"), PackageVersion.LEGACY),
    **dict.fromkeys(("2025-09", *_DRAFTS), PackageVersion.V2025_09),
}
_DEFAULT_MEMORY, _DEFAULT_OUTPUT, _DEFAULT_VALIDATION_TIME = 2048, 8, 60

_SECONDS: Schema = {"type": "number", "exclusiveMinimum": 0, "maximum": 3600}
_FACTOR: Schema = {"type": "number", "minimum": 1, "maximum": 1000}
_SIZE: Schema = {"type": "integer", "minimum": 1, "maximum": 1 << 20}
_LIMITS = {
    **dict.fromkeys(("memory", "output", "code", "compilation_memory"), _SIZE),
    **dict.fromkeys(("validation_memory", "validation_output"), _SIZE),
    **dict.fromkeys(("compilation_time", "validation_time"), _SECONDS),
}
_SHARED = {
    **dict.fromkeys(("problem_format_version", "uuid", "license", "rights_owner"), TEXT),
    "keywords": TEXT_OR_TEXTS,
    "languages": TEXT_OR_TEXTS,
    "source": ANYTHING,
}
_LEGACY = keys(
    **_SHARED,
    **dict.fromkeys(("name", "source_url", "validation", "validator_flags"), TEXT),
    author=TEXT_OR_TEXTS,
    type=one_of("pass-fail", "scoring"),
    grading=keys(objective=one_of("min", "max"), show_test_data_groups=BOOLEAN),
    limits=keys(**_LIMITS, time_multiplier=_FACTOR, time_safety_margin=_FACTOR),
)
_CURRENT = keys(
    **_SHARED,
    **dict.fromkeys(("version", "embargo_until"), TEXT),
    type=TEXT_OR_TEXTS,
    name={"type": ["string", "object"], "additionalProperties": TEXT},
    credits=ANYTHING,
    allow_file_writing=BOOLEAN,
    constants={
        "type": "object",
        "additionalProperties": {"type": ["string", "object"], "additionalProperties": TEXT},
    },
    limits=keys(
        **_LIMITS,
        time_multipliers=keys(ac_to_time_limit=_FACTOR, time_limit_to_tle=_FACTOR),
        time_limit=_SECONDS,
        time_resolution=_SECONDS,
        validation_passes={"type": "integer"},
    ),
)


class ProblemKind(NamedTuple):
    is_scoring: bool
    is_interactive: bool
    has_validator: bool  # which in 2025-09 only the files say
    validator_scores: bool


class Metadata(NamedTuple):
    settings: Section
    version: PackageVersion
    is_draft: bool
    kind: ProblemKind
    title: str
    origin: str
    keywords: tuple[str, ...]
    languages: tuple[str, ...]
    flags: tuple[str, ...]
    timing: TimeLimitRule
    limits: Limits
    validation_limits: Limits
    code_limit: int | None


def read_metadata(folder: Folder) -> Metadata:
    """Gives the folder its constants. Raises at an unknown version: nothing can be read then."""
    root = folder.mapping(folder.root / METADATA)
    folder.faults.raise_any()
    _, node = root.named().get("problem_format_version", (root, ScalarNode(root.file, 1, "legacy")))
    if (typed := flow_text(node, quotes=False)) not in _VERSIONS:
        cause = f"this judge reads legacy and 2025-09, not {typed}"
        raise node.error("problem_format_version", cause)
    is_legacy = _VERSIONS[typed] is PackageVersion.LEGACY
    settings = read_settings(root, folder.faults, _LEGACY if is_legacy else _CURRENT)
    folder.constants = _constants(settings.section("constants"))
    limits = settings.section("limits")
    for key in ("compilation_time", "compilation_memory"):
        if key in limits:
            folder.pass_over(f"limits.{key}")
    names = settings.get("name", "")
    return Metadata(
        settings=settings,
        version=_VERSIONS[typed],
        is_draft=typed in _DRAFTS,
        kind=_legacy_kind(settings) if is_legacy else _kind(settings),
        title=names if isinstance(names, str) else names.get("en", next(iter(names.values()), "")),
        origin=", ".join(_sources(settings.value_node("source"))) if "source" in settings else "",
        keywords=words(settings, "keywords"),
        languages=_languages(settings),
        flags=words(settings, "validator_flags"),
        timing=_timing(limits, is_legacy),
        limits=_limits(limits, ""),
        validation_limits=replace(
            _limits(limits, "validation_"),
            time=limits.get("validation_time", _DEFAULT_VALIDATION_TIME),
        ),
        code_limit=limits.get("code") and limits.get("code") << 10,
    )


def words(settings: Section, key: str) -> tuple[str, ...]:
    value = settings.get(key, [])
    return tuple(value.split() if isinstance(value, str) else (w for w in value if w is not None))


def _legacy_kind(settings: Section) -> ProblemKind:
    is_scoring = settings.get("type") == "scoring"
    first, *more = words(settings, "validation") or ("default",)
    allowed = {"default": set(), "custom": {"score", "interactive"}}
    if first not in allowed or not allowed[first] >= set(more):
        settings.refuse("validation", "expected default, or custom [interactive] [score]")
    if "score" in more and not is_scoring:
        settings.refuse("validation", "`score` needs `type: scoring`")
    if (grading := settings.section("grading")).get("objective") == "min":
        grading.refuse("objective", "min is not supported: a higher mark is always a better one")
    return ProblemKind(is_scoring, "interactive" in more, first == "custom", "score" in more)


def _kind(settings: Section) -> ProblemKind:
    types, known = words(settings, "type"), ("pass-fail", "scoring", "interactive")
    for word in types:
        if word in ("multi-pass", "submit-answer"):
            settings.refuse("type", f"{word} problems are not supported")
        elif word not in known:
            settings.refuse("type", f"unknown value '{word}'{suggestion(word, known)}")
    if "pass-fail" in types and "scoring" in types:
        settings.refuse("type", "cannot be both pass-fail and scoring")
    is_scoring, is_interactive = "scoring" in types, "interactive" in types
    return ProblemKind(is_scoring, is_interactive, is_interactive, is_scoring)


def _timing(limits: Section, is_legacy: bool) -> TimeLimitRule:
    if is_legacy:
        return TimeLimitRule(
            limits.get("time_multiplier", 5.0), limits.get("time_safety_margin", 2.0)
        )
    factors = limits.section("time_multipliers")
    return TimeLimitRule(
        factors.get("ac_to_time_limit", 2.0),
        factors.get("time_limit_to_tle", 1.5),
        limits.get("time_resolution", 1.0),
        limits.get("time_limit"),
    )


def _limits(limits: Section, prefix: str) -> Limits:
    return Limits(
        memory=limits.get(f"{prefix}memory", _DEFAULT_MEMORY) << 20,
        output=limits.get(f"{prefix}output", _DEFAULT_OUTPUT) << 20,
    )


def _languages(settings: Section) -> tuple[str, ...]:
    codes = words(settings, "languages")
    for code in set(codes) - {"all", *CODES}:
        settings.refuse("languages", f"unknown language '{code}'{suggestion(code, CODES)}")
    return () if "all" in codes else codes


def _constants(section: Section) -> Constants:
    found = {}
    for name, value in section.data.items():
        variants = value if isinstance(value, dict) else {"value": value}
        if variants.get("value") is None:
            section.refuse(name, "has no value")
            continue
        found[name] = variants["value"]
        found |= {f"{name}.{key}": text for key, text in variants.items() if text is not None}
    return tuple(found.items())


def _sources(node: Node) -> list[str]:
    if isinstance(node, SequenceNode):
        return [name for item in node.items for name in _sources(item)]
    if isinstance(node, MappingNode):
        return _sources(node.named()["name"][1]) if "name" in node.named() else []
    return [flow_text(node, quotes=False)]
