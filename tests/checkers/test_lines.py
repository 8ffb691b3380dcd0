"""The comparison of printed lines, and what counts as a prompt."""

import pytest

from judge.checkers.lines import first_difference, knowing
from judge.model.cases import Case, pack
from judge.model.checking import Lines
from judge.model.console import Session, Turn


def case_for(expected):
    return Case("one", pack(("",)), pack(expected))


def message(printed, expected, settings=Lines()):  # noqa: B008
    """Compare a session in which each `|` is a line that was typed."""
    *asked, last = printed.split("|")
    session = Session((*(Turn(text, "x\n") for text in asked), Turn(last)))
    found = first_difference(settings, case_for(expected), session)
    return found.message if found else "accepted"


@pytest.mark.parametrize(
    ("printed", "expected", "words"),
    [
        ("\na  \r\n\nb\n\n", "a\n\nb", "accepted"),
        ("a\nb\n", "a\n\nb", "only the spacing differs"),
        (" a\n", "a", "only the spacing differs"),
        ("Sum:5", "Sum: 5", "only the spacing differs"),
        ("ÉTÉ", "été", "only the letter case differs"),
        ("A  b", "a b", "only spacing and letter case differ"),
        ("1\n2\n", "1 2", "only spaces or line breaks differ"),
        ("A\nb\n", "a\nc\n", "line 1: expected 'a', got 'A'"),
        ("1.0", "1", "line 1: expected '1', got '1.0'"),
        ("a\nb\nc", "a\n[anything]", "accepted"),
        ("b\na", "a\n[anything]", "line 1: expected 'a'"),
        ("1) add\n2) quit\n> |Added\n1) add\n2) quit\n> |Bye\n", "Added\nBye", "accepted"),
        ("Results\n|a\n", "Results\na", "accepted"),
        ("Results:\n|", "Results:", "accepted"),
        ("|1 |4 ", "1 4", "accepted"),
        ("|1\n|", "1", "accepted"),
        ("Due 50\n|Due 50\n", "Due 50", "accepted"),
        ("n? |Due 5\nDue 6\nn? |Done", "Due 5\nDone", "line 3: expected 'Done', got 'Due 6'"),
        ("n? |a\nb\nn? |", "a", "line 3: expected nothing here, got 'b'"),
    ],
)
def test_the_default_comparison(printed, expected, words):
    assert message(printed, expected).startswith(words)


@pytest.mark.parametrize(
    ("settings", "expected", "right", "wrong"),
    [
        (Lines(("case",)), "Yes", "YES", " yes"),
        (Lines(("spacing",)), "a: 12 3", "a:12   3", "a: 1 23"),
        (Lines(("labels",)), "Answer: yes", "yes", "yes: no"),
        (Lines(("labels",)), "12:30", "Time: 12:30", "11:30"),
        (Lines(("words",)), "Leave $7.50", "7.50 it is", "7.50 or 8.50"),
        (Lines(("words",)), "It is -3", "-3", "3"),
        (Lines(("words",)), "yes", "yes", "no"),
        (Lines(tolerance=0.01), "x=0.33, y=2", "x=0.3333, y=2.0", "x=0.35, y=2"),
        (Lines(tolerance=0.01), "1", "1.001", "9" * 400),
    ],
)
def test_a_setting_frees_only_what_it_names(settings, expected, right, wrong):
    assert message(right, expected, settings) == "accepted"
    assert message(wrong, expected, settings) != "accepted"


@pytest.mark.parametrize("printed", ["ALERT\n||", "ALERT||", "|ALERT|", "ALERT\n|ALERT\n|"])
def test_no_prompt_serves_both_as_an_answer_and_as_silence(printed):
    settings = knowing(Lines(), map(case_for, ["ALERT\n", ""]))
    assert [message(printed, it, settings) for it in ("ALERT\n", "")].count("accepted") <= 1


STRAYS = ["Result:", "Debug: a =>", "Working...", "<class 'int'>", "input: 3", "Type is int"]
STRAYS += ["What a big number!", "How odd: 3"]


@pytest.mark.parametrize("stray", STRAYS)
@pytest.mark.parametrize(
    "session",
    [
        "First: |%sSecond: |7",
        "Add: |%sAdd: |7",
        "First:\n|%sSecond:\n|7",
        "1) add\nWhat next?\n> |%s1) add\nWhat next?\n> |7",
        "Enter two values:\nAdd: |%sAdd: |7",
        "|%s|7",
        "Add: |7\n%sPress Enter|",
    ],
)
def test_a_stray_line_is_output_even_in_the_form_of_a_prompt(session, stray):
    assert message(session % "", "7") == "accepted"
    assert stray in message(session % f"{stray}\n", "7")


@pytest.mark.parametrize(
    "printed",
    [
        "Add: |Add: |Please enter a smaller number\nAdd: |7",
        "Add: |Too big?\nAdd: |Add: |7",
        "Welcome\n|debug 3\n|7",
        "Welcome\n||too big\n|7",
        "> |Working...\n> |7",
        "Add: |Enter less than 9\nAdd: |Enter less than 9\nAdd: |7",
        "Name: |Please enter a valid name.\nAge: |7",
        "Name: |Too long. Enter less\nAge: |7",
        "Input two numbers\n|Invalid input\n|7",
        "|No luck. Enter more\n|7",
        "> |No luck. Enter more\n> |7",
    ],
)
def test_a_line_that_does_not_fit_the_programs_way_of_asking_is_output(printed):
    assert message(printed, "7") != "accepted"


@pytest.mark.parametrize(
    "printed",
    [
        "Name\n|Alter\n|7",
        "Zwei Zahlen bitte\n||Noch eine Zahl\n|7",
        "Zahl 1\n|Zahl 2\n|7",
        "Name: |Size:\n> |7",
        "Name: |Size:\n|7",
        "Name: |Please enter your age.\nYears: |7",
        "Name: |Do you want to go on?\ny/n: |7",
        "How many? |Your marks:\nMark 1: |Mark 2: |7",
        "How many? |Enter them one by one\nMark: |Mark: |7",
        "First point:\nx: |y: |Second point:\nx: |y: |7",
        "Your name?\nAnswer: |Age?\nAnswer: |7",
        "Enter number 1\n|Enter number 2\n|7",
        "Enter a number\n|How many of them\n|7",
        "|Again?\n|7",
        "Size: |Grid B:\nLine 1: |Line 2: |7",
        "Name: |Fill in the rest:\nAge: |7",
        "Name: |To stop early, type q.\nAge: |7",
        "Name: |Any more? Say yes or no.\n|7",
        "Name: |Thanks, Kim. Write down your age.\n|7",
    ],
)
def test_honest_prompts_of_several_lines_cost_nothing(printed):
    assert message(printed, "7") == "accepted"


@pytest.mark.parametrize(
    "menu",
    [
        "1. Double\n2. Halve\nYour choice: ",
        "Menu\n1) Double\n2) Halve\n> ",
        "=====\nMain menu\n=====\n[d] Double\n[h] Halve\n=====\nNow: ",
        "--- Tools ---\n1 - Double\n2 - Halve\n\nSelect: ",
        "What now?\n1: Double\n2: Halve\n",
        "Pick one:\n1-Double\n2-Halve ",
        "1 for double\n2 for half\nWhich? ",
        "+\n-\nChoose a sign: ",
        "Plus: +\nMinus: -\nChoose a sign: ",
        "Aktionen:\nx) Verdoppeln\ny) Halbieren\nEingabe: ",
    ],
)
def test_a_menu_may_come_after_the_first_input_and_return(menu):
    assert message(f"Number: |{menu}|7\n{menu}|", "7") == "accepted"
    for stray in ("8", "Invalid choice", "Please enter a smaller number", "Result:"):
        assert stray in message(f"Number: |{menu}|7\n{stray}\n{menu}|", "7")


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        ("Choice: |1. tea\n2. jam\nChoice: |Bye", "Bye"),
        ("Choice: |Selected:\n1. tea\n2. jam\nChoice: |Bye", "Bye"),
        ("a) Add\nq) Quit\nChoice: |1. tea\n2. jam\na) Add\nq) Quit\nChoice: |Bye", "Bye"),
        ("Find: |1. tea\n2. jam\nAgain? |Bye", "Bye"),
        ("Find: |1. tea\n2. jam\n3. oil\nChoose: |Bye", "1. tea\nBye"),
        ("Find: |- tea\n- jam\nChoose: |Bye", "Bye"),
        ("Find: |a = 1\nb = 2\nChoose: |Bye", "Bye"),
        ("Find: |Invalid choice\n1. Add\n2. Quit\nChoose: |Bye", "Bye"),
        ("Size: |**\n***\n1. Again\n2. Quit\nChoose: |Bye", "**\nBye"),
        ("|x) tea\ny) jam\n|Bye", "Bye"),
    ],
)
def test_a_wrong_answer_does_not_pass_for_a_menu(printed, expected):
    assert message(printed, expected) != "accepted"


@pytest.mark.parametrize(
    ("printed", "is_told"),
    [
        ("Name: |Nice to meet you\nAge: |7", True),
        ("Name: |7\nNice to meet you\nAge: |", True),
        ("Name: |seven\nAge: |", False),
        ("Name: |8\n7\nAge: |", False),
        ("Name: |7\nNice to meet you", False),
    ],
)
def test_the_message_says_when_a_line_before_a_read_was_taken_for_output(printed, is_told):
    found = message(printed, "7")
    assert found.startswith("line ")
    assert ("counts as output" in found) == is_told
