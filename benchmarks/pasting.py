"""How much of LeetCode's pages `judge new --paste` reads.

    python -m benchmarks.pasting DOOCS STARTERS [--language ID] [--every N] [--judge-every N]

DOOCS is a checkout of doocs/leetcode, which has each page's HTML and a solution. STARTERS is one of
neenza/leetcode-problems. A page is its text without tags, so powers are flattened as in a copy.
The solutions are other people's, and so are judged under full isolation and never as a reference.
"""

import argparse
import html
import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from tabulate import tabulate

import judge
from judge.classroom.export.bundle import write_folder
from judge.engine.inputs import FROM_BOUNDS, Inputs
from judge.formats.leetcode.draft import Draft, draft_from
from judge.formats.leetcode.page import read_page

# The pages that allow several answers, by number. They are model-labelled, from each sentence that
# has a word such as "any", "multiple", "accepted" or "random".
SEVERAL = """
    5 89 108 109 162 166 210 324 368 380 381 382 384 398 432 450 451 478 497 519 528 652 667 701 710
    753 767 791 842 870 888 889 905 922 927 932 936 942 943 969 984 1030 1042 1044 1054 1092 1111
    1125 1138 1171 1203 1238 1249 1253 1282 1304 1317 1374 1382 1405 1417 1441 1488 1576 1605 1743
    1765 1901 1968 1980 1982 2028 2097 2099 2122 2178 2212 2232 2334 2392 2610 2699 2732 2733 2900
    2901 2903 2905 2966 3311
"""


class Page(NamedTuple):
    number: str
    text: str
    with_powers: str
    solution: Path


def pages(doocs: Path, starters: Path, language: str) -> Iterator[Page]:
    folders = {int(it.name[:4]): it for it in doocs.glob("solution/*/[0-9][0-9][0-9][0-9].*")}
    for file in sorted(starters.glob("problems/*.json")):
        about = json.loads(file.read_bytes())
        folder, code = folders.get(int(about["frontend_id"])), about["code_snippets"].get(language)
        if folder and code:
            whole = (folder / "README_EN.md").read_text().replace("<br />", "\n")
            page = whole.partition("description:start -->")[2].partition("<!-- description:end")[0]
            marked = (page, page.replace("<sup>", "^"))
            texts = (html.unescape(re.sub(r"</?[a-zA-Z][^>]*>", "", it)) for it in marked)
            flat, raised = (f"{text}\n{code}" for text in texts)
            yield Page(about["frontend_id"], flat, raised, folder / "Solution.py")


def try_out(page: Page, draft: Draft) -> Iterator[str]:
    """Yield what a published solution and the generator make of a problem."""
    with tempfile.TemporaryDirectory() as folder:
        write_folder(Path(folder, "p"), draft.files)
        problem = judge.load_problem(Path(folder, "p"))
        [result] = judge.run(problem, page.solution, isolation="full")
        yield "judged"
        if result.verdict is judge.Verdict.AC:
            yield "judged: the published solution passes the examples"
        elif result.verdict is judge.Verdict.JE and "checker.py" in draft.files:
            yield "judged: it gets no verdict, since the page leaves its answer open"
        else:
            print(page.solution.parent.name, result.verdict, result.message[:150])
        with suppress(judge.ProblemError):
            Inputs(problem).generate(FROM_BOUNDS, Random(0))
            yield "judged: a legal random input can be drawn"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("doocs", type=Path)
    parser.add_argument("starters", type=Path)
    parser.add_argument("--language", default="python3", help="of the starters, by LeetCode's id")
    parser.add_argument("--every", type=int, default=1, help="take one page in so many")
    parser.add_argument("--judge-every", type=int, default=5, help="and of those, judge one in")
    given, counts = parser.parse_args(), Counter[str]()
    chosen = [*pages(given.doocs, given.starters, given.language)][:: given.every]
    for number, page in enumerate(chosen):
        counts["pages"] += 1
        try:
            draft = draft_from(page.text, "Page")
        except judge.UsageError:
            continue
        stated, truly = (read_page(it).constraints for it in (page.text, page.with_powers))
        read = [pair for pair in zip(stated, truly, strict=False) if pair[0] not in draft.unread]
        counts["pages that give a problem"] += 1
        counts["pages with every constraint read"] += len(read) == len(stated)
        kind = "several answers" if page.number in SEVERAL.split() else "one answer"
        counts[f"pages with {kind}"] += 1
        is_taken = b"several answers" in draft.files.get("checker.py", b"")
        counts[f"pages with {kind}, and taken to have several"] += is_taken
        counts["constraints"] += len(stated)
        counts["constraints read"] += len(read)
        counts["constraints read with a wrong power"] += sum(one != other for one, other in read)
        if number % given.judge_every == 0 and page.solution.is_file():
            counts.update(try_out(page, draft))
    print(tabulate(sorted(counts.items()), ("What", "Count"), "github"))


if __name__ == "__main__":
    main()
