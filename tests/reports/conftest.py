import shutil
import textwrap

import pytest
from playwright.sync_api import sync_playwright

from judge.engine.solutions import find_solutions, judge_files
from judge.formats.catalogue import load_problem
from judge.model.job import JudgeOptions


@pytest.fixture(scope="session")
def judge_sources(tmp_path_factory):
    """Judges sources by name, as for a page. Returns the problem, and the results by name."""

    def judge_sources(problem_id, spec, sources, *, reveal=False, **options):
        folder = tmp_path_factory.mktemp("work")
        (folder / problem_id).mkdir()
        (folder / problem_id / "problem.yaml").write_text(spec)
        for name, source in sources.items():
            (folder / f"{name}.py").write_text(textwrap.dedent(source), encoding="utf-8")
        problem = load_problem(folder / problem_id)
        files = find_solutions(problem, [folder / f"{name}.py" for name in sources])
        results = judge_files(
            problem, files, JudgeOptions(**options), "auto", 1, reveal=reveal, for_page=True
        )
        return problem, dict(zip(sources, results, strict=True))

    return judge_sources


@pytest.fixture(scope="package")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="package")
def tab(browser):
    """One tab serves all tests, since opening it takes longer than most of them."""
    tab = browser.new_page()
    tab.set_default_timeout(15_000)
    return tab


@pytest.fixture
def visit(tab, tmp_path):
    """Opens HTML in Chromium, and later proves that it asked for nothing and raised nothing."""
    file, events = tmp_path / "visited.html", []
    listeners = {"request": lambda request: events.append(request.url)}
    listeners |= dict.fromkeys(("pageerror", "console"), lambda event: events.append(event))
    for name, listener in listeners.items():
        tab.on(name, listener)
    tab.emulate_media(media="screen", color_scheme="light")
    tab.set_viewport_size({"width": 1280, "height": 720})

    def visit(html):
        file.write_text(html, encoding="utf-8")
        tab.goto(file.as_uri())
        return tab

    yield visit
    for name, listener in listeners.items():
        tab.remove_listener(name, listener)
    assert set(events) == {file.as_uri()}
