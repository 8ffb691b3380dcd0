"""Whose each file is, and under which name: Canvas, Moodle, folders and what wraps them."""

import subprocess
import sys

import pytest

from judge.errors import UsageError
from tests.support.archives import zip_of
from tests.support.intake import DOUBLE, IMPORTER, TRIPLE, files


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
    inner = zip_of({"hw/main.py": IMPORTER, "hw/helper.py": "x", "hw/a.pdf": "", ".git/HEAD": ""})
    taken = take({name: inner, "bob/a.py": DOUBLE, "bob/report.docx": zip_of({"a.xml": ""})})
    assert files(taken)["ada", "twice"] == f"{name}/hw/main.py"
    assert taken.read["ada", "twice"].modules == {"hw/helper.py": b"x"}
    assert taken.unmatched.keys() == {f"{name}/hw/a.pdf", "bob/report.docx"}


def test_zips_join_loose_files_and_do_not_overwrite_each_other(take):
    taken = take(
        {
            "ada_1_1_one.zip": zip_of({"main.py": IMPORTER}),
            "ada_1_2_helper.py": "x",
            "bob_2_3_one.zip": zip_of({"main.py": DOUBLE}),
            "bob_2_4_two.zip": zip_of({"main.py": TRIPLE}),
            "cy_3_5_hw.zip": zip_of({"twice.py": DOUBLE}),
            "cy_3_6_hw-1.zip": zip_of({"a.py": DOUBLE}),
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
    taken = take({place: zip_of(dict.fromkeys(names, DOUBLE)), "notes.txt": ""}, "twice")
    assert files(taken) == {
        (author, "twice"): f"{place}/{name}" for author, name in zip(authors, names, strict=True)
    }
    assert list(taken.unmatched) == ["notes.txt"]


def test_an_only_authors_archive_stays_hers(take):
    taken = take({"ada.zip": zip_of({"ada/src/a.py": IMPORTER, "ada/src/helper.py": "x"})}, "twice")
    assert taken.read["ada", "twice"].modules == {"ada/src/helper.py": b"x"}


def test_a_wrapped_export_that_is_cut_short_stops_the_grading(take):
    with pytest.raises(UsageError, match=r"export\.zip is damaged or cut short"):
        take({"export.zip": zip_of({"ada/a.py": DOUBLE, "bob/a.py": DOUBLE})[:-30]})


def test_an_export_beside_other_work_is_pointed_out(take):
    export = zip_of({f"{name}/a.py": DOUBLE for name in "abcd"})
    taken = take({"export.zip": export, "kit.zip": zip_of({"a.py": DOUBLE})})
    assert "export is taken for one author" in taken.notices[-1]


def test_decomposed_names_are_composed(take):
    main = "import café\n" + DOUBLE
    taken = take({"Zoe\u0308/a.py": main, "Zoe\u0308/cafe\u0301.py": "x"})
    assert taken.read["Zoë", "twice"].modules == {"café.py": b"x"}


def test_a_virtual_environment_hides_no_work(take):
    taken = take({"ada/pyvenv.cfg": "", "ada/bin/twice.py": DOUBLE, "ada/src/a.py": DOUBLE})
    assert (files(taken), taken.unmatched) == ({("ada", "twice"): "ada/src/a.py"}, {})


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
    taken = take({"ada/hw.zip": zip_of(work | {"b.py.json": TRIPLE}), "bob/a.py": DOUBLE})
    submission = taken.read["ada", "twice"]
    assert (submission.source, submission.modules) == (main.encode(), {"helper.py": b"x"})
    assert (submission.data["sample.c.txt"], len(taken.attempts)) == (b"int", 2)


def test_a_conda_environment_is_no_work(take):
    work = {"ada/env/conda-meta/history": "", "ada/env/lib/os.py": "", "ada/src/a.py": ""}
    taken = take(work, "twice")
    assert (files(taken), taken.unmatched) == ({("ada", "twice"): "ada/src/a.py"}, {})


def test_a_refused_file_is_pointed_out(take):
    taken = take({"ada/a.py": DOUBLE, "ada/rest.rar": b"Rar!\x1a\x07"})
    assert taken.notices == ("had a file refused: ada",)


def test_a_plain_folder_needs_no_reader_of_archives(write):
    folder = write("class/ada/a.py", DOUBLE).parents[1]
    program = f"""
import sys, pathlib
before = set(sys.modules)
from judge.classroom.intake.opening import open_intake
with open_intake(pathlib.Path({str(folder)!r}), [], named=False) as intake:
    print(*intake.names, *{{"zipfile", "tarfile"}} & (sys.modules.keys() - before))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "ada\n"
