"""Small problems and answers, for the tests of reading a class."""

SPEC = """\
title: {id}
function: {function}
parameters: {{n: int}}
returns: int
cases: [{{input: [0], output: 0}}]
"""
FUNCTIONS = {"twice": "double", "twice-2": "quadruple", "thrice": "triple", "riddle": "solve"}
DOUBLE = "def double(n): return 2 * n\n"
TRIPLE = "def triple(n): return 3 * n\n"
SOLVE = "def solve(n): return n\n"
IMPORTER = "import helper\n" + DOUBLE
HEADINGS = "author,problem,file,time\n"


def files(taken):
    """Return the file of each attempt, by author and problem."""
    return {attempt[:2]: attempt.file.removeprefix("class/") for attempt in taken.attempts}
