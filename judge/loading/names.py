"""The words that the judge and its boxes share."""

# The first item of every reply.
PREPARED = "prepared"  # the program, notes
SURVEYED = "surveyed"  # the functions, by name
LOADED = "loaded"  # notes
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
FORGED = "forged"  # the solution's reply makes no sense

# Raised in a test, these could end it early, as they do `all(map(candidate, inputs))`.
ENDS_LOOPS = (StopIteration, StopAsyncIteration)

RETURN_VALUE = -1  # its place among the arguments that changed
LIMIT_BYTES = 8  # a load request opens with the limit on answers
NODES = "__nodes__"  # the module from which a solution gets ListNode and TreeNode
OWN_PREFIX = "<own>"  # sets an author's `queue` apart from that of the standard library

MAX_MESSAGE = 1000
MAX_TRACEBACK = 4000
MAX_NOTES = 20


def folder_of(file: str) -> str:
    """With its closing slash; at the top of a submission, nothing."""
    return file[: file.rfind("/") + 1]


def fold(name: str) -> str:
    """One spelling for snake_case and camelCase."""
    return name.replace("_", "").lower()
