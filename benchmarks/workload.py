"""The work that every contender gets: shortest walks on random grids of up to 20 by 20."""

import json
import random
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Grid = list[list[int]]

# Judges that feed standard input use the main guard; ours calls the function.
SOLUTION = """\
def walk(grid):
    steps = {(0, 0): 0}
    frontier = [(0, 0)]
    for row, column in frontier:
        for cell in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
            inside = 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0])
            if inside and cell not in steps and not grid[cell[0]][cell[1]]:
                steps[cell] = steps[row, column] + 1
                frontier.append(cell)
    return max(steps.values())

if __name__ == "__main__":
    print(walk([list(map(int, line.split())) for line in open(0)]))
"""


@dataclass(frozen=True)
class Workload:
    folder: Path
    submissions: list[Path]
    cases: list[tuple[Grid, int]]

    @property
    def spec(self) -> Path:
        return self.folder / "walk.yaml"

    def renew(self) -> None:
        for file in self.submissions:
            write(file, f"# {uuid.uuid4()}\n{SOLUTION}")

    @property
    def runs(self) -> int:
        return len(self.submissions) * len(self.cases)


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def as_text(grid: Grid) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in grid)


def make(root: Path, submissions: int, cases: int) -> Workload:
    folder = root / f"{submissions}x{cases}"
    names: dict[str, Any] = {"__name__": "solution"}
    exec(SOLUTION, names)
    rng = random.Random(1)
    solved = [(grid, names["walk"](grid)) for grid in (_grid(rng) for _ in range(cases))]
    files = [folder / "class" / f"author{number}.py" for number in range(submissions)]
    workload = Workload(folder, files, solved)
    workload.renew()
    spec = {
        "title": "Walk",
        "function": "walk",
        "parameters": {"grid": "list[list[int]]"},
        "returns": "int",
        "cases": [{"input": {"grid": grid}, "output": answer} for grid, answer in solved],
    }
    write(workload.spec, json.dumps(spec))
    write(folder / "cases.json", json.dumps(solved))
    return workload


def _grid(rng: random.Random) -> Grid:
    rows, columns = rng.randint(2, 20), rng.randint(2, 20)
    return [[int(rng.random() < 0.2) for _ in range(columns)] for _ in range(rows)]
