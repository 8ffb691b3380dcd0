"""From a course's export to attempts: layouts, names, rosters and times."""

import io
import subprocess
import sys
import zipfile
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest

from judge.classroom.intake import open_intake
from judge.classroom.model import Student
from judge.errors import UsageError
from judge.formats.catalogue import describe
from judge.languages.python.starter import starter

SPEC = """\
title: {id}
function: {function}
parameters: {{n: int}}
returns: int
cases: [{{input: [0], output: 0}}]
"""
FUNCTIONS = {"twice": "double", "twice-2": "quadruple", "thrice": "triple", "riddle": "solve"}
DOUBLE = "def double(n): return 2 * n\n"
TRIPLE = "def triple(n): return 3 * n\n"
SOLVE = "def solve(n): return n\n"
IMPORTER = "import helper\n" + DOUBLE
HEADINGS = "author,problem,file,time\n"


class Taken(NamedTuple):
    names: dict
    attempts: list
    read: dict  # the last submission, by author and problem
    unmatched: dict
    notices: tuple


def zipped(files, file=None):
    buffer = file or io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return None if file else buffer.getvalue()


@pytest.fixture(params=["folder", "zip"])
def take(request, write, tmp_path, monkeypatch):
    """Takes in a class from a folder or from a zip, both of which are called `class`."""
    monkeypatch.chdir(tmp_path)
    specs = {
        id: describe(write(f"problems/{id}.yaml", SPEC.format(id=id, function=function)))
        for id, function in FUNCTIONS.items()
    }

    def take(files, *problems, **options):
        if request.param == "zip":
            zipped(files, "class")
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

    take.is_zip = request.param == "zip"
    return take


def files(taken):
    return {attempt[:2]: attempt.file.removeprefix("class/") for attempt in taken.attempts}


@pytest.mark.parametrize("wrapper", ["", "submissions/", "week 1/submissions/"])
def test_canvas(take, wrapper):
    names = {
        "lovelaceada_101_9001_maze.py": DOUBLE,
        "smithjo_LATE_102_9002_my_1_2_work.py": DOUBLE,
        "smithjo_103_9003_a.py": DOUBLE,
        "de_la_peñaraúl_104_9004_a.py": DOUBLE,
        "talker_105_text.html": "",
        "notes.txt": "",
        "model answer.py": DOUBLE,
    }
    taken = take({wrapper + name: content for name, content in names.items()})
    assert taken.names == {
        "101": "lovelaceada",
        "102": "smithjo",
        "103": "smithjo",
        "104": "de_la_peñaraúl",
        "105": "talker",
    }
    assert {a.author: a.is_marked_late for a in taken.attempts} == {
        "101": False,
        "102": True,
        "103": False,
        "104": False,
    }
    assert taken.read["102", "twice"].name == "my_1_2_work.py"
    assert files(taken)["101", "twice"] == f"{wrapper}lovelaceada_101_9001_maze.py"
    assert taken.unmatched.keys() == {wrapper + name for name in list(names)[-3:]}
    assert taken.notices == ("handed in nothing that could be graded: talker (105)",)
    assert {attempt.time for attempt in taken.attempts} == {None}


def test_anonymous_canvas(take):
    taken = take({"anon_aB3x9_71_a.py": DOUBLE, "LATE_anon_12345_72_a.py": DOUBLE})
    late = {attempt.author: attempt.is_marked_late for attempt in taken.attempts}
    assert late == {"aB3x9": False, "12345": True}


@pytest.mark.parametrize(
    "prefix",
    ["_assignsubmission_file/", "_assignsubmission_file_/", "_assignsubmission_file_"],
)
def test_moodle(take, prefix):
    taken = take(
        {
            f"Jo Smith_7{prefix}main.py": IMPORTER,
            f"Jo Smith_7{prefix}helper.py": "x = 7",
            f"Jo Smith_8{prefix}main.py": IMPORTER,
            "Al Ng_9_assignsubmission_onlinetext/onlinetext.html": "",
            "index.html": "",
        }
    )
    assert taken.names == {"7": "Jo Smith", "8": "Jo Smith", "9": "Al Ng"}
    assert taken.read["7", "twice"].modules == {"helper.py": b"x = 7"}
    assert taken.read["8", "twice"].modules == {}
    assert len(taken.unmatched) == 2


@pytest.mark.parametrize(
    ("ada", "eve"),
    [
        ("ada_1_10_a.py", "eve_2_20_ada_1_99_twice.py"),
        ("ada_1_10_a.py", "eve_2_20_Ada_1_assignsubmission_file_twice.py"),
        ("ada_1_10_a.py", "eve_1_2_20_twice.py"),  # she calls herself eve_1
        ("Ada_1_assignsubmission_file/a.py", "Eve_2_assignsubmission_file/ada_1_99_twice.py"),
        ("Ada_1_assignsubmission_file_a.py", "Eve_2_assignsubmission_file_ada_1_99_twice.py"),
        (
            "Ada_1_assignsubmission_file_a.py",
            "Eve_2_assignsubmission_file_Ada_1_assignsubmission_file_twice.py",
        ),
        ("1/a.py", "2/1/twice.py"),
    ],
)
def test_nobody_can_pose_as_another(take, ada, eve):
    assert files(take({ada: DOUBLE, eve: DOUBLE})) == {("1", "twice"): ada, ("2", "twice"): eve}


def test_nobody_can_change_the_layout_by_many_files(take):
    names = [f"eve_2_{n}_Ada_{n}_assignsubmission_file_a.py" for n in range(5)]
    assert list(take(dict.fromkeys(["ada_1_10_a.py", *names], DOUBLE)).names) == ["1", "2"]


def test_nobody_can_answer_to_anothers_row(take):
    rows = HEADINGS + "zoe,twice,zoe/twice.py,2025-03-01T08:00Z"
    taken = take({"zoe/twice.py": "", "eve/..\\zoe\\twice.py": DOUBLE, "submissions.csv": rows})
    assert files(taken)["zoe", "twice"] == "zoe/twice.py"


def test_names_that_only_look_like_canvas_stay_apart(take):
    taken = take(dict.fromkeys(["ada_2025_03_hw.py", "bob_2025_03_hw.py"], DOUBLE), "twice")
    assert list(taken.names) == ["ada_2025_03_hw", "bob_2025_03_hw"]


def test_one_name_like_canvas_does_not_make_a_layout(take):
    taken = take(dict.fromkeys(["ada.py", "x_1_2_a.py"], DOUBLE), "twice")
    assert list(taken.names) == ["ada", "x_1_2_a"]


@pytest.mark.parametrize("mark", ["-1", "-7", "-0f8fad5b-d9cb-469f-a165-70867728950e"])
def test_canvas_names_are_restored(take, mark):
    taken = take(
        {
            f"ada_1_11_main{mark}.py": IMPORTER + "open('grid.txt'), open(f'level-{n}.dat')",
            f"ada_1_12_helper{mark}.py": "new",
            "ada_1_9_helper.py": "old",
            f"ada_1_13_grid{mark}.txt": "grid",
            "ada_1_14_level-1.dat": "one",
            f"ada_1_15_level-2{mark}.dat": "two",
        }
    )
    submission = taken.read["1", "twice"]
    assert (submission.name, submission.modules) == ("main.py", {"helper.py": b"new"})
    assert submission.data == {"grid.txt": b"grid", "level-1.dat": b"one", "level-2.dat": b"two"}
    assert list(taken.unmatched) == ["ada_1_9_helper.py"]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [("twice.py", "twice-1.py"), ("a-1.py", "a-2.py"), ("a.py", "a.py"), ("a-1.py", "a.py")],
)
def test_the_last_upload_counts(take, earlier, later):
    taken = take({f"ada_1_99_{earlier}": DOUBLE, f"ada_1_100_{later}": DOUBLE + "# last"})
    assert taken.read["1", "twice"].source.endswith(b"# last")
    assert "superseded" in taken.unmatched[f"ada_1_99_{earlier}"]


def test_the_last_upload_counts_even_if_it_is_broken(take):
    taken = take({"ada_1_5_a.py": DOUBLE, "ada_1_6_a-1.py": "oops("}, "twice")
    assert files(taken) == {("1", "twice"): "ada_1_6_a-1.py"}


def test_a_number_that_the_author_meant_is_kept(take):
    taken = take(
        {
            "ada_1_5_twice.py": DOUBLE,
            "ada_1_6_twice-2.py": "oops(",
            "bob_2_7_task.py": DOUBLE,
            "bob_2_8_task-2.py": TRIPLE,
            "cy_3_9_task-1.py": DOUBLE,
            "cy_3_10_task-2.py": "",
        }
    )
    assert set(files(taken)) == {
        ("1", "twice"),
        ("1", "twice-2"),
        ("2", "twice"),
        ("2", "thrice"),
        ("3", "twice"),
    }


@pytest.mark.parametrize("name", ["ada.zip", "ada/work.zip", "ada/work"])
def test_an_authors_own_zip(take, name):
    inner = zipped({"hw/main.py": IMPORTER, "hw/helper.py": "x", "hw/a.pdf": "", ".git/HEAD": ""})
    taken = take({name: inner, "bob/a.py": DOUBLE, "bob/report.docx": zipped({"a.xml": ""})})
    assert files(taken)["ada", "twice"] == f"{name}/hw/main.py"
    assert taken.read["ada", "twice"].modules == {"hw/helper.py": b"x"}
    assert taken.unmatched.keys() == {f"{name}/hw/a.pdf", "bob/report.docx"}


def test_zips_join_loose_files_and_do_not_overwrite_each_other(take):
    taken = take(
        {
            "ada_1_1_one.zip": zipped({"main.py": IMPORTER}),
            "ada_1_2_helper.py": "x",
            "bob_2_3_one.zip": zipped({"main.py": DOUBLE}),
            "bob_2_4_two.zip": zipped({"main.py": TRIPLE}),
            "cy_3_5_hw.zip": zipped({"twice.py": DOUBLE}),
            "cy_3_6_hw-1.zip": zipped({"a.py": DOUBLE}),
        }
    )
    assert taken.read["1", "twice"].modules == {"helper.py": b"x"}
    assert {("2", "twice"), ("2", "thrice")} < taken.read.keys()
    assert files(taken)["3", "twice"] == "cy_3_6_hw-1.zip/a.py"
    assert list(taken.unmatched) == ["cy_3_5_hw.zip"]


@pytest.mark.parametrize(
    ("names", "authors"),
    [
        (["hw/ada/a.py", "hw/bob/a.py", "__MACOSX/hw/._ada", "README.txt"], ["ada", "bob"]),
        (["2025/hw/ada/src/a.py", "2025/hw/bob/a.py"], ["ada", "bob"]),
        (["ada/a.py", "ada/old/a.py"], ["ada"]),
        (["ada/twice/a.py", "ada/thrice/a.py"], ["ada"]),
        (["ada/src/a.py"], ["ada"]),
    ],
)
def test_a_wrapping_folder_is_told_from_an_only_author(take, names, authors):
    assert list(take(dict.fromkeys(names, DOUBLE)).names) == authors


@pytest.mark.parametrize(
    ("stems", "authors"),
    [
        (["ada", "bob"], ["ada", "bob"]),
        (["twice", "twice_old"], ["hw"]),
        (["Solution", "solution (1)", "v2"], ["hw"]),
    ],
)
def test_a_wrapped_flat_class_is_told_from_drafts(take, stems, authors):
    assert list(take({f"hw/{stem}.py": DOUBLE for stem in stems}, "twice").names) == authors


@pytest.mark.parametrize("place", ["export.zip", "downloads/export.zip"])
@pytest.mark.parametrize(
    ("names", "authors"),
    [
        (["ada_1_7_a.py", "bob_2_8_a.py"], ["1", "2"]),
        (["hw/ada/a.py", "hw/bob/a.py"], ["ada", "bob"]),
        (["ada.py", "bob.py"], ["ada", "bob"]),
    ],
)
def test_an_export_that_is_all_the_work_is_looked_into(take, place, names, authors):
    taken = take({place: zipped(dict.fromkeys(names, DOUBLE)), "notes.txt": ""}, "twice")
    assert files(taken) == {
        (author, "twice"): f"{place}/{name}" for author, name in zip(authors, names, strict=True)
    }
    assert list(taken.unmatched) == ["notes.txt"]


def test_an_only_authors_archive_stays_hers(take):
    taken = take({"ada.zip": zipped({"ada/src/a.py": IMPORTER, "ada/src/helper.py": "x"})}, "twice")
    assert taken.read["ada", "twice"].modules == {"ada/src/helper.py": b"x"}


def test_a_wrapped_export_that_is_cut_short_stops_the_grading(take):
    with pytest.raises(UsageError, match=r"export\.zip is damaged or cut short"):
        take({"export.zip": zipped({"ada/a.py": DOUBLE, "bob/a.py": DOUBLE})[:-30]})


def test_an_export_beside_other_work_is_pointed_out(take):
    export = zipped({f"{name}/a.py": DOUBLE for name in "abcd"})
    taken = take({"export.zip": export, "kit.zip": zipped({"a.py": DOUBLE})})
    assert "export is taken for one author" in taken.notices[-1]


def test_an_untouched_starter_gives_way_to_any_answer(take):
    given = starter(describe(Path("problems/twice.yaml"))).replace("\n", "\r\n")
    taken = take({"ada/twice.py": given, "ada/work/mine.py": DOUBLE, "bob/twice.py": given})
    assert files(taken) == {("ada", "twice"): "ada/work/mine.py", ("bob", "twice"): "bob/twice.py"}
    assert taken.notices == ("had several files that fit one problem: ada",)


def test_decomposed_names_are_composed(take):
    main = "import café\n" + DOUBLE
    taken = take({"Zoe\u0308/a.py": main, "Zoe\u0308/cafe\u0301.py": "x"})
    assert taken.read["Zoë", "twice"].modules == {"café.py": b"x"}


def test_a_virtual_environment_hides_no_work(take):
    taken = take({"ada/pyvenv.cfg": "", "ada/bin/twice.py": DOUBLE, "ada/src/a.py": DOUBLE})
    assert (files(taken), taken.unmatched) == ({("ada", "twice"): "ada/src/a.py"}, {})


@pytest.mark.parametrize(
    ("extra", "answered"),
    [
        ({}, set()),
        ({"cy/riddle.py": SOLVE}, {"ada", "bob", "cy"}),
        ({"cy/a.py": SOLVE}, {"ada", "bob", "cy"}),
    ],
)
def test_a_helper_called_solve_assigns_no_problem(take, extra, answered):
    taken = take({"ada/a.py": IMPORTER, "ada/helper.py": SOLVE, "bob/a.py": DOUBLE + SOLVE} | extra)
    assert {author for author, problem in files(taken) if problem == "riddle"} == answered
    assert not taken.unmatched


def test_an_imported_answer_is_still_an_answer(take):
    assert len(take({"ada/a.py": IMPORTER, "ada/helper.py": TRIPLE}).attempts) == 2


def test_a_roster_joins_by_key_alias_or_unambiguous_name(take):
    noon = datetime(2025, 3, 1, 12, tzinfo=UTC)
    students = [
        Student("007", "Ada Lovelace", handed_in=noon),
        Student("2", "Bob Ross", ("BRoss",)),
        Student("3", "Peña, Raúl de la"),
        Student("4", "Jo Smith"),
        Student("5", "Jo Smith"),
    ]
    folders = ["007", "Ada Lovelace", "bross", "Raul de la Pena", "Jo Smith"]
    taken = take({f"{folder}/a.py": DOUBLE for folder in folders}, students=students)
    assert {a.author: (a.file.split("/")[1], a.time) for a in taken.attempts} == {
        "007": ("007", noon),
        "2": ("bross", None),
        "3": ("Raul de la Pena", None),
        "Ada Lovelace": ("Ada Lovelace", None),
        "Jo Smith": ("Jo Smith", None),
    }
    assert (taken.names["2"], taken.names["5"]) == ("Bob Ross", "Jo Smith")
    assert taken.notices == ("not on the roster: Ada Lovelace; Jo Smith",)


def test_a_roster_with_other_ids(take):
    students = [Student("s1", "Ada Lovelace"), Student("s2", "Jo Smith"), Student("4", "Al Ng")]
    names = ["lovelaceada_1_9_a.py", "smithjo_2_8_a.py", "smithjo_3_7_a.py", "team_4_6_a.py"]
    taken = take(dict.fromkeys(names, DOUBLE), students=students)
    assert {attempt.author for attempt in taken.attempts} == {"s1", "2", "3", "4"}
    assert taken.notices[:2] == (
        "not on the roster: smithjo (2); smithjo (3)",
        "named after no known student or group: Al Ng (4)",
    )


def test_an_id_that_the_roster_gives_to_another_name_is_pointed_out(take):
    students = [Student("1", "Ada Lovelace"), Student("2", "Jo Smith")]
    taken = take({"smithjo_1_9_a.py": DOUBLE}, students=students)
    assert taken.notices == ("the roster has another name for the id: Ada Lovelace (1)",)


@pytest.mark.parametrize("wrapper", ["", "week-1-submissions/"])
def test_github_classrooms_folders_join_by_login(take, wrapper):
    logins = {"s1": "ann-lee", "s2": "Lee", "s3": "bo"}
    students = [Student(key, key, (login,)) for key, login in logins.items()]
    folders = ["week-1-ann-lee", "week-1-lee", "week-1-guest"]
    taken = take({f"{wrapper}{folder}/a.py": DOUBLE for folder in folders}, students=students)
    assert {a.author: a.file.split("/")[-2] for a in taken.attempts} == dict(
        zip(["s1", "s2", "week-1-guest"], folders, strict=True)
    )


@pytest.mark.parametrize("folders", [["mary-ann", "bo", "cy"], ["team-1", "team-2"]])
def test_the_end_of_a_name_is_not_taken_for_a_login(take, folders):
    students = [Student("1", "A", ("ann",)), Student("2", "B")]
    taken = take({f"{folder}/a.py": DOUBLE for folder in folders}, students=students)
    assert {attempt.author for attempt in taken.attempts} == set(folders)


@pytest.mark.parametrize(
    ("saved", "name"),
    [
        ("ada/hw.py.txt", "hw.py"),
        ("ada/hw.PY.TXT", "hw.PY"),
        ("ada/hw.py (1).txt", "hw (1).py"),
        ("ada/hw.ipynb.json", "hw.ipynb"),
        ("ada/hw.ipynb.txt", "hw.ipynb"),
        ("ada.py.txt", "ada.py"),
        ("ada_1_9_hw-1.py.txt", "hw.py"),
        ("Ada_1_assignsubmission_file_hw.py.txt", "hw.py"),
    ],
)
def test_a_suffix_that_a_browser_added_is_dropped_with_a_note(take, saved, name):
    taken = take({saved: DOUBLE}, "twice")
    [submission] = taken.read.values()
    assert (list(files(taken).values()), submission.name) == ([saved], name)
    assert submission.notes[0].startswith(f"it was read as {name}, without the .")


def test_a_renamed_module_is_imported_and_data_keeps_its_name(take):
    main = IMPORTER + "open('sample.c.txt')"
    work = {"a.py": main, "a.py.txt": DOUBLE, "helper.py.txt": "x", "sample.c.txt": "int"}
    taken = take({"ada/hw.zip": zipped(work | {"b.py.json": TRIPLE}), "bob/a.py": DOUBLE})
    submission = taken.read["ada", "twice"]
    assert (submission.source, submission.modules) == (main.encode(), {"helper.py": b"x"})
    assert (submission.data["sample.c.txt"], len(taken.attempts)) == (b"int", 2)


def test_a_conda_environment_is_no_work(take):
    work = {"ada/env/conda-meta/history": "", "ada/env/lib/os.py": "", "ada/src/a.py": ""}
    taken = take(work, "twice")
    assert (files(taken), taken.unmatched) == ({("ada", "twice"): "ada/src/a.py"}, {})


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


def test_a_namesake_is_a_stranger_where_the_roster_has_the_courses_ids(take):
    students = [Student("1", "Ada Lovelace"), Student("2", "Jo Smith")]
    names = ["lovelaceada_1_9_a.py", "smithjo_3_8_a.py"]
    taken = take(dict.fromkeys(names, DOUBLE), students=students)
    assert [attempt.author for attempt in taken.attempts] == ["1", "3"]


def test_a_refused_file_is_pointed_out(take):
    taken = take({"ada/a.py": DOUBLE, "ada/rest.rar": b"Rar!\x1a\x07"})
    assert taken.notices == ("had a file refused: ada",)


@pytest.mark.parametrize("wrapper", ["", "contest/"])
def test_each_row_is_an_attempt_in_order_of_time(take, wrapper):
    rows = """\
ada,twice,ada/2.py,2025-03-01T11:00:00+02:00
ada,twice,ada/1.py,2025-03-01T08:00:00Z
ada,twice,ada/1.py,2025-03-01T09:30:00Z
bob,twice,hw.zip,2025-03-01 08:00+00:00
"""
    work = {"ada/1.py": IMPORTER, "ada/2.py": DOUBLE, "ada/3.py": DOUBLE, "ada/helper.py": "x"}
    work |= {"bob/hw.zip": zipped({"a.py": DOUBLE}), "cy/a.py": DOUBLE}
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


def test_a_plain_folder_needs_no_reader_of_archives(write):
    folder = write("class/ada/a.py", DOUBLE).parents[1]
    program = f"""
import sys, pathlib
before = set(sys.modules)
from judge.classroom.intake import open_intake
with open_intake(pathlib.Path({str(folder)!r}), [], named=False) as intake:
    print(*intake.names, *{{"zipfile", "tarfile"}} & (sys.modules.keys() - before))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "ada\n"


def test_a_problems_folder_claims_its_only_file(take):
    work = {"ada/twice/hw.py": "def dubble(n): ...", "ada/thrice/hw.py": TRIPLE}
    work |= {"bob/twice/a.py": "", "bob/twice/b.py": "", "bob/riddle/c.py": TRIPLE}
    assert files(take(work, "twice", "thrice", "riddle")) == {
        ("ada", "twice"): "ada/twice/hw.py",
        ("ada", "thrice"): "ada/thrice/hw.py",
        ("bob", "thrice"): "bob/riddle/c.py",
    }


@pytest.mark.parametrize(("last", "is_doubted"), [(TRIPLE, True), (DOUBLE, False)])
def test_a_problem_that_no_file_answers_is_doubted(take, last, is_doubted):
    taken = take({"ada/a.py": TRIPLE, "bob/twice.py": TRIPLE, "cy/a.py": last}, "twice")
    doubt = "no file has the function that twice asks for: is it the right problem?"
    assert taken.notices == (doubt,) * is_doubted
