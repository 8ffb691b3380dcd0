"""Small Kattis packages that have programs of their own."""

import shutil
import textwrap

import pytest

import judge

needs_cpp = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")

CURRENT = """\
problem_format_version: 2025-09
type: {type}
name: Made up
uuid: 8ee7605a-1ba0-4d5c-a1c5-2f4f0a5f3b11
limits:
  time_limit: {seconds}
  time_resolution: 0.1
  memory: 128
  output: 1
  validation_time: {validation}
"""

# What every validator here starts with.
PROLOGUE = """\
import sys
given, answer, feedback = open(sys.argv[1]).read(), open(sys.argv[2]).read(), sys.argv[3]
def note(name, text):
    with open(feedback + name, "w") as file:
        file.write(text)
"""


def validator(body):
    return PROLOGUE + textwrap.dedent(body)


def package(write, files, *, type="pass-fail", seconds=0.5, validation=1):
    """Write a package. By default its sample has the input 6, and its secret case 10."""
    usual = {
        "problem.yaml": CURRENT.format(type=type, seconds=seconds, validation=validation),
        "statement/problem.en.md": "Made up.\n",
        "data/sample/1.in": "6\n",
        "data/sample/1.ans": "1 5\n",
        "data/secret/1.in": "10\n",
        "data/secret/1.ans": "1 9\n",
    }
    for name, content in (usual | files).items():
        if content is not None:
            write(f"madeup/{name}", content)
    return write("madeup/.keep", "").parent


def result_of(write, problem, source, name="mine.py", **options):
    [result] = judge.run(problem, write(f"work/{name}", source), jobs=1, **options)
    return result


def verdicts(result):
    return [case.verdict for case in result.cases]
