"""A class that answers a function in several languages, and what is checked only in Python."""

import json
import zipfile
from pathlib import Path

import pytest
import yaml

import judge
from judge.languages.choosing import language_named
from tests.support.languages import RIGHT, SUM, needs
from tests.support.sandbox import needs_confinement

pytestmark = needs_confinement

TWICE = """\
function: twice
parameters: {n: int}
returns: int
cases: [{input: [2], output: 4}, {input: [0], output: 0}]
"""
PYTHON, CPP = "def twice(n): return 2 * n", "int twice(int n) { return 2 * n; }"


@pytest.fixture
def graded(write, command, monkeypatch, tmp_path):
    """Grade files by an assignment, and return each author's result and the whole document."""
    monkeypatch.setenv("JUDGE_DATA_DIR", str(tmp_path / "data"))

    def graded(files, assignment="problems: [twice]", spec=TWICE, options=()):
        write("twice/problem.yaml", spec)
        write("week.yaml", assignment)
        for name, source in files.items():
            write(f"class/{name}", source)
        done = command("grade", "class", "--assignment=week.yaml", "--format=json", *options)
        assert done.stdout, done.stderr
        document = json.loads(done.stdout) | {"said": done.stderr}
        return {result["author"]: result for result in document["results"]}, document

    return graded


def starter(tmp_path, language):
    return language_named(language).starter(judge.load_problem(tmp_path / "twice"))


@pytest.mark.slow
@needs(".cpp")
def test_files_are_matched_in_any_language(graded, write, tmp_path):
    write("twice/problem.yaml", TWICE)
    files = {
        "ada/mine.cpp": CPP,
        "ada/main.cpp": '#include "mine.cpp"\nint main() { return twice(0); }',
        "ada/twice.py": starter(tmp_path, "python"),
        "bob/mine.py": PYTHON,
        "bob/twice.java": starter(tmp_path, "java"),
        "bob/twice.cpp": "int main() {}",
        "cat/twice.cpp": CPP,
        "cat/twice.py": PYTHON,
    }
    results, _ = graded(files, options=["--feedback=pages"])
    judged = {author: (Path(it["file"]).name, it["score"]) for author, it in results.items()}
    assert judged == {"ada": ("mine.cpp", 100), "bob": ("mine.py", 100), "cat": ("twice.py", 100)}
    assert any("mine.cpp" in page.read_text() for page in Path("pages").rglob("*.html"))


@pytest.mark.parametrize(
    ("assignment", "key"),
    [
        ("problems: [twice]\nbanned_imports: [heapq]", ""),
        ("problems: [{problem: twice, banned_imports: [sorted]}]", ""),
        ("problems: [{problem: twice, style: 2}]", ""),
        ("problems: [twice]\nlanguages: py", ""),
        ("problems: [twice]", "rules: [{forbid: [sorted]}]"),
        ("problems: [twice]\nlanguages: [python, c++]", "rules: [{forbid: [sorted]}]"),
    ],
)
def test_another_language_is_no_way_around_pythons_rules(graded, command, assignment, key):
    files = {"ada/twice.cpp": CPP, "bob/twice.cpp": CPP, "bob/mine.py": PYTHON}
    results, document = graded(files, assignment, TWICE + key)
    ada, bob = results["ada"], results["bob"]
    assert (ada["verdict"], ada["score"], bob["verdict"]) == ("CE", 0, "AC")
    assert ada["message"] == "the problem allows only Python, and this is C++"
    assert "`languages` does not allow: ada" in json.dumps(document)
    assert command("export", "student", "--assignment=week.yaml", "-o", "kit").returncode == 0
    assert "allows only Python" in command("run", "kit/twice", "class/ada/twice.cpp").stdout
    assert command("export", "gradescope", "--assignment=week.yaml").returncode == 0
    with zipfile.ZipFile("autograder.zip") as zipped:
        assert yaml.safe_load(zipped.read("assignment.yaml"))["problems"][0].get("languages") or key
        assert "toolchains.txt" not in zipped.namelist()


@pytest.mark.slow
@needs(".cpp")
@pytest.mark.parametrize(("spec", "source"), [(TWICE, CPP), (SUM, RIGHT[".cpp"])], ids=["f", "io"])
def test_bans_that_cannot_be_checked_leave_no_mark_unless_the_teacher_accepts(graded, spec, source):
    assignment = "problems: [twice]\nbanned_imports: [heapq]\nlanguages: [python, cpp]\n"
    files = {"ada/twice.cpp": source, "bob/twice.py": f"import heapq\n{PYTHON}"}
    results, document = graded(files, assignment, spec)
    assert (results["ada"]["verdict"], results["ada"]["score"]) == ("JE", None)
    assert "the banned imports cannot be checked" in results["ada"]["message"]
    assert "`unchecked_bans: accept`" in json.dumps(document)
    results, document = graded(files, assignment + "unchecked_bans: accept", spec)
    assert (results["ada"]["score"], results["bob"]["verdict"]) == (100, "CE")
    assert "not checked in 1 file: ada" in json.dumps(document)


@pytest.mark.slow
@needs(".cpp")
@pytest.mark.parametrize(
    ("entry", "key"),
    [("style: 2, languages: cpp", ""), ("", "rules: [{forbid: [sorted]}]\nlanguages: [py, cpp]")],
)
def test_style_and_rules_in_an_allowed_language_wait_for_the_teacher(graded, entry, key):
    assignment = f"problems: [{{problem: twice, {entry}}}]"
    results, _ = graded({"ada/twice.cpp": CPP, "bob/twice.cpp": CPP}, assignment, TWICE + key)
    assert results["ada"]["score"] is None


def test_an_autograder_accepts_unchecked_bans_where_the_assignment_does(write, command):
    write("twice/problem.yaml", TWICE)
    write("week.yaml", "problems: [twice]\nbanned_imports: [heapq]\nunchecked_bans: accept")
    assert command("export", "gradescope", "--assignment=week.yaml").returncode == 0
    with zipfile.ZipFile("autograder.zip") as zipped:
        assert yaml.safe_load(zipped.read("assignment.yaml"))["unchecked_bans"] == "accept"


def test_a_missing_toolchain_is_no_mark(graded, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    results, _ = graded({"ada/twice.cpp": CPP, "bob/twice.py": PYTHON})
    assert (results["ada"]["verdict"], results["ada"]["score"]) == ("JE", None)
    assert "the package g++" in results["ada"]["message"]
    assert results["bob"]["score"] == 100


@pytest.mark.parametrize(
    ("assignment", "key", "words"),
    [
        ("problems: [twice]\nlanguages: [jaav]", "", "did you mean 'java'"),
        ("problems: [twice]\nlanguages: []", "", "languages"),
        ("problems: [twice]\nlanguages: [[go]]", "", "languages"),
        ("problems: [twice]\nlanguages: 3.5", "", "languages"),
        ("problems: [twice]\nlanguages: {go: 1}", "", "languages"),
        ("problems: [twice]\nlanguages: [go]", "languages: java", "twice takes only Java"),
        ("problems: [{problem: twice, languages: [go, c]}]", "", "twice takes only Python, C++"),
        ("problems: [twice]", "languages: [c]", "C can answer only with a whole program"),
    ],
)
def test_a_fault_in_languages_marks_nobody(write, command, assignment, key, words):
    write("twice/problem.yaml", TWICE + key)
    write("class/ada/twice.py", PYTHON)
    done = command("grade", "class", "--assignment", write("week.yaml", assignment))
    assert (done.returncode, done.stdout, words in done.stderr) == (2, "", True), done.stderr


COPIED = """
int twice(int n) {
    vector<int> steps;
    for (int i = 0; i < abs(n); i++) steps.push_back(n < 0 ? -2 : 2);
    map<int, int> counts;
    while (!steps.empty()) { counts[steps.back()] += 1; steps.pop_back(); }
    long long total = 0;
    for (auto [step, times] : counts) { if (times > 0 && step != 0) total += 1LL * step * times; }
    if (total > INT_MAX || total < INT_MIN) throw overflow_error("too large");
    switch (total % 2) { case 0: return static_cast<int>(total); default: return -1; }
}
"""


def test_a_copy_in_cpp_is_found(graded, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))  # comparing needs no compiler
    files = {"ada/a.cpp": COPIED, "bob/b.cpp": COPIED.replace("steps", "xs"), "cat/c.cpp": CPP}
    _, document = graded(files, options=["--similarity"])
    assert [pair["authors"] for pair in document["similar"]] == [["ada", "bob"]]
