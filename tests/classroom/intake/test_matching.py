"""Which of an author's files answers which problem."""

from pathlib import Path

import pytest

from judge.classroom.intake import listing
from judge.classroom.intake.opening import open_intake
from judge.formats.catalogue import describe, listed_problems
from judge.formats.index import Summary
from judge.languages.python.starter import starter
from tests.support.intake import DOUBLE, IMPORTER, SOLVE, TRIPLE, files


def test_an_untouched_starter_gives_way_to_any_answer(take):
    given = starter(describe(Path("problems/twice.yaml"))).replace("\n", "\r\n")
    taken = take({"ada/twice.py": given, "ada/work/mine.py": DOUBLE, "bob/twice.py": given})
    assert files(taken) == {("ada", "twice"): "ada/work/mine.py", ("bob", "twice"): "bob/twice.py"}
    assert taken.notices == ("had several files that fit one problem: ada",)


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


def test_a_flood_of_programs_is_not_read_one_by_one(take, monkeypatch):
    reads, read = [], listing.read_in_folder
    monkeypatch.setattr(listing, "read_in_folder", lambda *given: reads.append(1) or read(*given))
    flood = {f"ada/{number}.c": "int main() {}" for number in range(100)}
    taken = take(flood | {"ada/part.c": "int f() {}", "ada/a.py": DOUBLE, "bob/a.py": ""}, "twice")
    assert (files(taken)["ada", "twice"], len(reads) < 30) == ("ada/a.py", True)


def method(name):
    return f"class Solution:\n    def {name}(self, *arguments): pass\n"


@pytest.mark.parametrize(
    ("name", "source", "answered"),
    [
        ("a.py", method("twoSum"), {"pairs"}),
        ("two_sum.py", method("twoSum"), {"pairs"}),
        ("permutations.py", method("twoSum"), {"pairs"}),
        ("a.py", method("twoSum") + method("numIslands"), {"pairs", "number-of-islands"}),
        ("a.py", method("merge"), {"merge-intervals"}),
        ("a.py", method("merge") + method("mergeKLists"), {"merge-k-sorted-lists"}),
        ("a.py", method("add") + method("numIslands"), {"number-of-islands"}),
    ],
)
def test_a_bundled_problem_takes_no_file_that_only_shares_a_name(write, name, source, answered):
    spec = "function: twoSum\nparameters: {n: int}\nreturns: int\ncases: [{input: [1], output: 1}]"
    others = "two-sum permutations merge-intervals merge-k-sorted-lists number-of-islands"
    known = [write("own/pairs.yaml", spec), *others.split(), "kth-largest-in-a-stream"]
    folder = write(f"class/ada/{name}", source).parents[1]
    with open_intake(folder, list(map(describe, known)), named=False) as taken:
        assert {attempt.problem for attempt, _ in taken.hand_ins} == answered


def robbers(write, *names, named=False):
    """Take a class whose files all define `rob`, which two bundled problems ask for."""
    for name in names:
        write(f"class/{name}", method("rob"))
    known = list(map(describe, ["house-robber", "house-robber-ii"]))
    with open_intake(write("class/.DS_Store", "").parent, known, named=named) as taken:
        return sorted(attempt[:2] for attempt, _ in taken.hand_ins), taken


def test_a_file_that_could_answer_either_of_two_problems_is_left_out(write):
    answered, taken = robbers(write, "ada/hw.py")
    assert answered == []
    assert [item.reason for item in taken.unmatched] == [
        "could answer house-robber or house-robber-ii: say which with --problem"
    ]
    assert "had a file left out, as its problem is not clear: ada" in taken.notices


@pytest.mark.parametrize("clear", ["house_robber_ii.py", "213. House Robber II/solution.py"])
def test_one_clear_name_settles_the_problem_for_the_class(write, clear):
    answered, _ = robbers(write, f"ada/{clear}", "ada/old/draft.py", "bob/hw.py")
    assert answered == [("ada", "house-robber-ii"), ("bob", "house-robber-ii")]


def test_a_file_that_is_judged_for_both_is_pointed_out(write):
    answered, taken = robbers(write, "ada/hw.py", "bob/house_robber.py", named=True)
    assert answered == [
        ("ada", "house-robber"),
        ("ada", "house-robber-ii"),
        ("bob", "house-robber"),
    ]
    assert "had one file judged for problems that share a function: ada" in taken.notices


def test_only_the_specs_that_a_file_fits_are_read(write, monkeypatch):
    read = []
    spy = lambda file: read.append(file.parent.name) or describe(file)  # noqa: E731
    monkeypatch.setattr("judge.classroom.intake.matching.describe", spy)
    known, folder = listed_problems()[0], write("class/ada/a.py", method("numIslands")).parents[1]
    with open_intake(folder, known, named=False) as taken:
        assert [attempt.problem for attempt, _ in taken.hand_ins] == ["number-of-islands"]
    assert set(read) - {each.id for each in known if not each.required} == {"number-of-islands"}


@pytest.mark.parametrize("function", ["first", "other"])
def test_any_of_a_functions_names_fits(write, function):
    spec = "function: [first, other]\nparameters: {}\nreturns: int\ncases: [{input: [], output: 1}]"
    known = [Summary.of(describe(write("own/p.yaml", spec)))]
    folder = write("class/ada/a.py", f"def {function}(): pass").parents[1]
    with open_intake(folder, known, named=False) as taken:
        assert [attempt.problem for attempt, _ in taken.hand_ins] == ["p"]
