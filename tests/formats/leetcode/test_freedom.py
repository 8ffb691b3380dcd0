"""Pages that allow several answers or any order, in words of our own."""

import pytest

import judge
from judge.formats.leetcode.draft import draft_from
from tests.formats.leetcode.test_paste import DESIGN, TABLE, page_of, spec_of

LIST = "n: int) -> List[int]"


def explained(words, explanation, signature=LIST, output="[1,2]"):
    return page_of(words, "n = 3", f"{output}\nExplanation: {explanation}", signature)


@pytest.fixture
def verdicts(write):
    def verdicts(page, *answers):
        for name, content in draft_from(page, "P").files.items():
            spec = write(f"p/{name}", content).with_name("problem.yaml")
        files = [write(f"s{at}.py", f"def f(n): return {it}") for at, it in enumerate(answers)]
        return [it.verdict for it in judge.run(spec, files)]

    return verdicts


@pytest.mark.parametrize(
    "page",
    [
        explained("Split n. If there are two ways, return any of them.", ""),
        explained("Return the position of any one of the tallest.", "", "n: int) -> int", "1"),
        explained("Where there are several good answers, any will do.", ""),
        explained("Any solution with two parts is accepted.", ""),
        explained("Find any split that satisfies the rule.", ""),
        explained("Return the jobs in any order that keeps their deadlines.", ""),
        explained("Split n.", "[0,3] would also be accepted."),
        explained("Split n.", "One possible answer is shown."),
        explained("Split n, and return the parts in any order.", "[0,3] is also correct."),
        DESIGN.replace("Keep a total.", "total() returns a random part."),
    ],
    ids=range(10),
)
def test_each_way_of_allowing_several_answers(page):
    draft = draft_from(page, "P")
    assert ("checker.py" in draft.files, "checker" in spec_of(page)) == (True, False)
    assert "gets no verdict" in draft.doubts[0]


@pytest.mark.parametrize(
    "page",
    [
        explained("If there are several answers, return the shortest.", ""),
        explained("Pick any item, and remove any of them.", "There are no other valid splits."),
        explained("Return the lexicographically smallest.", "[2,1] is also a valid answer."),
        explained("Count the moves.", "Going left is also correct.", "n: int) -> int", "1"),
        explained("Any answer within 10-5 is accepted.", "", "n: int) -> float", "0.5"),
        explained("Return the parts in any order.", "[2,1] is also accepted."),
        explained("Return the parts.\nMoves are made in any order.", "A die is cast at random."),
    ],
    ids=range(7),
)
def test_words_that_leave_one_answer(page):
    assert "checker.py" not in draft_from(page, "P").files


def test_another_answer_is_neither_right_nor_wrong(verdicts):
    page = explained("Return any two numbers that add up to n.", "")
    found = verdicts(page, "[1, 2]", "[0, 3]", "[9, 9]", "'12'", "1 / 0")
    assert found == ["AC", "JE", "JE", "WA", "RE"]


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("Return the pairs in any order.", ["AC", "JE", "WA"]),
        ("Return two lists, with the numbers of each in any order.", ["JE", "AC", "WA"]),
        ("Return the subsets in any order.", ["AC", "AC", "WA"]),
        ("Find all the pairs.", ["JE", "JE", "WA"]),
        ("Return all the pairs in rising order.", ["WA", "WA", "WA"]),
    ],
)
def test_an_order_that_the_page_leaves_open_is_not_guessed(verdicts, words, wanted):
    page = page_of(words, "n = 4", "[[1,2],[3,4]]", TABLE)
    assert verdicts(page, "[[3, 4], [1, 2]]", "[[2, 1], [3, 4]]", "[[1, 3], [2, 4]]") == wanted


def test_practice_says_what_is_needed_and_counts_nothing(cli, write):
    cli("new", "split", "--paste", stdin=explained("Return any split of n.", ""))
    write("mine.py", "def f(n): return [0, 3]")
    done = cli("practice", "split", "mine.py", "--once")
    said = " ".join(done.stdout.split())
    assert (done.returncode, "[0, 3] may be right or wrong" in said) == (3, True)
    assert said.endswith("split/checker.py")
