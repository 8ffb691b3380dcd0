"""What a candidate has tried and solved, kept as one JSON file in the user's data folder."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from judge.cache import data_folder
from judge.errors import UsageError
from judge.files import write_whole

FORMAT = 1


class ProblemProgress(NamedTuple):
    """Of one problem."""

    attempts: int = 0
    hints: int = 0
    solved: str | None = None  # the day of the first success


def progress_file() -> Path:
    return data_folder() / "progress.json"


def read_progress() -> dict[str, ProblemProgress]:
    """It needs no lock, since the file is only ever replaced whole."""
    return {key: _record(entry) for key, entry in _read(progress_file())["problems"].items()}


def update_progress(
    key: str, change: Callable[[ProblemProgress], ProblemProgress]
) -> ProblemProgress:
    """Changes one record and returns it. Keys that this version does not know are kept."""
    file = Path(os.path.realpath(progress_file()))  # a link into a synced folder stays a link
    file.parent.mkdir(parents=True, exist_ok=True)
    with _locked(file.with_suffix(".lock")):
        document = _read(file)
        entry = document["problems"].setdefault(key, {})
        record = change(_record(entry))
        entry.update(record._asdict())
        write_whole(file, f"{json.dumps(document, indent=2)}\n".encode(), sync=True)
    return record


def _read(file: Path) -> dict[str, Any]:
    try:
        document: dict[str, Any] = json.loads(file.read_bytes())
        _check(document, file)
    except FileNotFoundError:
        return {"format": FORMAT, "problems": {}}
    except OSError as error:
        raise UsageError(f"cannot read your progress in {file}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(
            f"your progress in {file} is damaged: {error}\n"
            "The file is left as it is. Mend it, or move it away to start afresh."
        ) from None
    return document


def _check(document: Any, file: Path) -> None:
    version = document.get("format") if isinstance(document, dict) else None
    if not _is_count(version) or not version:
        raise ValueError("it names no format")
    if version > FORMAT:
        raise UsageError(
            f"your progress in {file} has format {version}, and this judge reads format {FORMAT}\n"
            "The file is left as it is. A newer version wrote it: upgrade judge-harness."
        )
    if not isinstance(document.get("problems"), dict):
        raise ValueError("`problems` is not an object")
    for key, entry in document["problems"].items():
        if not (isinstance(entry, dict) and _is_sound(_record(entry))):
            raise ValueError(f"the record of '{key}' has a value of the wrong type")


def _record(entry: dict[str, Any]) -> ProblemProgress:
    return ProblemProgress(
        **{field: entry[field] for field in ProblemProgress._fields if field in entry}
    )


def _is_sound(record: ProblemProgress) -> bool:
    counts = (record.attempts, record.hints)
    return all(map(_is_count, counts)) and isinstance(record.solved, str | None)


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The system frees the lock when its holder ends, so a crash leaves none behind."""
    with path.open("ab") as lock:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
