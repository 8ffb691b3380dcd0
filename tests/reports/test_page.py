"""What a run keeps for showing, and its HTML page in a real browser."""

import json
import textwrap

import click
import pytest
from playwright.sync_api import expect

from judge.reports.documents import run_document
from judge.reports.html.listing import listing
from judge.reports.html.render import run_page
from judge.reports.terminal.explanation import explain
from judge.reports.terminal.statement import statement
from judge.verdicts import Reason, Verdict
from tests.support.suites import judge_suite

SPEC = """\
title: Roll <i>
function: roll
parameters: {maze: "list[list[int]]", start: "list[int]", goal: "list[int]"}
returns: str
checker: paths
board: {grid: maze, start: start, goal: goal, moves: rolling}
difficulty: easy
tags: [grid]
questions: [{ask: "May it cross the goal?", answer: It may.}]
hints: [Think of Dijkstra.]
cases:
  - name: past it
    group: small
    input: {maze: [[0, 0, 0], [0, 0, 1]], start: [0, 2], goal: [0, 1]}
    output: LDRU
  - name: corridor
    group: small
    input: {maze: [[0, 0, 0]], start: [0, 0], goal: [0, 2]}
    output: R
  - name: secret
    group: large
    hidden: true
    input: {maze: [[0, 0, 0, 0, 0, 0, 31337]], start: [0, 6], goal: [0, 0]}
    output: L
groups: {small: {points: 40}, large: {points: 60}}
"""
MARKUP = "</script></pre><img src=x onerror='document.title=1'>"
SOURCES = {
    "right": """
        def roll(maze, start, goal):
            print("saw", maze)
            return {2: "LDRU", 0: "R", 6: "L"}[start[1]]
        """,
    "wrong": f"""
        def roll(maze, start, goal):
            print({MARKUP!r}, maze)
            if start == [0, 0]:
                raise ValueError({MARKUP!r} + chr(0xD800))
            return "LDD"
        """,
    "broken": "def roll(:",
}


@pytest.fixture(scope="module")
def roll(judge_sources):
    return judge_sources("roll", SPEC, SOURCES)


@pytest.fixture(scope="module")
def html(roll):
    return run_page([roll[1][name] for name in ("wrong", "right", "broken")])


@pytest.fixture
def result_of(judge_sources):
    def result_of(source, spec=SPEC, **options):
        return judge_sources("roll", spec, {"mine": source}, **options)[1]["mine"]

    return result_of


@pytest.fixture
def page(visit, html):
    return visit(html)


def opened(page, case):
    """The first file's evidence for a case, opened from the keyboard."""
    evidence = page.locator("#file-1 .evidence", has_text=case)
    if evidence.get_attribute("open") is None:
        evidence.locator("summary").press("Enter")
    return evidence


def test_passes_are_shown_on_request_but_never_hidden_ones(roll, result_of):
    plain, shown = roll[1]["right"], result_of(SOURCES["right"], keep_passes=True)
    assert "saw" not in explain(plain, 100)
    text = click.unstyle(explain(shown, 100))
    for part in ("Case: past it", "Case: corridor", "saw [[0, 0, 0]]", "'LDRU'", "yours: 5 cells"):
        assert part in text
    assert "31337" not in text


def test_a_reason_is_in_plain_words_except_in_json(result_of):
    result = result_of("def roll(*_): return 'D'")
    html = run_page([result])
    assert "WA (breaks a rule): step 1" in click.unstyle(explain(result, 100))
    assert "breaks a rule" in html
    assert "illegal" not in explain(result, 100) + html
    assert '"reason": "illegal"' in run_document([result])


def test_every_verdict_and_reason_has_a_phrase():
    for each in (*Verdict, *Reason):
        assert each.phrase.islower()
        assert each.phrase not in list(Reason)


def test_groups_are_counted_and_named_even_where_cases_are_skipped(result_of):
    result = result_of(SOURCES["wrong"], max_failures=1)
    assert "small 0/2 (1 not run)   large not run" in click.unstyle(explain(result, 100))
    cases = json.loads(run_document([result]))["results"][0]["cases"]
    assert [case["group"] for case in cases] == ["small", "small", "large"]


def test_a_statement_has_questions_but_no_hints(roll):
    text = statement(roll[0])
    for part in ("easy", "grid", "May it cross the goal?", "It may.", "def roll("):
        assert part in text
    assert "Dijkstra" not in text


def test_hidden_cases_stay_off_the_page_unless_revealed(result_of, html):
    assert "31337" not in html
    assert "31337" in run_page([result_of(SOURCES["wrong"], reveal=True)])


def test_a_notebook_is_listed_by_its_code_cells():
    cells = [{"cell_type": "markdown", "source": "Hi"}, {"cell_type": "code", "source": ["x = 1"]}]
    lines = listing(json.dumps({"cells": cells})).lines
    assert ["".join(word for _, word in line) for line in lines] == ["# cell 2", "x = 1"]


def test_text_from_a_solution_stays_text(page):
    expect(opened(page, "corridor").locator(".message")).to_contain_text(MARKUP)
    expect(opened(page, "past it").locator("pre")).to_contain_text(MARKUP)
    source = page.locator("#file-1 .source pre").text_content()
    assert source.strip() == textwrap.dedent(SOURCES["wrong"]).strip()
    assert page.locator("img, i").count() == 0
    assert page.title() == "Roll <i> · judge"


def test_every_file_has_its_verdict_in_words(page):
    assert page.locator("h2 .badge").all_text_contents() == ["✗ WA", "✓ AC", "✗ CE"]
    expect(page.locator("#file-2 .path.yours")).to_be_visible()
    expect(page.locator("#file-3 > pre")).to_contain_text("line 1")


def test_the_keyboard_steps_through_both_paths(page):
    evidence = opened(page, "past it")
    said = evidence.locator("output")
    for _ in range(4):
        page.keyboard.press("Tab")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(said).to_have_text(["step 1: at (0, 0), 2 cells"] * 2)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    expect(said).to_have_text(["step 3: ✗ this step breaks a rule", "step 3: at (1, 1), 4 cells"])
    ball = evidence.locator(".best .traveller").bounding_box()
    goal = evidence.locator(".best .labels text", has_text="G").bounding_box()
    assert ball["x"] + ball["width"] / 2 == pytest.approx(goal["x"] + goal["width"] / 2, abs=1)
    assert ball["y"] > goal["y"] + goal["height"]


def test_the_stepper_keeps_to_the_part_of_a_maze_that_is_shown(visit, result_of):
    corridor = f"{{input: [[{[0] * 60}], [0, 0], [0, 59]], output: {'R' * 59}}}"
    spec = SPEC.partition("cases:")[0].replace("rolling", "walking") + f"cases: [{corridor}]"
    page = visit(run_page([result_of("def roll(*_): return 'R' * 30 + 'D'", spec)]))
    slider, position = page.locator(".stepper input"), page.locator(".position")
    slider.press("Home")
    expect(position).to_have_text("step 18 of 59")  # columns 18 to 41 are shown
    slider.press("End")
    expect(page.locator(".best output")).to_contain_text("outside the picture")
    slider.press("ArrowLeft")
    expect(position).to_have_text("step 41 of 59")


def test_play_runs_to_the_end_and_stops(browser, html):
    page = browser.new_page()  # a false clock cannot be removed from the shared one
    page.set_content(html)
    evidence = opened(page, "past it")
    page.clock.install()
    evidence.locator(".play").click()
    page.clock.run_for(5000)
    expect(evidence.locator(".position")).to_have_text("step 4 of 4")
    expect(evidence.locator(".play")).to_have_text("Play")
    page.close()


def test_the_heat_map_has_the_distance_of_each_stop(page):
    # From (0, 2) the ball stops at (0, 0), (1, 0), (1, 1) and (0, 1) in turn.
    numbers = opened(page, "past it").locator("figure:has(.heat path) .labels text")
    assert numbers.all_text_contents() == ["2", "5", "0", "3", "4"]


def test_a_test_is_shown_without_numbers_that_differ_from_its_files(write, visit):
    result = judge_suite(write, "from mine import f\ndef test_f(): assert f()", "def f(): return 0")
    line = visit(run_page([result])).locator(".text li").first
    expect(line).to_contain_text("def test_f")
    assert line.evaluate("it => getComputedStyle(it, '::marker').content") == "normal"


def test_it_follows_the_colour_scheme_and_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        ink, paper = page.evaluate(
            """() => ["color", "backgroundColor"].map(
                (key) => Number(getComputedStyle(document.body)[key].match(/\\d+/)[0]))"""
        )
        assert (paper - ink if scheme == "light" else ink - paper) > 180
    page.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
