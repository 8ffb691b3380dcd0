"""The smaller and the varied versions of an input."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.fuzzing.texts import TextEditor
from judge.fuzzing.values import ValueEditor
from judge.model.interfaces import Function
from judge.model.types import Scalar, TreeType


@pytest.mark.parametrize(
    ("text", "smaller"),
    [
        ("3 2\n1 2\n2 3\n", "3 1\n2 3\n"),  # an edge
        ("2 3\n.#.\n..#\n", "2 2\n#.\n.#\n"),  # a column
        ("2\n1 2\n3 4\n", "1\n4\n"),  # a row and a column of a square
        ("2\n1\n7\n2\n8 9\n", "1\n2\n8 9\n"),  # one of several tests
        ("2\n1\n7\n2\n8 9\n", "2\n1\n7\n1\n9\n"),  # an item of a later test
        ("3 5 6 7\n", "2 5 7\n"),  # a list after its length
        ("4\nabcd", "2\ncd"),  # half of a word
        ("2\n30 40\n", "1\n70\n"),
    ],
)
def test_reductions_of_a_text_keep_its_counts_right(text, smaller):
    assert (smaller,) in TextEditor().reductions((text,))


@given(st.text("0123 -.a\n", max_size=16), st.randoms(use_true_random=True))
def test_any_text_can_be_reduced_and_varied(text, rng):
    editor = TextEditor()
    assert all(smaller.count("\n") <= text.count("\n") for [smaller] in editor.reductions((text,)))
    assert editor.vary(rng, (text,))[0].endswith("\n" * text.endswith("\n"))


def test_a_varied_text_has_new_numbers_and_letters_in_the_same_layout():
    varied = {TextEditor().vary(Random(seed), ("2 7\n.#\n",))[0] for seed in range(600)}
    assert {"2 8\n.#\n", "2 2\n.#\n", "2 7\n##\n"} <= varied


def test_a_tree_keeps_a_subtree_drops_one_or_hoists_a_child():
    editor = ValueEditor(Function(("f",), {"root": TreeType()}, Scalar.INT))
    reduced = [tree for [tree] in editor.reductions(([5, 3, 8, None, 4],))]
    for tree in ([3, None, 4], [5, None, 8], [5, 4, 8], [2, 0, 3, None, 1]):
        assert tree in reduced
