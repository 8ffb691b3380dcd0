"""A course's copy of a listed problem judges as the original does."""

import shutil

import pytest
from django.conf import settings

from judge.reports.terminal.statement import statement
from judge.web.pages.refusals import Refusal
from judge.web.problems.catalogue import listed_problem
from judge.web.problems.copying import copy_into
from judge.web.problems.folders import names_in
from judge.web.problems.loading import loaded
from judge.web.problemsets.models import Task
from tests.support import packages
from tests.support.archives import zip_of
from tests.web.uploads import NATIVE, PACKAGE, TESTS, under
from tests.web.world import SQUARE

SPEC = NATIVE["problem.yaml"]
READING = """\
from pathlib import Path
def double(n):
    return n * int((Path(__file__).parent / "{}").read_text())
"""
CHECK = "def check(input, got, expected): return double(got) == 2 * expected\n"
LONE = {
    "mine.yaml": SPEC,
    "reference.py": READING.format("factor.txt"),
    "factor.txt": "2",
    "statement.md": "Double it.",
}
SUITE = {"mine.yaml": "tests: test_double.py\n", "test_double.py": TESTS}
STATED = PACKAGE | {"problem.yaml": packages.CURRENT + "limits: {time_limit: 2}\n"}
OTHERS = {"other.yaml": SPEC, "exam/problem.yaml": SPEC, "exam/key.txt": "42"}


@pytest.fixture
def offer(world, tmp_path, monkeypatch):
    def offer(files):
        for name, content in (files | OTHERS).items():
            (file := tmp_path / "problems" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        monkeypatch.chdir(tmp_path)
        return listed_problem("mine")

    return offer


@pytest.mark.parametrize(
    ("files", "names", "pinned", "code", "share"),
    [
        (under("mine", NATIVE), NATIVE, None, SQUARE, 0.5),
        (LONE, LONE, None, SQUARE, 0.5),
        (SUITE, SUITE, None, SQUARE, 0.5),
        (under("mine", PACKAGE), PACKAGE, 1, packages.RIGHT, 1),
        ({"mine.kpp": zip_of(STATED)}, STATED, None, packages.failing(3), 0),
    ],
    ids=["folder", "lone", "tests", "package", "archive"],
)
def test_a_copy_outlives_its_original(world, offer, tmp_path, files, names, pinned, code, share):
    original = loaded(row := offer(files))
    copy = copy_into(world.course, row)
    shutil.rmtree(tmp_path / "problems")
    assert sorted(names_in(copy.file.parent)) == sorted(names)
    assert (loaded(copy).id, loaded(copy).digest) == ("mine", original.digest)
    assert copy.time_limit == pinned
    said = statement(original)
    assert statement(loaded(copy)) == (said.partition(" The time limit is")[0] if pinned else said)
    task = Task.objects.create(problem_set=world.problem_set(), problem=copy)
    assert world.judged(world.student, code, task).score == share * copy.max_score


def test_a_problem_that_reads_above_its_folder_is_refused(world, offer):
    own = NATIVE | {"checker.py": READING.format("../factor.txt") + CHECK}
    row = offer(under("mine", own) | {"factor.txt": "2"})
    before = set(settings.SITE_DIR.glob("problems/*"))
    with pytest.raises(Refusal, match="would not judge as it does"):
        copy_into(world.course, row)
    assert set(settings.SITE_DIR.glob("problems/*")) == before
    assert not world.course.problems.exists()


def test_a_copy_of_a_bundled_problem_is_the_same(world):
    row = listed_problem("plus-one")
    assert loaded(copy_into(world.course, row)).digest == loaded(row).digest
