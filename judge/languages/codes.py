"""The codes by which contests name languages, including those that the judge does not run."""

import os
import re

from judge.model.submission import Submission, SubmissionRules

PYTHONS = ("python3", "python2")

_ENDINGS = """
    ada .adb .ads|algol68 .a68|apl .apl|bash .sh|c .c|cgmp|cobol .cob|cpp .cc .cpp .cxx .c++ .C|
    cppgmp|crystal .cr|csharp .cs|d .d|dart .dart|elixir .ex|erlang .erl|
    forth .fth .4th .forth .frt|fortran .f90|fsharp .fs|gerbil .ss|go .go|haskell .hs|java .java|
    javaalgs4|javascript .js|julia .jl|kotlin .kt|lisp .lisp .cl|lua .lua|modula2 .mod .def|
    nim .nim|objectivec .m|ocaml .ml|octave|odin .odin|pascal .pas|perl .pm|php .php|prolog .pl|
    python2 .py2|python3 .py .py3|python3numpy|racket .rkt|ruby .rb|rust .rs|scala .scala|
    simula .sim|smalltalk .st|snobol .sno|swift .swift|typescript .ts|visualbasic .vb|zig .zig
"""
CODES = {code: endings for code, *endings in map(str.split, _ENDINGS.split("|"))}
# The file that a program of several starts in, and so the name of an included driver.
MAIN_FILES = {
    **dict.fromkeys(PYTHONS, ("__main__.py", "main.py")),
    "java": ("Main.java",),
    "javascript": ("main.js",),
}

_BY_ENDING = {ending: code for code, endings in CODES.items() for ending in endings}
_PYTHON_2 = re.compile(rb"#!.*python2\b")


def family(code: str) -> str:
    """Return one code for all versions of Python, and any other code as it is."""
    return PYTHONS[0] if code.startswith("python") else code


def code_of(name: str) -> str:
    """Return the code of a file's language by its suffix, or "" if the file is no source."""
    return _BY_ENDING.get(os.path.splitext(name)[1], "")


def is_python2(submission: Submission, rules: SubmissionRules) -> bool:
    """Return whether a file says that it is Python 2: by its suffix, or a shebang that counts."""
    reads_shebang = rules.python2 == "by shebang" and submission.name.endswith(".py")
    has_shebang = reads_shebang and _PYTHON_2.match(submission.source)
    return bool(has_shebang) or code_of(submission.name) == "python2"
