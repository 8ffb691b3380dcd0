"""Writes the files of a problem from a copied page, and checks them against its examples."""

import re
import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from judge.engine.inputs import FROM_BOUNDS, Inputs
from judge.errors import ProblemError, SpecError, UsageError
from judge.formats.leetcode import answers
from judge.formats.leetcode.constraints import BoundsKeys, Rules, read_constraints
from judge.formats.leetcode.page import Example, Page, read_page
from judge.formats.leetcode.phrases import assumptions
from judge.formats.leetcode.starter import Signature, read_starter, refuse_supplied_function
from judge.formats.leetcode.translation import as_python
from judge.formats.native.cases import Spec
from judge.formats.native.reader import read_spec
from judge.formats.native.yaml_values import flow, word
from judge.model.cases import Case
from judge.model.interfaces import RETURNS
from judge.model.types import CALLS, Method, Scalar
from judge.text import count

_MOST_EXAMPLES = _MOST_CONSTRAINTS = 40
_NO_RULES = Rules({}, {}, [])
_GENERATED = f"""
  # With a reference.py beside this file, even a brute force, this line adds random cases:
  # - {{name: random, generate: {FROM_BOUNDS}, count: 30}}
"""
_NO_RANDOM_INPUTS = """

def generate(rng, size):
    raise NotImplementedError(
        "a random input could break a rule that is still to do. Write those that limit the inputs, "
        "and then delete this `generate`"
    )
"""


class Draft(NamedTuple):
    files: dict[str, bytes]
    read: list[str]  # what was understood, in words
    doubts: list[str]  # what its author must check
    unread: list[str]  # the constraints, and the sentences that may be such, which it lacks


def draft_from(text: str, name: str) -> Draft:
    """Return a problem's files, or raise `UsageError` if the text lacks what a problem needs."""
    page = read_page(text)
    page = page._replace(title=page.title or name, examples=page.examples[:_MOST_EXAMPLES])
    first = [(it.input, it.output) for it in page.examples[:1]] or [("", "")]
    refuse_supplied_function(page)
    code, int64 = (page.code, ()) if page.is_python else as_python(page.code)
    signature = read_starter(code, *first[0])
    if not page.examples:
        raise UsageError("found no example; paste the whole statement, with `Input` and `Output`")
    writer = _Writer(page, signature, int64)
    faults = writer.drop_unreadable_examples()
    assumed = assumptions("\n".join(page.statement), writer.signature.parameters)
    rules = writer.rules_that_the_examples_keep([*page.constraints, *chain(*assumed.values())])
    missed = [line for line in page.constraints if line in rules.unread]
    unsure = [it for it, lines in assumed.items() if not lines or set(lines) & set(rules.unread)]
    rules = rules._replace(unread=[*dict.fromkeys([*missed, *unsure])])
    read = [f"{len(writer.examples)} of {count(len(page.examples), 'example')}"]
    understood = len(page.constraints) - len(missed)
    read.append(f"{understood} of {count(len(page.constraints), 'constraint')}")
    if page.powers:
        read.append(f"{', '.join(page.powers)}, which copying had flattened")
    return Draft(writer.files(rules), read, [*faults, *writer.checking.doubts], rules.unread)


class _Writer:
    def __init__(self, page: Page, signature: Signature, int64: Sequence[str]) -> None:
        self._page, self.signature = page, signature
        named = {
            name for it in signature.members for name in (it.name, RETURNS, *dict(it.parameters))
        }
        self._int64 = [name for name in int64 if name in named]  # and not those of a helper
        self.examples = [_renamed(it, signature) for it in page.examples]
        self.checking = answers.Checking({}, [])
        self._cases: list[Case] = []

    def drop_unreadable_examples(self) -> list[str]:
        """Keep the examples that fit the signature, and return why the others do not."""
        kept, faults = [], []
        self.checking = answers.checking(self._page, self.signature, [])
        for number, example in enumerate(list(self.examples), 1):
            self.examples = [example]
            try:
                self._cases += _read(self.files(_NO_RULES))[0].cases  # type: ignore[arg-type]
                kept.append(example)
            except SpecError as error:
                fault = error.faults[0]
                where = fault.path.removeprefix("cases[0].")
                faults.append(f"Example {number} does not fit the starter: {where}: {fault.cause}")
        if not kept:
            raise UsageError(f"no example can be used. {faults[0]}")
        self.examples = kept
        if not self._page.is_python:
            statement = " ".join(self._page.statement)
            self.signature = answers.with_numbers(self.signature, self._cases, statement)
        self.checking = answers.checking(self._page, self.signature, self._cases)
        return faults

    def rules_that_the_examples_keep(self, lines: list[str]) -> Rules:
        """Read the constraints. One that an example breaks must have been misread."""
        statement = "\n".join(self._page.statement)

        def sound(some: Sequence[str], statement: str) -> Rules | None:
            rules = read_constraints(some, statement, self.signature)
            try:
                return rules if _read(self.files(rules))[1] else None
            except (SpecError, ProblemError):
                return None

        kept = lines[:_MOST_CONSTRAINTS]
        if not (rules := sound(kept, statement)):
            statement *= bool(sound([], statement))
            kept, rules = [], sound([], statement)
            for line in lines[:_MOST_CONSTRAINTS]:
                if more := sound([*kept, line], statement):
                    kept, rules = [*kept, line], more
        rules = rules or _NO_RULES
        return rules._replace(unread=[it for it in lines if it in rules.unread or it not in kept])

    def files(self, rules: Rules) -> dict[str, bytes]:
        cases = "".join(map(_case, self.examples, range(1, len(self.examples) + 1)))
        texts = {
            "problem.yaml": "\n".join(self._keys(rules)) + f"\n\ncases:\n{cases}{_GENERATED}",
            "statement.md": _statement(self._page),
        }
        if self.checking.checker:
            texts["checker.py"] = self.checking.checker
        if rules.assertions or rules.unread:
            texts["inputs.py"] = _inputs(self.signature, rules)
        return {name: text.encode(errors="replace") for name, text in texts.items()}

    def _keys(self, rules: Rules) -> Iterator[str]:
        page, (owner, constructor, methods, *_) = self._page, self.signature
        yield f"title: {word(page.title)}"
        yield from [f"origin: LeetCode {page.number}"] * bool(page.number)
        yield from [f"difficulty: {page.difficulty}"] * bool(page.difficulty)
        yield f"class: {owner}" if constructor else f"function: {owner}.{methods[0].name}"
        yield f"parameters: {_parameters(constructor or methods[0])}"
        bounds, chars = answers.with_characters(rules.bounds, self.signature, self._cases)
        if constructor:
            yield "methods:"
            yield from (f"  {word(it.name)}: {_method(it, bounds)}" for it in methods)
        elif methods[0].returns is not Scalar.NONE:
            yield f"returns: {word(str(methods[0].returns))}"
        wide = [name for name, keys in bounds.items() if _is_wide(keys)]
        more = self.checking.keys | {"chars": chars, "int64": [*dict.fromkeys(wide + self._int64)]}
        yield from (f"{key}: {_inline(value)}" for key, value in more.items() if value)
        yield "implicit_imports: true"
        own = [name for name in bounds if name in (*self.signature.parameters, CALLS)]
        yield from ["bounds:"] * bool(own)
        yield from (f"  {word(name)}: {_inline(bounds[name])}" for name in own)


def _read(files: dict[str, bytes]) -> tuple[Spec, bool]:
    """Read a problem's files, and also return whether its examples keep its rules."""
    with tempfile.TemporaryDirectory(prefix="judge-") as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        spec = read_spec(Path(folder, "problem.yaml"))
        inputs, cases = Inputs(spec.problem), (it for it in spec.cases if isinstance(it, Case))
        return spec, not any(inputs.broken_rule(case.arguments) for case in cases)


def _renamed(example: Example, signature: Signature) -> Example:
    """Give an example the starter's names for its arguments, where it has others or none."""
    names, text = list(signature.parameters), example.input
    if signature.constructor:
        return example
    outside = re.sub(r'"(?>\\.|[^"\\])*+"?', lambda it: " " * len(it[0]), text)
    given = list(re.finditer(r"\b([^\W\d]\w*) ?=", outside))
    if not given and len(names) == 1:
        text = f"{names[0]} = {text}"
    elif len(given) == len(names):
        spare = [name for name in names if name not in (it[1] for it in given)]
        strangers = [it for it in given if it[1] not in names]
        for found, name in reversed(list(zip(strangers, spare, strict=False))):
            text = text[: found.start(1)] + name + text[found.end(1) :]
    return example._replace(input=text)


def _case(example: Example, number: int) -> str:
    given, answer = textwrap.indent(example.input, " " * 6), " ".join(example.output.split("\n"))
    head = f"  - name: example {number}\n    example: true\n"
    return f"{head}    input: |\n{given}\n    output: {answer}\n"


def _parameters(method: Method) -> str:
    return _inline({name: str(type_) for name, type_ in method.parameters})


def _method(method: Method, bounds: dict[str, BoundsKeys]) -> str:
    own = {name: bounds[name] for name, _ in method.parameters if name in bounds}
    keys = {name: str(type_) for name, type_ in method.parameters}
    stated = {"parameters": keys, "returns": str(method.returns), "bounds": own}
    return _inline({key: value for key, value in stated.items() if value})


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{word(key)}: {_inline(it)}" for key, it in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, frozenset):  # in brackets, two numbers could be taken for a range
        return "{" + ", ".join(map(flow, sorted(value))) + "}"
    return word(value) if isinstance(value, str) else flow(value)


def _is_wide(keys: BoundsKeys) -> bool:
    ends = (keys.get("min", 0), keys.get("max", 0))
    return any(type(end) is int and not -(2**31) <= end < 2**31 for end in ends)


def _inputs(signature: Signature, rules: Rules) -> str:
    names = [*signature.parameters, *[CALLS] * bool(signature.constructor)]
    lines = ['"""Refuse an input that breaks a rule beyond the bounds in problem.yaml."""']
    lines += [f"assert {code}, {line!r}" for code, line in rules.assertions.items()]
    shown = ("".join(filter(str.isprintable, line)) for line in rules.unread)
    lines += [f"# To do: {line}" for line in shown]
    body = "".join(f"    {line}\n" for line in lines)
    return f"def validate({', '.join(names)}):\n{body}" + _NO_RANDOM_INPUTS * bool(rules.unread)


def _statement(page: Page) -> str:
    def escaped(line: str) -> str:
        return re.sub(r"([\\*_<`#!]|\](?=\())", r"\\\1", line)

    bullets = "\n".join(f"- {escaped(line)}" for line in page.constraints)
    return "\n\n".join(filter(None, [*map(escaped, page.statement), bullets])) + "\n"
