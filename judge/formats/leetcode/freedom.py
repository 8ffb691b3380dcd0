"""The freedom that a page leaves an answer: several right ones, or any order.

Words cannot be turned into a rule. Where they leave an answer open, the problem gets a checker.py
that decides what is certain, and gives no verdict on the rest.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from judge.formats.leetcode.page import Page
from judge.formats.leetcode.starter import Signature
from judge.model.cases import Case
from judge.model.types import CollectionType, Scalar

_ANSWERS = r"(?:answers?|solutions?|results|result(?! in\b)|outputs?)"
_STATED = re.compile(
    r"\b(?:return|output|print)s? (?:(?!in )\w+ )?(?:any|either|one of)\b(?! order)"
    r"|\breturn the .{0,80} (?:of|to) any (?:(?:one )?of the|such\b)"
    r"|\bfind any\b.{0,200}\b(?:and return|that satisf)"
    rf"|\b(?:multiple|several|many|more than one) (?:\w+ ){{0,2}}{_ANSWERS}\b"
    r".{0,80}(?:(?<! in) any\b|\b(?:allowed|accepted)\b)"
    rf"|\bany (?:of them|(?:\w+ ){{0,2}}{_ANSWERS})\b(?!.{{0,60}}10\^?-\d).{{0,120}}"
    r"\b(?:accepted|acceptable|(?:as|considered) correct)"
    r"|\bin any order (?:that|which|such|as long)\b",
    re.I,
)
_AT_RANDOM = re.compile(r"\b(?:a|at|uniform) random\b|\brandomly\b", re.I)
_EXPLAINED = re.compile(
    r"\b(?:also|both) (?:\w+ ){0,3}(?:accepted|acceptable|correct)\b|\balso valid \w+"
    r"|\bone (?:possible|valid) (?:answer|output)\b"
    rf"|\b(?<!no )(?:also|other|another) (?:\w+ ){{0,3}}(?:valid|possible|correct) {_ANSWERS}\b"
    r"|\b(?<!no )(?:other|another) (?:valid|accepted|acceptable)\b"
    rf"|\bnot the only (?:\w+ )?{_ANSWERS}\b"
    rf"|\b(?:multiple|several|many) (?:valid|correct) {_ANSWERS}\b|\bcan return either\b",
    re.I,
)
_TIE_BREAK = re.compile(r"\blexicographically (?:small|larg|min|max|great)", re.I)
_ANY_ORDER = re.compile(
    r"(?:return|output|answer).{0,300}\b(?:in|with) any (?:arbitrary )?order"
    r"|order (?:of|that|in which) .{0,60}(?:output|answer|return).{0,300}n[o']t matter"
    r"|must not contain duplicate (?:triplets|subsets|combinations)",
    re.I,
)
_ALL = re.compile(r"\b(?:return|find) (?:(?:an?|the) (?:list|array) (?:\w+ ){1,2})?all\b", re.I)
_IN_ORDER = re.compile(
    r"\b(?:return|answer)[^.]{0,300}\b(?:order|sorted)\b|\b(?:answer|ans)\[i\]", re.I
)
_OF_SETS = re.compile(r"\b(?:subsets|combinations|triplets|quadruplets|group the)\b", re.I)
_OF_ITEMS = re.compile(
    r"\b(?:indices|integers|numbers|values|elements) (?:\w+ ){0,6}in any order", re.I
)
_NUMBERS = {Scalar.INT, Scalar.FLOAT, Scalar.BOOL}

_ONE_OF_SEVERAL = '''\
"""Decide whether an answer is right, where several are."""

from judge import ProblemError


def check(input, got, expected):
    if got == expected:
        return True
    # To do: in place of this error, return True if `got` is right too, or else say what is wrong.
    # `input` holds the arguments by name.
    raise ProblemError(
        f"{got!r:.100} may be right or wrong. It is not {expected!r:.100}, but several answers "
        f"are right. To have it decided, write the rule in {__file__}"
    )
'''
_IN_SOME_ORDER = '''\
"""Decide whether an answer is right, where its order may be free."""

from judge import ProblemError


def check(input, got, expected):
    if {is_right}:
        return True
    if {is_wrong}:
        return f"expected {{expected!r:.100}} in some order, got {{got!r:.100}}"
    # To do: in place of this error, return True if this order is free too, or else False.
    raise ProblemError(
        f"{{got!r:.100}} may be right or wrong. It differs from {{expected!r:.100}} only in the "
        f"order {where}. To have it decided, say in {{__file__}} whether that counts"
    )
'''


class Freedom(NamedTuple):
    keys: dict[str, Any]  # of the spec
    checker: str = ""  # the source of a checker.py
    doubt: str = ""


def freedom_of(page: Page, signature: Signature, cases: Sequence[Case]) -> Freedom:
    """Read what a page allows. `cases` are its examples, once they have been read."""
    lists = [it.returns for it in signature.methods if isinstance(it.returns, CollectionType)]
    sentences = _sentences(page.statement)
    order = next(filter(_ANY_ORDER.search, sentences), "") if lists else ""
    if words := _stated(page, signature) or _explained(page, signature, is_unordered=bool(order)):
        return _one_of_several(words)
    if not lists:
        return Freedom({})
    row = lists[0].item
    is_table = isinstance(row, CollectionType)
    can_sort = (row.item if isinstance(row, CollectionType) else row) in (Scalar.INT, Scalar.STR)
    can_sort &= not signature.constructor
    text = " ".join(page.statement)
    if not order:
        # LeetCode takes such a list in any order, though its page may not say so.
        if can_sort and any(map(_ALL.search, sentences)) and not _IN_ORDER.search(text):
            return _in_some_order("got == expected", "of its items", is_table=is_table)
        return Freedom({})
    if not is_table:
        return Freedom({"checker": "unordered"})
    if not can_sort:
        return _one_of_several("any order")
    is_ordered = any(map(_has_reordered_items, cases))
    if is_ordered or _OF_SETS.search(text):
        return Freedom({"checker": "unordered", "unordered_depth": 1 if is_ordered else 2})
    if _OF_ITEMS.search(order):
        return _in_some_order("[*map(sorted, got)] == [*map(sorted, expected)]", "of its lists")
    return _in_some_order("sorted(got) == sorted(expected)", "within its lists")


def _in_some_order(is_right: str, where: str, *, is_table: bool = True) -> Freedom:
    """Accept where the code `is_right` holds, and leave any other order of the answer open."""
    form = "sorted(map(sorted, {}))" if is_table else "sorted({})"
    is_wrong = f"{form.format('got')} != {form.format('expected')}"
    source = _IN_SOME_ORDER.format(is_right=is_right, is_wrong=is_wrong, where=where)
    doubt = f"An answer that differs only in the order {where} gets no verdict"
    return Freedom({}, source, f"{doubt}, until you say in checker.py whether that counts.")


def _one_of_several(words: str) -> Freedom:
    doubt = "so an answer other than the stored one gets no verdict until you finish checker.py"
    return Freedom({}, _ONE_OF_SEVERAL, f'It says "{words}", {doubt}.')


def _stated(page: Page, signature: Signature) -> str:
    """Return the words in which the statement allows several answers, if it does."""
    if all(it.returns is Scalar.BOOL for it in signature.methods):
        return ""
    forms = (_STATED, _AT_RANDOM) if signature.constructor else (_STATED,)
    sentences = _sentences([*page.statement, *page.constraints])
    return next((found[0] for it in sentences for form in forms if (found := form.search(it))), "")


def _explained(page: Page, signature: Signature, *, is_unordered: bool) -> str:
    """Return the words in which an example's explanation allows another answer, if one does."""
    # Of a number, or where a rule breaks ties, an explanation tells what else came close.
    if {it.returns for it in signature.methods} <= _NUMBERS:
        return ""
    if _TIE_BREAK.search(" ".join(page.statement)):
        return ""
    stored = [_items(it.output) for it in page.examples]
    for sentence in _sentences(page.explanations):
        if found := _EXPLAINED.search(sentence):
            shown = re.findall(r"\[\[[^a-z]{0,500}?\]\]|\[[^\[\]]*\]", sentence)
            if not (is_unordered and shown and all(_items(it) in stored for it in shown)):
                return found[0]
    return ""


def _sentences(lines: Sequence[str]) -> list[str]:
    return [it for line in lines for it in re.split(r"(?<=[.!?]) (?=[A-Z\[])", line)]


def _items(written: str) -> list[str]:
    return sorted(re.findall(r"-?\w+", written))


def _has_reordered_items(case: Case) -> bool:
    items = [it for it in case.expected or () if isinstance(it, list)]
    return len({repr(sorted(map(repr, it))) for it in items}) < len(set(map(repr, items)))
