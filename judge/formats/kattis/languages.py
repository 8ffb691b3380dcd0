"""The format's codes for languages, and the file endings that tell them."""

import os
import re

from judge.model.spec import PackageVersion

PYTHONS = ("python3", "python2")
SCRIPTS = ("build", "run")  # which a validator may have in place of a known language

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
    """One interpreter runs every Python."""
    return PYTHONS[0] if code.startswith("python") else code


def code_of(name: str, source: bytes = b"", version: PackageVersion = PackageVersion.LEGACY) -> str:
    """The code of a file's language; empty for a file that is no source, such as a header.

    The ending decides. Only in a legacy package does a shebang make a `.py` file Python 2.
    """
    ending = os.path.splitext(name)[1]
    if ending == ".py" and version is PackageVersion.LEGACY and _PYTHON_2.match(source):
        return "python2"
    return _BY_ENDING.get(ending, "")
