"""The rows of submissions.csv."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from judge.errors import UsageError
from tests.support.archives import zip_of
from tests.support.intake import DOUBLE, HEADINGS, IMPORTER, files


def test_nobody_can_answer_to_anothers_row(take):
    rows = HEADINGS + "zoe,twice,zoe/twice.py,2025-03-01T08:00Z"
    taken = take({"zoe/twice.py": "", "eve/..\\zoe\\twice.py": DOUBLE, "submissions.csv": rows})
    assert files(taken)["zoe", "twice"] == "zoe/twice.py"


@pytest.mark.parametrize(
    "top", ["Week 3\n\n" + HEADINGS, "Week 3,,,\n,,,\n" + HEADINGS, "Week 3\n"]
)
@pytest.mark.parametrize(
    "time", ["2025-07-01T10:00:00", "2025-07-01 10:00", "1.7.2025 10:00", "2025-07-01 08:00 UTC"]
)
def test_times_may_have_a_title_and_take_the_assignments_zone(take, top, time):
    work = {"ada/a.py": DOUBLE, "submissions.csv": f"{top}ada,twice,a.py,{time}\n"}
    [attempt] = take(work, zone=ZoneInfo("Europe/Berlin")).attempts
    assert attempt.time == datetime(2025, 7, 1, 8, tzinfo=UTC)


@pytest.mark.parametrize("wrapper", ["", "contest/"])
def test_each_row_is_an_attempt_in_order_of_time(take, wrapper):
    rows = """\
ada,twice,ada/2.py,2025-03-01T11:00:00+02:00
ada,twice,ada/1.py,2025-03-01T08:00:00Z
ada,twice,ada/1.py,2025-03-01T09:30:00Z
bob,twice,hw.zip,2025-03-01 08:00+00:00
"""
    work = {"ada/1.py": IMPORTER, "ada/2.py": DOUBLE, "ada/3.py": DOUBLE, "ada/helper.py": "x"}
    work |= {"bob/hw.zip": zip_of({"a.py": DOUBLE}), "cy/a.py": DOUBLE}
    work["submissions.csv"] = HEADINGS + rows
    taken = take({wrapper + name: content for name, content in work.items()})
    ada = [(a.file[-4:], a.time.astimezone(UTC).hour) for a in taken.attempts if a.author == "ada"]
    assert ada == [("1.py", 8), ("2.py", 9), ("1.py", 9)]
    assert taken.read["ada", "twice"].modules == {"helper.py": b"x"}
    assert files(taken)["bob", "twice"] == f"{wrapper}bob/hw.zip/a.py"
    assert taken.unmatched == {f"{wrapper}ada/3.py": "fits twice, but is in no row of the times"}
    assert taken.notices == (f"graded with no time from class/{wrapper}submissions.csv: cy",)


@pytest.mark.parametrize("folder", ["", "runs/"])
def test_rows_give_authors_to_files_that_cannot_share(take, write, folder):
    rows = f"ada;twice;{folder}helper.py;2025-03-01T08:00Z\nbob;twice;{folder}2.py;2025-03-01T09Z\n"
    times = write("times.csv", "\ufeffAuthor;Problem;File;Time\n" + rows)
    work = {"helper.py": DOUBLE, "2.py": IMPORTER, "3.py": DOUBLE}
    taken = take({folder + name: content for name, content in work.items()}, times=times)
    assert list(taken.names) == ["ada", "bob"]
    assert taken.read["bob", "twice"].modules == {}
    assert list(taken.unmatched) == [f"{folder}3.py"]


def test_a_row_for_a_problem_that_is_not_graded(take):
    rows = "ada,twice,a.py,2025-03-01T08:00Z\nada,thrice,b.py,2025-03-01T08:00Z"
    taken = take({"ada/a.py": DOUBLE, "ada/b.py": "", "submissions.csv": HEADINGS + rows}, "twice")
    assert taken.unmatched == {"ada/b.py": "is for thrice, which is not being graded"}


def test_every_bad_row_is_reported(take):
    rows = """\
ada,twice,ada/a.py,2025-03-01T08:00Z
ada,twice,ada/a.py,2025-03-01T08:00
ada,twice,ada/a.py,1/3/2025
ada,twise,ada/a.py,2025-03-01T08:00Z
ada,twice,../problems/twice.yaml,2025-03-01T08:00Z
,twice,ada/a.py,2025-03-01T08:00Z
ada,twice,ada/a.py,2025-03-01T09:00+01:00
"""
    with pytest.raises(UsageError) as raised:
        take({"ada/a.py": DOUBLE, "submissions.csv": HEADINGS + rows})
    causes = ["no zone", "for certain", "mean 'twice'", "no file", "is empty", "line 2"]
    lines = str(raised.value).splitlines()
    for number, (line, cause) in enumerate(zip(lines, causes, strict=True), 3):
        assert line.startswith(f"class/submissions.csv:{number}: ")
        assert cause in line


def test_a_missing_column_is_named(take):
    with pytest.raises(UsageError, match=r"submissions\.csv:1: no column is headed 'time'"):
        take({"ada/a.py": DOUBLE, "submissions.csv": "author,problem,file\n"})


@pytest.mark.parametrize("prefix", ["eve/", "eve_1_2_", "Eve_1_assignsubmission_file/"])
def test_no_time_is_taken_from_an_author(take, prefix):
    rows = HEADINGS + f"eve,twice,{prefix}a.py,2000-01-01T00:00Z"
    taken = take({f"{prefix}a.py": DOUBLE, f"{prefix}submissions.csv": rows})
    assert [attempt.time for attempt in taken.attempts] == [None]
    assert "no time is taken" in taken.unmatched[f"{prefix}submissions.csv"]
