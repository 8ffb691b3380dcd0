"""The scope analysis, against the compiler's own symbol tables."""

import ast
import builtins
import symtable

import pytest

from judge.harness.python.syntax import undefined_names

SOURCES = [
    "def f(a, /, b=c, *d, e=g, **h): return a, b, d, e, h, i",
    "@a\ndef f(x=x, y: z = 0) -> w: return x, z",
    "f = lambda x=x: x + y",
    "def f():\n x = 1\n def g(): return x + y\n return g\nx",
    "def f():\n global x, y\n x = y\nprint(x)",
    "def f(x):\n def g():\n  global x\n  return lambda: x",
    "def f(x):\n def g():\n  nonlocal x\n  x += y",
    "class A(B, metaclass=M):\n x = 1\n y = x\n def f(self): return x, __class__",
    "class A:\n x = [1]\n y = [z for z in x]",
    "def f(): return [x for x in x], {k: v for k in a for v in k if w}",
    "def f():\n [y := x for x in a]\n return y\ny",
    "def f():\n try: pass\n except E as e: return e",
    "def f():\n with a as (b, *c): return b, c",
    "def f():\n match a:\n  case [b, *c] | {0: b, **c}: return b, c\n  case K(d): return d",
    "import a.b, c as d\nfrom e import f as g\na, b, c, d, e, f, g",
    "async def f():\n async for x in a: await x",
    "from __future__ import annotations\ndef f(x: A = b) -> C: pass",
]


def undefined_by_symtable(source):
    top = symtable.symtable(source, "", "exec")
    used, defined, tables = set(), {"__conditional_annotations__", *vars(builtins)}, [top]
    for table in tables:
        tables += table.get_children()
        for symbol in filter(lambda it: it.is_global(), table.get_symbols()):
            is_bound = symbol.is_assigned() or symbol.is_imported()
            (defined if is_bound else used).add(symbol.get_name())
    return used - defined


@pytest.mark.parametrize("source", SOURCES)
def test_undefined_names_agree_with_symtable(source):
    assert undefined_names(ast.parse(source)) == undefined_by_symtable(source)
