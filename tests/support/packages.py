"""Small Kattis packages, whose task is to double a number."""

import pytest

import judge
from judge.errors import SpecError

LEGACY = "name: Double\n"
CURRENT = "problem_format_version: 2025-09\nname: Double\n"
DRAFT = "problem_format_version: 2023-07-draft\nname: Double\n"
RIGHT = "print(2 * int(input()))\n"
VALIDATOR = "import sys\nsys.exit(42 if input().isdigit() else 43)\n"


def failing(*numbers, how="n = -1"):
    """Return a solution that goes wrong on the given inputs."""
    return f"n = int(input())\nif n in {numbers}:\n    {how}\nprint(2 * n)\n"


def cases(**folders):
    """Return data files: `secret_a=[2, 3]` gives data/secret/a/2.in, and so on."""
    return {
        f"data/{folder.replace('_', '/')}/{n}.{end}": f"{value}\n"
        for folder, numbers in folders.items()
        for n in numbers
        for end, value in (("in", n), ("ans", 2 * n))
    }


def package(write, files=(), *, about=LEGACY, data=None):
    usual = {"problem.yaml": about, "input_validators/digits.py": VALIDATOR}
    for name, content in (usual | (data or cases(sample=[1], secret=[2, 3])) | dict(files)).items():
        if content is not None:
            write(f"double/{name}", content)
    return write("double/.keep", "").parent


def result_of(write, folder, source, name="mine.py", **options):
    problem = judge.load_problem(folder, time_limit=2)
    [result] = judge.run(problem, write(f"work/{name}", source), jobs=1, **options)
    return result


def faults_of(folder):
    with pytest.raises(SpecError) as caught:
        judge.load_problem(folder, time_limit=2)
    return [str(fault).partition("double/")[2] for fault in caught.value.faults]
