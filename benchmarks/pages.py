"""What the pages of a large class cost to write and to use: `python -m benchmarks.pages`."""

import random
import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from judge.engine.solutions import find_solutions, judge_files
from judge.formats.catalogue import load_problem
from judge.model.job import JudgeOptions
from judge.model.results import Result
from judge.reports.html.feedback import feedback_pages
from judge.reports.html.report import class_page
from judge.standings.points import Scoreboard, standings

STUDENTS, FEEDBACK_PAGES = 1000, 50
PROBLEMS = ("maze-ii", "bunny-escape", "puzzle-path")
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
ACTIONS = [
    *(("sort", f"headings[{column}].click()") for column in (1, 3, 2)),
    *(("search", f"search.value = '{typed}'; list()") for typed in ("s", "wa", "")),
    ("open a student", "location.hash = 's500'"),
]


def judged_samples(name: str) -> list[Result]:
    problem = load_problem(name)
    samples = problem.file.with_name("submissions")
    files = [samples / "wrong_answer", samples / "run_time_error"]
    files += sorted(set(samples.glob("accepted/*.py")) - set(samples.glob("*/brute_force.py")))
    found = find_solutions(problem, files)
    return judge_files(problem, found, JudgeOptions(max_timeouts=1), "auto", 1, for_page=True)


def made_up_class(samples: list[list[Result]], students: int) -> Scoreboard:
    rng = random.Random(1)
    results = [
        replace(rng.choice(own), author=f"s{number}")
        for number in range(students)
        for own in samples
    ]
    return Scoreboard(tuple(results), standings(results))


def browser_seconds(file: Path) -> Iterator[tuple[str, float]]:
    """CPU time of the page's thread, which other work on the machine disturbs the least."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def clock() -> float:
            page.evaluate(NEXT_FRAME)
            page.evaluate(NEXT_FRAME)
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(float(each["value"]) for each in metrics if each["name"] == "ThreadTime")

        start = clock()
        page.goto(file.as_uri())
        yield "load", clock() - start
        page.locator("#scoreboard").scroll_into_view_if_needed()
        for name, script in ACTIONS:
            start = clock()
            page.evaluate(script)
            yield name, clock() - start


def main() -> None:
    samples = list(map(judged_samples, PROBLEMS))
    start = time.process_time()
    report = class_page(made_up_class(samples, STUDENTS)).encode()
    print(f"write the report: {time.process_time() - start:.1f} s, {len(report) / 2**20:.1f} MB")
    seconds = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "report.html")
        file.write_bytes(report)
        for _ in range(3):
            for name, spent in browser_seconds(file):
                seconds[name].append(spent)
    for name, times in seconds.items():
        print(f"{name}: {median(times):.2f} s")
    start = time.process_time()
    sizes = [len(page) for _, page in feedback_pages(made_up_class(samples, FEEDBACK_PAGES))]
    each = (time.process_time() - start) / FEEDBACK_PAGES
    print(f"write a feedback page: {each:.2f} s, {sum(sizes) / FEEDBACK_PAGES / 1024:.0f} KB")


if __name__ == "__main__":
    main()
