"""An untrusted problem's code stays in a box, and it cannot make the judge read or do too much."""

import shutil
from contextlib import closing

import pytest

from judge import cache
from judge.engine import confined_inputs
from judge.engine.inputs import Inputs
from judge.engine.local import LocalExecutor, judge_locally
from judge.engine.pool import policy_for
from judge.engine.reference import REFERENCE_POLICY, reference_policy, reference_program
from judge.errors import JudgeError, NoTimeLimit, ProblemError, SpecError, UsageError
from judge.formats import untrusted
from judge.formats.base import LoadOptions
from judge.formats.catalogue import describe, find, load, verify
from judge.formats.findings import Status, VerifyOptions
from judge.languages.python.toolkit import with_toolkit
from judge.languages.sources import read_lone
from judge.model.cases import pack
from judge.model.job import Job, JudgeOptions
from judge.reports.figures.case_view import case_panels
from judge.sandbox import policy, sandbox
from judge.sandbox.forked import ForkLauncher
from judge.verdicts import Verdict
from tests.support.doubling import DOUBLE, job
from tests.support.packages import CURRENT, RIGHT, package
from tests.support.sandbox import needs_confinement

pytestmark = needs_confinement

UNTRUSTED = LoadOptions(is_trusted=False)
GENERATED = DOUBLE + "  - {name: drawn, generate: generate, args: {size: 9}}\n"
OWN = {
    "reference.py": "from judge.toolkit import shapes\ndef double(n): return 2 * n\n",
    "checker.py": "import helper\ndef check(input, got, expected): return got == expected\n",
    "inputs.py": (
        "from judge.toolkit import trees\n"
        "def validate(n): assert n < 10, 'below ten'\n"
        "def generate(rng, size): return (rng.randrange(min(size, 10)),)\n"
    ),
    "helper.py": "",
}
TESTS = "from double import double\ndef test_two(): assert double(2) == 4\n"


def marking(file):
    """Return code that leaves a marker wherever it has the right to."""
    return f"try: open({str(file)!r}, 'w').close()\nexcept OSError: pass\n"


def upload(write, files=(), spec=GENERATED):
    for name, content in (OWN | dict(files)).items():
        write(f"data/problems/double/{name}", content)
    return write("data/problems/double/problem.yaml", spec).parent


def record_of(problem, *source, isolation="full"):
    return judge_locally([job(problem, *source)], policy_for(isolation, [problem]), 1)[0]


def refusal_of(problem):
    with pytest.raises(SpecError) as caught:
        load(problem, UNTRUSTED)
    return str(caught.value)


def test_its_python_leaves_a_mark_only_if_it_is_trusted(write, tmp_path):
    (marks := tmp_path / "marks").mkdir()
    folder = upload(write, {name: marking(marks / name) + code for name, code in OWN.items()})
    assert not describe(folder, is_trusted=False).is_trusted
    problem = load(folder, UNTRUSTED)
    assert record_of(problem, isolation="portable").verdict is Verdict.AC
    assert record_of(problem, "def double(n): return -1").verdict is Verdict.WA
    assert not list(marks.iterdir())

    trusted = load(folder, LoadOptions())
    assert {mark.name for mark in marks.iterdir()} == set(OWN)
    assert trusted.cases_digest == problem.cases_digest


def test_verify_does_not_try_a_failing_reference_outside_the_sandbox(write, tmp_path):
    slow = "def double(n):\n    table = b'x' * (200 << 20)\n    return 2 * n\n"
    files = {"reference.py": marking(mark := tmp_path / "mark") + slow}
    files["inputs.py"] = marking(mark) + "def validate(n): pass"
    files["checker.py"] = marking(mark) + OWN["checker.py"]
    folder = upload(write, files, DOUBLE)
    for is_trusted in (False, True):
        found = {it.check: it.status for it in verify(folder, VerifyOptions(is_trusted=is_trusted))}
        assert (found["checker"], found["reference.py"]) == (Status.SOUND, Status.UNSOUND)
        assert mark.exists() == is_trusted


def test_the_two_kinds_share_no_cached_load_and_no_checker(write, tmp_path):
    checker = marking(mark := tmp_path / "mark") + OWN["checker.py"]
    folder = upload(write, {"checker.py": checker})
    problems = [load(folder, LoadOptions(is_trusted=it)) for it in (True, False, True, False)]
    assert [it.is_trusted for it in problems] == [True, False, True, False]
    assert problems[0].judging_digest != problems[1].judging_digest
    with pytest.raises(UsageError, match="was loaded as trusted"):
        load(problems[0], UNTRUSTED)
    with closing(LocalExecutor(policy_for("full"), 1)) as executor:
        for problem in problems[1:3]:
            mark.unlink(missing_ok=True)
            assert executor.submit(job(problem)).result().verdict is Verdict.AC
            assert mark.exists() == problem.is_trusted


def test_an_edit_of_a_neighbour_is_noticed(write):
    inputs = "from helper import N\ndef generate(rng, size): return (N,)"
    for n in (3, 4):
        folder = upload(write, {"inputs.py": inputs, "helper.py": f"N = {n}"})
        assert load(folder, UNTRUSTED).cases[-1].expected == 2 * n


def test_a_weak_sandbox_is_a_judge_error(write):
    problem = load(upload(write), UNTRUSTED)
    [record] = judge_locally([job(problem)], policy_for("portable"), 1)
    assert record.verdict is Verdict.JE
    with sandbox.Sandbox(REFERENCE_POLICY) as weak, pytest.raises(JudgeError, match="not trusted"):
        reference_program(problem, weak)


@pytest.mark.parametrize("name", ["problem.yaml", "test_double.py"])
def test_nothing_runs_on_a_system_without_full_isolation(write, monkeypatch, name):
    file = upload(write) if name == "problem.yaml" else write(f"suite/{name}", TESTS)
    monkeypatch.setattr("judge.programs.suite_server._take", sandbox.Sandbox)
    real = ForkLauncher.protections
    monkeypatch.setattr(ForkLauncher, "protections", lambda it: real(it) & frozenset())
    with pytest.raises(UsageError, match="full isolation is not possible"):
        load(file, UNTRUSTED)
    assert load(file, LoadOptions()).cases


@pytest.mark.parametrize("is_trusted", [True, False])
def test_a_students_own_input_is_checked_and_answered(write, is_trusted):
    problem = load(upload(write), LoadOptions(is_trusted=is_trusted))
    inputs = Inputs(problem)
    assert (inputs.broken_rule((7,)), inputs.broken_rule((70,))) == (None, "below ten")
    with sandbox.Sandbox(reference_policy(problem)) as box:
        [run] = reference_program(problem, box).run(box, [problem.new_case("own", pack((7,)))])
    assert run.outcome.value == 14


@pytest.mark.parametrize("name", [*OWN, "test_double.py"])
def test_no_box_reads_a_data_folder_among_the_packages(write, tmp_path, monkeypatch, name):
    secret, public = write("data/secret.txt", "x"), write("public.txt", "x")
    packages = [*policy.package_folders(), str(tmp_path)]
    monkeypatch.setattr("judge.sandbox.forked.package_folders", lambda: packages)
    monkeypatch.setenv("JUDGE_DATA_DIR", str(secret.parent))
    assert str(cache.data_folder()) in policy_for("full").private

    def reading(file):
        code = f"open({str(file)!r}).read()\n"
        if name in OWN:
            return upload(write, {name: code + OWN[name]}, GENERATED + "lenient: false")
        return write(f"data/problems/suite/{name}", code + TESTS)

    assert record_of(load(reading(public), UNTRUSTED)).verdict is Verdict.AC
    with pytest.raises((ProblemError, SpecError), match="Permission"):
        load(reading(secret), UNTRUSTED)


@pytest.mark.parametrize(
    ("deed", "message"),
    [
        ("1 / 0", "checker.py:3: ZeroDivisionError"),
        ("os._exit(0)", "exited with status 0"),
        ("any(n < 0 for n in range(10**9))", "more than 0.5 s of CPU time"),
        ("table = b'x' * (300 << 20); time.sleep(0.4)", "more than 200 MB of memory"),
        ("sys.modules['judge.sandbox.wire'].encode = lambda *_: b'[true,7]'", "judge's channel"),
    ],
)
def test_a_checker_that_fails_is_a_judge_error(write, monkeypatch, deed, message):
    monkeypatch.setattr("judge.checkers.confined.seconds_to_check", lambda _: 0.5)
    monkeypatch.setattr("judge.checkers.confined.MEMORY", 200 << 20)
    checker = f"import os, sys, time\ndef check(input, got, _):\n    if got < 0: {deed}\n"
    problem = load(upload(write, {"checker.py": checker + "    return True"}, DOUBLE), UNTRUSTED)
    [case] = record_of(problem, "def double(n): return -1").cases
    assert case.verdict is Verdict.JE
    assert message in case.message


@pytest.mark.parametrize(
    ("made", "message"),
    [
        ("(sum(1 for _ in range(10**9)),)", "inputs.py: used more than 0.5 s"),
        ("(10,)", "illegal input with seed .*: below ten"),
        ("(object(),)", "illegal input"),
    ],
)
def test_a_generator_that_fails_is_the_problems_error(write, monkeypatch, made, message):
    monkeypatch.setattr(confined_inputs, "LIMITS", policy.Limits(time=0.5))
    inputs = OWN["inputs.py"] + f"def generate(rng, size): return {made}"
    with pytest.raises(ProblemError, match=message):
        load(upload(write, {"inputs.py": inputs}), UNTRUSTED)


def test_drawing_runs_no_untrusted_move_rule(write, tmp_path):
    spec = """
        function: walk
        parameters: {grid: 'list[list[int]]'}
        returns: str
        checker: paths
        board: {grid: grid, moves: Mine}
        cases: [{input: {grid: [[0, 0]]}, output: R}]
    """
    rule = "from judge.toolkit import Walking\nclass Mine(Walking): pass"
    write("maze/checker.py", marking(mark := tmp_path / "mark") + rule)
    file = write("maze/problem.yaml", spec)
    for is_trusted, title in ((False, "maze"), (True, "yours: 1 move")):
        problem = load(file, LoadOptions(is_trusted=is_trusted))
        assert record_of(problem, "def walk(grid): return 'RLR'").verdict is Verdict.WA
        assert case_panels(problem.redacted, problem.cases[0], "R")[0].title == title
        assert mark.exists() == is_trusted


def test_a_suite_is_confined_and_takes_nothing_from_above(write, tmp_path):
    marked = marking(mark := tmp_path / "mark")
    write("conftest.py", "raise SystemExit")
    write("pytest.ini", "[pytest]\npython_functions = none")
    write("suite/conftest.py", marked)
    write("suite/reference.py", marked + "def double(n): return 2 * n")
    file = write("suite/test_double.py", marked + TESTS)
    assert record_of(load(file, UNTRUSTED), isolation="portable").verdict is Verdict.AC
    found = verify(file, VerifyOptions(isolation="portable", is_trusted=False))
    assert {it.status for it in found} == {Status.SOUND}
    assert not mark.exists()
    verify(file, VerifyOptions(isolation="portable"))
    assert mark.exists()


@pytest.mark.parametrize("name", ["statement.md", "helper.py", "submissions/accepted/a.py"])
def test_a_link_may_lead_only_to_a_file_of_its_own(write, name):
    folder = upload(write, {name: "", "own.txt": ""}, DOUBLE)
    for target in (write("outside.txt", ""), folder, folder / "own.txt"):
        (folder / name).unlink()
        (folder / name).symlink_to(target)
        if target.name != "own.txt":
            assert "links to its own files" in refusal_of(folder)
            assert verify(folder, VerifyOptions(is_trusted=False))[0].status is Status.BAD_SPEC
    assert describe(folder, is_trusted=False).id == "double"


@pytest.mark.parametrize(
    "key", ["reference: {}", "files: {{a.txt: {}}}", "tests: [test_double.py, {}]"]
)
def test_a_key_cannot_name_a_file_outside(write, key):
    outside = write("double.py", "def double(n): return 2 * n")
    write("suite/own/double.py", outside.read_text())
    write("suite/test_double.py", TESTS)

    def naming(path):
        tests = "tests: test_double.py\n" * (not key.startswith("tests"))
        return write("suite/problem.yaml", f"module: double\n{tests}{key.format(path)}")

    for path in ("../double.py", outside):
        assert "the spec's folder" in refusal_of(naming(path))
    assert describe(naming("own/double.py"), is_trusted=False).id == "suite"


def test_a_package_name_does_not_lead_above_the_folder(write):
    write("secret.py", "TWO = 2")
    write("bank/double.py", "import secret\ndef double(n): return secret.TWO * n")
    write("bank/test_it.py", TESTS.replace("from double", "from bank.double"))
    file = write(
        "bank/problem.yaml", "{tests: test_it.py, module: bank.double, reference: double.py}"
    )
    assert load(file, LoadOptions()).cases
    with pytest.raises((ProblemError, SpecError), match="secret"):
        load(file, UNTRUSTED)


@pytest.mark.parametrize(
    ("fair", "absurd", "bound"),
    [
        ("time: 60s", "time: 61s", "time limit of at most 60 s"),
        ("memory: 4GB", "memory: 1000GB", "memory limit of at most 4096 MB"),
        ("output: 64MB", "output: 65MB", "output limit of at most 64 MB"),
    ],
)
def test_its_limits_are_bounded(write, fair, absurd, bound):
    def limited(limit):
        return write("p/problem.yaml", DOUBLE.replace("time: 500ms, memory: 128MB", limit))

    assert load(limited(fair), UNTRUSTED).cases
    assert bound in refusal_of(limited(absurd))
    assert load(limited(absurd), LoadOptions()).cases


def test_its_cases_are_counted_before_any_is_made(write):
    many = DOUBLE + "  - {name: many, generate: from_bounds, count: %d}\n"
    assert describe(upload(write, spec=many % 9_999), is_trusted=False).id == "double"
    assert "at most 10,000 cases" in refusal_of(upload(write, spec=many % 10_000))


@pytest.mark.parametrize(
    ("bound", "message"),
    [
        ("MAX_ENTRIES", "may hold at most 0 files"),
        ("MAX_FOLDER_BYTES", "may hold at most 50,000 files and 0"),
        ("MAX_DEPTH", "may nest folders"),
        ("MAX_GIVEN_BYTES", "may give its cases"),
        ("MAX_CASE_BYTES", "of inputs and answers"),
        ("MAX_BUILD_SECONDS", "to make and check its cases"),
    ],
)
def test_its_size_is_bounded(write, monkeypatch, bound, message):
    write("p/data/a.txt", "a")
    file = write("p/problem.yaml", DOUBLE + "files: data")
    with monkeypatch.context() as patch:
        patch.setattr(untrusted, bound, 0)
        assert message in refusal_of(file)
    assert load(file, UNTRUSTED).cases


def test_a_kattis_package_is_confined_and_bounded(write, tmp_path):
    right = {"submissions/accepted/a.py": marking(mark := tmp_path / "mark") + RIGHT}
    folder = package(write, right, about=CURRENT)
    archive = shutil.make_archive(tmp_path / "zipped", "zip", folder)
    for each in (folder, archive):
        problem = load(each, UNTRUSTED._replace(isolation="portable"))
        assert not problem.is_trusted
        assert record_of(problem, RIGHT).verdict is Verdict.AC
    verify(folder, VerifyOptions(isolation="portable", is_trusted=False))
    assert not mark.exists()
    assert load(folder, LoadOptions(isolation="portable")).is_trusted
    assert mark.exists()

    margin = "time_multipliers: {time_limit_to_tle: 11}"
    for limit in ("time_limit: 61", "memory: 5000", "validation_time: 3600", margin):
        assert "at most" in refusal_of(package(write, about=f"{CURRENT}limits: {{{limit}}}"))
    with pytest.raises(NoTimeLimit, match="at most 60 s"):
        load(package(write, about=CURRENT + "limits: {time_resolution: 100}"), UNTRUSTED)


def test_a_packages_patterns_and_constants_are_bounded(write):
    def described(glob, uses=1):
        files = {"submissions/submissions.yaml": f"'accepted/{glob}': {{authors: me}}"}
        files[f"submissions/accepted/{'a' * 60}.py"] = RIGHT
        files["statement/problem.en.md"] = "{{long}}" * uses
        about = CURRENT + f"constants: {{long: {'x' * 10_000}}}"
        return describe(package(write, files, about=about), is_trusted=False)

    assert described("{a,b}" * 4 + "*a" * 30 + "*b").display.statement == "x" * 10_000
    with pytest.raises(SpecError, match="at most 10,000 alternatives"):
        described("{a,b}" * 14)
    with pytest.raises(UsageError, match="constants may add at most 4 MB"):
        described("*", uses=500)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    ["course-schedule-ii", "maze-iii", "obstacle-elimination", "lru-cache", "till-receipt"],
)
def test_a_bundled_problem_has_the_same_cases_and_verdicts(name):
    both = [load(name, LoadOptions(is_trusted=it)) for it in (True, False)]
    assert both[0].cases_digest == both[1].cases_digest
    files = [both[0].reference, *sorted(find(name).parent.glob("submissions/wrong_answer/*.py"))]
    submissions = [with_toolkit(read_lone(file)) for file in files]

    def outcomes(problem):
        jobs = [Job(problem, it, JudgeOptions(max_failures=3)) for it in submissions]
        records = judge_locally(jobs, policy_for("full", [problem]))
        return [[(c.verdict, c.reason, c.message) for c in it.cases] for it in records]

    trusted, confined = map(outcomes, both)
    assert trusted == confined
    assert {Verdict.AC, Verdict.WA} <= {verdict for each in confined for verdict, *_ in each}
