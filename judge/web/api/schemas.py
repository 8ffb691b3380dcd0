"""The shapes of the API's requests and answers. /api/openapi.json is made from them."""

import json
from datetime import datetime
from importlib.resources import files
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from judge.reports.tables import Format
from judge.verdicts import Verdict

Id = Annotated[int, Field(ge=1, le=10**15)]


def _result_schema() -> dict[str, Any]:
    whole = json.loads((files("judge") / "schemas" / "results.schema.json").read_bytes())
    schema: dict[str, Any] = whole["properties"]["results"]["items"]
    del schema["properties"]["complexity"], schema["properties"]["submitted"]
    return schema | {"description": "One of the `results` of `judge run --format json`."}


class Shape(BaseModel):
    model_config = ConfigDict(from_attributes=True, use_attribute_docstrings=True)


class Error(Shape):
    format: Literal[1]
    detail: str
    """What is wrong, in a sentence for the user."""


class Caller(Shape):
    username: str
    name: str


class ListedProblem(Shape):
    id: str
    title: str
    number: int | None
    """On LeetCode."""
    difficulty: str | None
    tags: list[str]


class Language(Shape):
    id: str
    name: str
    file: str
    """The name for its starter. A file's suffix decides its language."""
    starter: str


class Example(Shape):
    name: str
    drawing: str


class Problem(Shape):
    id: str
    title: str
    task: int | None
    """Where the caller's submission would go. Null means practice."""
    closed: str
    """Why she can no longer submit to this problem, if so."""
    attempts_left: int | None
    statement: str
    """In Markdown."""
    examples: list[Example]
    languages: list[Language]
    modules: list[str]
    """Those that the problem's tests import from a solution, the main one first."""


class Task(Shape):
    id: int
    problem: str
    title: str
    points: float


class ProblemSet(Shape):
    id: int
    course: str
    title: str
    start: datetime
    deadline: datetime | None
    """The caller's own, with her extension."""
    closing: datetime | None
    """The last time at which her work is taken."""
    tasks: list[Task]
    """A student sees none before the start."""


class NewSubmission(Shape):
    problem: str = ""
    """An id, a title or a LeetCode number. An open task with this problem comes before practice."""
    task: Id | None = None
    """In place of `problem`."""
    kind: Literal["full", "examples"] = "full"
    """A run of the examples does not count, and lasts until the next one."""
    paths: list[str] = []
    """One for each file, in place of its own name, so that files can be in folders."""
    main: str = ""
    """The path of the main file, if that is not obvious."""
    force: bool = False
    """Submit even if that loses released rubric points, or brings a higher late penalty."""


class ListedSubmission(Shape):
    id: int
    url: str
    problem: str
    title: str
    task: int | None
    """Null for practice, as are `problem_set` and `course`."""
    problem_set: str | None
    course: str | None
    kind: str
    file: str
    arrived: datetime
    is_late: bool
    verdict: Verdict
    """PENDING until it is judged."""
    score: float | None
    """The problem's own, and not the mark."""


class Submissions(Shape):
    items: list[ListedSubmission]
    count: int
    pages: int


class Looks(Shape):
    wait: bool = False
    """Lets the site hold the request for about a second, if the verdict is near."""
    format: Format | None = None
    """Asks for `report`."""
    width: int = Field(100, ge=1, le=65535)
    """Of the terminal."""
    file: str = Field("", max_length=4096)
    """What `result` and `report` are to call the main file."""


class Submission(ListedSubmission):
    state: Literal["queued", "judging", "judged"]
    ahead: int = 0
    """How many submissions are before it in the queue."""
    cases_done: int = 0
    cases: int = 0
    """Both are 0 unless it is being judged."""
    retry_seconds: float = 0
    """How long to wait before asking again."""
    result: Annotated[dict[str, Any], WithJsonSchema(_result_schema())] | None = None
    report: str | None = None
    """What `judge run` prints in `format`. A table has a terminal's colour codes."""


class Column(Shape):
    task: int
    letter: str
    title: str
    points: float


class Cell(Shape):
    score: float
    is_solved: bool
    minute: int | None
    rejected: int
    pending: int
    """Attempts that are frozen, or have no verdict yet."""


class Row(Shape):
    rank: int | None
    name: str
    score: float
    penalty: int | None
    cells: list[Cell]
    """One for each column."""


class Scoreboard(Shape):
    scoring: Literal["icpc", "points"]
    frozen_at: datetime | None
    columns: list[Column]
    rows: list[Row]
