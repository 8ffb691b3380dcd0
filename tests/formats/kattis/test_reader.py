"""Reading Kattis packages. Expected values are from the format's specification."""

import json
import pickle
import stat
import zipfile

import pytest

import judge
from judge import cache
from judge.errors import UsageError
from judge.formats.kattis import archive
from judge.formats.kattis.load import read_package
from judge.formats.kattis.statement import read_statement
from judge.languages.codes import is_python2
from judge.model.submission import Submission
from judge.reports.terminal.statement import statement
from tests.support.languages import needs
from tests.support.packages import (
    CURRENT,
    DRAFT,
    LEGACY,
    RIGHT,
    cases,
    failing,
    faults_of,
    package,
    result_of,
)


def load(folder):
    return judge.load_problem(folder, time_limit=2)


@pytest.mark.parametrize("about", [LEGACY, CURRENT])
def test_samples_are_examples_and_secret_cases_are_hidden(write, about):
    problem = load(package(write, about=about + "limits:\n  memory: 300\n  output: 2\n"))
    assert (problem.id, problem.title, problem.max_score) == ("double", "Double", 100)
    assert [(c.name, c.hidden, c.example, c.arguments, c.expected) for c in problem.cases] == [
        ("sample/1", False, True, ("1\n",), "2\n"),
        ("secret/2", True, False, ("2\n",), "4\n"),
        ("secret/3", True, False, ("3\n",), "6\n"),
    ]
    assert (problem.limits.memory, problem.limits.output) == (300 << 20, 2 << 20)


def test_a_problem_of_our_own_may_have_a_data_folder(write):
    own = "function: f\nparameters: {n: int}\nreturns: int\ncases: [{input: {n: 1}, output: 2}]\n"
    assert load(package(write, about=own)).authoring is not None


def test_data_stays_on_disk_and_edits_are_noticed(write):
    folder = package(write, {"data/secret/2.in": "2" + " " * 1_000_000})
    assert len(pickle.dumps(load(folder))) < 10_000
    write("double/data/secret/4.in", "4\n"), write("double/data/secret/4.ans", "8\n")
    assert len(load(folder).cases) == 4


def test_python_at_the_top_of_a_package_never_runs(write, tmp_path, cli):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    traps = dict.fromkeys(("inputs.py", "checker.py", "reference.py"), trap)
    folder = package(write, traps | {"submissions/accepted/a.py": RIGHT})
    assert result_of(write, folder, RIGHT).verdict == "AC"
    assert "checker.py, inputs.py, reference.py" in cli("verify", folder).stdout
    assert not (tmp_path / "ran").exists()


def test_all_faults_come_in_one_pass(write, tmp_path):
    about = LEGACY + "validator_flag: x\nlimits: {memory: lots}\nvalidator_flags: float_tolerance\n"
    files = {
        "data/secret/2.ans": None,
        "data/secret/9.ans": "18\n",
        "data/secret/testdata.yaml": "on_reject: stop\naccept_score: 5\n",
        "include/pyton3/x.py": "",
    }
    folder = package(write, files, about=about)
    (folder / "data/secret/3.ans").unlink()
    (folder / "data/secret/3.ans").symlink_to(write("elsewhere.txt", "6\n"))
    assert faults_of(folder) == [
        "data/secret/2.in:1: has no .ans file beside it",
        "data/secret/3.ans:1: is a link that leads out of the package",
        "data/secret/9.ans:1: has no .in file beside it",
        "data/secret/testdata.yaml:1: on_reject: unknown value 'stop'; known: break, continue",
        "data/secret/testdata.yaml:2: accept_score: needs `type: scoring`",
        "include/pyton3:1: is no language's folder; did you mean 'python3'?",
        "problem.yaml:2: validator_flag: unknown key; did you mean 'validator_flags'?",
        "problem.yaml:3: limits.memory: expected a whole number, found 'lots'",
        "problem.yaml:4: validator_flags: float_tolerance needs a number after it, such as 1e-6, "
        "and not below 0",
    ]


SCORING, GROUP = "type: scoring\n", "data/secret/test_group.yaml"


@pytest.mark.parametrize(
    ("about", "files", "cause"),
    [
        ("problem_format_version: 2031-01\n", {}, "reads legacy and 2025-09, not 2031-01"),
        (CURRENT + "type: multi-pass\n", {}, "multi-pass problems are not supported"),
        (CURRENT + "type: [scoring, submit-answer]\n", {}, "submit-answer problems are not"),
        (CURRENT + "type: interactive\n", {}, "needs a program in output_validator/"),
        (CURRENT, {"static_validator/s.py": ""}, "static validators are not supported"),
        (CURRENT, {"output_validators/v.py": ""}, "keeps its validator in output_validator/"),
        (CURRENT, {"data/secret/testdata.yaml": ""}, "belongs to the legacy format"),
        (CURRENT, {GROUP: "max_score: 5"}, "only for the secret data of a scoring problem"),
        (CURRENT + SCORING, {GROUP: "max_score: unbounded"}, "unbounded scores are not"),
        (CURRENT + SCORING, {GROUP: "require_pass: secret/x"}, "not sample or an earlier"),
        (CURRENT, {GROUP: f"output_validator_args: [{'float_tolerance, 1,' * 2}]"}, "given twice"),
        (CURRENT, {"data/secret/2.yaml": "arg: [x]"}, "did you mean 'args'?"),
        (CURRENT, {"data/secret/g/test_group.yaml": ""}, "lies among groups"),
        (CURRENT, {"submissions/submissions.yaml": "accepted: {secrt: {}}"}, "matches no case"),
        (CURRENT, {"data/test_group.yaml": ""}, "belongs in sample/, secret/ or a group"),
        (CURRENT, {GROUP: "args: a b"}, "expected a list"),
        (DRAFT, {"data/testdata.yaml": "args: []", GROUP: ""}, "this package uses testdata.yaml"),
        (DRAFT, {"data/testdata.yaml": "output_validator_args: [x]"}, "unknown flag 'x'"),
        (DRAFT + SCORING, {"data/secret/testdata.yaml": "scoring: {score: 5}"}, "unknown key"),
        (LEGACY, {"data/testdata.yaml": "output_validator_args: []"}, "'output_validator_flags'?"),
        (LEGACY, {"output_validators/v.py": ""}, "must be custom"),
        (LEGACY + "validation: custom\n", {}, "needs a program in output_validators/"),
        (LEGACY + SCORING + "grading: {objective: min}", {}, "min is not supported"),
        (LEGACY + SCORING, {"data/testdata.yaml": "grading: custom"}, "custom graders are not"),
        (LEGACY + SCORING, {"data/testdata.yaml": "range: 0 2"}, "scores 3, which is above 2"),
        (LEGACY, {"data/testdata.yaml": "grader_flags: always_accept"}, "only with `type: scor"),
        (LEGACY, {"data/secret/test_group.yaml": ""}, "belongs to 2025-09"),
    ],
)
def test_what_could_change_a_verdict_is_refused(write, about, files, cause):
    assert cause in "\n".join(faults_of(package(write, files, about=about)))


def test_the_rest_is_reported_by_name(write, cli):
    files = {"attachments/tool.py": "", "data/secret/2.desc": "", "data/secret/a b.in": ""}
    ran = cli("run", package(write, files), write("mine.py", RIGHT), "--time-limit", "2")
    assert ran.returncode == 0
    for name in ("attachments", "*.desc", "data/secret/a b.in"):
        assert name in ran.stderr


@pytest.mark.parametrize(
    ("about", "settings"),
    [
        (LEGACY, {"data/secret/b/testdata.yaml": "output_validator_flags: float_tolerance 0.1"}),
        (CURRENT, {"data/secret/b/3.yaml": "output_validator_args: [float_tolerance, 0.1]"}),
    ],
)
def test_flags_hold_only_where_they_are_given(write, about, settings):
    folder = package(write, settings, about=about, data=cases(secret_a=[2], secret_b=[3]))
    result = result_of(write, folder, "print(2.01 * int(input()))")
    assert [case.verdict for case in result.cases] == ["WA", "AC"]


LOOSE, EXACT = "output_validator_args: [float_tolerance, 0.1]", "output_validator_args: []"


@pytest.mark.parametrize(
    "settings",
    [
        {"secret/b/testdata.yaml": LOOSE},
        {"secret/b/c/testdata.yaml": LOOSE + "\ndescription: Rounded."},
        {"secret/b/c/test_group.yaml": LOOSE},
        {"secret/b/testdata.yaml": "output_validator_args: float_tolerance 0.1"},
        {"testdata.yaml": LOOSE, "secret/2.yaml": EXACT},
        {"test_group.yaml": LOOSE, "secret/2.yaml": EXACT},
        {"testdata.yaml": "", "secret/b/c/3.yaml": LOOSE},
        {"testdata.yaml": "on_reject: continue", "secret/b/testdata.yaml": LOOSE},
        {"testdata.yaml": "output_validator_flags: float_tolerance 0.1", "secret/2.yaml": EXACT},
    ],
)
def test_a_drafts_arguments_are_read_wherever_they_stand(write, settings):
    files = {f"data/{name}": text for name, text in settings.items()}
    folder = package(write, files, about=DRAFT, data=cases(secret=[2], secret_b_c=[3]))
    result = result_of(write, folder, "print(2.01 * int(input()))")
    assert [case.verdict for case in result.cases] == ["WA", "AC"]


@pytest.mark.parametrize("legacy_key", ["", "on_reject: continue"])
def test_a_draft_hands_down_the_other_settings_too(write, legacy_key):
    files = {
        "data/testdata.yaml": f"input_validator_args: {{digits: [a]}}\nargs: [b]\n{legacy_key}",
        "data/secret/3.yaml": "input_validator_args: [c]\nfull_feedback: true",
        "data/sample/statement/1.in": "one",
    }
    read = read_package(package(write, files, about=DRAFT) / "problem.yaml")
    found = [
        (c.hidden, c.options.arguments, *read.input_arguments[c.name]) for c in read.problem.cases
    ]
    assert found == [
        (False, ("b",), ("a",)),
        (True, ("b",), ("a",)),
        (False, ("b",), ("c",)),
    ]


@pytest.mark.parametrize(
    ("settings", "score"), [(EXACT, (50, 100)), ("on_reject: continue", (0, 3))]
)
def test_a_draft_is_scored_by_the_version_that_its_keys_belong_to(write, settings, score):
    folder = package(write, {"data/testdata.yaml": settings}, about=DRAFT + SCORING)
    result = result_of(write, folder, failing(2))
    assert (result.score, result.max_score) == score


def test_a_drafts_groups_are_not_scored_case_by_case(write):
    data = cases(secret_a=[2, 3]) | {"data/testdata.yaml": EXACT}
    [fault] = faults_of(package(write, about=DRAFT + SCORING, data=data))
    assert fault.startswith("data/secret/a/testdata.yaml:1: max_score: give a whole number")


@pytest.mark.parametrize(
    ("first", "last", "verdicts"),
    [
        ("float_tolerance 0.001", "float_tolerance 0.1", ["WA", "AC"]),
        ("float_tolerance 0.1", "float_tolerance 0.001", ["AC", "WA"]),
        ("float_tolerance 0.006", "float_absolute_tolerance 0", ["AC", "AC"]),
        ("float_tolerance 0.006", "float_relative_tolerance 0", ["AC", "WA"]),
        ("float_tolerance 1 float_tolerance 0", "case_sensitive", ["WA", "WA"]),
    ],
)
def test_the_last_legacy_tolerance_counts(write, first, last, verdicts):
    files = {"data/secret/b/testdata.yaml": f"output_validator_flags: {last}"}
    about, data = f"{LEGACY}validator_flags: {first}", cases(secret_a=[2], secret_b=[3])
    folder = package(write, files, about=about, data=data)
    result = result_of(write, folder, "print(2.01 * int(input()))")
    assert [case.verdict for case in result.cases] == verdicts


def test_a_case_has_its_own_arguments_files_and_feedback(write):
    files = {
        "data/secret/test_group.yaml": "args: ['{{factor}}']",
        "data/secret/2.files/extra.txt": "2",
        "data/secret/3.yaml": "args: ['1']\nfull_feedback: true",
        "data/secret/3.files/extra.txt": "3",
    }
    about = CURRENT + "constants: {factor: 1}"
    folder = package(write, files, about=about, data=cases(secret=[2, 3]))
    source = "import sys\nprint(int(sys.argv[1]) * int(input()) + int(open('extra.txt').read()))"
    result = result_of(write, folder, source)
    assert [(case.verdict, case.hidden) for case in result.cases] == [("AC", True), ("AC", False)]
    assert load(folder).examples == ()


def test_an_included_driver_starts_the_submission(write):
    files = {
        "include/python3/__main__.py": "import work, aid\nprint(work.f(int(input())) * aid.K)",
        "include/python3/aid.py": "K = {{k}}",
        "include/default/aid.py": "K = 0",
    }
    folder = package(write, files, about=CURRENT + "constants: {k: 2}")
    write("work/aid.py", "K = 7")
    assert result_of(write, folder, "import aid\ndef f(n): return n", "work.py").verdict == "AC"


@pytest.mark.parametrize(
    ("about", "cause"),
    [("languages: [cpp]", "allows only C++"), ("limits: {code: 1}", "allows 1 KB")],
)
def test_a_submission_outside_the_terms_is_not_built(write, about, cause):
    result = result_of(write, package(write, about=CURRENT + about), RIGHT + "#" * 1024)
    assert (result.verdict, cause in result.message) == ("CE", True)


@pytest.mark.parametrize(
    ("name", "source", "legacy", "current"),
    [
        ("a.py", b"print 1", "python3", "python3"),
        ("a.py", b"#!/usr/bin/python\n# python2", "python3", "python3"),
        ("a.py", b"\n#!/usr/bin/python2", "python3", "python3"),
        ("a.py", b"#!/opt/python2to3/bin/python3", "python3", "python3"),
        ("a.py", b"#!/usr/bin/env python2.7\r\n", "python2", "python3"),
        ("a.py3", b"#!/usr/bin/python2", "python3", "python3"),
        ("a.py2", b"#!/usr/bin/python3", "python2", "python2"),
    ],
)
def test_which_python_a_file_is(write, name, source, legacy, current):
    for about, wanted in ((LEGACY, legacy), (CURRENT, current)):
        rules = load(package(write, about=about)).rules
        assert is_python2(Submission(name, source), rules) == (wanted == "python2")


@pytest.mark.parametrize(("about", "verdict"), [(LEGACY, "CE"), (CURRENT, "AC")])
def test_only_a_legacy_package_reads_the_shebang(write, about, verdict):
    folder = package(write, about=about + "languages: python3")
    assert result_of(write, folder, "#!/usr/bin/python2\n" + RIGHT).verdict == verdict


def test_a_stored_result_is_reused_until_the_terms_change(write, cli):
    folder = package(write, data=cases(secret=[2]))
    write("class/ada/double.py", "print(4.0)")

    def grade():
        given = ("--problem", folder, "--time-limit", "2", "--db", "marks.db", "--format", "json")
        board = json.loads(cli("grade", "class", *given, "--isolation", "auto").stdout)
        return board["results"][0]["score"], board["reused"]

    assert [grade(), grade()] == [(0, 0), (0, 1)]
    write("double/data/testdata.yaml", "output_validator_flags: float_tolerance 0.1")
    assert grade() == (100, 0)


@pytest.mark.parametrize(
    "command",
    [
        ["fuzz", "double", "mine.py"],
        ["harden", "double", "--write"],
        ["run", "double", "mine.py", "--cases", "mine.py"],
    ],
)
def test_commands_that_make_cases_say_why_they_take_no_package(write, cli, command):
    package(write, about=CURRENT + "limits: {time_limit: 1}"), write("mine.py", RIGHT)
    ran = cli(*command)
    assert (ran.returncode, "Traceback" in ran.stderr, "judge: " in ran.stderr) == (2, False, True)
    assert "a Kattis package has no generator" in ran.stderr


def zipped(tmp_path, entries, name="double.zip"):
    with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as opened:
        for entry, content in entries.items():
            info = zipfile.ZipInfo(entry)
            if content.startswith("->"):
                info.external_attr, content = (stat.S_IFLNK | 0o777) << 16, content[2:]
            opened.writestr(info, content)
    return tmp_path / name


PLAIN = {"problem.yaml": LEGACY} | cases(secret=[2])


@pytest.mark.parametrize(("top", "name"), [("", "double.zip"), ("inner/", "double.kpp")])
def test_an_archive_is_a_package(write, tmp_path, top, name):
    links = {"data/sample/2.in": "->../secret/2.in", "data/sample/2.ans": "->../secret/2.ans"}
    file = zipped(tmp_path, {top + key: value for key, value in (PLAIN | links).items()}, name)
    result = result_of(write, file, failing(3))
    assert (result.problem, result.verdict, len(result.cases)) == ("double", "AC", 2)


def test_a_new_edition_of_an_archive_replaces_the_old(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_CACHE_DIR", str(tmp_path / "cache"))
    assert len(load(zipped(tmp_path, PLAIN)).cases) == 1
    assert len(load(zipped(tmp_path, PLAIN | cases(secret=[3]))).cases) == 2
    assert len(list((cache.folder() / "packages").iterdir())) == 1


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (PLAIN | {"../escaped": "x"}, "leads out of it"),
        (PLAIN | {"data/secret/3.ans": "->../../../../outside"}, "link that leads out"),
        (PLAIN | {"door": "->..", "door/escaped": "x"}, "one name to two"),
        (PLAIN | {"large": "0" * 5000}, "expands to"),
        ({"a/problem.yaml": "", "b/problem.yaml": ""}, "several packages"),
        ({"notes.txt": ""}, "no problem.yaml"),
        ({"problem.yaml": "function: f\n", "inputs.py": ""}, "is not a Kattis package"),
    ],
)
def test_a_bad_archive_is_refused_and_leaves_nothing(tmp_path, monkeypatch, entries, cause):
    monkeypatch.setenv("JUDGE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(archive, "MAX_BYTES", 4000)
    with pytest.raises(UsageError, match=cause):
        load(zipped(tmp_path, entries))
    assert [path.name for path in (tmp_path / "cache").rglob("*")] == ["packages"]


def test_a_file_that_is_no_zip_is_refused(write):
    with pytest.raises(UsageError, match="is not a zip"):
        load(write("double.zip", "text"))


@pytest.mark.parametrize(
    ("latex", "markdown"),
    [
        (r"\problemname{X} $1 \le n \leq 2^{k+1}$, 5\%", "1 ≤ n ≤ 2^(k+1), 5%"),
        (r"$\frac{a+b}{2} \cdot 10^{9}$ % unseen", "(a+b)/2 · 10^9"),
        (r"\section*{Input} \emph{a} \textbf{b}", "## Input\n\n*a* **b**"),
        (r"\begin{Output}$a*b$\end{Output}", "## Output\n\na\\*b"),
        ("\\begin{verbatim}\n  a % $b\n\\end{verbatim}", "```\n  a % $b\n```"),
        (
            r"\begin{tabular}{ll} a & b \\ \hline 1 & 2\end{tabular}",
            "| a | b |\n| --- | --- |\n| 1 | 2 |",
        ),
        (r"$\mystery$", r"\\mystery"),
    ],
)
def test_latex_is_made_readable(write, latex, markdown):
    assert read_statement(write("problem.tex", latex.encode()), ())[0] == markdown


def test_markdown_keeps_its_code_and_its_dollars(write):
    file = write("problem.md", r"$a \le b$ `$x$` for $5 or $6")
    assert read_statement(file, ())[0] == "a ≤ b `$x$` for $5 or $6"


def test_the_statement_has_constants_and_the_samples_as_the_package_shows_them(write):
    files = {
        "statement/problem.sv.md": "Dubbla.",
        "statement/problem.en.md": "At most {{most.tex}}.{{nextsample}}",
        "data/sample/1.in.statement": "one",
    }
    about = CURRENT + "constants: {most: {value: 1000, tex: '1,000'}}"
    problem = load(package(write, files, about=about))
    assert "At most 1,000.\n" in statement(problem)
    assert "input:\n\n````\none\n````" in statement(problem)
    assert problem.examples == ()


def test_a_package_is_shown_even_without_a_time_limit(write, cli):
    files = {"problem_statement/problem.tex": r"\problemname{Twice} Print $2 \cdot n$."}
    ran = cli("show", package(write, files, about=""))
    assert ran.returncode == 0
    for text in ("Twice", "Print 2 · n.", "Example: sample/1", "no time limit"):
        assert text in ran.stdout


@needs(".c")
def test_an_included_file_of_any_name_reaches_the_compiler_and_the_run(write):
    source = """
        #include <stdio.h>
        int main() {
            int n, k = 0, compiled =
            #include "factor.txt"
            ;
            scanf("%d", &n), fscanf(fopen("factor.txt", "r"), "%d", &k);
            printf("%d", n * (k + compiled));
        }
    """
    folder = package(write, {"include/c/factor.txt": "1"})
    assert result_of(write, folder, source, "mine.c").verdict == "AC"


@needs(".c")
def test_work_for_a_driver_is_found_among_several_problems(write):
    driver = '#include <stdio.h>\nint f(int);\nint main(void) { int n; scanf("%d", &n); %s; }'
    included = {
        "include/c/grader.c": driver.replace("%s", 'printf("%d", f(n))'),
        "include/python3/__main__.py": "import work\nprint(work.f(int(input())))",
    }
    work, uses = "int f(int n) { return 2 * n; }", '#include "own.h"\n'
    hand_ins = {
        "ada/double/work.c": work,
        "bob/double/work.py": "def f(n): return 2 * n",
        "cy/double/a.c": uses + "int f(int n) { return two() * n; }",
        "cy/double/b.c": uses + "int two(void) { return 2; }",
        "cy/double/own.h": "int two(void);",
        "di/double.c": uses + work,
        "di/grader.c": uses + "int main(void) { return f(0); }",
        "di/own.h": "int f(int);",
    }
    for name, content in hand_ins.items():
        write(f"class/{name}", content)
    folder = package(write, included)
    other = write("other.yaml", "interface: streams\ncases: [{input: '1', output: '1'}]")
    problems = [judge.load_problem(folder, time_limit=2), other]
    board = judge.grade(folder.with_name("class"), problems, jobs=1)
    verdicts = {each.author: each.verdict for each in board.results if each.problem == "double"}
    assert verdicts == dict.fromkeys(("ada", "bob", "cy", "di"), "AC")


@pytest.mark.parametrize("latex", ["⟪5⟫", "$\\sqrt", "\\verb", "\\title"])
def test_a_statement_that_cannot_be_converted_is_kept_as_it_is(write, latex):
    problem = load(package(write, {"problem_statement/problem.en.tex": latex}))
    assert problem.display.statement == latex
