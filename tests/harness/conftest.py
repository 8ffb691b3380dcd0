import marshal
import textwrap
from contextlib import contextmanager
from typing import NamedTuple

import pytest

import judge
from judge.harness.protocol import Dialect, EntryPoint
from judge.languages.python import client
from judge.model.submission import Submission
from judge.sandbox.policy import Limits, Policy
from judge.sandbox.sandbox import Sandbox


@pytest.fixture(scope="module")
def judge_each(tmp_path_factory):
    """Judge many sources in one run, which starts one server. Return the results by source."""

    def judge_each(spec, sources, suffix=".py"):
        folder = tmp_path_factory.mktemp("each")
        (problem := folder / "problem.yaml").write_text(spec)
        (folder / "class").mkdir()
        files = {source: folder / f"class/a{n}{suffix}" for n, source in enumerate(sources)}
        for source, file in files.items():
            file.write_text(textwrap.dedent(source), encoding="utf-8")
        return dict(zip(files, judge.run(problem, list(files.values())), strict=True))

    return judge_each


class Outcome(NamedTuple):
    value: object
    notes: str
    changed: dict
    prints: str


@pytest.fixture(scope="package")
def sandbox():
    with Sandbox(Policy(client.HOSTS)) as sandbox:
        yield sandbox


@pytest.fixture(scope="package")
def compiler():
    """Return a sandbox whose server has imported the compiler, so that no box has to."""
    with Sandbox(Policy((client.PREPARE_HOST,))) as sandbox:
        yield sandbox


def as_bytes(source):
    return textwrap.dedent(source).lstrip("\n").encode() if isinstance(source, str) else source


@pytest.fixture
def loaded(sandbox, compiler):
    @contextmanager
    def loaded(source, name="mine.py", modules=(), data=(), wanted="double", in_place=None, **how):
        dialect = Dialect(implicit_imports=True, python2="detect")._replace(**how)
        files = {path: as_bytes(code) for path, code in dict(modules).items()}
        submission = Submission(name, as_bytes(source), files, dict(data))
        prepared = client.prepare(
            compiler, submission, EntryPoint((wanted,), ("n",), in_place, dialect)
        )
        with sandbox.box(client.CALL_HOST, Limits(output=1 << 20), seconds=20) as box:
            client.set_up(box, prepared, 10)
            yield box, "\n".join(prepared.notes + client.load(box, prepared, 10))

    return loaded


@pytest.fixture
def run(loaded):
    def run(source, n=21, seconds=10, **options):
        with loaded(source, **options) as (box, notes):
            value, changed = client.call(box, marshal.dumps((n,)), seconds)
            return Outcome(value, notes, changed, box.prints)

    return run


@pytest.fixture
def failure(run):
    def failure(kind, source, **options):
        with pytest.raises(kind) as caught:
            run(source, **options)
        return caught.value

    return failure
