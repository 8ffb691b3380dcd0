"""A package's problem.yaml, in either version."""

from typing import Any

from judge.checkers.tokens import read_flags
from judge.formats.kattis.folder import Constants, Folder
from judge.formats.kattis.model import TimeLimitRule
from judge.formats.kattis.recognising import METADATA
from judge.languages.codes import CODES
from judge.sandbox.policy import Limits
from judge.text import suggestion
from judge.yamlio.nodes import Node, SequenceNode, flow_text
from judge.yamlio.schema import (
    BOOLEAN,
    TEXT,
    TEXT_OR_TEXTS,
    TEXTS,
    Section,
    keys,
    one_of,
    read_settings,
)

_DRAFTS = ("2023-07-draft", "2023-07", "2025-09-draft")  # earlier names of 2025-09
_TYPES = ("pass-fail", "scoring", "interactive")

_SECONDS = {"type": "number", "exclusiveMinimum": 0, "maximum": 3600}
_FACTOR = {"type": "number", "minimum": 1, "maximum": 1000}
_SIZE = {"type": "integer", "minimum": 1, "maximum": 1 << 20}
_TEXT_OR_NAMED = {"type": ["string", "object"], "additionalProperties": TEXT}
_LIMITS = {
    **dict.fromkeys(("memory", "output", "code", "compilation_memory"), _SIZE),
    **dict.fromkeys(("validation_memory", "validation_output"), _SIZE),
    **dict.fromkeys(("compilation_time", "validation_time"), _SECONDS),
}
_SHARED = {
    **dict.fromkeys(("problem_format_version", "uuid", "license", "rights_owner"), TEXT),
    **dict.fromkeys(("keywords", "languages"), TEXT_OR_TEXTS),
    "source": {},
    "kit": keys(  # the judge's own key: see kit.py
        time_limit=_SECONDS,
        cases={"type": "object", "additionalProperties": keys(args=TEXTS, flags=TEXTS)},
    ),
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
    name=_TEXT_OR_NAMED,
    credits={},
    allow_file_writing=BOOLEAN,
    constants={"type": "object", "additionalProperties": _TEXT_OR_NAMED},
    limits=keys(
        **_LIMITS,
        time_multipliers=keys(ac_to_time_limit=_FACTOR, time_limit_to_tle=_FACTOR),
        time_limit=_SECONDS,
        time_resolution=_SECONDS,
        validation_passes={"type": "integer"},
    ),
)


class Metadata:
    """What a problem.yaml says. Reading it gives the folder its constants."""

    def __init__(self, folder: Folder) -> None:
        root, key = folder.mapping(folder.root / METADATA), "problem_format_version"
        folder.faults.raise_any()
        stated = root.named().get(key)
        version = flow_text(stated[1], quotes=False) if stated else "legacy"
        self.is_legacy, self.is_draft = version in ("legacy", "legacy-icpc"), version in _DRAFTS
        if stated and not (self.is_legacy or self.is_draft or version == "2025-09"):
            raise stated[1].error(key, f"this judge reads legacy and 2025-09, not {version}")
        settings = read_settings(root, folder.faults, _LEGACY if self.is_legacy else _CURRENT)
        self.settings, folder.constants = settings, _constants(settings.section("constants"))

        kind = _legacy_kind(settings) if self.is_legacy else _kind(settings)
        self.is_scoring, self.is_interactive = "scoring" in kind, "interactive" in kind
        self.needs_validator = self.is_interactive or (self.is_legacy and "custom" in kind)
        self.validator_scores = "score" in kind if self.is_legacy else self.is_scoring
        self.flags, codes = words(settings.get("validator_flags")), words(settings.get("languages"))
        for code in set(codes) - {"all", *CODES}:
            settings.refuse("languages", f"unknown language '{code}'{suggestion(code, CODES)}")
        self.languages = () if "all" in codes else codes
        self.origin = ", ".join(_sources(settings.section("source").node))
        name = settings.get("name") or ""
        self.title = name if isinstance(name, str) else name.get("en", next(iter(name.values())))

        limits = settings.section("limits")
        for key in filter(limits.__contains__, ("compilation_time", "compilation_memory")):
            folder.ignore(f"limits.{key}")
        self.code_limit = limits.get("code", 0) << 10 or None
        self.limits = _limits(limits, "", Limits.time)
        self.validation_limits = _limits(limits, "validation_", limits.get("validation_time", 60))
        self.timing, self.is_kit = _timing(limits, self.is_legacy), "kit" in settings
        if seconds := settings.section("kit").get("time_limit"):
            self.timing = self.timing._replace(fixed=seconds)


def words(value: Any) -> tuple[str, ...]:
    """Return the words of a setting that is text, a list or absent."""
    listed = value.split() if isinstance(value, str) else value or ()
    return tuple(word for word in listed if word is not None)


def check_flags(settings: Section, key: str, flags: tuple[str, ...]) -> None:
    """Refuse flags that the default validator does not take. Only legacy keys may repeat one."""
    try:
        read_flags(flags, may_repeat=key.endswith("flags"))
    except ValueError as error:
        settings.refuse(key, str(error))


def _legacy_kind(settings: Section) -> tuple[str, ...]:
    """Check and return the words of `type` and `validation`."""
    first, *more = words(settings.get("validation")) or ("default",)
    allowed = {"default": set(), "custom": {"score", "interactive"}}
    if first not in allowed or not allowed[first] >= set(more):
        settings.refuse("validation", "expected default, or custom [interactive] [score]")
    if "score" in more and settings.get("type") != "scoring":
        settings.refuse("validation", "`score` needs `type: scoring`")
    if (grading := settings.section("grading")).get("objective") == "min":
        grading.refuse("objective", "min is not supported: a higher mark is always a better one")
    return (settings.get("type"), first, *more)


def _kind(settings: Section) -> tuple[str, ...]:
    """Check and return the words of `type`."""
    for word in (types := words(settings.get("type"))):
        if word in ("multi-pass", "submit-answer"):
            settings.refuse("type", f"{word} problems are not supported")
        elif word not in _TYPES:
            settings.refuse("type", f"unknown value '{word}'{suggestion(word, _TYPES)}")
    if "pass-fail" in types and "scoring" in types:
        settings.refuse("type", "cannot be both pass-fail and scoring")
    return types


def _limits(limits: Section, prefix: str, time: float) -> Limits:
    memory, output = limits.get(f"{prefix}memory", 2048), limits.get(f"{prefix}output", 8)
    return Limits(time, memory << 20, output << 20)


def _timing(limits: Section, is_legacy: bool) -> TimeLimitRule:
    if is_legacy:
        factors = limits.get("time_multiplier", 5.0), limits.get("time_safety_margin", 2.0)
    else:
        stated = limits.section("time_multipliers")
        factors = stated.get("ac_to_time_limit", 2.0), stated.get("time_limit_to_tle", 1.5)
    return TimeLimitRule(*factors, limits.get("time_resolution", 1.0), limits.get("time_limit"))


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
    if "name" in node.named():
        return _sources(node.named()["name"][1])
    return [node.text] if node.text else []
