"""A package under `export`, `harden` and `new --from`. What must stay behind holds SECRET."""

import json
import zipfile

import pytest

import judge
from judge.cli.autograder import main
from tests.support.packages import CURRENT, LEGACY, RIGHT, cases, failing, package
from tests.support.sandbox import needs_confinement

pytestmark = pytest.mark.slow

ACCEPTED = {"submissions/accepted/a.py": f"# SECRET\n{RIGHT}"}
CHECKS = "import sys\nsys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)\n"
ASKS = f"import sys\nprint(open(sys.argv[1]).read().strip(), flush=True)\n{CHECKS}"
SCORING = {
    "data/secret/test_group.yaml": "max_score: 100",
    "data/secret/a/test_group.yaml": "max_score: 30",
    "data/secret/b/test_group.yaml": "max_score: 70",
}


def verdicts(write, problem, *sources):
    files = [write(f"work/{n}.py", source) for n, source in enumerate(sources)]
    return [result.verdict for result in judge.run(problem, files)]


def test_a_kit_has_the_samples_the_flags_and_the_derived_limit(write, cli, tmp_path):
    files = ACCEPTED | {
        "problem_statement/problem.tex": "Double it. % SECRET\n\\includegraphics{plot}\n"
        "\\begin{comment}SECRET\\end{comment}\n\\iffalse SECRET \\includegraphics{solution} \\fi",
        "problem_statement/plot.png": "",
        "problem_statement/solution.tex": "SECRET",
        "problem_statement/solution.png": "SECRET",
    }
    about = f"{LEGACY}# SECRET\nvalidator_flags: float_tolerance 0.1\nlimits: {{memory: 300}}"
    package(write, files, about=about, data=cases(sample=[1], secret=[880088]))
    assert cli("export", "student", "double", "-o", "kit").returncode == 0
    kit = tmp_path / "kit"
    texts = {it.relative_to(kit).as_posix(): it.read_text() for it in kit.rglob("*.*")}
    assert texts.keys() == {
        *("problem.yaml", "double.py", "data/sample/1.in", "data/sample/1.ans"),
        *("statement/problem.en.md", "statement/plot.png"),
    }
    assert "SECRET" not in "".join(texts.values())
    assert verdicts(write, kit, "print(2.05)", "print(3)") == ["AC", "WA"]
    limits = judge.load_problem(kit).limits
    assert (limits.time, limits.memory) == (1, 300 << 20)


@pytest.mark.parametrize(
    ("about", "file", "source", "name"),
    [
        (f"{LEGACY}validation: custom", "output_validators/v.py", CHECKS, "v.py"),
        (
            f"{CURRENT}type: [scoring, interactive]",
            "output_validator/v.py",
            ASKS,
            "output_validator",
        ),
    ],
)
def test_a_validator_goes_out_only_by_name(write, cli, tmp_path, about, file, source, name):
    package(write, {file: source}, about=about)
    export = "export", "student", "double", "-o", "kit", "--time-limit", "3"
    refused = cli(*export)
    assert (refused.returncode, f"--include {name}" in refused.stderr) == (2, True)
    assert cli(*export, "--include", name).returncode == 0
    assert verdicts(write, tmp_path / "kit", RIGHT, failing(1)) == ["AC", "WA"]


@needs_confinement
@pytest.mark.parametrize(
    ("kind", "groups", "score"), [("pass-fail", {}, 0), ("scoring", SCORING, 30)]
)
def test_an_autograder_scores_as_the_package_does(write, cli, tmp_path, kind, groups, score):
    data = cases(sample=[1], secret_a=[2, 3], secret_b=[4, 880088])
    about = f"{CURRENT}type: {kind}\nlanguages: python3"
    package(write, ACCEPTED | groups | {"output_validator/v.py": CHECKS}, about=about, data=data)
    assert cli("export", "gradescope", "double").returncode == 0
    with zipfile.ZipFile(tmp_path / "autograder.zip") as archive:
        names = [it for it in archive.namelist() if not it.startswith("judge/")]
        archive.extractall(tmp_path / "root/source", names)
    assert not any("submissions" in name for name in names)
    write("root/results/.keep", "")
    for source, wanted in ((RIGHT, 100), (failing(880088), score)):
        write("root/submission/double.py", source)
        main("mark", tmp_path / "root")
        results = json.loads((tmp_path / "root/results/results.json").read_text())
        assert results["score"] == sum(it.get("score", 0) for it in results["tests"]) == wanted
        assert "1760176" not in json.dumps(results)


def test_an_assignment_hands_out_a_package(write, cli, tmp_path):
    package(write, ACCEPTED | {"statement/problem.en.md": "Double it.<!-- SECRET -->"})
    write("week.yaml", "problems: [{problem: double, points: 5, languages: [python]}]")
    assert cli("export", "student", "week.yaml", "-o", "kit").returncode == 0
    assert verdicts(write, tmp_path / "kit/double", RIGHT) == ["AC"]
    assert judge.load_problem(tmp_path / "kit/double").rules.languages == ("python3",)
    assert (tmp_path / "kit/double/statement/problem.en.md").read_text() == "Double it."


def test_hardening_lists_the_mutants_that_pass(write, cli):
    files = {
        "submissions/accepted/a.py": "n = int(input())\nprint({{two}} * n if n < 50 else n + n)",
        "submissions/wrong_answer/w.py": failing(7),
    }
    package(write, files, about=f"{CURRENT}constants: {{two: 2}}")
    ran = cli("harden", "double", "--format", "json")
    survivors = json.loads(ran.stdout)["possibly_equivalent"]
    assert any("n - n" in "".join(it["diff"]) for it in survivors)
    assert (ran.returncode, survivors[-1]["file"]) == (1, "submissions/wrong_answer/w.py")


def test_hardening_needs_python(write, cli):
    package(write)
    ran = cli("harden", "double", "--time-limit", "1")
    assert (ran.returncode, "no accepted solution in Python" in ran.stderr) == (2, True)


def test_an_archive_is_copied_into_a_folder(write, cli, tmp_path):
    folder = package(write, ACCEPTED)
    with zipfile.ZipFile(tmp_path / "double.zip", "w") as archive:
        for file in folder.rglob("*.*"):
            archive.write(file, file.relative_to(folder))
    assert cli("new", "copy", "--from", "double.zip").returncode == 0
    assert verdicts(write, tmp_path / "copy", RIGHT, failing(3)) == ["AC", "WA"]
