"""Finds the file that the teacher chose for a problem, and reads her mended copy of one."""

import os
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from judge.archives import normal_name
from judge.classroom.decisions import ChosenFile, MendedCopy
from judge.classroom.intake.answers import used_by
from judge.classroom.intake.layouts import AuthorWork
from judge.classroom.intake.listing import NO_SOURCE, Entry, reading
from judge.classroom.model import Attempt, HandIn, Mending
from judge.classroom.times import format_time
from judge.languages.sources import read_in_folder
from judge.model.submission import Submission
from judge.text import suggestion


def chosen_entry(choice: ChosenFile, work: AuthorWork) -> Entry:
    """Return the author's file that has this path, or else the only one whose path ends so."""
    wanted = normal_name(choice.file).replace("\\", "/").removeprefix("./")
    files = {entry: "/".join(entry.parts) for entry in work.entries if not entry.is_folder}
    ending = f"/{wanted}".casefold()
    found = [entry for entry, path in files.items() if path == wanted] or [
        entry
        for entry, path in files.items()
        if any(f"/{name}".casefold().endswith(ending) for name in (path, entry.shown))
    ]
    found = [entry for entry in found if entry.is_source] or found
    if not found:
        hint = suggestion(wanted, files.values()) or ", nor any other"
        raise choice.place.error(f"'{choice.author}' handed in no file '{wanted}'{hint}")
    if len(found) > 1:
        paths = ", ".join(files[entry] for entry in found)
        raise choice.place.error(f"several files are called '{wanted}'; choose from {paths}")
    if not found[0].is_source:
        cause = found[0].fault or NO_SOURCE
        raise choice.place.error(f"{wanted} {cause}; supply a copy of it under `mended`")
    return found[0]


def mended_hand_in(
    copy: MendedCopy,
    attempt: Attempt,
    answer: Entry | None,
    work: AuthorWork,
    tested: Sequence[str],
) -> HandIn:
    """Return an attempt with the copy as its file. `answer` is the author's own, if any fits.

    `tested` are the modules that the problem's test files import.
    """
    answer = answer if answer and answer.is_source else None
    with reading(str(copy.file)):
        if attempt.time and attempt.time.timestamp() > copy.file.stat().st_mtime:
            raise copy.place.error(
                f"the work was handed in at {format_time(attempt.time, None)}, after {copy.file} "
                "was saved: mend the new hand-in, or remove this entry"
            )
        submission = _read_in_place(copy.file, answer, work, tested)
    mending = Mending(copy.penalty, copy.reason, partial(answer.read, tested) if answer else None)
    return HandIn(attempt._replace(file=str(copy.file), mending=mending), lambda: submission)


def _read_in_place(
    copy: Path, answer: Entry | None, work: AuthorWork, tested: Sequence[str]
) -> Submission:
    """Read the answer from a copy of the author's folder, in which one file is the teacher's.

    That file is the answer's module of the same name, or else the answer itself.
    """
    homes = [answer.home] if answer else [entry.home for entry in work.entries if entry.is_file]
    home = homes[0] if homes else ""
    with TemporaryDirectory(prefix="judge-mended-") as folder:
        places = {
            entry.path: Path(folder, os.path.relpath(entry.path, home))
            for entry in work.entries
            if home and entry.is_file and Path(entry.path).is_relative_to(home)
        }
        for path, place in places.items():
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, place)
        main = Path(folder, copy.name)
        modules = []
        if answer and answer.path in places:
            main = places[answer.path]
            used = sorted(used_by(answer, tested) & places.keys()) if main.name != copy.name else []
            modules = [places[path] for path in used if places[path].name == copy.name]
        if not modules:
            main = main.with_suffix(copy.suffix)  # as when a notebook's code is saved as a script
        shutil.copyfile(copy, modules[0] if modules else main)
        return read_in_folder(main, Path(folder), (), tested)
