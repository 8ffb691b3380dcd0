"""The files that a page of the manual takes its reader to have.

A value is a file's text, a path to copy, or a folder's files, which a name ending in .zip packs.
"""

import gzip
import json
import shutil
import zipfile
from pathlib import Path

from tests.support.manual import ROOT

TOOLS = {"languages.md": ("g++",), "kattis.md": ("g++",)}

SOLUTIONS = {"solutions": ROOT / "solutions"}
TEMPLATE = ROOT / "judge/formats/native/template"
RIGHT = (
    "def widest_row(grid, floor):\n    return max(sum(c for c in r if c >= floor) for r in grid)\n"
)
WRONG = RIGHT.replace(">=", ">")
CANVAS = {
    "submissions.zip": {
        "lovelaceada_411_9001_widest_row.py": RIGHT,
        "smithjo_LATE_412_9002_homework.py": WRONG,
    },
    "grades.csv": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (41)\n"
        "    Points Possible,,,,,100.00\n"
        '"Lovelace, Ada",411,,ada,A,\n'
        '"Smith, Jo",412,,jo,A,\n'
        '"Wu, Al",413,,al,A,\n'
    ),
}
COURSE = CANVAS | {"widest-row": TEMPLATE, "week3.yaml": "title: Week 3\nproblems: [widest-row]\n"}

TOTAL = "input()\nprint(sum(map(int, input().split())))\n"
TOTAL_CPP = """\
#include <cstdio>
int main() { long n, x, s = 0; scanf("%ld", &n); while (n--) scanf("%ld", &x), s += x; printf("%ld", s); }
"""  # noqa: E501
PACKAGE = {
    "problem.yaml": "name: Total\n",
    "problem_statement/problem.en.tex": "\\problemname{Total}\nAdd the numbers.\n",
    "data/sample/1.in": "2\n1 2\n",
    "data/sample/1.ans": "3\n",
    "data/secret/1.in": "1\n5\n",
    "data/secret/1.ans": "5\n",
    "input_validators/any.py": "raise SystemExit(42)\n",
    "submissions/accepted/total.py": TOTAL,
}

TAX = "def tax(cents: int):\n    return cents // 5\n"

BANK = """\
class Overdrawn(Exception):
    pass


class Account:
    balance = 0

    def deposit(self, amount):
        self.balance += amount

    def withdraw(self, amount):
        {}
        self.balance -= amount
"""
OVERDRAFT = "if amount > self.balance: raise Overdrawn"
TASK = {
    "task_id": "HumanEval/0",
    "entry_point": "double",
    "prompt": "def double(n):\n",
    "canonical_solution": "    return 2 * n\n",
    "test": "def check(candidate):\n    assert candidate(3) == 6\n",
}
SAMPLES = {
    "HumanEval.jsonl.gz": json.dumps(TASK),
    "samples.jsonl": "".join(
        json.dumps({"task_id": "HumanEval/0", "completion": f"    return {answer}\n"}) + "\n"
        for answer in ("n + n", "n * n")
    ),
}

FILES = {
    "README.md": SOLUTIONS,
    "teacher.md": CANVAS,
    "json.md": COURSE | SAMPLES | {"mine.py": WRONG},
    "python.md": SOLUTIONS,
    "generators.md": {"rolls/reference.py": "def distance(maze, start, goal): return 0\n"},
    "assertions.md": {"mine.py": "def median(numbers):\n    return numbers[len(numbers) // 2]\n"},
    "assignments.md": {"own/tunnels": TEMPLATE},
    "database.md": COURSE,
    "exporting.md": {"last-term/hw1": TEMPLATE},
    "feedback.md": COURSE,
    "fuzzing.md": SOLUTIONS
    | {
        "src/shop/__init__.py": (
            "class Order(list): pass\n"
            "def old_total(order): return sum(order)\n"
            "def new_total(order): return sum(sorted(order))\n"
        ),
        "src/shop/tax.py": TAX,
        "src/shop/tax_new.py": TAX,
        "v1/shop/tax.py": TAX,
        "v2/shop/tax.py": TAX,
    },
    "hand-ins.md": {
        "class/ada/first.py": WRONG,
        "class/ada/second.py": RIGHT,
        "class/runs/17.py": RIGHT,
        "widest-row": TEMPLATE,
    },
    "harden.md": {"widest-row": TEMPLATE},
    "humaneval.md": SAMPLES | {"mine.py": "def double(n):\n    return n + n\n"},
    "suites.md": {"ada.py": BANK.format(""), "answers/bank.py": BANK.format(OVERDRAFT)},
    "kattis.md": {"total.zip": PACKAGE, "mine.cpp": TOTAL_CPP, "class/ada.py": TOTAL},
    "languages.md": {
        "total.yaml": 'interface: streams\ncases: [{input: "2\\n1 2\\n", output: 3}]\n',
        "mine.cpp": TOTAL_CPP,
    },
    "marking.md": COURSE | {"mended/jo.py": RIGHT},
    "marks.md": COURSE,
    "pictures.md": SOLUTIONS,
    "problems.md": {
        "mine.py": RIGHT,
        "widest-row/data/large.txt": "1 2\n3 4\n",
        "widest-row/data/large-answer.json": "7",
    },
    "streams.md": {
        "mine.py": "input()\nprint(abs(sum(map(int, input().split()))))\n",
        "slow.py": TOTAL,
        "total/cases/large.in": "2\n5 6\n",
        "total/cases/large.ans": "11\n",
    },
}


def lay_out(files, folder):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            (shutil.copytree if content.is_dir() else shutil.copy)(content, path)
        elif name.endswith(".zip"):
            with zipfile.ZipFile(path, "w") as archive:
                for entry, text in content.items():
                    archive.writestr(entry, text)
        elif name.endswith(".gz"):
            path.write_bytes(gzip.compress(content.encode()))
        else:
            path.write_text(content, encoding="utf-8")
