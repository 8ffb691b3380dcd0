"""The host that runs one test. No code of the solution's ever reaches its box."""

import ast
import random
import sys
from collections.abc import Coroutine, Generator, Iterator
from contextlib import suppress
from types import FunctionType, ModuleType
from typing import Any

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.syntax import is_main_guard, undefined_names
from judge.harness.python.tests import codec_errors
from judge.harness.python.tests.codec import is_plain_attribute
from judge.harness.python.tests.proxy import SolutionProxy
from judge.sandbox.guest import Channel
from judge.text import cut

_PRELOADED = ("copy", "math", "string", "typing")
_HELPERS, _TEST = "the helpers", "the test"  # as file names
_QUOTE_WIDTH = 200


def serve(channel: Channel) -> None:
    name, helpers, test = channel.receive()
    sources = {_HELPERS: helpers, _TEST: test}
    namespace = vars(sys.modules.setdefault("test_case", ModuleType("test_case")))
    proxy = SolutionProxy(channel, name, namespace)
    try:
        _run(sources, namespace, proxy)
    except BaseException as error:
        proxy.end(*_report(error, sources, proxy))
    if not proxy.calls:
        proxy.end(protocol.BROKEN, "it never calls the solution")
    proxy.end(protocol.PASSED)


def _run(sources: dict[str, str], namespace: dict[str, Any], proxy: SolutionProxy) -> None:
    tree, helpers = ast.parse(sources[_TEST], _TEST), ast.parse(sources[_HELPERS], _HELPERS)
    bound = {"candidate": proxy, proxy.__name__: proxy}
    vars(sys.modules.setdefault("solution", ModuleType("solution"))).update(bound)
    _seed("".join(sources.values()))
    namespace.update(bound)
    exec(compile(helpers, _HELPERS, "exec", dont_inherit=True), namespace)
    namespace.update(bound)  # the helpers may have defined a stub of the same name
    code = compile(tree, _TEST, "exec", dont_inherit=True)
    if "import *" not in sources[_TEST]:
        # This is checked now: once the solution has answered, any error counts against it.
        undefined = undefined_names(helpers).difference(code.co_names) | undefined_names(tree)
        if unknown := undefined - namespace.keys():
            raise NameError(f"name {min(unknown)!r} is not defined")
    exec(code, namespace)
    left = {name: _arguments(name, namespace[name], proxy) for name in _uncalled_tests(tree)}
    for name, arguments in left.items():
        result = namespace[name](*arguments)
        if isinstance(result, Generator | Coroutine):
            raise NotATest(f"{name} makes a {type(result).__name__}, which never runs")
        if result is not None and not result:
            raise AssertionError(f"{name} returned {result}")


class NotATest(Exception):
    """A test cannot be run as its author meant, and skipping it would pass wrong solutions."""


def _arguments(name: str, test: object, proxy: SolutionProxy) -> list[SolutionProxy]:
    if not isinstance(test, FunctionType):
        raise NotATest(f"{name} is not a plain function, so the test must run it itself")
    code = test.__code__
    needed = code.co_varnames[: code.co_argcount - len(test.__defaults__ or ())]
    if needed in ((), ("candidate",), (proxy.__name__,)) or (name, len(needed)) == ("check", 1):
        return [proxy] * len(needed)
    raise NotATest(f"{name} needs {', '.join(needed)}, but a test is given only `candidate`")


def _seed(text: str) -> None:
    random.seed(text)
    if "numpy" in text and "random" in text:
        with suppress(ImportError):  # the word may be in a comment
            __import__("numpy").random.seed(random.getrandbits(32))


def _uncalled_tests(tree: ast.Module) -> Iterator[str]:
    """Yield each name that stands alone, and each test that is defined but not used.

    A test is known by its name, or by its use under a main guard, which does not run.
    """
    guarded = [node for top in tree.body if is_main_guard(top) for node in ast.walk(top)]
    if any(isinstance(node, ast.Assert) for node in guarded):
        raise NotATest("it asserts under a main guard, which never runs")
    started = {node.id for node in guarded if isinstance(node, ast.Name)}
    for node in tree.body:
        match node:
            case ast.Expr(ast.Name(name)):
                yield name
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                if (name in started or _is_test(name)) and not _is_used(name, tree):
                    yield name


def _is_test(name: str) -> bool:
    return name == "check" or name.startswith(("test", "Test")) or name.endswith(("Test", "Tests"))


def _is_used(name: str, tree: ast.Module) -> bool:
    others = (
        node
        for node in tree.body
        if getattr(node, "name", None) != name and not is_main_guard(node)
    )
    inside = (inner for node in others for inner in ast.walk(node))
    return any(isinstance(node, ast.Name) and node.id == name for node in inside)


def _report(error: BaseException, sources: dict[str, str], proxy: SolutionProxy) -> tuple[str, str]:
    if call := proxy.call_behind(error):
        return protocol.RAISED, call
    place, description = _place(error, sources), tracebacks.describe(error)
    located = f"{description}, at {place}" if place else description
    is_own = not codec_errors.is_rebuilt(error)
    if not proxy.calls or (is_own and isinstance(error, ImportError | NotATest)):
        return protocol.BROKEN, located
    kind = protocol.NEEDS_OBJECT if is_own and _needs_object(error, proxy) else protocol.FAILED
    if type(error) is AssertionError:
        remark = description.removeprefix("AssertionError").removeprefix(": ")
        failed = f"{place or _TEST} ({remark})" if remark else place or _TEST
        return kind, f"{proxy.describe_last_calls()}, which fails {failed}"
    return kind, f"{proxy.describe_last_calls()}, which led to {located}"


def _needs_object(error: BaseException, proxy: SolutionProxy) -> bool:
    """Return whether the test failed for using a class, or an answer as no plain data can be."""
    if isinstance(error, AttributeError) and error.name and not is_plain_attribute(error.name):
        return True
    is_call = isinstance(error, TypeError) and str(error).endswith("object is not callable")
    return proxy.has_got_object and (is_call or proxy.__name__[:1].isupper())


def _place(error: BaseException, sources: dict[str, str]) -> str:
    """Return the innermost line of the test or its helpers that an error came through."""
    files: dict[str, tracebacks.Source] = dict.fromkeys(sources, ("", (), False))
    for file, line, _ in tracebacks.own_places(tracebacks.calls_of(error), files)[-1:]:
        quoted = tracebacks.quote(sources[file], line)
        for node in ast.walk(ast.parse(sources[file])):
            if isinstance(node, ast.Assert) and node.lineno <= line <= (node.end_lineno or 0):
                quoted = f"assert {ast.unparse(node.test)}"
        return f"line {line} of {file}: {cut(quoted, _QUOTE_WIDTH)}"
    return ""


for _module in _PRELOADED:
    __import__(_module)
