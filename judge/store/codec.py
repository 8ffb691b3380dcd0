"""Records and scoreboards as JSON, which any later release, and any other program, can read."""

import json
from collections.abc import Collection
from dataclasses import fields
from datetime import datetime
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from judge.model.results import CaseResult, Record, Sample
from judge.model.review import Breach
from judge.model.runs import Failure
from judge.verdicts import Reason, Verdict

# A rerun reads every case of every record, so cases are rows, and skip the general decoder.
# This order is a part of the database's format.
_CASE_COLUMNS = (
    "name", "verdict", "reason", "message", "cpu_ms", "memory_kb", "hidden", "near_limit", "group",
    "score", "judge_message",
)  # fmt: skip
_VERDICTS = {verdict.value: verdict for verdict in Verdict}


def record_json(record: Record) -> str:
    cases, notes = list(map(attrgetter(*_CASE_COLUMNS), record.cases)), record.notes
    failure = record.load_failure and record.load_failure._asdict()
    samples = [sample._asdict() for sample in record.samples]
    parts = {"cases": cases, "notes": notes, "load_failure": failure, "samples": samples}
    return dumps(parts | {"breaches": record.breaches, "dependencies": record.dependencies})


def read_record(text: str) -> Record:
    data = json.loads(text)
    cases, failure = tuple(map(_case, data["cases"])), typed(Failure, data["load_failure"])
    samples = tuple(Sample(**sample) for sample in data["samples"])
    breaches = tuple(Breach(**each) for each in data.get("breaches", ()))
    dependencies = tuple((name, state) for name, state in data.get("dependencies", ()))
    return Record(cases, tuple(data["notes"]), failure, samples, breaches, dependencies)


def _case(row: list[Any]) -> CaseResult:
    case = dict(zip(_CASE_COLUMNS, row, strict=False))
    case["verdict"] = _VERDICTS[case["verdict"]]
    case["reason"] = case["reason"] and Reason(case["reason"])
    return CaseResult(**case)


def public_fields(value: Any, without: Collection[str] = ()) -> dict[str, Any]:
    names = (field.name for field in fields(value) if not field.name.startswith("_"))
    return {name: getattr(value, name) for name in names if name not in without}


def typed(kind: Any, data: Any) -> Any:
    """Rebuild a value from its parsed JSON. A field that the data lacks takes its default."""
    if data is None or kind in (str, int, float, bool):
        return data
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        [kind] = set(arguments) - {NoneType}
        return typed(kind, data)
    if origin is tuple:
        return tuple(typed(arguments[0], item) for item in data)
    if isinstance(data, dict):
        hints = _hints(kind)
        return kind(**{name: typed(hints[name], data[name]) for name in data if name in hints})
    return datetime.fromisoformat(data) if kind is datetime else kind(data)


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, localns={"datetime": datetime})


def _plain(value: object) -> object:
    return value.isoformat() if isinstance(value, datetime) else public_fields(value)


dumps = json.JSONEncoder(separators=(",", ":"), sort_keys=True, default=_plain).encode
