"""What the judge and the hosts of a comparison say to each other.

survey   A `SurveyRequest`. The reply is SURVEYED (a dict), or REFUSED (the cause, whether it is
         the user's mistake).
call     A `Setup`, answered by LOADED or REFUSED. Then (steps, budget, seconds, whether to log
         operands), answered by (an outcome for each step, new features, steps used, operands).
pattern  Nothing, answered once it is ready. Then a regular expression and its flags, answered by
         texts that match it.

A value that a box describes is a scalar, or a list: a tag of `CONTAINERS` and the items, DICT and
the pairs, CODE and an expression, or CALL, a name, the arguments and the keywords. An annotation
becomes a shape, which is a tagged list too; `annotations.py` writes those.
"""

import operator
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

SCALARS = frozenset({int, float, bool, str, bytes, type(None)})
CONTAINERS = {"list": list, "tuple": tuple, "set": set, "frozenset": frozenset}
DICT, CODE, CALL = "dict", "code", "call"

# A step is (what to call, the text of its arguments). With None for that, it reads an attribute.
Step = tuple[str, str | None]
MAIN = ""  # calls the function, or makes the instance that later steps use
CLEAR = "<clear>"  # empties the last result, as its caller may
SETTER = "="  # after a property's name, sets it

# The keys of an outcome. It has one of the first six, and those of the rest that are not empty.
RESULT = "result"
RAISED = "raised"  # the name of the exception's class
SKIPPED = "skipped"  # why the arguments could not be built, or nothing if an assumption failed
STALLED = "stalled"  # STEPS, TIME or MEMORY
REFUSAL = "refusal"  # what the sandbox did not let the call do
CRASHED = "crashed"  # how the process ended; the judge writes this one
MESSAGE = "message"  # of the exception
PLACE = "place"  # of a stall: the probe that ran most, or a traceback
AWAITED = "awaited"  # "result" or "items", where the call gave a coroutine or an async generator
PRINTED, STDERR = "printed", "stderr"
ARGUMENTS = "arguments"  # by position or keyword, each changed one as it was and as it is
FILES = "files"  # by name, each changed one as it was and as it is
CLOCK = "clock"  # the first call that read it, and where
STATE = "state"  # after the last step, the instance's public attributes

STEPS, TIME, MEMORY = "steps", "time", "memory"

# In a snapshot an object is a dict with CLASS. Its other keys are attributes, or one of these.
CLASS = "__class__"
ITEMS, TEXT, REPR, NODES = "list()", "str()", "repr()", "nodes()"
PAIRS, ENTERED = "dict()", "__enter__()"  # the items of a dict's subclass, and what `with` gives
OPAQUE = "<opaque>"  # nothing of the object can be seen
MOST_DRAWN = 2000  # items of an iterator, which may be endless
CONTINUED = "<continued>"  # the parts of a value that lie too deep for one message

TEXT_FILE = '''\
def text_file(name, text):
    """Write a file in the working folder, and return its path."""
    path = pathlib.Path(name)
    path.write_text(text, encoding="utf-8", errors="replace")
    return path
'''

_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_ARITHMETIC = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%"}
_ARITHMETIC |= {"and": "&", "or": "|", "xor": "^", "pow": "**", "lshift": "<<", "rshift": ">>"}
# These are called by name, since no operator would reach them alone.
_BY_NAME = ("enter", "exit", "format", "round", *(it + name for it in "ri" for name in _ARITHMETIC))


def _call_method(name: str, instance: object, *arguments: object) -> object:
    return getattr(instance, name)(*arguments)


def seed_for(arguments: str) -> int:
    """Return the seed of `random` for a call, given the text of its arguments."""
    return zlib.crc32(arguments.encode(errors="replace"))


# The special methods that scripts use. In a template, {0} is the instance and {1} the arguments.
OPERATORS: dict[str, tuple[Callable[..., Any], str]] = {
    **{f"__{it.__name__}__": (it, f"{it.__name__}({{0}})") for it in (len, repr, abs)},
    **{f"__{it.__name__}__": (it, f"{it.__name__}({{0}})") for it in (str, bool, int, float)},
    **{
        f"__{name}__": (getattr(operator, f"__{name}__"), f"({{0}} {sign} {{1}})")
        for name, sign in (_COMPARISONS | _ARITHMETIC).items()
    },
    **{
        f"__{it}__": (partial(_call_method, f"__{it}__"), f"{{0}}.__{it}__({{1}})")
        for it in _BY_NAME
    },
    "__reversed__": (reversed, "reversed({0})"),
    "__iter__": (iter, "iter({0})"),
    "__next__": (next, "next({0})"),
    "__neg__": (operator.neg, "(-{0})"),
    "__call__": (operator.call, "{0}({1})"),
    "__contains__": (operator.contains, "({1} in {0})"),
    "__getitem__": (operator.getitem, "{0}[{1}]"),
    "__setitem__": (operator.setitem, "{0}.__setitem__({1})"),
    "__delitem__": (operator.delitem, "{0}.__delitem__({1})"),
}


class Origin(NamedTuple):
    """Where one side's code is."""

    path: str  # of its main file; empty for an installed module
    module: str  # that file's name in `sys.modules`
    first: dict[str, str]  # top-level modules and packages by name, which hide installed ones
    last: dict[str, str]  # those that are used only if none is installed
    folders: tuple[str, ...]  # on `sys.path`


class SurveyRequest(NamedTuple):
    origin: tuple[Any, ...]
    text: str  # of the main file
    names: tuple[str, ...]  # to look up; `name@line` is a function defined inside another
    lists_public: bool
    lists_private: bool
    examples: tuple[str, ...]
    assumptions: tuple[str, ...]


class Setup(NamedTuple):
    origin: tuple[Any, ...]
    code: bytes  # marshalled: the code of files by path, and that of the assumptions
    probes: int | None  # None for code that is not instrumented
    set_order: int  # in which instrumented code walks its sets; 0 is Python's
    name: str  # of the function or class
    is_class: bool
    modules: dict[str, str]  # for each name that arguments use, its module; "" is the main one
    borrowed: dict[str, bytes]  # for a name that this side lacks, another side's main file
    getters: frozenset[str]  # the methods that only read on every side, by qualified name
    first_names: tuple[str, ...]  # of the first side's subject, and then all that it defines
    parameters: dict[str, tuple[str, ...]]  # by step, the first side's names for them
    assumptions: dict[str, tuple[int, ...]]  # by step, those that apply
