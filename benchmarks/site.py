"""Times a real `judge serve` on loopback against `judge run`, `judge grade` and its own idle pages.

Needs Linux, the extra `web` and two idle cores: python -m benchmarks.site [PART ...]
The students are threads of this process, so they take their share of the two cores.
"""

import argparse
import compileall
import os
import tempfile
from pathlib import Path

from tabulate import tabulate

import judge
from benchmarks.speed import Row
from judge.web.site import open_site

_PARTS = ("idle", "minute", "burst", "large")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"Of {', '.join(_PARTS)}.")
    parser.add_argument("--scale", type=float, default=1.0, help="Multiply the sizes.")
    options = parser.parse_args()
    if not (parts := set(options.parts or _PARTS)) <= set(_PARTS):
        parser.error(f"the parts are {', '.join(_PARTS)}")
    compileall.compile_dir(judge.__path__[0], quiet=1)  # as in an installed copy
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)  # where there is no ./problems
        os.environ["JUDGE_CACHE_DIR"] = f"{folder}/cache"
        os.environ.pop("DATABASE_URL", None)  # it could name a real site
        open_site(Path(folder, "site"))
        from benchmarks import site_load, site_size

        table: list[Row] = []
        with site_load.serving(round(300 * options.scale)) as site:
            table += site_load.idle(site) if "idle" in parts else ()
            table += site_load.rush(site, 60 * options.scale) if "minute" in parts else ()
            table += site_load.rush(site, 0) if "burst" in parts else ()
        table += site_size.rows(round(2000 * options.scale)) if "large" in parts else ()
    headers = ("Measure", "Result", "Target", "Times")
    print(tabulate(table, headers, tablefmt="github", disable_numparse=True))


if __name__ == "__main__":
    main()
