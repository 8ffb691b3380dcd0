"""Input validators: 42 is valid, and one that cannot be run is named."""

import pytest

from judge.engine.pool import policy_for
from judge.formats.kattis.load import read_package
from judge.formats.kattis.validation import InputValidators
from judge.sandbox.sandbox import Sandbox
from tests.support.validators import CURRENT, package

AT_MOST = "import sys\nsys.exit(42 if int(input()) <= int(sys.argv[1]) else 43)\n"


@pytest.fixture
def validate(write):
    """The validators, and their objections to the sample, which is 6, and to the secret 10."""
    with Sandbox(policy_for("auto")) as sandbox:

        def validate(programs, files=()):
            own = {f"input_validators/{name}": programs[name] for name in programs}
            read = read_package(package(write, own | dict(files)) / "problem.yaml")
            validators = InputValidators(sandbox, read)
            return validators, [validators.objections(case) for case in read.problem.cases]

        yield validate


def test_each_gets_its_own_arguments(validate):
    arguments = "input_validator_args: {low: ['7'], high: ['99']}\n"
    files = {f"data/{group}/test_group.yaml": arguments for group in ("sample", "secret")}
    _, (sample, [secret]) = validate({"low.py": AT_MOST, "high.py": AT_MOST}, files)
    assert not sample
    assert "low.py" in secret


@pytest.mark.parametrize(
    ("source", "cause"),
    [("pass", "status 0"), ("assert False, 'too large'", "too large"), ("exit(43)", "status 43")],
)
def test_only_42_confirms_an_input(validate, source, cause):
    _, ([objection], _) = validate({"check.py": source})
    assert cause in objection


def test_it_finds_its_own_files_and_the_cases(validate):
    programs = {"check/main.py": "exit(int(open('4').read() + open('2').read()))", "check/4": "4"}
    _, (sample, secret) = validate(programs, {"data/secret/1.files/2": "2"})
    assert "FileNotFoundError" in sample[0]
    assert not secret


@pytest.mark.parametrize(
    ("limit", "work"),
    [
        ("validation_time: 0.05", "import time\nwhile time.process_time() < 0.2: pass"),
        ("validation_memory: 32", "held = b'x' * (64 << 20)"),
        ("validation_output: 1", "print('x' * (2 << 20))"),
    ],
)
def test_the_output_validators_limits_do_not_hold(validate, limit, work):
    about = CURRENT.format(type="pass-fail", seconds=1, validation=1)
    files = {"problem.yaml": about.replace("validation_time: 1", limit)}
    assert validate({"check.py": f"{work}\nexit(42)"}, files)[1] == [[], []]


def test_checktestdata(validate):
    _, (sample, [secret]) = validate({"small.ctd": "INT(1, 9) NEWLINE\nEOF\n"})
    assert not sample
    assert "small.ctd" in secret
    assert "10" in secret


def test_a_malformed_grammar_confirms_nothing(validate):
    _, objections = validate({"bad.ctd": "INT(1,"})
    assert all(objections)


def test_those_that_cannot_be_run_are_named_and_the_rest_are_run(validate):
    programs = {"a.viva": "<n>;", "b/build": "true", "c.py": "def (", "d.py": "exit(1)"}
    validators, ([objection], _) = validate(programs)
    [viva, script], [broken] = validators.skipped, validators.broken
    assert "a.viva" in viva
    assert "build" in script
    assert "c.py does not compile" in broken
    assert "d.py" in objection
