"""The host that lists a file's functions and their parameters, without running the file."""

import ast
import re
import warnings
from collections.abc import Iterator
from itertools import islice

from judge.harness import protocol
from judge.harness.python.source.annotated import Annotations, UnsupportedAnnotation
from judge.harness.python.source.parsing import Uncompilable, parse_file
from judge.harness.python.syntax import Function
from judge.sandbox.guest import Channel

_REPLY_BYTES = 32 << 20
_MOST_LITERALS = 100
_LONGEST_LITERAL = 16
_LARGEST_LITERAL = 100_000
_NOT_CALLED = ("property", "cached_property", "setter", "overload")


def serve(channel: Channel) -> None:
    warnings.simplefilter("ignore")
    name, source = channel.receive()
    reply: list[object]
    try:
        tree = parse_file(name, source, protocol.PLAIN_PYTHON).tree
        reply = [protocol.SURVEYED, dict(_functions(tree))]
    except Uncompilable as error:
        reply = [protocol.REFUSED, str(error)]
    channel.send(reply, _REPLY_BYTES)
    channel.wait_for_end()


def _functions(tree: ast.Module) -> Iterator[tuple[str, object]]:
    annotations = Annotations(tree)
    definitions = _definitions(tree)
    classes = {f"{node.name}.": node.body for node in tree.body if isinstance(node, ast.ClassDef)}
    for prefix, body in {"": tree.body, **classes}.items():
        for node in body:
            if isinstance(node, Function) and not _is_decorated(node, *_NOT_CALLED):
                is_bound = bool(prefix) and not _is_decorated(node, "staticmethod")
                parameters = list(_parameters(node, annotations))[is_bound:]
                literals = dict.fromkeys(_literals(node, definitions, {node.name}))
                is_async = isinstance(node, ast.AsyncFunctionDef)
                needs_instance = is_bound and not _is_decorated(node, "classmethod")
                some = list(islice(literals, _MOST_LITERALS))
                yield prefix + node.name, [parameters, some, is_async, needs_instance]


def _is_decorated(function: Function, *decorators: str) -> bool:
    return any(ast.unparse(each).endswith(decorators) for each in function.decorator_list)


def _parameters(function: Function, annotations: Annotations) -> Iterator[list[object]]:
    """Yield each parameter as the fields of `fuzzing.signatures.Parameter`."""
    signature = function.args
    positional = [*signature.posonlyargs, *signature.args]
    defaults = [*[None] * (len(positional) - len(signature.defaults)), *signature.defaults]
    pairs = zip(
        [*positional, *signature.kwonlyargs], [*defaults, *signature.kw_defaults], strict=True
    )
    for parameter, default in pairs:
        try:
            text, unsupported = annotations.type_of(parameter.annotation, default, function), ""
        except UnsupportedAnnotation as error:
            text, unsupported = "", str(error)
        flags = (bool(default), parameter not in positional, bool(parameter.annotation))
        yield [parameter.arg, text, annotations.choices, unsupported, *flags]


def _definitions(tree: ast.Module) -> dict[str, ast.AST]:
    found: dict[str, ast.AST] = {}
    for node in tree.body:
        match node:
            case (
                ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name))
            ):
                found[name] = node
    return found


def _literals(node: ast.AST, definitions: dict[str, ast.AST], seen: set[str]) -> Iterator[object]:
    """Yield the short strings and small numbers in a node, and in the definitions that it uses."""
    match node:
        case ast.Raise() | ast.Expr(ast.Constant()):
            pass  # messages and docstrings
        case ast.Constant(str(text)):
            if 0 < len(text) <= _LONGEST_LITERAL:
                yield text
            if re.search(r"[\\\[(|]", text):  # a pattern: its words and marks
                yield from re.findall(r"[^\W\d_]{1,16}|[-.,:;/@#=_ ]", re.sub(r"\\\w", "", text))
        case ast.Constant(int(number) | float(number)) if not isinstance(number, bool):
            if 2 < number <= _LARGEST_LITERAL:
                yield number
        case ast.Name(name) if name in definitions and name not in seen:
            seen.add(name)
            yield from _literals(definitions[name], definitions, seen)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _literals(child, definitions, seen)
