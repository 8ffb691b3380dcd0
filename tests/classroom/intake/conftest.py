from pathlib import Path
from typing import NamedTuple

import pytest

from judge.classroom.intake.opening import open_intake
from judge.formats.catalogue import describe
from tests.support.archives import zip_of
from tests.support.intake import FUNCTIONS, SPEC


class Taken(NamedTuple):
    names: dict
    attempts: list
    read: dict  # the last submission, by author and problem
    unmatched: dict
    notices: tuple


@pytest.fixture(params=["folder", "zip"])
def take(request, write, tmp_path, monkeypatch):
    """Read a class from a folder or from a zip, both of which are called `class`."""
    monkeypatch.chdir(tmp_path)
    specs = {
        id: describe(write(f"problems/{id}.yaml", SPEC.format(id=id, function=function)))
        for id, function in FUNCTIONS.items()
    }

    def take(files, *problems, **options):
        if request.param == "zip":
            write("class", zip_of(files))
        else:
            for name, content in files.items():
                write(f"class/{name}", content)
        chosen = [specs[id] for id in problems or specs]
        with open_intake(Path("class"), chosen, named=bool(problems), **options) as intake:
            return Taken(
                intake.names,
                [attempt for attempt, _ in intake.hand_ins],
                {attempt[:2]: read() for attempt, read in intake.hand_ins},
                {item.file.removeprefix("class/"): item.reason for item in intake.unmatched},
                intake.notices,
            )

    return take
