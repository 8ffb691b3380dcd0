"""The names that LeetCode provides unasked. Only those that a file uses are imported."""

import ast
import sys

from judge.loading.names import NODES

# Earlier modules win: `Counter` is that of collections, not of typing.
_WHOLE = ("collections", "heapq", "bisect", "itertools", "functools", "math", "typing", "operator")
_CHOSEN = {
    "copy": "copy deepcopy",
    "datetime": "date datetime timedelta",
    "io": "BytesIO StringIO",
    "json": "dumps loads",
    "random": "choice choices getrandbits randint random randrange sample seed shuffle uniform",
    "re": "findall finditer fullmatch match search split",
    "sortedcontainers": "SortedDict SortedList SortedSet",
    "statistics": "mean median median_high median_low mode multimode",
    "string": "ascii_letters ascii_lowercase ascii_uppercase digits hexdigits punctuation",
    "sys": "maxsize setrecursionlimit stderr stdin stdout",
    NODES: "ListNode TreeNode",
}
_MODULES = {*_WHOLE, *_CHOSEN, "time"} - {NODES}


def imports(undefined: set[str], tree: ast.Module) -> dict[str, str]:
    """The import statement for each undefined name that has one."""
    if not undefined:
        return {}
    nodes = list(ast.walk(tree))
    starred = {n.module for n in nodes if isinstance(n, ast.ImportFrom) and n.names[0].name == "*"}
    called = {n.func.id for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)}
    statements = {}
    for name in sorted(undefined):
        home = _home_of(name)
        if name in _MODULES and not (home and name in called):  # `bisect` is both
            home, statement = name, f"import {name}"
        elif home and home not in starred:
            statement = f"from {home} import {name}"
        else:
            continue
        if _is_installed(home):
            statements[name] = statement
    return statements


def _home_of(name: str) -> str | None:
    if name.startswith("_"):
        return None
    for module in _WHOLE:
        members = vars(__import__(module))
        if name in members.get("__all__", members):
            return module
    return next((module for module, names in _CHOSEN.items() if name in names.split()), None)


def _is_installed(module: str) -> bool:
    if module in sys.stdlib_module_names or module == NODES:
        return True
    from importlib.util import find_spec

    return find_spec(module) is not None
