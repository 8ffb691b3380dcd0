"""What a Python source defines, imports and opens. It is untrusted, so it is never parsed here."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import PurePosixPath

from judge import text
from judge.harness.protocol import fold

_MAX_ADDED_FOLDERS = 5

# Every repeat is bounded, which keeps each search linear.
_DEFINITION = re.compile(
    r'#[^"\n]{0,999}'  # a comment; in a notebook it ends at the quote
    r"|def\s{1,20}(\w{1,200})\s{0,20}\(|\b(\w{1,200}) {0,20}= {0,20}lambda\b"
)
_TOP_LEVEL_NAME = re.compile(r"^(?:def|class) {1,20}(\w{1,200})|^(\w{1,200}) {0,20}=", re.M)
_IMPORT = re.compile(
    r"(?=[fi])"  # which skips most places at once
    r"(?:\bfrom {1,20}([\w.]{1,200}) {1,20})?\bimport\b {0,20}(\([^()]{0,999}\)|[\w., ]{0,500})"
    r"|(?:import_module|__import__)\(\\?['\"]([\w.]{1,200})"
)
_EXTENDS_PATH = re.compile(r"sys(?<!\wsys)\.path\.(?:append|insert)\((.{0,300})")  # \b is slow
_FOLDER_NAME = re.compile(r"""['"]/?([\w./ -]{1,200})['"]""")
_LISTS_FILES = re.compile(r"\b(?:listdir|scandir|iterdir|[ir]?glob|os\.walk)\(")
_OPENS_FILES = re.compile(r"\b(?:open|read_\w{1,10}|load|loadtxt|genfromtxt)\(")


def defined_names(source: bytes) -> set[str]:
    """The folded names of the functions and methods in a source."""
    return {fold("".join(name)) for name in _DEFINITION.findall(_searchable(source))} - {""}


def added_folders(source: bytes, main: str) -> Iterator[PurePosixPath]:
    """Those that the main file spells out as it adds them to `sys.path`."""
    for call in _EXTENDS_PATH.findall(_searchable(source))[:_MAX_ADDED_FOLDERS]:
        folder = posixpath.join(posixpath.dirname(main), *_FOLDER_NAME.findall(call))
        if not (path := posixpath.normpath(folder)).startswith(("/", "..")):
            yield PurePosixPath(path)


def imported_files(source: bytes, importer: str, folders: list[PurePosixPath]) -> Iterator[str]:
    """Every file that an import in `source` could mean."""
    for module in _imported_modules(_searchable(source)):
        absolute = module.lstrip(".")
        if level := len(module) - len(absolute):
            bases = list(PurePosixPath(importer).parents)[level - 1 : level]
        else:
            bases = folders
        for base in bases:
            path = f"{base}/" if base.parts else ""
            for part in filter(None, absolute.split(".")):
                yield from (f"{path}{part}.py", f"{path}{part}/__init__.py")
                path += f"{part}/"


def provides(source: bytes, module: str, user: bytes) -> bool:
    """Whether `source` defines any name that `user` takes from `module`."""
    code = _searchable(user)
    taken = {name.rpartition(".")[2] for name in _imported_modules(code) if f"{module}." in name}
    taken.update(re.findall(rf"\b{module}\.(\w+)", code))
    return any(taken.intersection(match) for match in _TOP_LEVEL_NAME.findall(_searchable(source)))


def reachable(files: list[PurePosixPath], sources: Iterable[bytes]) -> Iterator[PurePosixPath]:
    """The data files that the sources could open, those that they name first."""
    if not files:
        return
    code = "\n".join(map(_searchable, sources))
    lists, opens = _LISTS_FILES.search(code), _OPENS_FILES.search(code)
    for path in sorted(files, key=lambda path: path.name not in code):
        could_build = opens and (path.stem in code or path.suffix in code)
        if lists or could_build or path.name in code:
            yield path


def _imported_modules(code: str) -> Iterator[str]:
    seen = set()
    for match in _IMPORT.finditer(code):
        if match[0] not in seen:
            seen.add(match[0])
            package, names, dynamic = match.groups("")
            yield package or dynamic
            prefix = package if package.endswith(".") or not package else f"{package}."
            for clause in re.sub("#.*", "", names).strip("()").split(","):
                yield from (prefix + name for name in clause.split()[:1])


@lru_cache(maxsize=2)  # several searches of one file follow each other
def _searchable(source: bytes) -> str:
    """The text with plain spaces, continued lines joined, and a notebook's line ends read."""
    code = text.decode(source)[0].replace("\\\n", " ").replace("\\n", "\n")
    code = re.sub(r"%run (\w{1,200})\.py", r"import \1;", code)
    return re.sub(r"[^\S\n ]", " ", code)
