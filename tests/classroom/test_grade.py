"""`judge.grade`: whose file is which, and the standings."""

import errno
import os
from pathlib import Path

import pytest

import judge
from judge import Verdict
from judge.classroom.course import read_course
from judge.errors import UsageError

SPEC = """\
title: {title}
function: {name}
parameters: {{n: int}}
returns: int
cases: [{{input: [1], output: {factor}}}, {{input: [0], output: 0}}]
"""
DOUBLE = "def double(n):\n    return 2 * n\n"
TRIPLE = "def triple(n):\n    return 3 * n\n"


@pytest.fixture
def grade(write, tmp_path, monkeypatch):
    write("problems/times-two.yaml", SPEC.format(title="Twice Over", name="double", factor=2))
    write("problems/times-three.yaml", SPEC.format(title="Thrice", name="triple", factor=3))
    monkeypatch.chdir(tmp_path)

    def grade(files, *problems):
        for name, source in files.items():
            write(f"class/{name}", source)
        return judge.grade("class", problems, isolation="auto")

    return grade


def cells(board):
    return {(result.author, result.problem): result.verdict for result in board.results}


def unmatched(board):
    return {Path(item.file).name: item.reason for item in board.unmatched}


@pytest.mark.parametrize(
    "name", ["times_two.py", "Times Two.py", "twice-over.PY", "hw1.py", "src/12. Times two v2.py"]
)
def test_a_file_is_matched_by_name_or_entry_point(grade, name):
    board = grade({f"ada/{name}": DOUBLE})
    assert (cells(board), board.unmatched) == ({("ada", "times-two"): Verdict.AC}, ())


def test_a_named_file_is_judged_even_if_it_is_broken(grade):
    assert cells(grade({"ada/times_two.py": "oops("})) == {("ada", "times-two"): Verdict.CE}


def test_one_file_may_answer_two_problems(grade):
    assert grade({"ada/all.py": DOUBLE + TRIPLE}).standings[0].score == 200


def test_nothing_is_dropped(grade, tmp_path):
    (tmp_path / "class/eve").mkdir(parents=True)
    board = grade(
        {
            "ada/times_two.py": "from helper import twice\ndef double(n): return twice(n)",
            "ada/helper.py": "def twice(n): return n + n",
            "ada/draft.py": DOUBLE,
            "ada/poem.py": "print('roses')",
            "ada/report.pdf": "",
            "ada/.DS_Store": "",
            "bob/times_three.py": TRIPLE,
            "stray.py": DOUBLE,
        }
    )
    judged = {key for key, verdict in cells(board).items() if verdict is Verdict.AC}
    assert judged == {("ada", "times-two"), ("bob", "times-three")}
    missing = [result for result in board.results if result.verdict is Verdict.MISSING]
    assert [(result.file, result.score) for result in missing] == [(None, 0)] * 4
    assert unmatched(board).keys() == {"draft.py", "poem.py", "report.pdf", "stray.py"}
    assert "times_two.py was judged" in unmatched(board)["draft.py"]
    assert [(row.rank, row.author) for row in board.standings] == [
        (1, "ada"),
        (1, "bob"),
        (3, "eve"),
    ]


def test_a_flat_folder_has_an_author_a_file_and_they_cannot_share(grade):
    files = {"007.py": DOUBLE, "ada.py": DOUBLE, "bob.py": "from ada import double", "a.txt": ""}
    board = grade(files, "times-two")
    scores = [(row.author, row.score) for row in board.standings]
    assert scores == [("007", 100), ("ada", 100), ("bob", 0)]
    assert unmatched(board).keys() == {"a.txt"}


def test_an_author_reads_her_own_data(grade):
    source = "def double(n): return int(open('factor.txt').read()) * n"
    board = grade({"ada/a.py": source, "ada/factor.txt": "2", "bob/a.py": source})
    assert list(cells(board).values()) == [Verdict.AC, Verdict.RE]
    assert not board.unmatched


def test_a_link_to_another_authors_file_is_not_judged(grade, tmp_path):
    (tmp_path / "class/bob").mkdir(parents=True)
    (tmp_path / "class/bob/times_two.py").symlink_to("../ada/times_two.py")
    board = grade({"ada/times_two.py": DOUBLE})
    assert cells(board)["bob", "times-two"] is Verdict.MISSING
    assert "link" in unmatched(board)["times_two.py"]


def test_a_folder_with_no_submission_is_a_mistake(grade):
    with pytest.raises(judge.UsageError, match="flat folder needs --problem"):
        grade({"ada.py": DOUBLE})


def test_a_full_disk_is_a_judge_error_that_no_solution_can_feign(grade, monkeypatch):
    def full_disk(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("judge.sandbox.scratch.open", full_disk, raising=False)
    feigned = f"raise OSError({errno.ENOSPC}, 'No space left on device')"
    board = grade(
        {
            "ada/a.py": "def double(n): return int(open('factor.txt').read()) * n",
            "ada/factor.txt": "2",
            "bob/a.py": f"def double(n): {feigned}",
            "cy/a.py": "import fails\ndef double(n): return fails.TWO * n",
            "cy/fails.py": f"{feigned}\nfrom missing import TWO",
        }
    )
    assert list(cells(board).values()) == [Verdict.JE, Verdict.RE, Verdict.CE]
    assert "No space left" in board.results[0].message


def test_odd_links_are_listed_and_stop_nobody(grade, tmp_path):
    (tmp_path / "class/bob").mkdir(parents=True)
    links = {"loop": "loop", "bob/ring.py": "ring.py", "eve": "ada", "everyone": ".."}
    for name, target in links.items():
        (tmp_path / "class" / name).symlink_to(target)
    board = grade({"ada/a.py": DOUBLE, "bob/a.py": DOUBLE})
    assert [(row.author, row.score) for row in board.standings] == [("ada", 100), ("bob", 100)]
    assert unmatched(board).keys() == {"loop", "ring.py", "eve", "everyone"}


@pytest.mark.parametrize(
    "files",
    [
        {"times_two.py": "", "times_two (1).py": DOUBLE},
        {"a.py": "# def double(n):", "z.py": DOUBLE},
        {"main.py": "double = lambda n: 2 * n", "other.py": ""},
        {"times_two.py": DOUBLE, "a_times_two_draft.py": DOUBLE.replace("2", "0")},
    ],
)
def test_the_file_with_the_work_in_it_is_chosen(grade, files):
    board = grade({f"ada/{name}": source for name, source in files.items()})
    assert cells(board) == {("ada", "times-two"): Verdict.AC}


def test_an_unreadable_file_is_not_marked_as_missing(grade, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("judge.languages.folder.open", refuse, raising=False)
    with pytest.raises(judge.UsageError, match=r"cannot read .*hw1\.py: Permission denied"):
        grade({"ada/hw1.py": DOUBLE})


def test_an_author_who_works_inside_a_virtual_environment_is_graded(grade):
    library = {"pyvenv.cfg": "", "lib/site-packages/times_two.py": "def double(n): pass"}
    files = {f"{home}/{name}": text for home in ("ada", "venv") for name, text in library.items()}
    assert cells(grade(files | {"ada/a.py": DOUBLE})) == {("ada", "times-two"): Verdict.AC}


def test_the_folder_of_problems_is_no_author(grade, write):
    write("problems/reference.py", DOUBLE + TRIPLE)
    write("problems/nested/problem.yaml", SPEC.format(title="Nested", name="double", factor=2))
    write("ada/a.py", DOUBLE)
    board = judge.grade(".", "nested", isolation="auto")
    assert [row.author for row in board.standings] == ["ada"]
    assert "holds a problem" in unmatched(board)["problems"]


def test_a_tree_too_deep_to_name_stops_nobody(grade, write, tmp_path):
    os.chdir(write("class/bob/a.py", DOUBLE).parent)
    for _ in range(25):
        os.mkdir("x" * 200)
        os.chdir("x" * 200)
    os.chdir(tmp_path)
    assert [row.score for row in grade({"ada/a.py": DOUBLE}).standings] == [100, 100]


@pytest.mark.parametrize(
    ("main", "call"),
    [
        ("times_two.py", "append('lib')"),
        ("times_two.py", "insert(0, os.path.dirname(__file__) + '/lib')"),
        ("src/times_two.py", "insert(0, os.path.join(os.path.dirname(__file__), '..', 'lib'))"),
    ],
)
def test_an_author_can_put_her_own_folder_on_the_path_but_not_anothers(grade, main, call):
    source = "import os, sys\nsys.path.{}\nfrom helper import twice\ndouble = lambda n: twice(n)"
    files = {
        f"ada/{main}": source.format(call),
        "ada/lib/helper.py": "def twice(n): return n + n",
        "bob/times_two.py": source.format("append('../ada/lib')"),
    }
    board = grade(files)
    assert (list(cells(board).values()), board.unmatched) == ([Verdict.AC, Verdict.CE], ())


def test_a_hand_in_cannot_pose_as_the_problems_own_code(grade, tmp_path):
    spec = SPEC.format(title="Inside", name="double", factor=2)
    files = {"inside.yaml": spec, "ada.py": DOUBLE}
    assert grade(files, "class/inside.yaml").standings[0].score == 100
    with pytest.raises(judge.UsageError, match=r"inputs\.py could be a hand-in"):
        grade({"inputs.py": "open('ran', 'w').close()"}, "class/inside.yaml")
    assert not (tmp_path / "ran").exists()


def test_an_assignment_and_a_test_file_in_each_others_place_are_named(write, tmp_path):
    week, tests = write("week.yaml", "problems: [maze-ii]"), write("test_a.py", "def test_a(): 1")
    with pytest.raises(UsageError, match="is an assignment, not a problem: give it with --assi"):
        read_course(tmp_path, [week])
    with pytest.raises(UsageError, match="is a problem, not an assignment: give it with --problem"):
        read_course(tmp_path, assignment=tests)
