"""The words that the judge and its boxes share."""

from typing import NamedTuple

# The first item of every reply.
PREPARED = "prepared"  # the program, notes, the modules to import ahead
SURVEYED = "surveyed"  # the functions, by name
IMPORTED = "imported"
LOADED = "loaded"  # notes
STARTING = "starting"  # in a trial: the number, role and place of a statement that may be left out
FINISHED = "finished"  # that statement
REFUSED = "refused"  # why the file cannot be loaded
BROKEN = "broken"  # what the machine did wrong; believed only of a box that runs no solution
RETURNED = "returned"  # the answer, what else changed
RAISED = "raised"  # a message, a traceback
EXITED = "exited"  # a script's status, the error that ended it, a traceback
STUCK = "stuck"  # a traceback
OUT_OF_MEMORY = "out of memory"
TOO_LARGE = "too large"
# What a test says, besides RAISED (the call) and BROKEN (why).
CALL = "call"  # the arguments, for the solution
PASSED = "passed"
FAILED = "failed"  # which call gave what
NEEDS_OBJECT = "needs object"  # as FAILED, but no plain data could have passed
FORGED = "forged"  # the solution's reply makes no sense

# Raised in a test, these could end it early, as they do `all(map(candidate, inputs))`.
ENDS_LOOPS = (StopIteration, StopAsyncIteration)

RETURN_VALUE = -1  # its place among the arguments that changed
NODES = "__nodes__"  # the module from which a solution gets ListNode and TreeNode
OWN_PREFIX = "<own>"  # sets an author's `queue` apart from that of the standard library

# The fork server imports these, so that no case has to.
PRELOADED = ("bisect", "collections", "functools", "heapq", "itertools", "math", "typing")

MAX_MESSAGE = 1000
MAX_TRACEBACK = 4000
MAX_NOTES = 20


class Role:
    """What a top-level statement is to the entry point. Plain numbers, so that they marshal."""

    NEEDED = 0
    IMPORT = 1  # needed, and loading cannot go on if it fails
    INTERACTIVE = 2  # it may be needed, but it asks for input, and so may never end
    SCRATCH = 3


class Python2:
    """When a file is read as Python 2."""

    NEVER = "never"
    DETECT = "detect"
    ALWAYS = "always"


class Dialect(NamedTuple):
    """How far from plain Python 3 a file may be."""

    lenient: bool = True  # it is repaired, and its failing top-level statements are skipped
    implicit_imports: bool | None = None  # None: only in LeetCode's `class Solution` form
    python2: str = Python2.NEVER


PLAIN_PYTHON = Dialect(lenient=False, implicit_imports=False)


def folder_of(file: str) -> str:
    """With its closing slash; at the top of a submission, nothing."""
    return file[: file.rfind("/") + 1]


def fold(name: str) -> str:
    """One spelling for snake_case and camelCase."""
    return name.replace("_", "").lower()
